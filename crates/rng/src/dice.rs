//! The samplers.

use std::collections::VecDeque;

/// A source of rolls. Every sampler is built on [`Dice::below`].
pub trait Dice {
    /// A number in `0..bound`, each equally likely; 0 when `bound` is 0.
    fn below(&mut self, bound: u64) -> u64;

    /// A number from `low` to `high`, both included; `low` when `high` is less.
    fn between(&mut self, low: i64, high: i64) -> i64 {
        let span = if high > low { high.abs_diff(low).saturating_add(1) } else { 1 };
        low.wrapping_add_unsigned(self.below(span))
    }

    /// True `times` out of `out_of`. What is certain or impossible uses no roll.
    #[inline]
    fn chance(&mut self, times: i64, out_of: i64) -> bool {
        times > 0 && (times >= out_of || self.below(out_of as u64) < times as u64)
    }

    /// An index drawn in proportion to its weight, or `None` when all weights are 0.
    fn weighted(&mut self, weights: impl Iterator<Item = u64> + Clone) -> Option<usize> {
        let total = weights.clone().fold(0, u64::saturating_add);
        if total == 0 {
            return None;
        }
        let mut left = self.below(total);
        weights.into_iter().position(|weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
    }

    /// One of `choices`, or `None` when there are none.
    fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        if choices.is_empty() { None } else { choices.get(self.below(choices.len() as u64) as usize) }
    }

    /// Puts `things` in a random order.
    fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}

/// Dice that give the rolls a test wrote down. They panic when a roll is missing, too large or left unused.
#[derive(Debug)]
pub struct Script(VecDeque<u64>);

impl Script {
    /// Dice that roll these numbers in order.
    pub fn new(rolls: impl IntoIterator<Item = u64>) -> Self {
        Self(rolls.into_iter().collect())
    }
}

impl Dice for Script {
    fn below(&mut self, bound: u64) -> u64 {
        let roll = self.0.pop_front().expect("the script has no roll left");
        if roll >= bound {
            // One panic is enough: the unused rolls would cause a second.
            self.0.clear();
            panic!("scripted roll {roll} is not below {bound}");
        }
        roll
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        assert!(self.0.is_empty(), "unused rolls: {:?}", self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weighted_draw_gives_each_index_its_share_of_the_rolls() {
        let mut dice = Script::new(0..6);
        let drawn: Vec<_> = (0..6).filter_map(|_| dice.weighted([2, 0, 3, 1].into_iter())).collect();
        assert_eq!(drawn, [0, 0, 2, 2, 2, 3]);
    }

    #[test]
    fn settled_questions_use_no_roll() {
        let mut dice = Script::new([]);
        assert!(dice.chance(100, 100) && !dice.chance(0, 100));
        assert_eq!(dice.weighted([0, 0].into_iter()), None);
        assert_eq!(dice.pick::<u8>(&[]), None);
    }

    #[test]
    fn a_range_includes_both_ends() {
        let mut dice = Script::new([0, 5]);
        assert_eq!([dice.between(-2, 3), dice.between(-2, 3)], [-2, 3]);
    }

    #[test]
    fn a_shuffle_swaps_from_the_end() {
        let mut things = ['a', 'b', 'c'];
        Script::new([0, 0]).shuffle(&mut things);
        assert_eq!(things, ['b', 'c', 'a']);
    }
}
