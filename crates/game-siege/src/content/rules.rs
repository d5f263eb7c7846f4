//! `rules.yaml`: the figures of the run as a whole.

use std::{
    collections::BTreeMap,
    num::{NonZeroU8, NonZeroU16},
};

use reliquary_economy::{Gold, Rising};
use reliquary_effects::{Chance, Fixed, Modifiers, Span};
use reliquary_pack::Id;
use reliquary_rounds::Growth;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{CardKind, Rarity, Time};

/// In paces. The ranks of monsters in one row then fit in a `u64`.
pub(crate) const LONGEST_LANE: u8 = 31;
pub(crate) const MOST_ROWS: u8 = 8;

/// `rules.yaml`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    /// The length of one tick.
    pub(crate) tick: Span,
    pub(crate) lane: LaneRules,
    /// A run that is still undecided by then is lost.
    pub(crate) overrun_at: Time,
    pub(crate) start_gold: Gold,
    pub(crate) level: LevelRules,
    /// The share of its attack speed that the hero keeps while it walks.
    pub(crate) walking_attack_speed: Chance,
    /// The Defence that halves damage.
    pub(crate) defence_scale: NonZeroU16,
    pub(crate) monsters: MonsterRules,
    /// What a kill pays, before the monster's level and bonus.
    pub(crate) kill_pays: Gold,
    pub(crate) draw: DrawRules,
    /// Ground that lies on the lane for the whole run.
    #[serde(default)]
    pub(crate) posts: Vec<Post>,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LaneRules {
    /// In paces, from the wall to where monsters come in.
    pub(crate) length: u8,
    /// How many monsters can stand abreast.
    pub(crate) rows: u8,
    /// In paces from the wall.
    pub(crate) hero_starts: u8,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    pub(crate) price: Rising,
    /// What each level adds to the hero's stats.
    #[serde(deserialize_with = "Modifiers::figures")]
    pub(crate) adds: Modifiers,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterRules {
    /// What HP is multiplied by each minute.
    pub(crate) hp_growth: Growth,
    /// Monsters start at level 1, and gain one this often.
    pub(crate) level_every: Span,
    /// The most on the lane at once. The others wait their turn.
    pub(crate) at_most: u16,
    pub(crate) courage: Courage,
}

/// Each monster beyond so many adds a share to the damage of all.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Courage {
    pub(crate) beyond: u16,
    pub(crate) each: Chance,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrawRules {
    pub(crate) price: Gold,
    /// How many cards are offered.
    pub(crate) offers: NonZeroU8,
    /// The weight of each card of a rarity.
    pub(crate) odds: BTreeMap<Rarity, NonZeroU16>,
    /// What the weight of a card that is already held is multiplied by.
    pub(crate) held_odds: NonZeroU8,
    pub(crate) top_rank: NonZeroU8,
    /// The most doses of one potion that can be carried.
    pub(crate) most_doses: NonZeroU8,
    /// How many different cards of each kind can be held.
    pub(crate) slots: BTreeMap<CardKind, u8>,
}

impl DrawRules {
    pub(crate) fn slots(&self, kind: CardKind) -> usize {
        self.slots.get(&kind).map_or(0, |&slots| slots.into())
    }
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Post {
    pub(crate) ground: Id,
    /// Its centre, in paces from the wall.
    pub(crate) at: Fixed,
}
