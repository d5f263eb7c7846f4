//! What a skill would do, worked out without doing it.

use reliquary_effects::{Condition, Effect, Flag, Target};

use super::{Cast, Fight, Origin};
use crate::{Key, Rules, Slot, Tally};

impl<R: Rules> Fight<'_, R> {
    /// The damage that a skill's own blows would deal to `target` as things stand. It rolls no dice and changes
    /// nothing, so it leaves out luck, reactions, and what one effect does for the next.
    pub fn foresee(&mut self, source: Slot, skill: Key, rank: u8, target: Slot) -> i64 {
        let action = self.book.action(skill).filter(|action| action.target == Target::Target);
        match action {
            Some(action) if !self.fighter(target).is(Flag::Invulnerable) => {
                self.sum_blows(&action.effects, &Cast::new(source, skill, rank, Origin::Skill), target)
            }
            _ => 0,
        }
    }

    /// Whether a fighter has a status from this cause, even one that still waits to start.
    pub fn bears(&self, who: Slot, status: Key, cause: Key) -> bool {
        self.statuses[who.index()].iter().any(|active| active.key == status && active.cause == cause)
    }

    fn sum_blows(&mut self, effects: &[Effect<R::Special>], cast: &Cast, target: Slot) -> i64 {
        let blows = effects.iter().map(|effect| match effect {
            Effect::Damage { kind, amount } => {
                self.weigh(cast, target, *kind, Some(amount), false, Tally::new(None))
            }
            Effect::Repeat { times, effects } => {
                self.sum_blows(effects, cast, target).saturating_mul(times.get().into())
            }
            Effect::When { condition, effects, otherwise } if !matches!(condition, Condition::Chance(_)) => {
                let holds = self.holds(condition, cast.source, Some(target));
                self.sum_blows(if holds { effects } else { otherwise }, cast, target)
            }
            _ => 0,
        });
        blows.fold(0, i64::saturating_add)
    }
}
