//! Moves, with their tags and costs. Fields marked `skip` are worked out when the pack is loaded.

use reliquary_combat::Key;
use reliquary_effects::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Move {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) lore: String,
    /// What monsters weigh it by.
    pub(crate) tags: Vec<Tag>,
    #[serde(default)]
    pub(crate) cost: Cost,
    pub(crate) action: Action,
    #[serde(skip)]
    pub(crate) key: Key,
    /// The statuses that it leaves, each with whether its user is the bearer.
    #[serde(skip)]
    pub(crate) leaves: Vec<(Key, bool)>,
    /// Whether its harm comes from Magic, so that it is drawn as a spell.
    #[serde(skip)]
    pub(crate) is_spell: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tag {
    Damage,
    Heal,
    Buff,
    Debuff,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Cost {
    pub(crate) mana: u16,
    pub(crate) hp: u16,
}

impl Move {
    pub(crate) fn is_free(&self) -> bool {
        self.cost == Cost::default()
    }
}
