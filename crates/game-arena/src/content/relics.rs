//! The catalog of relics. Skipped fields are filled in on loading.

use std::iter::Sum;

use reliquary_combat::Key;
use reliquary_economy::Gold;
use reliquary_effects::Bundle;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Relic {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) grade: Grade,
    /// Which units get what it grants.
    #[serde(default)]
    pub(crate) to: Bearers,
    pub(crate) grants: Option<Bundle>,
    #[serde(default)]
    pub(crate) perks: Perks,
    #[serde(skip)]
    pub(crate) key: Option<Key>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Grade {
    /// Offered after a lost boss round.
    Lesser,
    /// Offered after a won one.
    Greater,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Bearers {
    #[default]
    All,
    /// Units whose own range is 1.
    Melee,
    Ranged,
    FrontRow,
    BackRow,
    /// Units that cost 1 or 2.
    Cheap,
    /// The one unit with the most gold in it.
    Costliest,
    ThreeStar,
}

impl Bearers {
    /// The most that a unit of [`Bearers::Cheap`] costs.
    pub(crate) const CHEAP: Gold = Gold(2);
}

/// What a relic does outside fights.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Perks {
    /// More gold after each round.
    pub(crate) gold: Gold,
    /// More XP after each round.
    pub(crate) xp: u16,
    /// A higher cap on interest.
    pub(crate) interest: Gold,
    /// HP restored by each win, up to the starting HP.
    pub(crate) mend: u16,
    /// The largest origin on the board counts this many more.
    pub(crate) kinship: u16,
}

impl Sum for Perks {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, perks| Self {
            gold: sum.gold + perks.gold,
            xp: sum.xp.saturating_add(perks.xp),
            interest: sum.interest + perks.interest,
            mend: sum.mend.saturating_add(perks.mend),
            kinship: sum.kinship.saturating_add(perks.kinship),
        })
    }
}
