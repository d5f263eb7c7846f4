//! Cards, and the builds that bots make of them.

use std::collections::BTreeMap;

use reliquary_economy::Gold;
use reliquary_effects::{Chance, Fixed, Span};
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Action, Bundle};

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub(crate) name: String,
    pub(crate) rarity: Rarity,
    /// The only hero to whom it is offered.
    pub(crate) hero: Option<Id>,
    pub(crate) art: String,
    pub(crate) is: Nature,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rarity {
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Rarity {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Common => "Common",
            Self::Uncommon => "Uncommon",
            Self::Rare => "Rare",
            Self::Epic => "Epic",
            Self::Legendary => "Legendary",
        }
    }
}

/// What a card does.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Nature {
    /// The player fires it, and waits for it to recharge.
    Skill { cooldown: Span, does: Action },
    /// It is always at work. Its modifiers count once for each rank.
    Passive(Bundle),
    /// This ally fights beside the hero.
    Companion(Id),
    /// The player fires it, once for each copy.
    Potion(Action),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CardKind {
    Skill,
    Passive,
    Companion,
    Potion,
}

impl CardKind {
    pub(crate) const ALL: [Self; 4] = [Self::Skill, Self::Passive, Self::Companion, Self::Potion];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Passive => "passive",
            Self::Companion => "companion",
            Self::Potion => "potion",
        }
    }
}

impl Card {
    pub(crate) fn kind(&self) -> CardKind {
        match self.is {
            Nature::Skill { .. } => CardKind::Skill,
            Nature::Passive(_) => CardKind::Passive,
            Nature::Companion(_) => CardKind::Companion,
            Nature::Potion(_) => CardKind::Potion,
        }
    }

    /// What happens when the player fires it.
    pub(crate) fn action(&self) -> Option<&Action> {
        match &self.is {
            Nature::Skill { does, .. } | Nature::Potion(does) => Some(does),
            Nature::Passive(_) | Nature::Companion(_) => None,
        }
    }

    pub(crate) fn suits(&self, hero: Id) -> bool {
        self.hero.is_none_or(|only| only == hero)
    }
}

/// `bots.yaml`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactics {
    pub(crate) reaction: Reactions,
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
pub(crate) struct Reactions {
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

impl Tactics {
    pub(crate) fn builds_of(&self, hero: Id) -> impl Iterator<Item = (Id, &Build)> {
        self.builds.iter().filter(move |(_, build)| build.hero == hero).map(|(id, build)| (*id, build))
    }
}
