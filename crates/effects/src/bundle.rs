//! What a fighter can carry: modifiers, flags and reactions, and the statuses and phases that bundle them.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Action, Chance, Condition, Effect, Modifiers, NoSpecial, Sheet, Span, action::once};

/// All that an item, a synergy, a relic or a status does for its bearer.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "X: Deserialize<'de>")]
#[schemars(bound = "X: JsonSchema")]
pub struct Bundle<X = NoSpecial> {
    /// Added to stats first.
    #[serde(default, deserialize_with = "Modifiers::figures")]
    pub add: Modifiers,
    /// Then stats are raised by these shares, which are summed.
    #[serde(default)]
    pub boost: Modifiers,
    /// Then stats are multiplied by these, which compound.
    #[serde(default)]
    pub multiply: Modifiers,
    /// What it can or cannot do.
    #[serde(default)]
    pub flags: Vec<Flag>,
    /// What it does when something happens.
    #[serde(default)]
    pub reactions: Vec<Reaction<X>>,
}

impl<X> Default for Bundle<X> {
    fn default() -> Self {
        let none = Modifiers::default;
        Self { add: none(), boost: none(), multiply: none(), flags: Vec::new(), reactions: Vec::new() }
    }
}

impl<X> Bundle<X> {
    /// Enters its modifiers on a sheet.
    #[inline]
    pub fn modify(&self, sheet: &mut Sheet) {
        self.add.iter().for_each(|(stat, value)| sheet.add(stat, value));
        self.boost.iter().for_each(|(stat, share)| sheet.boost(stat, share));
        self.multiply.iter().for_each(|(stat, factor)| sheet.multiply(stat, factor));
    }

    /// Whether it changes any stat.
    pub fn has_modifiers(&self) -> bool {
        !(self.add.is_empty() && self.boost.is_empty() && self.multiply.is_empty())
    }
}

/// Something that a fighter can or cannot do. The first five are crowd control.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// It cannot act.
    Stunned,
    /// It cannot use skills.
    Silenced,
    /// It cannot move.
    Rooted,
    /// It cannot make basic attacks.
    Disarmed,
    /// It must attack whoever caused this.
    Taunted,
    /// Enemies cannot single it out.
    Hidden,
    /// It takes no damage.
    Invulnerable,
    /// Crowd control does not take hold.
    Unstoppable,
    /// It cannot be executed, pushed or pulled.
    Steadfast,
    /// Its skills can be critical hits.
    SkillsCrit,
    /// Healing beyond its max HP becomes shield.
    Overheal,
}

impl Flag {
    /// Every flag.
    pub const ALL: &[Self] = &[
        Self::Stunned,
        Self::Silenced,
        Self::Rooted,
        Self::Disarmed,
        Self::Taunted,
        Self::Hidden,
        Self::Invulnerable,
        Self::Unstoppable,
        Self::Steadfast,
        Self::SkillsCrit,
        Self::Overheal,
    ];
}

/// An action that is taken when something happens.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reaction<X = NoSpecial> {
    /// What sets it off.
    pub on: Trigger,
    /// What must hold then.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Fires only every so many times.
    #[serde(default = "once")]
    pub every: NonZeroU8,
    /// The most times that it fires in a fight.
    pub limit: Option<NonZeroU8>,
    /// The least time between two firings.
    pub cooldown: Option<Span>,
    /// What it does.
    #[serde(rename = "do")]
    pub action: Action<X>,
}

/// What sets off a reaction. The other party, if there is one, becomes the reaction's `target`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// The fight begins, or the bearer joins it.
    Start,
    /// This much time has passed since it last fired.
    Timer(Span),
    /// The bearer's attack hits.
    Attack,
    /// The bearer lands a critical hit.
    Crit,
    /// An attack hits the bearer.
    Struck,
    /// The bearer dodges.
    Dodge,
    /// The bearer takes damage of any kind and lives.
    Hurt,
    /// The bearer uses a skill.
    Cast,
    /// The bearer's skill damages somebody.
    SkillHit,
    /// The bearer's shield is used up.
    ShieldBroken,
    /// The bearer kills.
    Kill,
    /// The bearer dies.
    Death,
    /// Another on the bearer's side dies.
    AllyDied,
    /// One on the other side dies.
    EnemyDied,
    /// One on the other side uses a skill.
    EnemyCast,
}

/// A bundle that is put on a fighter for a time.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "X: Deserialize<'de>")]
#[schemars(bound = "X: JsonSchema")]
pub struct Status<X = NoSpecial> {
    /// What it is called.
    pub name: String,
    /// The art recipe of its icon.
    pub art: String,
    /// Whether a cleanse ends it. Otherwise a dispel does.
    #[serde(default)]
    pub harmful: bool,
    /// What happens when it is applied again.
    #[serde(default)]
    pub stacking: Stacking,
    /// What it does for its bearer.
    #[serde(default)]
    pub grants: Bundle<X>,
    /// What whoever applied it does to the bearer, again and again.
    pub pulse: Option<Pulse<X>>,
    /// What whoever applied it does to the bearer when it runs out.
    #[serde(default)]
    pub ending: Vec<Effect<X>>,
}

/// What happens when a fighter gets a status that it has. In the first two the longer time is kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stacking {
    /// Each skill, item or other cause keeps one of its own, which stacks as far as its `up_to` allows.
    #[default]
    ByCause,
    /// There is only one, with the greatest size given so far.
    Strongest,
    /// Each application runs by itself.
    Separate,
}

/// Effects that recur while a status lasts.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pulse<X = NoSpecial> {
    /// The time from one to the next.
    pub every: Span,
    /// What happens each time.
    pub effects: Vec<Effect<X>>,
}

/// A stage of a boss's fight. Its bundle replaces that of the phase before.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase<X = NoSpecial> {
    /// What it is called.
    pub name: String,
    /// It begins when HP is at or under this share. At 100% it begins with the fight.
    pub at: Chance,
    /// What the boss has meanwhile. Its `start` reactions fire as the phase begins.
    pub grants: Bundle<X>,
}
