//! Levels, and what it takes to reach them.

use std::num::NonZeroU32;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A ladder of levels, counted from 1.
pub trait Progression {
    /// What it takes to leave a level, in XP or gold. `None` at the top.
    fn to_leave(&self, level: u32) -> Option<u32>;
}

/// What it takes to leave each level, listed from level 1. The level after the last is the top.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct Thresholds(Vec<NonZeroU32>);

impl Thresholds {
    /// The highest level.
    pub fn top(&self) -> u32 {
        self.0.len() as u32 + 1
    }
}

impl Progression for Thresholds {
    fn to_leave(&self, level: u32) -> Option<u32> {
        self.0.get(level.checked_sub(1)? as usize).map(|needed| needed.get())
    }
}

/// A ladder on which each level takes a fixed amount more than the one before.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rising {
    /// What it takes to leave level 1.
    first: NonZeroU32,
    /// How much more each later level takes.
    more: u32,
    /// The highest level.
    top: u16,
}

impl Progression for Rising {
    fn to_leave(&self, level: u32) -> Option<u32> {
        let needed = self.more.saturating_mul(level.saturating_sub(1)).saturating_add(self.first.get());
        (level < self.top.into()).then_some(needed)
    }
}

/// A level, and the XP gathered toward the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Experience {
    /// The level.
    pub level: u32,
    /// XP toward the next level. 0 at the top.
    pub xp: u32,
}

impl Experience {
    /// The start of a level.
    pub fn at(level: u32) -> Self {
        Self { level, xp: 0 }
    }

    /// Adds XP, carrying the surplus over, and returns how many levels that brought.
    pub fn gain(&mut self, xp: u32, ladder: &impl Progression) -> u32 {
        let before = self.level;
        self.xp = self.xp.saturating_add(xp);
        while let Some(needed) = ladder.to_leave(self.level) {
            if self.xp < needed {
                return self.level - before;
            }
            self.xp -= needed;
            self.level += 1;
        }
        self.xp = 0;
        self.level - before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn surplus_carries_over_until_the_top() {
        let ladder: Thresholds = reliquary_pack::parse("[2, 4, 6]").unwrap();
        let mut experience = Experience::at(1);
        assert_eq!(experience.gain(7, &ladder), 2);
        assert_eq!(experience, Experience { level: 3, xp: 1 });
        assert_eq!(experience.gain(50, &ladder), 1);
        assert_eq!(experience, Experience::at(4));
    }

    #[test]
    fn a_rising_ladder_adds_its_step() {
        let ladder: Rising = reliquary_pack::parse("{ first: 50, more: 50, top: 4 }").unwrap();
        assert_eq!([1, 3, 4].map(|level| ladder.to_leave(level)), [Some(50), Some(150), None]);
    }
}
