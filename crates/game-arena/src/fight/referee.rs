//! The arena's formulas, and its count of who still stands.

use reliquary_combat::{Blow, Cast, Fight, Grid, Recruit, Rules, Side, Slot, Tally};
use reliquary_effects::{DamageKind, Fixed, NoSpecial, Span, Stat};
use reliquary_pack::Id;

use super::{Muster, TICK_MS};

pub(crate) struct Referee<'a> {
    pub(super) muster: &'a Muster<'a>,
    /// What all damage is multiplied by, late in a fight.
    pub(super) ramp: Fixed,
    /// A bit for each living slot, by side.
    pub(super) living: [u64; 2],
    /// A bit for each slot that has been summoned or revived, and is not yet in the schedule.
    pub(super) arrivals: u64,
    /// The resistance that halves damage, in ten-thousandths.
    pub(super) halving: u64,
    pub(super) mana_when_wounded: Fixed,
}

impl Rules for Referee<'_> {
    type Special = NoSpecial;
    type Space = Grid;

    const SUMMON_ROOM: usize = 12;

    #[inline]
    fn ticks(&self, span: Span, _: Slot) -> u32 {
        span.ticks(TICK_MS)
    }

    #[inline(always)]
    fn mitigate(&self, blow: &Blow<'_>, tally: &mut Tally<'_>) {
        let stat = match blow.kind {
            DamageKind::Physical => Some(Stat::Armour),
            DamageKind::Magic => Some(Stat::MagicResist),
            _ => None,
        };
        if let Some(stat) = stat {
            let (mut resistance, pierce) = (blow.defender[stat], blow.attacker[Stat::Pierce]);
            if pierce != Fixed::ZERO {
                resistance *= (Fixed::ONE - pierce).max(Fixed::ZERO);
            }
            // Both are positive and bounded, so the plain quotient is what `Fixed` would give, without its checks.
            let share = self.halving * Fixed::ONE.raw() as u64 / (self.halving + resistance.raw() as u64);
            tally.times(Fixed::from_raw(share as i64), Resistance(resistance, stat));
        }
        tally.times(self.ramp, "the fight drags on");
    }

    fn special(_: &mut Fight<'_, Self>, special: &NoSpecial, _: &Cast, _: Slot) {
        match *special {}
    }

    fn creature(fight: &Fight<'_, Self>, creature: Id, cast: &Cast) -> Option<Recruit> {
        Some(fight.rules.muster.creature(creature, fight.fighter(cast.source).side, cast.rank))
    }

    #[inline]
    fn wounded(fight: &mut Fight<'_, Self>, cast: &Cast, target: Slot, lost: i64) {
        if lost > 0 && cast.origin.is_deliberate() {
            fight.change_mana(target, fight.rules.mana_when_wounded);
        }
    }

    fn died(fight: &mut Fight<'_, Self>, who: Slot, _: Slot) {
        fight.rules.living.iter_mut().for_each(|side| *side &= !(1 << who.0));
    }

    fn arrived(fight: &mut Fight<'_, Self>, who: Slot) {
        let side = fight.fighter(who).side;
        fight.rules.living[side as usize] |= 1 << who.0;
        fight.rules.arrivals |= 1 << who.0;
    }
}

impl Referee<'_> {
    #[inline]
    pub(super) fn standing(&self, side: Side) -> u64 {
        self.living[side as usize]
    }
}

struct Resistance(Fixed, Stat);

impl std::fmt::Display for Resistance {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} {}", self.0, self.1.name())
    }
}
