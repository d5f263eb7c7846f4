//! The last fight in figures and sentences.

use std::collections::{BTreeMap, BTreeSet};

use reliquary_combat::{Event, Slot};
use reliquary_frontend_api::{Action, Kind, Role, Scene, Stage, Widget, short_number};
use reliquary_game_api::stagecraft::{in_own_words, log_line, working};

use super::{articles, inspect, last_fight_buttons, words};
use crate::{
    content::Content,
    fight::{Lineup, Log, Muster, TICK_MS},
    run::{LastFight, View},
};

/// The name of each fighter that starts the fight. Namesakes are numbered.
fn names(content: &Content, lineup: &Lineup) -> Vec<String> {
    let units = lineup.units.iter().map(|unit| content.units[unit.unit].name.clone());
    let synergies = Muster::new(content, lineup).synergies;
    let turrets = content
        .turrets(&synergies)
        .take(lineup.turrets.len())
        .map(|(id, _)| content.creatures[id].name.clone());
    let names: Vec<_> = units
        .chain(turrets)
        .chain(lineup.enemies.iter().map(|it| inspect::enemy_name(content, it)))
        .collect();
    let namesakes = |among: &[String], name: &String| among.iter().filter(|other| *other == name).count();
    let numbered = |(index, name): (usize, &String)| match namesakes(&names, name) {
        1 => name.clone(),
        _ => format!("{name} {}", namesakes(&names[..=index], name)),
    };
    names.iter().enumerate().map(numbered).collect()
}

/// If an item's effect caused the event: the name of the effect, and that of the item which its bearer wears. A
/// tier-2 item has the effects of its two parents.
fn item_behind<'a>(content: &Content, lineup: &Lineup, event: &'a Event) -> Option<(&'a str, String)> {
    let (bearer, cause) = match event {
        Event::Damaged { source, cause, .. }
        | Event::Healed { source, cause, .. }
        | Event::Shielded { source, cause, .. }
        | Event::StatusDelayed { source, cause, .. }
        | Event::StatusApplied { source, cause, .. }
        | Event::Executed { source, cause, .. }
        | Event::Revived { who: source, cause, .. } => (source, cause),
        _ => return None,
    };
    let worn = lineup.units.get(bearer.index())?.items.items().iter().map(|&item| &content.items[item]);
    let with_effect =
        worn.filter(|item| item.effects.iter().any(|&key| content.book.cause(key).id == cause.id));
    let names = BTreeSet::from_iter(with_effect.map(|item| item.name.as_str()));
    (!names.is_empty()).then(|| (cause.name.as_str(), Vec::from_iter(names).join(" or ")))
}

/// Each event that is worth a line, with its time and its arithmetic.
pub(crate) fn sentences(content: &Content, lineup: &Lineup, log: &Log) -> Vec<(String, Option<String>)> {
    let mut names: BTreeMap<_, _> = (0..).map(Slot).zip(names(content, lineup)).collect();
    let line = |(tick, event): &(u32, Event)| {
        if let Event::Summoned { who, identity, .. } = event {
            names.insert(*who, content.creatures[identity.kind].name.clone());
        }
        let mut sentence = event.sentence(&|who| names[&who].clone())?;
        if let Some((written, worn)) = item_behind(content, lineup, event) {
            sentence = sentence.replacen(&format!("'s {written} "), &format!("'s {worn} "), 1);
            sentence = sentence.replacen(&format!(", by {written}."), &format!(", by {worn}."), 1);
        }
        let working = working(event).map(|working| in_own_words(&working, content));
        Some((format!("{:.1} s  {sentence}", f64::from(tick * TICK_MS) / 1000.0), working))
    };
    log.iter().filter_map(line).collect()
}

/// Damage dealt and taken, healing and shielding, by starting slot. What a summon gives goes to its summoner.
fn totals(fighters: usize, log: &Log) -> Vec<[i64; 4]> {
    let mut totals = vec![[0i64; 4]; fighters];
    let mut owners: BTreeMap<_, _> = (0..fighters).map(|index| (Slot(index as u16), index)).collect();
    for (_, event) in log {
        let (source, column, amount) = match *event {
            Event::Summoned { source, who, .. } => {
                owners.insert(who, owners[&source]);
                continue;
            }
            Event::Damaged { source, target, amount, .. } => {
                totals
                    .get_mut(target.index())
                    .into_iter()
                    .for_each(|row| row[1] = row[1].saturating_add(amount));
                (source, 0, amount)
            }
            Event::Healed { source, amount, .. } => (source, 2, amount),
            Event::Shielded { source, amount, .. } => (source, 3, amount),
            _ => continue,
        };
        let total = &mut totals[owners[&source]][column];
        *total = total.saturating_add(amount);
    }
    totals
}

fn table(rows: &[(String, [i64; 4])]) -> Widget {
    let mut rows = rows.to_vec();
    rows.sort_by_key(|(_, totals)| -totals[0]);
    let rows =
        rows.into_iter().map(|(name, totals)| [name].into_iter().chain(totals.map(short_number)).collect());
    let headers = ["Fighter", "Dealt", "Taken", "Healed", "Shielded"].map(String::from).to_vec();
    Widget::new(Kind::Table { headers, rows: rows.collect() }, "")
}

pub(super) fn scene(view: View<'_>, last: &LastFight) -> Scene {
    let (content, lineup) = (view.content, &last.lineup);
    let (log, verdict) = Muster::new(content, lineup).record(last.dice.clone());
    let names = names(content, lineup);
    let rows: Vec<_> =
        totals(names.len(), &log).into_iter().zip(names).map(|(totals, name)| (name, totals)).collect();
    let (team, monsters) = rows.split_at(rows.len() - lineup.enemies.len());
    let lines = sentences(content, lineup, &log).into_iter().zip(0..);
    // A search finds entries and folds.
    let lines = lines.map(|((sentence, working), number)| match working {
        Some(_) => log_line(format!("line-{number}"), sentence, working),
        None => Widget::entry(format!("line-{number}"), sentence),
    });
    let tabs = Widget::new(Kind::Tabs, "").key("recap-tabs").children([
        Widget::section("Your team", [table(team)]).key("recap-team"),
        Widget::section("Monsters", [table(monsters)]).key("recap-monsters"),
        Widget::section(
            "Log",
            [Widget::new(Kind::Search, "Search the log").key("log-search").children(lines)],
        )
        .key("recap-log"),
    ]);
    // The fight is played again for this page, which a later release may do by other rules.
    let changed = "The rules have changed since this fight. These figures show how it would go now.";
    let changed = (verdict.won != last.won).then(|| Widget::text(changed).role(Role::Warning));
    let widgets = changed.into_iter().chain([tabs]).collect();
    let mut scene = Scene::new("Recap", &content.poster.theme, Stage::Panel { widgets });

    let seconds = f64::from(verdict.ticks * TICK_MS) / 1000.0;
    let (cost, role) = if last.won {
        (String::new(), Role::Good)
    } else {
        (format!(", for {} HP", last.hp_lost), Role::Bad)
    };
    let [_, replay, sandbox] = last_fight_buttons("");
    scene.top = vec![
        Widget::button("close", "Back").action(Action::Close).hotkey("r"),
        Widget::heading(words::result(view, last) + &cost).value(format!("in {seconds:.1} s")).role(role),
        replay,
        sandbox,
    ];
    let income = last.income;
    let parts = [
        ("Base", income.base),
        ("Interest", income.interest),
        ("For the win", income.bonus),
        ("Relics", last.relic_gold),
    ];
    let total = Widget::entry("income-total", "Total")
        .value(income.total().saturating_add(last.relic_gold))
        .art("coin")
        .role(Role::Money);
    let parts = parts
        .into_iter()
        .zip(0..)
        .map(|((label, gold), n)| Widget::entry(format!("income-{n}"), label).value(gold));
    let drops = last.drops.iter().zip(0..).map(|(&item, n)| {
        let article = articles::item(content, &content.items[item]);
        Widget::entry(format!("drop-{n}"), &article.name).art(&article.art).detail(article.detail())
    });
    let nothing = last.drops.is_empty().then(|| Widget::text("Nothing dropped.").role(Role::Muted));
    scene.right =
        vec![Widget::section("Income", parts.chain([total])), Widget::section("Drops", drops.chain(nothing))];
    scene
}
