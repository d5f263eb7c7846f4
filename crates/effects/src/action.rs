//! Actions: whom they reach, and what they do to each.

use std::num::NonZeroU8;

use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Amount, Chance, Ranked, Span};

/// Effects and whom they reach. `X` is the game's own kind of effect.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Action<X = NoSpecial> {
    /// What it is called, where it stands alone as a skill.
    #[serde(default)]
    pub name: String,
    /// Whom it aims at.
    #[serde(default)]
    pub target: Target,
    /// How many it aims at, where the target is a ranking such as the weakest.
    #[serde(default = "once")]
    pub count: NonZeroU8,
    /// Aims only at those this near to the source.
    pub within: Option<u32>,
    /// Spreads from each target to others on the target's side.
    pub area: Option<Area>,
    /// What happens to each one reached, in order.
    pub effects: Vec<Effect<X>>,
}

impl<X> Action<X> {
    /// An action with no name that does not spread.
    pub fn new(target: Target, effects: Vec<Effect<X>>) -> Self {
        Self { name: String::new(), target, count: once(), within: None, area: None, effects }
    }
}

pub(crate) fn once() -> NonZeroU8 {
    NonZeroU8::MIN
}

/// For games that add no effects of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum NoSpecial {}

/// Whom an action aims at. Ties go to whoever joined the fight first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// The source.
    #[serde(rename = "self")]
    Itself,
    /// The chosen target; in a reaction, the other party; in `then`, the one just reached.
    #[default]
    Target,
    /// The enemy at the least distance.
    NearestEnemy,
    /// The enemy at the greatest distance.
    FarthestEnemy,
    /// The enemy with the least HP.
    WeakestEnemy,
    /// The enemy with the most attack damage.
    StrongestEnemy,
    /// The enemy with the most HP.
    ToughestEnemy,
    /// The enemy with the most others next to it.
    CrowdedEnemy,
    /// Any enemy.
    RandomEnemy,
    /// Every enemy.
    AllEnemies,
    /// The ally, or the source, with the least share of its HP.
    WeakestAlly,
    /// The other ally with the most attack damage.
    StrongestAlly,
    /// The other ally at the least distance.
    NearestAlly,
    /// A dead ally that was not summoned.
    FallenAlly,
    /// Every ally, and the source.
    AllAllies,
}

/// How an action spreads from its target. Distances are in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    /// To all within this distance of the target.
    Circle(u8),
    /// Along a line of this length from the source through the target.
    Line(u8),
    /// Over a quarter circle of this depth from the source toward the target.
    Cone(u8),
    /// From neighbour to nearest neighbour, this many more times.
    Chain(u8),
}

/// What resists a blow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DamageKind {
    /// Armour.
    Physical,
    /// Magic resist.
    Magic,
    /// Nothing.
    Pure,
}

/// One thing that happens to a target.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields, bound = "X: Deserialize<'de>")]
#[schemars(bound = "X: JsonSchema")]
// A plain tag is quicker to dispatch on than one that is packed into a field.
#[repr(u8)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Effect<X = NoSpecial> {
    /// Takes shield, then HP.
    Damage { kind: DamageKind, amount: Amount },
    /// Restores HP, up to the maximum.
    Heal(Amount),
    /// Adds a shield, which lasts until it is broken.
    Shield(Amount),
    /// Gives mana, or takes it if negative.
    Mana(Ranked),
    /// Puts a status on it.
    Apply(Apply),
    /// Ends one status.
    Remove { status: StatusLink },
    /// Ends its harmful statuses.
    Cleanse,
    /// Ends its helpful statuses, and breaks its shield. What it gave itself at the start for good stays.
    Dispel,
    /// Kills it, through any shield, if its HP is under this share.
    Execute { below: Chance },
    /// Brings it back with this share of its HP.
    Revive { hp: Ranked },
    /// Drags it toward the source.
    Pull { cells: u8 },
    /// Drives it away from the source.
    Push { cells: u8 },
    /// Puts the source next to it.
    Dash,
    /// Moves the source away from it.
    Retreat { cells: u8 },
    /// Brings fighters to the source's side, near it.
    Summon {
        creature: Id,
        #[serde(default = "once")]
        count: NonZeroU8,
    },
    /// Makes a basic attack on it at once.
    Strike,
    /// Repeats the source's last skill, at this share of its strength.
    Recast(Ranked),
    /// Goes on to other targets.
    Then(Box<Action<X>>),
    /// Does the same several times.
    Repeat { times: NonZeroU8, effects: Vec<Effect<X>> },
    /// Does one thing or another.
    When {
        #[serde(rename = "if")]
        condition: Condition,
        effects: Vec<Effect<X>>,
        #[serde(default)]
        otherwise: Vec<Effect<X>>,
    },
    /// One of the game's own effects.
    Special(X),
}

/// A status to put on a target.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Apply {
    /// Which status.
    pub status: StatusLink,
    /// How long it lasts. Without this, it lasts the whole fight.
    #[serde(rename = "for")]
    pub span: Option<Span>,
    /// How long it waits before it starts.
    pub after: Option<Span>,
    /// Multiplies the status's adds and boosts, and is what its effects call `size`. Without this, 1.
    pub size: Option<Amount>,
    /// How many times it can stack.
    #[serde(default = "once")]
    pub up_to: NonZeroU8,
}

/// A status, named by its id.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(from = "Id")]
pub struct StatusLink {
    /// The id in content.
    pub id: Id,
    /// Where the status stands in its catalog, filled in when the content is loaded.
    pub position: u16,
}

impl From<Id> for StatusLink {
    fn from(id: Id) -> Self {
        Self { id, position: u16::MAX }
    }
}

/// Something that holds or does not, for a source and its target.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// A roll succeeds.
    Chance(Chance),
    /// The source's HP is under this share.
    HpBelow(Chance),
    /// The source's HP is over this share.
    HpAbove(Chance),
    /// The target's HP is under this share.
    TargetHpBelow(Chance),
    /// The target's HP is over this share.
    TargetHpAbove(Chance),
    /// The source has this status.
    Has(StatusLink),
    /// The target has this status.
    TargetHas(StatusLink),
    /// The target is under crowd control.
    TargetControlled,
    /// The target is farther away than this.
    TargetBeyond(u32),
    /// The target is dead.
    Killed,
    /// The source has a shield.
    Shielded,
    /// No ally is next to the source.
    Alone,
}
