//! The figures that the game promises.

use std::collections::BTreeSet;

use reliquary_effects::{Action, Clauses, Effect};
use reliquary_game_api::{Audit, Game, Pace, Sink};
use reliquary_pool::Stock;
use reliquary_rng::Stream;

use crate::{
    Arena,
    bench::random_team,
    content::{Content, TraitKind},
    fight::{Lineup, Muster},
    run::{Command, Rank, enemies},
};

/// A failure, unless `found` is what is promised.
fn expect<T: PartialEq + std::fmt::Debug>(
    what: impl std::fmt::Display,
    found: T,
    promised: T,
) -> Option<String> {
    (found != promised).then(|| format!("{what}: found {found:?}, not {promised:?}"))
}

fn at_least(what: impl std::fmt::Display, found: usize, least: usize) -> Option<String> {
    (found < least).then(|| format!("{what}: found {found}, not {least} or more"))
}

pub(super) fn all(content: &Content) -> Vec<Audit> {
    let of_cost = |cost| content.units.values().filter(|unit| unit.cost == cost).count();
    let odds = (content.rules.shop.odds.iter().zip(1..))
        .filter_map(|(odds, level)| expect(format_args!("level {level}"), odds.iter().sum::<u32>(), 100));
    let roles: BTreeSet<_> =
        content.monsters.values().map(|monster| &monster.role).filter(|role| *role != "boss").collect();
    let phases = content.bosses.iter().zip(1..).filter_map(|(&boss, number)| {
        let least = if number == content.bosses.len() { 4 } else { 1 };
        at_least(format_args!("phases of {boss}"), content.monsters[boss].phases.len(), least)
    });
    let cast = [
        at_least("roles", roles.len(), 12),
        expect("bosses", content.bosses.len(), 10),
        at_least("relics", content.relics.len(), 30),
    ];
    vec![
        Audit::new(
            "60 units: 14, 13, 12, 11 and 10 by cost",
            expect("units", [1, 2, 3, 4, 5].map(of_cost), [14, 13, 12, 11, 10]),
        ),
        Audit::new("the pool holds 29, 22, 18, 12 and 10 copies by cost", pool(content)),
        Audit::new("10 origins and 10 classes, every threshold within reach", synergies(content)),
        Audit::new("8, 20 and 100 items, five slots a basic, all names different", items(content)),
        Audit::new(
            "the odds of each of 10 levels sum to 100",
            odds.chain(expect("levels", content.rules.shop.odds.len(), 10)),
        ),
        Audit::new(
            "12 monster roles, 10 bosses with phases, 30 relics",
            cast.into_iter().flatten().chain(phases),
        ),
        Audit::new("no two skills differ only in numbers", distinct_skills(content)),
        Audit::new("100 rounds are generated and fought, each tenth with one boss", rounds(content)),
    ]
}

fn pool(content: &Content) -> Vec<String> {
    let table = Arena::start(content, 0).table;
    let check = |(id, left): (_, u32)| {
        let on_show = table.shop.iter().filter(|card| **card == Some(id)).count() as u32;
        expect(id, Some(&(left + on_show)), [29, 22, 18, 12, 10].get(content.units[id].cost as usize - 1))
    };
    table.pool.left().filter_map(check).collect()
}

fn synergies(content: &Content) -> Vec<String> {
    let of_kind = |kind| content.synergies.values().filter(|synergy| synergy.kind == kind).count();
    let counts = expect("origins and classes", [TraitKind::Origin, TraitKind::Class].map(of_kind), [10, 10]);
    let reach = content.synergies.iter().filter_map(|(id, synergy)| {
        let members = content.units.values().filter(|unit| unit.traits().any(|other| other == id)).count();
        let fieldable = members.min(content.rules.xp.to_leave.top() as usize);
        at_least(
            format_args!("units that can be fielded for {id}"),
            fieldable,
            synergy.tiers.last()?.at as usize,
        )
    });
    counts.into_iter().chain(reach).collect()
}

fn items(content: &Content) -> Vec<String> {
    let of_tier = |tier| content.items.values().filter(move |item| item.tier == tier);
    let slots = content.basics.iter().filter_map(|&basic| {
        let fills = of_tier(1).flat_map(|item| item.parts).flatten().filter(|&part| part == basic).count();
        let doubles = of_tier(1).any(|item| item.parts == Some([basic; 2]));
        expect(format_args!("slots and self-pairing of {basic}"), (fills, doubles), (5, true))
    });
    let names: BTreeSet<_> = content.items.values().map(|item| item.name.to_lowercase()).collect();
    let counts = expect("items by tier", [0, 1, 2].map(|tier| of_tier(tier).count()), [8, 20, 100]);
    counts
        .into_iter()
        .chain(slots)
        .chain(expect("different names", names.len(), content.items.len()))
        .collect()
}

/// What a skill does and to whom, without any figure. Nor does the kind of damage count as a difference.
fn shape(skill: &Action) -> String {
    let aim = |action: &Action| {
        format!("{:?} {:?}", action.target, action.area.as_ref().map(std::mem::discriminant))
    };
    let mut shape = aim(skill);
    skill.visit(&mut |effect| {
        shape += &match effect {
            Effect::Apply(apply) => format!(" {}", apply.status.id),
            Effect::Then(action) => format!(" then {}", aim(action)),
            other => format!(" {:?}", std::mem::discriminant(other)),
        };
    });
    shape
}

fn distinct_skills(content: &Content) -> Vec<String> {
    let bosses = content.bosses.iter().map(|&id| (id, shape(&content.monsters[id].skill)));
    let shapes: Vec<_> =
        content.units.iter().map(|(id, unit)| (id, shape(&unit.skill))).chain(bosses).collect();
    let twin = |(index, (id, shape)): (usize, &(_, String))| {
        let (other, _) = shapes[..index].iter().find(|(_, earlier)| earlier == shape)?;
        Some(format!("the skills of {other} and {id} differ only in numbers"))
    };
    shapes.iter().enumerate().filter_map(twin).collect()
}

/// Fights every round with a full team, and walks a run with no team through the rounds that its HP allows.
fn rounds(content: &Content) -> Vec<String> {
    let mut failures = Vec::from_iter(expect("rounds", content.rules.rounds.count, 100));
    let dice = &mut Stream::new(0, "audit");
    let team = random_team(content, 10, 3, dice);
    for round in 1..=content.rules.rounds.count {
        let lineup = Lineup { round, enemies: enemies(content, dice, round), ..team.clone() };
        let bosses = lineup.enemies.iter().filter(|enemy| enemy.rank == Rank::Boss).count();
        failures.extend(expect(
            format_args!("bosses in round {round}"),
            bosses,
            usize::from(round % 10 == 0),
        ));
        if bosses == 0 {
            let due = (2 + round / 5 + round / 17).min(16) as usize;
            failures.extend(expect(format_args!("monsters in round {round}"), lineup.enemies.len(), due));
        }
        let verdict = Muster::new(content, &lineup).fight(dice.branch(round.into()), None);
        failures.extend((verdict.ticks == 0).then(|| format!("round {round} was over before it began")));
    }

    let mut run = Arena::start(content, 0);
    run.table.hp = u32::MAX;
    for _ in 0..=content.rules.rounds.count {
        run.table.offer.clear();
        Arena::apply(content, &mut run, &Command::Fight {}, &mut Sink::off());
    }
    failures.extend(expect(
        "after losing every round",
        (run.table.round, run.table.pace),
        (100, Pace::Waiting),
    ));
    failures
}
