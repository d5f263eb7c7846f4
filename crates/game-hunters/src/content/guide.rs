//! `guide.yaml`: the steps of the guided opening, and the tips.

use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Guide {
    /// The member who speaks the steps.
    pub(crate) mentor: Id,
    pub(crate) welcome: String,
    pub(crate) ending: String,
    pub(crate) steps: Vec<GuideStep>,
    pub(crate) tips: Tips,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GuideStep {
    pub(crate) until: Milestone,
    /// Where it is done.
    pub(crate) screen: Screen,
    pub(crate) goal: String,
    pub(crate) says: String,
}

/// Something that a player has done at least once.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Milestone {
    /// Cleared this many ranks.
    Ranks(u8),
    Crafted,
    Equipped,
    /// Accepted a quest.
    Accepted,
    /// Met a quest's objective.
    Objective,
    /// Finished a quest.
    Reported,
    /// Reached this trust with a member.
    Trust(u8),
}

/// Notes that are shown once.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tips {
    pub(crate) fight: Vec<Tip>,
    pub(crate) lull: Vec<Tip>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tip {
    pub(crate) title: String,
    pub(crate) text: String,
}

/// A screen of the town.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Hub,
    Guild,
    Gates,
    Crafting,
}

impl Screen {
    pub(crate) const ALL: [Self; 4] = [Self::Hub, Self::Guild, Self::Gates, Self::Crafting];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hub => "Hub",
            Self::Guild => "Guild",
            Self::Gates => "Gates",
            Self::Crafting => "Crafting",
        }
    }
}
