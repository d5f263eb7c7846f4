//! Every word runs: each clause of each skill, synergy tier, item, relic, monster and phase is struck out in turn,
//! and must change how a staged fight ends.

use std::collections::BTreeMap;

use reliquary_combat::{Book, Key, idle_clauses};
use reliquary_effects::{Clauses, Effect, Fixed, NoSpecial};
use reliquary_game_api::{Audit, Game, Sink};
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::staging::Subject;
use crate::{
    Arena,
    content::{Content, Perks},
    fight::{Lineup, Muster, Verdict},
    run::{Command, Held, Place, Unit},
};

/// A clause is idle when it changes none of this many fights.
const STAGINGS: usize = 120;

pub(super) fn all(content: &Content) -> Vec<Audit> {
    let tiers = content
        .synergies
        .iter()
        .flat_map(|(id, all)| all.tiers.iter().map(move |tier| Subject::Synergy(id, tier.at)));
    let groups: [(_, Vec<_>); 5] = [
        ("every clause of every skill changes a fight", content.units.ids().map(Subject::Unit).collect()),
        ("every clause of every synergy tier changes a fight", tiers.collect()),
        (
            "every item's stats, and each crafted item's effects, change a fight",
            content.items.ids().map(Subject::Item).collect(),
        ),
        ("every relic changes a fight or a round", content.relics.ids().map(Subject::Relic).collect()),
        (
            "every clause of every monster and boss phase changes a fight",
            content.monsters.ids().map(Subject::Monster).collect(),
        ),
    ];
    let audit = |(claim, subjects): &(&str, Vec<Subject>)| {
        let failures = subjects.iter().flat_map(|&subject| {
            let clauses =
                subject.keys(content).into_iter().flat_map(move |key| idle(content, key, &[subject]));
            clauses.chain(beyond_the_book(content, subject))
        });
        Audit::new(*claim, failures).exercising(subjects.iter().map(|subject| subject.id()))
    };
    let everything: Vec<_> = groups.iter().flat_map(|(_, subjects)| subjects).copied().collect();
    groups.iter().map(audit).chain([second_hand(content, &everything)]).collect()
}

fn outcome(content: &Content, book: &Book<NoSpecial>, lineup: &Lineup, number: usize) -> Verdict {
    Muster::new(content, lineup).with_book(book).fight(Stream::new(number as u64, "combat"), None)
}

/// The idle clauses of an entry, staged with each of `subjects` in turn.
fn idle(content: &Content, key: Key, subjects: &[Subject]) -> Vec<String> {
    idle_clauses(&content.book, key, STAGINGS, |book, number| {
        outcome(content, book, &subjects[number % subjects.len()].stage(content, number), number)
    })
}

/// Checks what a subject does other than through the book: turrets, the stats of basics, and perks.
fn beyond_the_book(content: &Content, subject: Subject) -> Option<String> {
    let matters = |remove: fn(&mut Lineup)| {
        (0..STAGINGS).any(|number| {
            let whole = subject.stage(content, number);
            let mut without = whole.clone();
            remove(&mut without);
            outcome(content, &content.book, &whole, number)
                != outcome(content, &content.book, &without, number)
        })
    };
    let is_alive = match subject {
        Subject::Synergy(id, members) => {
            let has_turrets =
                content.synergies[id].tiers.iter().any(|tier| tier.at == members && tier.turrets.is_some());
            if has_turrets {
                matters(|lineup| lineup.turrets.clear())
            } else {
                !subject.keys(content).is_empty()
            }
        }
        Subject::Item(_) => {
            matters(|lineup| lineup.units.iter_mut().for_each(|unit| unit.items = Default::default()))
        }
        Subject::Relic(id) => perks_matter(content, id),
        Subject::Unit(_) | Subject::Monster(_) => true,
    };
    (!is_alive).then(|| format!("{subject:?} changes nothing"))
}

/// Stages a round that is won with gold in hand and HP missing. Each perk must move its own figure.
fn perks_matter(content: &Content, relic: Id) -> bool {
    let round = |relics: Vec<Held>| {
        let mut run = Arena::start(content, 0);
        let table = &mut run.table;
        (table.gold, table.hp, table.relics) = (500, table.hp / 2 + 1, relics);
        for (unit, slot) in content.units.ids().zip(0..3) {
            table.units.add(Unit { unit, star: 3, place: Place::Bench(slot), items: Default::default() });
        }
        Arena::apply(content, &mut run, &Command::Fight {}, &mut Sink::off());
        let members: u32 = Arena::view(content, &run).synergies().iter().map(|count| count.units).sum();
        (run.table.gold, (run.table.experience.level, run.table.experience.xp), run.table.hp, members)
    };
    let (with, without) = (round(vec![Held { relic, might: Fixed::ONE }]), round(Vec::new()));
    let (kind, Perks { gold, xp, interest, mend, kinship }) =
        (&content.relics[relic], content.relics[relic].perks);
    (kind.key.is_some() || kind.perks != Perks::default())
        && with.0 == without.0 + u32::from(gold) + u32::from(interest).min(40)
        && (xp > 0) == (with.1 > without.1)
        && (mend > 0) == (with.2 > without.2)
        && (kinship > 0) == (with.3 > without.3)
}

/// Statuses and creatures act only through what applies or summons them, so they are staged with that.
fn second_hand(content: &Content, subjects: &[Subject]) -> Audit {
    let book = &content.book;
    let mut causes = BTreeMap::<(Id, Option<Key>), Vec<Subject>>::new();
    for &subject in subjects {
        let mut found = |effect: &Effect| match effect {
            Effect::Apply(apply) => {
                causes.entry((apply.status.id, book.status_key(apply.status.id))).or_default().push(subject)
            }
            Effect::Summon { creature, .. } => {
                causes
                    .entry((*creature, content.creatures[*creature].passive_key))
                    .or_default()
                    .push(subject);
            }
            _ => {}
        };
        for key in subject.keys(content) {
            book.action(key).into_iter().for_each(|action| action.visit(&mut found));
            book.bundle(key).into_iter().for_each(|bundle| bundle.visit(&mut found));
        }
        if let Subject::Synergy(id, members) = subject {
            let tiers = content.synergies[id].tiers.iter().filter(|tier| tier.at == members);
            for turrets in tiers.flat_map(|tier| &tier.turrets) {
                causes
                    .entry((turrets.creature, content.creatures[turrets.creature].passive_key))
                    .or_default()
                    .push(subject);
            }
        }
    }
    let failures =
        causes.iter().filter_map(|((_, key), subjects)| Some(idle(content, (*key)?, subjects))).flatten();
    Audit::new("every clause of every status and creature changes a fight", failures)
        .exercising(causes.keys().map(|(id, _)| id))
}
