//! Commands, events and the first-run guide in sentences.

use reliquary_economy::{Gold, Outcome};
use reliquary_frontend_api::{Role, Widget};
use reliquary_items::Forge;

use crate::{
    content::Content,
    run::{Command, LastFight, Note, View},
};

pub(super) fn command(view: View<'_>, command: &Command) -> String {
    let (content, table) = (view.content, view.table);
    let unit = |id: &u32| table.units.get(*id).map_or("that unit", |unit| &content.units[unit.unit].name);
    let item = |id| content.items.get(id).map_or("that item", |item| &item.name);
    match command {
        Command::Buy { slot } => {
            let card = table.shop.get(usize::from(*slot)).copied().flatten();
            format!("Buy {}.", card.map_or("that card", |kind| &content.units[kind].name))
        }
        Command::Sell { id } => format!("Sell {}.", unit(id)),
        Command::Reroll {} => "Reroll the shop.".into(),
        Command::BuyXp {} => "Buy XP.".into(),
        Command::Lock { locked } => if *locked { "Lock the shop." } else { "Unlock the shop." }.into(),
        Command::Place { id, x, y } => format!("Put {} in row {}, column {}.", unit(id), y + 1, x + 1),
        Command::Bench { id, .. } => format!("Bench {}.", unit(id)),
        Command::MoveTurret { x, y, .. } => format!("Move a turret to row {}, column {}.", y + 1, x + 1),
        Command::Arrange { units, .. } => {
            let joins = units.iter().filter(|posting| table.fielded().all(|(id, _)| id != posting.id));
            let joins: Vec<_> = joins.map(|posting| unit(&posting.id)).collect();
            if joins.is_empty() {
                "Change formation.".into()
            } else {
                format!("Field {}.", joins.join(" and "))
            }
        }
        Command::Equip { id, item: worn } => format!("Give {} to {}.", item(*worn), unit(id)),
        Command::Unequip { id, item: worn } => format!("Take {} off {}.", item(*worn), unit(id)),
        Command::Combine { item: one, with } => {
            let made = content.recipes.combine(*one, *with).map_or("nothing", item);
            format!("Combine {} and {} into {made}.", item(*one), item(*with))
        }
        Command::ChooseRelic { relic } => {
            format!("Take {}.", content.relics.get(*relic).map_or("that relic", |it| &it.name))
        }
        Command::Plan { .. } => "Change your plan.".into(),
        Command::Forecast { .. } => "Switch the forecast.".into(),
        Command::Fight {} => "Start the fight.".into(),
    }
}

pub(super) fn note(content: &Content, note: &Note) -> Option<Widget> {
    let with_item = |verb: &str, id| {
        Widget::text(format!("{verb} {}.", content.items[id].name)).art(&content.items[id].art)
    };
    Some(match *note {
        Note::Merged { unit, star, .. } => {
            Widget::text(format!("{} reached {star}★.", content.units[unit].name)).art("star")
        }
        Note::Sold { unit, gold, .. } => {
            Widget::text(format!("Sold {} for {gold}.", content.units[unit].name)).art("coin")
        }
        Note::LevelReached { level } => Widget::text(format!("Reached level {level}.")).art("up"),
        Note::Combined { item } => with_item("Forged", item),
        Note::ItemDropped { item } => with_item("Found", item),
        Note::RelicChosen { relic } => {
            Widget::text(format!("Took {}.", content.relics[relic].name)).art(&content.relics[relic].art)
        }
        Note::FightEnded { round, won: true, .. } => {
            Widget::text(format!("Won round {round}.")).art("swords").role(Role::Good)
        }
        Note::FightEnded { round, hp_lost, timed_out, .. } => {
            let how = if timed_out { " (out of time)" } else { "" };
            Widget::text(format!("Lost round {round}{how}, and {hp_lost} HP.")).art("skull").role(Role::Bad)
        }
        _ => return None,
    })
}

/// "Round 7 won", "Round 7 lost" or "Round 7 lost, out of time".
pub(super) fn result(view: View<'_>, last: &LastFight) -> String {
    let timed_out = view.table.history.iter().next_back().is_some_and(|fought| fought.timed_out);
    let result = match (last.won, timed_out) {
        (true, _) => "won",
        (false, true) => "lost, out of time",
        (false, false) => "lost",
    };
    format!("Round {} {result}", last.lineup.round)
}

/// The most interest that a round pays, with the relics held.
fn interest_cap(view: View<'_>) -> Gold {
    let from_relics = view.content.perks(&view.table.relics).interest;
    view.content.rules.income.interest_cap.saturating_add(from_relics.into())
}

/// What this round will pay.
pub(super) fn income(view: View<'_>) -> String {
    let (table, rules) = (view.table, &view.content.rules);
    let (income, from_relics) =
        view.income(if rules.is_boss_round(table.round) { Outcome::BossWin } else { Outcome::Win });
    // What relics add is partly a flat sum, and partly interest beyond the usual cap.
    let flat = Gold::from(view.content.perks(&table.relics).gold);
    let interest = income.interest + (from_relics - flat);
    let relics = if flat > 0 { format!(" Relics add {flat}.") } else { String::new() };
    let pay = if table.round == rules.rounds.count {
        format!("A win ends the run. A loss pays {} gold and {interest} in interest.", income.base)
    } else {
        format!(
            "This round pays {} gold, {interest} in interest and {} more for a win.",
            income.base, income.bonus
        )
    };
    format!(
        "{pay}{relics} Interest is 1 for each {} held, up to {}.",
        rules.income.gold_per_interest,
        interest_cap(view)
    )
}

/// What a fight cost and brought: "−3 HP · +7 gold · Blade".
pub(super) fn spoils(content: &Content, last: &LastFight) -> String {
    let gold = last.income.total().saturating_add(last.relic_gold);
    let figures = [
        (last.hp_lost > 0).then(|| format!("−{} HP", last.hp_lost)),
        (gold > 0).then(|| format!("+{gold} gold")),
    ];
    let drops = last.drops.iter().map(|&item| content.items[item].name.clone());
    figures.into_iter().flatten().chain(drops).collect::<Vec<_>>().join(" · ")
}

/// Each step appears when it first becomes useful, and stays for the help.
pub(super) fn guide(view: View<'_>) -> Vec<Widget> {
    let (table, income) = (view.table, &view.content.rules.income);
    let saving = format!(
        "Every {} gold that you keep earns 1 more each round, up to {}. Spend the rest on XP, to field more units.",
        income.gold_per_interest,
        interest_cap(view)
    );
    let steps = [
        (
            "shop",
            true,
            "Click cards in the shop to buy units. Three of a kind merge into a stronger one.".into(),
        ),
        (
            "fielded",
            table.units.iter().next().is_some() || !table.history.is_empty(),
            "Drag units onto your half of the board, sturdy ones in front. Then press Start Combat.".into(),
        ),
        (
            "items",
            table.pity.total() > 0 || !table.inventory.is_empty(),
            "Drag an item onto a unit. Two that make a recipe combine, and taking items off is free.".into(),
        ),
        ("gold", table.history.len() > 1, saving),
    ];
    let due = steps.into_iter().filter(|(_, due, _)| *due);
    due.map(|(key, _, text): (_, _, String)| Widget::text(text).key(format!("guide-{key}"))).collect()
}
