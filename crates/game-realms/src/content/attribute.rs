//! The five stats that Realms uses.

use reliquary_effects::{Stat, Stats};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Content;

/// One of the five stats that a hero trains.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    /// HP when full.
    #[serde(alias = "hp")]
    Health,
    /// What physical moves scale with.
    Attack,
    /// Taken off each physical blow.
    #[serde(alias = "defence")]
    Defense,
    /// What magic moves and heals scale with.
    Magic,
    /// Mana when full.
    Mana,
}

impl Attribute {
    pub(crate) const ALL: [Self; 5] = [Self::Health, Self::Attack, Self::Defense, Self::Magic, Self::Mana];

    pub(crate) fn stat(self) -> Stat {
        match self {
            Self::Health => Stat::Hp,
            Self::Attack => Stat::Attack,
            Self::Defense => Stat::Armour,
            Self::Magic => Stat::Magic,
            Self::Mana => Stat::Mana,
        }
    }

    /// What one point in it adds.
    pub(crate) fn point(self, content: &Content) -> Stats {
        let mut gain = Stats::default();
        gain[self.stat()] = content.rules.levels.point.get(self.stat()).unwrap_or_default();
        gain
    }
}
