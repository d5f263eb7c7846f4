//! Audits of the content's shape.

use std::collections::BTreeSet;

use reliquary_effects::{Apply, Clauses, Effect};
use reliquary_game_api::Audit;

use crate::content::{CardKind, Class, Content, Monster, Special};

pub(super) fn audits(content: &Content) -> [Audit; 4] {
    [heroes(content), cards(content), specials(content), bosses(content)]
}

fn unless(holds: bool, failure: impl Into<String>) -> Option<String> {
    (!holds).then(|| failure.into())
}

fn heroes(content: &Content) -> Audit {
    let count = unless(content.heroes.len() == 3, format!("there are {} heroes", content.heroes.len()));
    let builds = content.heroes.ids().filter_map(|hero| {
        let builds =
            Vec::from_iter(content.tactics.builds_of(hero).map(|(_, it)| BTreeSet::from_iter(&it.cards)));
        let differ = builds
            .iter()
            .any(|a| builds.iter().any(|b| a.difference(b).count().min(b.difference(a).count()) >= 3));
        unless(differ, format!("{hero} has no two builds that differ in three cards each"))
    });
    Audit::new("3 heroes, each with two different builds", count.into_iter().chain(builds))
}

fn cards(content: &Content) -> Audit {
    let cards = &content.cards;
    let count = unless(cards.len() >= 40, format!("there are only {} cards", cards.len()));
    let kinds = CardKind::ALL.map(|kind| {
        unless(cards.values().any(|card| card.kind() == kind), format!("no card is a {}", kind.name()))
    });
    let rarities = content.rules.draw.odds.keys().map(|&rarity| {
        unless(cards.values().any(|card| card.rarity == rarity), format!("no card is {}", rarity.name()))
    });
    let failures = [count].into_iter().chain(kinds).chain(rarities).flatten();
    Audit::new("40 or more cards, of every kind and rarity", failures)
}

fn specials(content: &Content) -> Audit {
    let spawned = content.phases.iter().flat_map(|phase| phase.spawns.spawns()).map(|spawn| spawn.monster);
    let spawned = Vec::from_iter(BTreeSet::from_iter(spawned).into_iter().map(|id| &content.monsters[id]));
    let tricks =
        spawned.iter().filter(|it| it.class == Class::Special && !it.grants.reactions.is_empty()).count();
    let failures = [
        unless(tricks >= 4, format!("only {tricks} special monsters with a mechanic come in waves")),
        unless(spawned.iter().any(|it| it.class == Class::Elite), "no elite comes in waves"),
    ];
    Audit::new("elites, and four or more special mechanics", failures.into_iter().flatten())
}

fn bosses(content: &Content) -> Audit {
    let does = |boss: &Monster, test: fn(&Effect<Special>) -> bool| {
        let (bundles, mut found) = (boss.phases.iter().map(|phase| &phase.grants), false);
        bundles.chain([&boss.grants]).for_each(|bundle| bundle.visit(&mut |effect| found |= test(effect)));
        found
    };
    let bosses = content.monsters.iter().filter(|(_, monster)| monster.class == Class::Boss);
    let failures = bosses.flat_map(|(id, boss)| {
        let warns = does(boss, |effect| matches!(effect, Effect::Special(Special::Mark { .. })));
        let rages = does(boss, |effect| matches!(effect, Effect::Apply(Apply { after: Some(_), .. })));
        [unless(warns, format!("{id} marks no ground")), unless(rages, format!("{id} never enrages"))]
    });
    Audit::new("a boss with telegraphed attacks and an enrage", failures.flatten())
}
