//! The tally of the gates that the party has been to.

use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use super::Town;

/// All the attempts that were made with one number of ranks cleared.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Stint {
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
        self.history.iter().map(|stint| stint.attempts).sum()
    }

    /// Counts an attempt, before it opens a rank.
    pub(crate) fn count_attempt(&mut self, gate: Id, cleared: bool, ticks: u32) {
        let (ranks, level) = (self.ranks, self.level());
        let mut stint =
            self.history.pop_if(|last| last.ranks == ranks).unwrap_or(Stint { ranks, ..Stint::default() });
        stint.attempts += 1;
        stint.failures += u32::from(!cleared);
        stint.ticks += u64::from(ticks);
        self.history.push(Stint { level, ..stint });
        if !cleared {
            self.setback = Some(Setback { gate, attempt: self.attempts() });
        }
    }
}
