//! An event as a log keeps it, and its sentence.

use reliquary_effects::DamageKind;
use serde::{Deserialize, Serialize};

use crate::{Arithmetic, Book, Event, Slot, tally::as_data};

/// What a line of a log needs of an [`Event`], as ids and numbers that a save can hold. A `cause`, a `status` or a
/// `phase` is the id of an entry in the book.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant stands for the event of its name")]
pub enum Logged {
    Cast {
        source: Slot,
        cause: String,
    },
    Dodged {
        source: Slot,
        target: Slot,
    },
    Damaged {
        source: Slot,
        target: Slot,
        cause: String,
        kind: DamageKind,
        amount: i64,
        #[serde(default, skip_serializing_if = "is_default")]
        absorbed: i64,
        #[serde(default, skip_serializing_if = "is_default")]
        critical: bool,
        #[serde(with = "as_data")]
        arithmetic: Arithmetic,
    },
    Healed {
        source: Slot,
        target: Slot,
        cause: String,
        amount: i64,
        #[serde(with = "as_data")]
        arithmetic: Arithmetic,
    },
    Shielded {
        source: Slot,
        target: Slot,
        cause: String,
        amount: i64,
        #[serde(with = "as_data")]
        arithmetic: Arithmetic,
    },
    StatusDelayed {
        source: Slot,
        target: Slot,
        cause: String,
        status: String,
    },
    StatusApplied {
        source: Slot,
        target: Slot,
        cause: String,
        status: String,
        #[serde(default, skip_serializing_if = "is_default")]
        renewed: bool,
    },
    StatusEnded {
        who: Slot,
        status: String,
    },
    Summoned {
        source: Slot,
        who: Slot,
    },
    Executed {
        source: Slot,
        target: Slot,
        cause: String,
    },
    Died {
        who: Slot,
    },
    Revived {
        who: Slot,
        cause: String,
        hp: i64,
    },
    PhaseBegan {
        who: Slot,
        phase: String,
    },
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Logged {
    /// What a log keeps of an event, unless that is too small for any log.
    pub fn of(event: &Event) -> Option<Self> {
        Some(match event.clone() {
            Event::Cast { source, cause } => Self::Cast { source, cause: cause.id.clone() },
            Event::Dodged { source, target } => Self::Dodged { source, target },
            Event::Damaged {
                source, target, cause, kind, amount, absorbed, critical, arithmetic, ..
            } => Self::Damaged {
                source,
                target,
                cause: cause.id.clone(),
                kind,
                amount,
                absorbed,
                critical,
                arithmetic,
            },
            Event::Healed { source, target, cause, amount, arithmetic, .. } => {
                Self::Healed { source, target, cause: cause.id.clone(), amount, arithmetic }
            }
            Event::Shielded { source, target, cause, amount, arithmetic, .. } => {
                Self::Shielded { source, target, cause: cause.id.clone(), amount, arithmetic }
            }
            Event::StatusDelayed { source, target, cause, status } => {
                Self::StatusDelayed { source, target, cause: cause.id.clone(), status: status.id.clone() }
            }
            Event::StatusApplied { source, target, cause, status, renewed, .. } => Self::StatusApplied {
                source,
                target,
                cause: cause.id.clone(),
                status: status.id.clone(),
                renewed,
            },
            Event::StatusEnded { who, status } => Self::StatusEnded { who, status: status.id.clone() },
            Event::Summoned { source, who, .. } => Self::Summoned { source, who },
            Event::Executed { source, target, cause } => {
                Self::Executed { source, target, cause: cause.id.clone() }
            }
            Event::Died { who, .. } => Self::Died { who },
            Event::Revived { who, cause, bars, .. } => {
                Self::Revived { who, cause: cause.id.clone(), hp: bars.hp }
            }
            Event::PhaseBegan { who, phase } => Self::PhaseBegan { who, phase: phase.id.clone() },
            Event::Attacked { .. }
            | Event::Reached { .. }
            | Event::BarsChanged { .. }
            | Event::Moved { .. }
            | Event::Left { .. } => return None,
        })
    }

    /// The fighters that it speaks of, so that a log can note who was in their slots at the time.
    pub fn fighters(&self) -> impl Iterator<Item = Slot> + use<> {
        let (first, second) = match *self {
            Self::Dodged { source, target }
            | Self::Damaged { source, target, .. }
            | Self::Healed { source, target, .. }
            | Self::Shielded { source, target, .. }
            | Self::StatusDelayed { source, target, .. }
            | Self::StatusApplied { source, target, .. }
            | Self::Summoned { source, who: target }
            | Self::Executed { source, target, .. } => (source, target),
            Self::Cast { source: who, .. }
            | Self::StatusEnded { who, .. }
            | Self::Died { who }
            | Self::Revived { who, .. }
            | Self::PhaseBegan { who, .. } => (who, who),
        };
        [first].into_iter().chain((second != first).then_some(second))
    }

    /// Its number and the working behind that, if it has one.
    pub fn working(&self) -> Option<(i64, &Arithmetic)> {
        match self {
            Self::Damaged { amount, arithmetic, .. }
            | Self::Healed { amount, arithmetic, .. }
            | Self::Shielded { amount, arithmetic, .. } => Some((*amount, arithmetic)),
            _ => None,
        }
    }

    /// Its usual sentence. The renewal and the end of a status have none.
    pub fn sentence<X>(&self, book: &Book<X>, name: &dyn Fn(Slot) -> String) -> Option<String> {
        let by = |source: &Slot, cause: &str, target: &Slot| match book.label(cause) {
            _ if cause == "attack" => name(*source),
            // A status whose source is gone belongs to its bearer, who did not cause it.
            Some(status) if status.harmful && source == target => status.name.clone(),
            _ => format!("{}'s {}", name(*source), book.name(cause)),
        };
        Some(match self {
            Self::Cast { source, cause } => format!("{} uses {}.", name(*source), book.name(cause)),
            Self::Dodged { source, target } => format!("{} dodges {}.", name(*target), name(*source)),
            Self::Damaged { source, target, cause, kind, amount, absorbed, critical, .. } => {
                let hits = if *critical { "crits" } else { "hits" };
                let shield =
                    if *absorbed > 0 { format!(" ({absorbed} to its shield)") } else { String::new() };
                let (striker, victim) = (by(source, cause, target), name(*target));
                format!("{striker} {hits} {victim} for {amount} {}{shield}.", kind.name())
            }
            Self::Healed { source, target, cause, amount, .. } => {
                format!("{} heals {} for {amount}.", by(source, cause, target), name(*target))
            }
            Self::Shielded { source, target, cause, amount, .. } => {
                format!("{} shields {} for {amount}.", by(source, cause, target), name(*target))
            }
            Self::StatusDelayed { source, target, cause, status } => {
                format!("{} will give {} {}.", by(source, cause, target), name(*target), book.name(status))
            }
            Self::StatusApplied { source, target, cause, status, renewed: false } => {
                format!("{} gives {} {}.", by(source, cause, target), name(*target), book.name(status))
            }
            Self::StatusApplied { renewed: true, .. } | Self::StatusEnded { .. } => return None,
            Self::Summoned { source, who } => format!("{} summons {}.", name(*source), name(*who)),
            Self::Executed { source, target, cause } => {
                format!("{} executes {}.", by(source, cause, target), name(*target))
            }
            Self::Died { who } => format!("{} falls.", name(*who)),
            Self::Revived { who, cause, hp } => {
                format!("{} returns with {hp} HP, by {}.", name(*who), book.name(cause))
            }
            Self::PhaseBegan { who, phase } => {
                format!("{} enters its phase {}.", name(*who), book.name(phase))
            }
        })
    }
}
