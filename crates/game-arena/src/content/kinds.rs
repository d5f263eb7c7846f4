//! The catalogs: units, synergies, monsters, creatures and relics. Skipped fields are filled in on loading.

use reliquary_combat::Key;
use reliquary_economy::Gold;
use reliquary_effects::{Action, Bundle, Modifiers, Phase, Stats};
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::Deserialize;

/// A unit that can be bought.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnitKind {
    pub(crate) name: String,
    pub(crate) cost: Gold,
    pub(crate) origin: Id,
    /// One or two. The first gives its figure.
    pub(crate) classes: Vec<Id>,
    /// Art words laid over those of its class and origin.
    #[serde(default)]
    pub(crate) art: String,
    /// At one star. Those that are left out are `rules.units.usual`.
    #[serde(rename = "stats", deserialize_with = "Modifiers::figures")]
    pub(crate) given: Modifiers,
    #[serde(skip)]
    pub(crate) stats: Stats,
    /// Used at full mana.
    pub(crate) skill: Action,
    #[serde(skip)]
    pub(crate) key: Key,
}

impl UnitKind {
    pub(crate) fn traits(&self) -> impl Iterator<Item = Id> {
        [self.origin].into_iter().chain(self.classes.iter().copied())
    }
}

/// An origin or a class.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Synergy {
    pub(crate) name: String,
    pub(crate) kind: TraitKind,
    /// Its icon.
    pub(crate) art: String,
    /// The art that it gives to its units.
    pub(crate) dress: Dress,
    /// Only the highest tier that is reached applies.
    pub(crate) tiers: Vec<Tier>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TraitKind {
    Origin,
    Class,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dress {
    pub(crate) art: String,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    /// How many different units it takes.
    pub(crate) at: u32,
    /// Given to the units that have the trait.
    pub(crate) members: Option<Bundle>,
    /// Given to every unit.
    pub(crate) team: Option<Bundle>,
    pub(crate) turrets: Option<Turrets>,
    #[serde(skip)]
    pub(crate) members_key: Option<Key>,
    #[serde(skip)]
    pub(crate) team_key: Option<Key>,
}

/// Creatures that stand on the board during preparation, and can be moved. Their star is the tier's number.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Turrets {
    pub(crate) creature: Id,
    pub(crate) count: u8,
}

/// A monster or a boss.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Monster {
    pub(crate) name: String,
    /// A word for how it fights.
    pub(crate) role: String,
    pub(crate) art: String,
    /// Multiplies the stats of the base monster.
    #[serde(default)]
    pub(crate) multiply: Modifiers,
    /// Added to them first.
    #[serde(default, deserialize_with = "Modifiers::figures")]
    pub(crate) add: Modifiers,
    pub(crate) skill: Action,
    pub(crate) passive: Option<Bundle>,
    #[serde(default)]
    pub(crate) phases: Vec<Phase>,
    #[serde(skip)]
    pub(crate) key: Key,
    #[serde(skip)]
    pub(crate) passive_key: Option<Key>,
    #[serde(skip)]
    pub(crate) phase_keys: Vec<Key>,
}

/// Something that is summoned.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Creature {
    pub(crate) name: String,
    pub(crate) art: String,
    /// Those that are left out are `rules.units.usual`.
    #[serde(rename = "stats", deserialize_with = "Modifiers::figures")]
    pub(crate) given: Modifiers,
    #[serde(skip)]
    pub(crate) stats: Stats,
    pub(crate) passive: Option<Bundle>,
    #[serde(skip)]
    pub(crate) passive_key: Option<Key>,
}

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

/// What a relic does outside fights.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Perks {
    /// More gold after each round.
    pub(crate) gold: u16,
    /// More XP after each round.
    pub(crate) xp: u16,
    /// A higher cap on interest.
    pub(crate) interest: u16,
    /// HP restored by each win, up to the starting HP.
    pub(crate) mend: u16,
    /// The largest origin on the board counts this many more.
    pub(crate) kinship: u16,
}

impl Synergy {
    /// How many tiers this many different units reach.
    pub(crate) fn tier_at(&self, units: u32) -> usize {
        self.tiers.iter().take_while(|tier| tier.at <= units).count()
    }
}
