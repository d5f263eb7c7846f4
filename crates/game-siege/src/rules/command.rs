//! What a player can do.

use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An order from the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Starts the run with this hero.
    Choose { hero: Id },
    /// Walks to a place, in thousandths of a pace from the wall.
    Move { to: i32 },
    /// Stops walking. With `to`, only if that is where the hero is walking, so that letting go of one key does
    /// not cancel another.
    Stop {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<i32>,
    },
    /// Fires a skill, or drinks a potion.
    Use { card: Id },
    /// Buys an offer of cards. Time stands until one is kept.
    Draw {},
    /// Keeps the card at this place in the offer, counted from 0.
    Keep { slot: usize },
    /// Buys a level.
    Level {},
}
