//! Where a term of a number's working comes from.

use std::fmt;

use reliquary_effects::{Basis, Fixed, Stat};
use serde::{Deserialize, Serialize};

/// Where a term comes from. It is kept as data and worded when it is shown, so that no save holds a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A term of an amount: its basis, its share, and the value that it is a share of.
    Share(Basis, Fixed, Fixed),
    /// The source's `power`.
    Power,
    /// The share of a repeat.
    Strength,
    /// The source's `crit_damage`.
    CriticalHit,
    /// The source's `damage_dealt`.
    DamageDealt,
    /// This much of the target's armour or magic resist.
    Protection(Stat, Fixed),
    /// The least that a game lets a blow deal.
    LeastBlow,
    /// The fight has gone on for long.
    LongFight,
    /// The source is one of a large crowd.
    Crowd,
    /// The target's `damage_taken`.
    DamageTaken,
    /// The target takes no damage.
    Invulnerable,
    /// The fraction that the last such number left.
    CarriedOver,
    /// The source's vamp.
    LifeSteal,
    /// The source's `healing_given`, on a heal.
    HealingGiven,
    /// The source's `healing_given`, on a shield.
    ShieldingGiven,
    /// The target's `healing_taken`.
    HealingReceived,
    /// The HP that the target lacks.
    MissingHp,
    /// What a heal had left over.
    BeyondMaxHp,
    /// The room that is left for a shield from such a heal.
    RoomForShield,
    /// No number is below 0.
    NeverNegative,
}

impl Reason {
    /// All of one basis.
    #[inline]
    pub(crate) fn whole(basis: Basis, value: Fixed) -> Self {
        Self::Share(basis, Fixed::ONE, value)
    }

    /// The reason in a few words, with a game's own names for the stats.
    pub fn worded<'a>(self, stat_name: &dyn Fn(Stat) -> &'a str) -> String {
        let words = match self {
            Self::Share(Basis::Base, ..) => "base",
            Self::Share(basis, Fixed::ONE, _) => basis_name(basis, stat_name),
            Self::Share(basis, share, value) => {
                return format!("{} of {value} {}", share.as_percent(), basis_name(basis, stat_name));
            }
            Self::Protection(stat, value) => return format!("{value} {}", stat_name(stat)),
            Self::Power => "power",
            Self::Strength => "strength",
            Self::CriticalHit => "critical hit",
            Self::DamageDealt => "damage dealt",
            Self::LeastBlow => "the least that a blow deals",
            Self::LongFight => "the fight drags on",
            Self::Crowd => "courage of the crowd",
            Self::DamageTaken => "damage taken",
            Self::Invulnerable => "invulnerable",
            Self::CarriedOver => "carried over",
            Self::LifeSteal => "life steal",
            Self::HealingGiven => "healing given",
            Self::ShieldingGiven => "shielding given",
            Self::HealingReceived => "healing received",
            Self::MissingHp => "missing HP",
            Self::BeyondMaxHp => "healing beyond max HP",
            Self::RoomForShield => "room under half of max HP",
            Self::NeverNegative => "never negative",
        };
        words.into()
    }
}

fn basis_name<'a>(basis: Basis, stat_name: &dyn Fn(Stat) -> &'a str) -> &'a str {
    match basis {
        Basis::Base => "base",
        Basis::Attack => stat_name(Stat::Attack),
        Basis::Magic => stat_name(Stat::Magic),
        Basis::Armour => stat_name(Stat::Armour),
        Basis::MaxHp | Basis::TargetMaxHp => "max HP",
        Basis::MissingHp | Basis::TargetMissingHp => "missing HP",
        Basis::Shield => "shield",
        Basis::TargetHp => "HP",
        Basis::Dealt => "damage",
        Basis::Size => "status size",
    }
}

/// As events give it, with the stats called what content calls them.
impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.worded(&|stat| match stat {
            Stat::Attack => "attack",
            Stat::Magic => "magic",
            other => other.name(),
        }))
    }
}
