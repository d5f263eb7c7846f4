//! How Defense works, and how turns count for statuses.
//!
//! The battle's clock takes one step at the end of each fighter's turn, so a round is two steps. A status lasts
//! through that many further turns of whoever cast it, on whomever it lies, and pulses at the end of its bearer's.

use reliquary_combat::{Anywhere, Blow, Cast, Fight, Rules, Slot, Tally};
use reliquary_effects::{DamageKind, Fixed, NoSpecial, Span, Stat};

use super::{HERO, MONSTER};

pub(crate) struct Formulas {
    pub(super) least_damage: Fixed,
    /// The clock as the present turn began. The environment acts at 0, and the hero first at 1.
    pub(super) turn_began: u32,
}

impl Formulas {
    fn acts(&self, who: Slot) -> bool {
        who == if self.turn_began % 2 == 1 { HERO } else { MONSTER }
    }
}

impl Rules for Formulas {
    type Special = NoSpecial;
    type Space = Anywhere;

    const SKILLS_ARE_ATTACKS: bool = true;
    const CARRIES_FRACTIONS: bool = false;

    fn ticks(&self, span: Span, _: Slot) -> u32 {
        span.ticks(1_000).saturating_mul(2)
    }

    /// From the end of the bearer's latest turn, which may be the one under way.
    fn counts_from(&self, _: u32, bearer: Slot) -> u32 {
        self.turn_began + u32::from(self.acts(bearer))
    }

    fn lasts(&self, span: Span, bearer: Slot) -> u32 {
        self.ticks(span, bearer).saturating_add(u32::from(!self.acts(bearer) && self.turn_began > 0))
    }

    fn mitigate(&self, blow: &Blow<'_>, tally: &mut Tally<'_>) {
        if blow.kind == DamageKind::Physical {
            let unpierced = (Fixed::ONE - blow.attacker[Stat::Pierce]).max(Fixed::ZERO);
            tally.plus(-(blow.defender[Stat::Armour] * unpierced), "Defense");
            // Damage reduction comes after this, and must not round the least blow down to nothing.
            let taken = blow.defender[Stat::DamageTaken];
            let least = match Fixed::ZERO < taken && taken < Fixed::ONE {
                true => self.least_damage / taken + Fixed::percent(1),
                false => self.least_damage,
            };
            tally.at_least(least, "the least that a blow deals");
        }
    }

    fn special(_: &mut Fight<'_, Self>, special: &NoSpecial, _: &Cast, _: Slot) {
        match *special {}
    }
}
