//! The tally of the gates that the party has been to.

use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use super::Town;

/// All the attempts that were made with one number of ranks cleared.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct RankAttempts {
    pub(crate) ranks: u8,
    pub(crate) attempts: u32,
    /// Defeats and withdrawals.
    pub(crate) failures: u32,
    pub(crate) ticks: u64,
    /// The hero's level after the last of them.
    pub(crate) level: u32,
}

/// The last gate that the party left uncleared.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Setback {
    pub(crate) gate: Id,
    /// Which attempt of the campaign that was, counted from 1.
    pub(crate) attempt: u32,
}

impl Town {
    /// How often the party has come home from a gate.
    pub(crate) fn attempts(&self) -> u32 {
        self.history.iter().map(|at_rank| at_rank.attempts).sum()
    }

    /// Counts an attempt, before it opens a rank.
    pub(crate) fn count_attempt(&mut self, gate: Id, cleared: bool, ticks: u32) {
        let ranks = self.ranks;
        let so_far = self.history.pop_if(|last| last.ranks == ranks).unwrap_or_default();
        self.history.push(RankAttempts {
            ranks,
            attempts: so_far.attempts + 1,
            failures: so_far.failures + u32::from(!cleared),
            ticks: so_far.ticks + u64::from(ticks),
            level: self.level(),
        });
        if !cleared {
            self.setback = Some(Setback { gate, attempt: self.attempts() });
        }
    }
}
