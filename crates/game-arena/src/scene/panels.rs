//! The top row and the side columns.

use std::hash::{DefaultHasher, Hash, Hasher};

use reliquary_frontend_api::{Action, Kind, Role, Widget, short_number};
use reliquary_game_api::Pace;
use reliquary_items::Forge;
use reliquary_pack::Id;
use reliquary_traits::Counts;

use super::{Side, articles, inspect, last_fight_buttons, sending, words};
use crate::{
    content::Content,
    fight::{Lineup, Muster},
    run::{Command, View},
};

pub(super) fn top(muster: &Muster<'_>) -> Vec<Widget> {
    let (content, round) = (muster.content, muster.lineup.round);
    let rules = &content.rules;
    let difficulty = content.growth(round).0.to_f64();
    let chapter = rules.chapter(round);
    let boss = &content.monsters[content.bosses[(chapter as usize - 1) % content.bosses.len()]];
    let boss_round = chapter * rules.rounds.per_chapter.get();
    let (when, role) = match boss_round - round {
        0 => ("Boss round".to_owned(), Role::Bad),
        away => (format!("Boss in {away}"), Role::Plain),
    };
    let note = |text: &str| [Widget::text(text)];
    let mut row = vec![
        Widget::stat("Round", format!("{round} / {}", rules.rounds.count)).key("round").art("flag"),
        Widget::stat("Difficulty", format!("×{difficulty:.*}", if difficulty < 10.0 { 2 } else { 0 }))
            .key("difficulty")
            .art("skull")
            .detail(note("Monsters have this many times the HP and spell power that they had in round 1.")),
        Widget::stat("Field power", short_number(muster.field_power()))
            .key("field-power")
            .art("swords")
            .detail(note("A rough figure for the strength of your board. It decides nothing.")),
    ];
    if boss_round <= rules.rounds.count {
        let detail = articles::monster(content, boss).detail();
        row.push(Widget::stat(when, &boss.name).key("boss").art(&boss.art).role(role).detail(detail));
    }
    row
}

/// A line for each trait, the active ones first.
pub(super) fn synergies(content: &Content, counts: &Counts, fielded: &[Id]) -> Vec<Widget> {
    let mut counts = counts.clone();
    counts.sort_by_key(|count| (!count.tier, !count.units));
    let entry = |count: reliquary_traits::Count| {
        let (id, synergy) = content.synergy_at(count.synergy);
        let next = synergy.tiers.get(count.tier).map_or(String::new(), |tier| format!(" / {}", tier.at));
        Widget::entry(format!("synergy-{id}"), &synergy.name)
            .art(&synergy.art)
            .value(format!("{}{next}", count.units))
            .role(articles::tier_role(count.tier))
            .detail(inspect::synergy(content, count.synergy, count.tier, fielded))
    };
    counts.into_iter().map(entry).collect()
}

fn or_else(widgets: Vec<Widget>, wrap: fn(Vec<Widget>) -> Vec<Widget>, empty: &str) -> Vec<Widget> {
    if widgets.is_empty() { vec![Widget::text(empty).role(Role::Muted)] } else { wrap(widgets) }
}

pub(super) fn left(view: View<'_>, muster: &Muster<'_>) -> Vec<Widget> {
    let (content, inventory) = (view.content, &view.table.inventory);
    let fielded: Vec<_> = muster.lineup.units.iter().map(|unit| unit.unit).collect();
    let items = inventory.iter().map(|(id, count)| {
        let article = articles::item(content, &content.items[id]);
        let tile = Widget::tile(format!("item-{id}"), article.name).art(article.art).role(article.role);
        let tile = if count > 1 { tile.value(count) } else { tile };
        let tags = vec![format!("item:{id}"), "item".into()];
        let tile = tile.detail(inspect::item(view, id)).drag(tags, "item", id.as_str());
        inventory.iter().filter(|&(item, _)| item != id || count > 1).fold(tile, |tile, (item, _)| {
            let Some(made) = content.recipes.combine(item, id) else { return tile };
            let combine = Command::Combine { item, with: id };
            if item == id {
                // A stack cannot be dropped on itself.
                let button = Widget::button(
                    format!("pair-{id}"),
                    format!("Combine two: {}", content.items[made].name),
                );
                let mut tile = tile;
                tile.detail.insert(1, sending(button, view, &combine));
                return tile;
            }
            tile.accept(format!("item:{item}"), Action::send(combine), inspect::preview(content, made))
        })
    });
    let grid = |tiles| vec![Widget::grid(tiles)];
    let mut column =
        vec![Widget::section("Items", or_else(items.collect(), grid, "Monsters drop items.")).key("items")];
    let relics = muster.lineup.relics.iter().map(|held| {
        let article = articles::relic(content, &content.relics[held.relic], Some(held.might));
        Widget::tile(format!("relic-{}", held.relic), &article.name)
            .art(&article.art)
            .role(article.role)
            .detail(article.detail())
    });
    if relics.len() > 0 {
        let label = format!("Relics · ×{:.2}", muster.might.to_f64());
        column.push(Widget::section(label, [Widget::grid(relics)]).key("relics"));
    }
    let entries = synergies(content, &muster.synergies, &fielded);
    column.push(
        Widget::section("Synergies", or_else(entries, |all| all, "Field units that share a trait."))
            .key("synergies"),
    );
    column
}

pub(super) fn inspector(otherwise: Option<Widget>) -> Widget {
    let hint = Widget::text("Point at anything to inspect it.").role(Role::Muted);
    Widget::new(Kind::Inspector, "").key("inspector").children(otherwise).children([hint])
}

/// Each kind of monster in a fight, with its skill.
pub(super) fn opponents(content: &Content, lineup: &Lineup) -> Widget {
    let kinds = content.monsters.iter().filter_map(|(id, kind)| {
        let count = lineup.enemies.iter().filter(|enemy| enemy.monster == id).count();
        let entry =
            Widget::entry(format!("opponent-{id}"), &kind.name).art(&kind.art).value(format!("×{count}"));
        (count > 0).then(|| entry.children([Widget::text(format!("{} · {}", kind.role, kind.skill.name))]))
    });
    Widget::section("Against you", kinds).key("opponents")
}

pub(super) fn right(view: View<'_>, lineup: &Lineup) -> Vec<Widget> {
    let table = view.table;
    let mut column = Vec::new();
    if table.pace == Pace::Waiting {
        column.push(forecast(view, lineup));
    }
    column.push(inspector(last_round(view)));
    let news = table.recent.iter().filter_map(|note| words::note(view.content, note));
    column.push(Widget::new(Kind::Log, "Recent events").key("recent").children(news));
    column
}

fn forecast(view: View<'_>, lineup: &Lineup) -> Widget {
    let on = view.table.forecast;
    let mut children = Vec::new();
    if on && !lineup.units.is_empty() {
        let mut digest = DefaultHasher::new();
        (format!("{lineup:?}"), view.table.hp).hash(&mut digest);
        let page = serde_json::to_value(Side::Forecast { board: format!("{:x}", digest.finish()) })
            .unwrap_or_default();
        children.push(Widget::new(Kind::Later { page }, "").key("forecast"));
    }
    let suggest =
        Widget::button("suggest", "Suggest positions").action(Action::open(Side::Suggest)).hotkey("s");
    let switch = Widget::button("forecast-switch", if on { "Hide" } else { "Show" });
    children.push(Widget::row([
        suggest.disabled(lineup.units.is_empty().then_some("Put a unit on the board first.")),
        sending(switch, view, &Command::Forecast { on: !on }),
    ]));
    Widget::section("Forecast", children).key("foresight")
}

fn last_round(view: View<'_>) -> Option<Widget> {
    let last = view.table.last.as_ref()?;
    let role = if last.won { Role::Good } else { Role::Bad };
    let gold = last.income.total().saturating_add(last.relic_gold);
    let paid = if gold > 0 { format!(" +{gold} gold.") } else { String::new() };
    let cost = if last.won { String::new() } else { format!(", −{} HP", last.hp_lost) };
    let mut lines = vec![Widget::text(format!("{}{cost}.{paid}", words::result(view, last))).role(role)];
    // A dialog covers this, and has the buttons itself.
    let is_covered = view.table.pace != Pace::Waiting || !view.table.offer.is_empty();
    lines.extend((!is_covered).then(|| Widget::row(last_fight_buttons(""))));
    Some(Widget::section("Last fight", lines).key("last-fight"))
}
