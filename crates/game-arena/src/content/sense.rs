//! Refuses values that have the right type but make no sense.

use reliquary_effects::{Fixed, Span, Stat};
use reliquary_pack::{Catalog, Reader};

use super::{Monster, Rules, Synergy, UnitKind};
use crate::fight::TICK_MS;

/// Each side's half of the board has 32 cells, and leaves some for summons and turrets.
const LARGEST_SIDE: u32 = 24;
const MOST_ROUNDS: u32 = 2_000;
const LONGEST_FIGHT: u32 = 600_000 / TICK_MS;

pub(super) fn check_rules(reader: &mut Reader, rules: &Rules) {
    let mut within = |path: &str, value: u32, low: u32, high: u32| {
        let message = format_args!("{value} is outside what the game can play: {low} to {high}");
        reader.require((low..=high).contains(&value), format_args!("rules.{path}"), message);
    };
    let top = rules.xp.to_leave.top();
    within("xp.to_leave", top, 1, LARGEST_SIDE / 2 + 4);
    within("start.level", rules.start.level.get(), 1, top);
    within("bench", rules.bench.into(), 1, 16);
    within("shop.slots", rules.shop.slots.into(), 1, 10);
    within("items.per_unit", rules.items.per_unit.into(), 0, 6);
    within("relics.offered", rules.relics.offered.into(), 1, 5);
    within("rounds.count", rules.rounds.count, 1, MOST_ROUNDS);
    within("rounds.per_chapter", rules.rounds.per_chapter.get(), 2, MOST_ROUNDS);
    within("rounds.headcount.at_most", rules.rounds.headcount.at_most, 1, LARGEST_SIDE);
    within("rounds.headcount", rules.rounds.headcount.at(1), 1, LARGEST_SIDE);
    within("fight.timeout", rules.fight.timeout.ticks(TICK_MS), 1, LONGEST_FIGHT);

    let (levels, costs) = (rules.shop.odds.len(), rules.shop.copies.len());
    let message = format_args!("there are odds for {levels} levels, but the top level is {top}");
    reader.require(levels == top as usize, "rules.shop.odds", message);
    for (index, odds) in rules.shop.odds.iter().enumerate() {
        let (path, sum) =
            (format!("rules.shop.odds.{index}"), odds.iter().copied().map(u64::from).sum::<u64>());
        reader.require(
            odds.len() == costs,
            &path,
            format_args!("give one figure for each of the {costs} costs"),
        );
        reader.require(
            sum == 100,
            &path,
            format_args!("the odds of level {} sum to {sum}, not 100", index + 1),
        );
    }
    for (name, weights) in [("normal", &rules.drops.normal), ("boss", &rules.drops.boss)] {
        let sound = weights.len() <= 20 && weights.iter().any(|&weight| weight > 0);
        reader.require(sound, format_args!("rules.drops.{name}"), "give up to 20 weights, not all of them 0");
    }
    if let Some(round) = (1..=rules.rounds.count.min(MOST_ROUNDS)).find(|&round| {
        rules.rounds.bestiary.at(round).all(|spawn| spawn.at_most == Some(0) || spawn.cost.get() > 1)
    }) {
        reader.error("rules.rounds.bestiary", format_args!("no monster of cost 1 can come in round {round}"));
    }
    let fight = &rules.fight;
    for (name, span) in [
        ("timeout", fight.timeout),
        ("ramp_from", fight.ramp_from),
        ("step_time", fight.step_time),
        ("cast_time", fight.cast_time),
    ] {
        reader.require(
            matches!(span, Span::Millis(_)),
            format_args!("rules.fight.{name}"),
            "fights have no turns",
        );
    }
    reader.require(!rules.relics.might.is_empty(), "rules.relics.might", "give at least one multiplier");
    let listed = |path: &str, values: &[Fixed]| {
        values
            .iter()
            .enumerate()
            .map(|(index, &value)| (format!("{path}.{index}"), value))
            .collect::<Vec<_>>()
    };
    let single = [
        ("relics.after_loss", rules.relics.after_loss),
        ("fight.fastest_attack_speed", fight.fastest_attack_speed),
        ("rounds.monster.hp", rules.rounds.monster[Stat::Hp]),
        ("rounds.elites.hp", rules.rounds.elites.hp),
        ("rounds.minions.hp", rules.rounds.minions.hp),
    ];
    let single = single.map(|(path, value)| (path.to_owned(), value));
    let lists = [listed("relics.might", &rules.relics.might), listed("units.stars", &rules.units.stars)];
    for (path, value) in lists.into_iter().flatten().chain(single) {
        reader.require(value > Fixed::ZERO, format_args!("rules.{path}"), "this must be above 0");
    }
}

pub(super) fn check_units(reader: &mut Reader, rules: &Rules, units: &Catalog<UnitKind>) {
    let costs = rules.shop.copies.len() as u32;
    for (id, unit) in units.iter() {
        let mut require =
            |holds, field, message: &str| reader.require(holds, format_args!("units.{id}.{field}"), message);
        require((1..=costs).contains(&unit.cost), "cost", &format!("a cost is from 1 to {costs}"));
        let distinct =
            matches!(unit.classes[..], [_]) || matches!(unit.classes[..], [one, other] if one != other);
        require(distinct, "classes", "a unit has one class, or two different ones");
        require(!unit.skill.name.is_empty(), "skill", "a skill needs a name");
        let stats = rules.units.usual.with(&unit.given);
        require(stats[Stat::Hp] >= Fixed::ONE, "stats.hp", "a unit needs HP");
        require(stats[Stat::AttackSpeed] > Fixed::ZERO, "stats.attack_speed", "a unit needs an attack speed");
        require(stats[Stat::Mana] > Fixed::ZERO, "stats.mana", "a unit needs mana, to use its skill");
    }
}

pub(super) fn check_catalogs(
    reader: &mut Reader,
    synergies: &Catalog<Synergy>,
    monsters: &Catalog<Monster>,
    bosses: &Catalog<Monster>,
) {
    for (id, synergy) in synergies.iter() {
        let rises = synergy.tiers.first().is_some_and(|tier| tier.at > 0)
            && synergy.tiers.is_sorted_by(|lower, higher| lower.at < higher.at);
        reader.require(
            rises,
            format_args!("synergies.{id}.tiers"),
            "give tiers whose `at` rises, from 1 or more",
        );
    }
    for (stem, catalog) in [("monsters", monsters), ("bosses", bosses)] {
        for (id, monster) in catalog.iter() {
            let falls = monster.phases.is_sorted_by(|earlier, later| earlier.at > later.at);
            reader.require(
                falls,
                format_args!("{stem}.{id}.phases"),
                "each phase must begin at less HP than the last",
            );
            reader.require(
                !monster.skill.name.is_empty(),
                format_args!("{stem}.{id}.skill"),
                "a skill needs a name",
            );
        }
    }
    for id in bosses.ids().filter(|&id| monsters.get(id).is_some()) {
        reader.error(format_args!("bosses.{id}"), "a monster has this id too");
    }
}
