//! What a room can hold beside a monster: its environment, and an event.

use reliquary_combat::Key;
use reliquary_effects::{Effect, Stats};
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Environment {
    pub(crate) name: String,
    /// The backdrop of its fights.
    pub(crate) art: String,
    pub(crate) lore: String,
    pub(crate) effects: Vec<Influence>,
}

/// What an environment does to some of those who enter.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Influence {
    /// Classes, monsters and bosses.
    pub(crate) who: Vec<Id>,
    pub(crate) gain: Vec<Effect>,
    #[serde(skip)]
    pub(crate) key: Key,
}

impl Environment {
    pub(crate) fn on(&self, who: Id) -> impl Iterator<Item = &Influence> {
        self.effects.iter().filter(move |influence| influence.who.contains(&who))
    }
}

/// What can be met in a room without a monster.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomEvent {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) story: String,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Choice {
    pub(crate) label: String,
    /// Added to the hero's stats for good.
    pub(crate) stats: Stats,
    pub(crate) result: String,
}
