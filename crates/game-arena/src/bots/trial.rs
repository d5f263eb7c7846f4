//! A choice that the expert is weighing by simulated fights.

use std::ops::RangeInclusive;

use crate::{
    content::Content,
    fight::{Lineup, Muster},
};

/// A lineup, and how it has done so far.
pub(super) struct Trial {
    pub(super) lineup: Lineup,
    fights: u32,
    margins: i64,
}

impl Trial {
    pub(super) fn new(lineup: Lineup) -> Self {
        Self { lineup, fights: 0, margins: 0 }
    }

    /// Simulates one more fight, for as long as its margin is `undecided`.
    pub(super) fn fight(&mut self, content: &Content, undecided: RangeInclusive<i64>) {
        self.margins +=
            Muster::new(content, &self.lineup).spar(self.lineup.trial_dice(self.fights), undecided);
        self.fights += 1;
    }

    /// The mean of its fights' margins.
    pub(super) fn margin(&self) -> i64 {
        self.margins / i64::from(self.fights.max(1))
    }
}
