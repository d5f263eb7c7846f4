//! `bots.yaml`: how fast the bots react, what the expert weighs, and the builds that it makes.

use std::collections::BTreeMap;

use reliquary_economy::Gold;
use reliquary_effects::{Chance, Fixed, Span};
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::Deserialize;

/// `bots.yaml`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BotSettings {
    pub(crate) reaction: ReactionTimes,
    pub(crate) temper: Temper,
    pub(crate) builds: BTreeMap<Id, Build>,
    /// What any build takes next, best first.
    pub(crate) staples: Vec<Id>,
}

/// What the expert weighs against what.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Temper {
    /// The share of its HP that it would give for a second of attacking.
    pub(crate) boldness: Chance,
    /// How many times more it minds harm when it is nearly dead.
    pub(crate) caution: Fixed,
    /// The most that it pays for a level, rather than draw.
    pub(crate) level_worth: Gold,
    /// How much that rises with each draw.
    pub(crate) level_worth_per_draw: Gold,
}

/// How long each bot takes to notice a warning, and between two orders.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReactionTimes {
    pub(crate) expert: Span,
    pub(crate) casual: Span,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Build {
    pub(crate) hero: Id,
    /// What it is about, best first.
    pub(crate) cards: Vec<Id>,
}

impl BotSettings {
    pub(crate) fn builds_of(&self, hero: Id) -> impl Iterator<Item = (Id, &Build)> {
        self.builds.iter().filter(move |(_, build)| build.hero == hero).map(|(id, build)| (*id, build))
    }
}
