//! The bottom row: the purse, the shop and the button that starts the fight.

use reliquary_economy::Progression;
use reliquary_frontend_api::{Action, Role, Widget};
use reliquary_pack::Id;
use reliquary_pool::Stock;

use super::{
    Side,
    articles::cost_role,
    inspect, sending,
    warnings::{self, asking},
    words,
};
use crate::run::{Command, View};

pub(super) fn bottom(view: View<'_>) -> Vec<Widget> {
    let (table, rules) = (view.table, &view.content.rules);
    let level = table.experience.level;
    let button = |key: &str, label: &str, hotkey: &str, command| {
        sending(Widget::button(key, label).hotkey(hotkey), view, &command)
    };
    let lock = if table.locked { ("Locked", "lock") } else { ("Lock", "unlock") };
    let buttons = [
        button("buy-xp", "Buy XP", "f", Command::BuyXp {}).value(rules.xp.price).art("up"),
        asking(button("reroll", "Reroll", "d", Command::Reroll {}), warnings::before_reroll(view))
            .value(rules.shop.reroll)
            .art("reroll"),
        button("lock", lock.0, "l", Command::Lock { locked: !table.locked })
            .art(lock.1)
            .marked(table.locked)
            .detail([Widget::text("A locked shop keeps its cards through the next fight.")]),
    ];
    let odds = rules.odds_at(level).iter().zip(1..);
    let odds = odds.map(|(odds, cost)| Widget::tag(format!("{cost} gold {odds}%")).role(cost_role(cost)));
    let cards = (0..).zip(&table.shop).map(|(slot, kind)| card(view, slot, *kind));

    let shop =
        Widget::section("", [Widget::row(odds).key("odds"), Widget::row(cards).key("cards")]).key("shop");

    let fielded = table.fielded().count();
    let could_field = fielded < (level as usize).min(table.units.iter().count());
    let fight = button("fight", "Start Combat", "space", Command::Fight {}).role(Role::Primary).art("swords");
    let fight = asking(fight, warnings::before_fight(view));
    let team = [
        Widget::row([
            Widget::stat("Fielded", format!("{fielded} / {level}")).key("fielded").role(if could_field {
                Role::Warning
            } else {
                Role::Plain
            }),
            Widget::button("planner", "Planner")
                .hotkey("t")
                .action(Action::open(Side::Planner { units: table.wanted.clone() })),
        ]),
        fight,
    ];
    vec![
        Widget::section("", purse(view)).key("purse"),
        Widget::section("", buttons).key("actions"),
        buying_back(shop, view),
        Widget::section("", team).key("team"),
    ]
}

/// Lets a unit be dropped on the shop, which says beforehand what it pays.
fn buying_back(shop: Widget, view: View<'_>) -> Widget {
    view.table.units.iter().fold(shop, |shop, (id, unit)| {
        let offer = format!("Sell {} for {} gold", view.content.units[unit.unit].name, view.resale(unit));
        let preview = vec![Widget::text(offer).art("coin").role(Role::Money)];
        shop.accept(format!("unit:{id}"), Action::send(Command::Sell { id }), preview)
    })
}

fn purse(view: View<'_>) -> [Widget; 3] {
    let (table, rules) = (view.table, &view.content.rules);
    let (level, xp) = (table.experience.level, table.experience.xp);
    let losses = format!(
        "A lost round costs {} HP for each of its monsters left, and a lost boss round {}. At 0 the run ends.",
        rules.loss.per_monster, rules.loss.boss
    );
    let label = format!("Level {level}");
    let experience = match rules.xp.to_leave.to_leave(level) {
        Some(needed) => Widget::bar(label, xp.into(), needed.into()),
        None => Widget::bar(label, 1, 1).value("max"),
    };
    [
        Widget::stat("Gold", table.gold)
            .key("gold")
            .art("coin")
            .role(Role::Money)
            .detail([Widget::text(words::income(view))]),
        Widget::bar("HP", table.hp.into(), rules.start.hp.get().into())
            .key("hp")
            .role(Role::Health)
            .detail([Widget::text(losses)]),
        experience
            .key("xp")
            .role(Role::Experience)
            .detail([Widget::text("Each level fields one more unit, and brings costlier cards.")]),
    ]
}

fn card(view: View<'_>, slot: u8, id: Option<Id>) -> Widget {
    let (content, table, key) = (view.content, view.table, format!("shop-{slot}"));
    let Some(id) = id else { return Widget::card(key, "").role(Role::Muted) };
    let kind = &content.units[id];
    let owned: u32 =
        table.units.iter().filter(|(_, unit)| unit.unit == id).map(|(_, unit)| unit.copies()).sum();
    let mark = match table.star_if_bought(id) {
        star @ 2.. => Some(Widget::tag(format!("Makes {}", "★".repeat(star.into()))).role(Role::Primary)),
        _ if owned > 0 => Some(Widget::tag(format!("Own {owned}")).role(Role::Good)),
        _ => None,
    };
    let plan = table.wanted.contains(&id).then(|| Widget::tag("Planned").role(Role::Warning));
    let forged = warnings::forged_by_buying(view, slot);
    let forging = forged
        .last()
        .map(|_| format!("The merge forges {} from the items of its copies.", forged.join(" and ")));
    let forges = forging.as_ref().map(|_| Widget::tag("Forges").role(Role::Warning));
    let marks: Vec<_> = mark.into_iter().chain(forges).chain(plan).collect();
    let traits = kind
        .traits()
        .map(|id| &content.synergies[id])
        .map(|synergy| Widget::tag(&synergy.name).art(&synergy.art));
    let left = table.pool.left().find(|&(unit, _)| unit == id).map_or(0, |(_, left)| left);
    let card = Widget::card(key, &kind.name).art(&kind.art).value(kind.cost).role(cost_role(kind.cost));
    let mut card = card.marked(!marks.is_empty()).children(marks).children(traits);
    card.hotkey = (slot < 10).then(|| ((slot + 1) % 10).to_string());
    let pool = Widget::text(format!("{left} more in the pool.")).role(Role::Muted);
    let warning = forging.as_ref().map(|forging| Widget::text(forging).role(Role::Warning));
    let card = sending(
        card.detail(inspect::kind(content, id)).detail(warning).detail([pool]),
        view,
        &Command::Buy { slot },
    );
    asking(card, forging.map(|forging| format!("{forging} Buy it?")))
}
