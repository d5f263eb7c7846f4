//! Who and what stands on the lane.

use std::num::NonZeroU8;

use reliquary_economy::Gold;
use reliquary_effects::{Clauses, Effect, Fixed, Ranked, Span, Stats};
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Bundle, Special};

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hero {
    pub(crate) name: String,
    pub(crate) blurb: String,
    pub(crate) art: String,
    /// The art recipe of what it shoots. Without this, it strikes.
    pub(crate) shot: Option<String>,
    pub(crate) stats: Stats,
    /// The skill card that it starts with.
    pub(crate) signature: Id,
    pub(crate) knack: Knack,
}

/// What a hero has without a card.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Knack {
    pub(crate) name: String,
    pub(crate) grants: Bundle,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Monster {
    pub(crate) name: String,
    pub(crate) class: Class,
    /// How to deal with it.
    pub(crate) advice: Option<String>,
    pub(crate) art: String,
    /// The art recipe of what it shoots. Without this, it strikes.
    pub(crate) shot: Option<String>,
    /// How many paces across it is drawn.
    #[serde(default = "ordinary")]
    pub(crate) size: Fixed,
    /// Its stats at minute 0.
    pub(crate) stats: Stats,
    /// Gold for its kind.
    #[serde(default)]
    pub(crate) bonus: Gold,
    #[serde(default)]
    pub(crate) grants: Bundle,
    /// From full HP downwards.
    #[serde(default)]
    pub(crate) phases: Vec<reliquary_effects::Phase<Special>>,
}

/// What sort of monster one is. Killing a boss wins the run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Class {
    Fodder,
    Fast,
    Tank,
    Special,
    Elite,
    Boss,
}

/// A companion, or something that the hero summons. Nothing can harm it.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ally {
    pub(crate) name: String,
    pub(crate) art: String,
    /// The art recipe of what it shoots. Without this, it strikes.
    pub(crate) shot: Option<String>,
    /// How many paces across it is drawn.
    #[serde(default = "ordinary")]
    pub(crate) size: Fixed,
    /// Its attack power, as a share of the hero's.
    pub(crate) attack: Ranked,
    pub(crate) stats: Stats,
    /// It runs at monsters that are within this many paces of the hero. Without this, it keeps to heel.
    #[serde(default)]
    pub(crate) roams: u8,
    /// How long it stays when it is summoned. Without this, for good.
    pub(crate) lasts: Option<Span>,
    #[serde(default)]
    pub(crate) grants: Bundle,
}

/// Something that happens to a stretch of the lane.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ground {
    pub(crate) name: String,
    pub(crate) art: String,
    /// How many paces it reaches to either side.
    pub(crate) radius: Fixed,
    /// The warning that it gives.
    #[serde(default = "second")]
    pub(crate) after: Span,
    #[serde(default = "once")]
    pub(crate) times: NonZeroU8,
    #[serde(default = "second")]
    pub(crate) every: Span,
    /// Whether it reaches the side that marked it, and not the other.
    #[serde(default)]
    pub(crate) helps: bool,
    /// Whether whoever marked it stands still meanwhile, so that a stun or its death calls it off.
    #[serde(default)]
    pub(crate) channelled: bool,
    /// What happens to each one there.
    pub(crate) does: Action,
}

impl Ground {
    pub(crate) fn heals(&self) -> bool {
        let mut heals = false;
        self.does.visit(&mut |effect| heals |= matches!(effect, Effect::Heal(_)));
        self.helps && heals
    }
}

fn ordinary() -> Fixed {
    Fixed::ONE
}

fn second() -> Span {
    Span::Millis(1000)
}

fn once() -> NonZeroU8 {
    NonZeroU8::MIN
}
