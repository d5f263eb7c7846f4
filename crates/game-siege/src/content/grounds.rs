//! `grounds.yaml`: marked ground and posts.

use std::num::NonZeroU8;

use reliquary_effects::{Clauses, Effect, Fixed, Span};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Action;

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

fn second() -> Span {
    Span::Millis(1000)
}

fn once() -> NonZeroU8 {
    NonZeroU8::MIN
}
