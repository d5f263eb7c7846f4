//! What happens in a fight.

use reliquary_effects::{Area, DamageKind, Stat, Stats};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Arithmetic, Cause, Fighter, Identity, Side, Slot, Spot, fighter::max_hp};

/// Hears a fight's events. A fight without one does not build them.
pub trait Observer {
    /// Hears an event, and the battle's tick.
    fn see(&mut self, tick: u32, event: Event);
}

impl<F: FnMut(u32, Event)> Observer for F {
    fn see(&mut self, tick: u32, event: Event) {
        self(tick, event);
    }
}

/// A fighter's bars.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Bars {
    /// HP left.
    pub hp: i64,
    /// HP when full.
    pub max_hp: i64,
    /// Shield on top of its HP.
    pub shield: i64,
    /// Mana held.
    pub mana: i64,
    /// Mana when full.
    pub max_mana: i64,
}

impl Bars {
    pub(crate) fn of(fighter: &Fighter, stats: &Stats) -> Self {
        let (mana, max_mana) = (fighter.mana.floor(), stats[Stat::Mana].floor());
        Self { hp: fighter.hp, max_hp: max_hp(stats), shield: fighter.shield, mana, max_mana }
    }
}

/// One thing that happened. `bars` are those of `target` or `who`, afterwards.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "CombatEvent")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A basic attack is made.
    Attacked { source: Slot, target: Slot },
    /// A skill or a consumable is used.
    Cast { source: Slot, cause: Cause },
    /// An action reaches these fighters, the first being the one aimed at.
    Reached { source: Slot, cause: Cause, area: Option<Area>, targets: Vec<Slot> },
    /// An attack misses, and so does all that rides on it.
    Dodged { source: Slot, target: Slot },
    /// `amount` of damage lands, of which a shield takes `absorbed`, and `overkill` finds no HP to take.
    Damaged {
        source: Slot,
        target: Slot,
        cause: Cause,
        kind: DamageKind,
        amount: i64,
        absorbed: i64,
        overkill: i64,
        critical: bool,
        arithmetic: Arithmetic,
        bars: Bars,
    },
    /// `amount` of HP is restored.
    Healed { source: Slot, target: Slot, cause: Cause, amount: i64, arithmetic: Arithmetic, bars: Bars },
    /// `amount` of shield is added.
    Shielded { source: Slot, target: Slot, cause: Cause, amount: i64, arithmetic: Arithmetic, bars: Bars },
    /// Bars change for another reason, such as mana.
    BarsChanged { who: Slot, bars: Bars },
    /// A status is given that starts only after a delay.
    StatusDelayed { source: Slot, target: Slot, cause: Cause, status: Cause },
    /// A status starts on a fighter, or is renewed or stacked.
    StatusApplied { source: Slot, target: Slot, cause: Cause, status: Cause, stacks: u8, renewed: bool },
    /// The last instance of a status on a fighter ends.
    StatusEnded { who: Slot, status: Cause },
    /// A fighter walks or leaps. It is `forced` when it is pushed or pulled.
    Moved { who: Slot, to: Spot, leap: bool, forced: bool },
    /// A fighter is brought into the fight.
    Summoned { source: Slot, who: Slot, identity: Identity, side: Side, at: Spot, bars: Bars },
    /// A fighter is executed. Its death follows.
    Executed { source: Slot, target: Slot, cause: Cause },
    /// A fighter dies.
    Died { who: Slot, killer: Slot },
    /// A dead fighter returns.
    Revived { who: Slot, cause: Cause, at: Spot, bars: Bars },
    /// A fighter is taken off the field, living or dead, and its slot may go to another.
    Left { who: Slot },
    /// A boss enters a phase.
    PhaseBegan { who: Slot, phase: Cause },
}

impl Event {
    /// The one fighter to whom something is done.
    pub fn target(&self) -> Option<Slot> {
        match *self {
            Self::Attacked { target, .. }
            | Self::Dodged { target, .. }
            | Self::Damaged { target, .. }
            | Self::Healed { target, .. }
            | Self::Shielded { target, .. }
            | Self::StatusDelayed { target, .. }
            | Self::StatusApplied { target, .. }
            | Self::Executed { target, .. } => Some(target),
            _ => None,
        }
    }

    /// The event's number and its working, if it has one.
    pub fn working(&self) -> Option<(i64, &Arithmetic)> {
        match self {
            Self::Damaged { amount, arithmetic, .. }
            | Self::Healed { amount, arithmetic, .. }
            | Self::Shielded { amount, arithmetic, .. } => Some((*amount, arithmetic)),
            _ => None,
        }
    }
}
