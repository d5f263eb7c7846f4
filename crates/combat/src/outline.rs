//! What each entry of a book may do, in a form that is the same for every game. Checks of a fight's events go by it.

use std::{collections::BTreeMap, fmt::Debug};

use reliquary_effects::{Basis, Clauses, Effect, Fixed, Flag, Stacking, Stat, Trigger};

use crate::{Book, Key, Origin, Rules};

/// A game's book and the constants of its [`Rules`], without its own kinds of effect.
#[derive(Debug, Clone)]
pub struct Outline {
    /// Each entry, by the id that events name it by.
    pub entries: BTreeMap<String, Summary>,
    /// See [`Rules::SKILLS_ARE_ATTACKS`].
    pub skills_are_attacks: bool,
    /// See [`Rules::CARRIES_FRACTIONS`].
    pub carries_fractions: bool,
}

/// What one entry may do.
#[derive(Debug, Clone)]
pub struct Summary {
    /// For a skill or a consumable, which of the two it is.
    pub origin: Option<Origin>,
    /// The flags that it gives.
    pub flags: Vec<Flag>,
    /// The trigger of each of its reactions, and whether that reaction is an act.
    pub reactions: Vec<(Trigger, bool)>,
    /// For a status, how it stacks.
    pub stacking: Option<Stacking>,
    /// For a status, how many effects its pulse has, wrappers and what is in them included.
    pub pulse_effects: usize,
    /// For a status, how many effects its ending has.
    pub ending_effects: usize,
    /// For a phase, the share of HP at which it begins, and the id of the next.
    pub phase: Option<(Fixed, Option<String>)>,
    /// Whether it changes max HP.
    pub changes_max_hp: bool,
    /// Whether vamp can be credited to it.
    pub gives_vamp: bool,
    /// If all its heals are a share of the damage dealt, the greatest such share.
    pub heals_by_dealt: Option<Fixed>,
    /// The ids of the statuses that it gives at the start for good.
    pub gives_for_good: Vec<String>,
}

impl Outline {
    /// The outline of a book that is played by the rules `R`.
    pub fn of<R: Rules<Special: Debug>>(book: &Book<R::Special>) -> Self {
        let entries = book.keys().map(|key| (book.cause(key).id.clone(), Summary::of::<R>(book, key)));
        Self {
            entries: entries.collect(),
            skills_are_attacks: R::SKILLS_ARE_ATTACKS,
            carries_fractions: R::CARRIES_FRACTIONS,
        }
    }
}

impl Summary {
    fn of<R: Rules<Special: Debug>>(book: &Book<R::Special>, key: Key) -> Self {
        let (entry, bundle, status) = (book.entry(key), book.bundle(key), book.status(key));
        let id = |key| book.cause(key).id.clone();
        let count = |effects: &Vec<Effect<R::Special>>| {
            let mut count = 0;
            effects.visit(&mut |_| count += 1);
            count
        };
        let reactions = bundle.iter().flat_map(|bundle| &bundle.reactions);
        let statuses = book.statuses().map(|(_, status)| status);
        Self {
            origin: book.action(key).map(|_| book.origin(key)),
            flags: bundle.map(|bundle| bundle.flags.clone()).unwrap_or_default(),
            reactions: reactions.map(|reaction| (reaction.on, reaction.is_act(R::is_act))).collect(),
            stacking: status.map(|status| status.stacking),
            pulse_effects: status.and_then(|it| it.pulse.as_ref()).map_or(0, |pulse| count(&pulse.effects)),
            ending_effects: status.map_or(0, |status| count(&status.ending)),
            phase: entry.phase.map(|(at, next)| (at, next.map(id))),
            changes_max_hp: entry.change(Stat::Hp).is_some(),
            gives_vamp: entry.gives_vamp() || key == book.life_steal,
            heals_by_dealt: heals_by_dealt(book, key),
            gives_for_good: statuses.filter(|&status| book.gives_for_good(key, status)).map(id).collect(),
        }
    }
}

fn heals_by_dealt<X: Debug>(book: &Book<X>, key: Key) -> Option<Fixed> {
    let mut terms = Vec::new();
    let mut gather = |effect: &Effect<X>| {
        if let Effect::Heal(amount) = effect {
            terms.extend_from_slice(amount.terms());
        }
    };
    book.visit(key, &mut gather);
    let greatest = terms.iter().flat_map(|(_, share)| share.values()).max().copied();
    greatest.filter(|_| terms.iter().all(|(basis, _)| *basis == Basis::Dealt))
}
