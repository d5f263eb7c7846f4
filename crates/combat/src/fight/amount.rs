//! Works out an amount from its terms.

use reliquary_effects::{Amount, Basis, Fixed, Stat};

use super::{Cast, Fight};
use crate::{Reason, Rules, Slot, Tally};

impl<R: Rules> Fight<'_, R> {
    /// Sums an amount's terms, at the cast's strength, and with the source's power if `powered`.
    ///
    /// Terms come in the order of [`Basis`], so each factor is applied as soon as a term comes that has it in it
    /// already: power before a term that is measured from HP, and strength before one that is measured from damage.
    #[inline(always)]
    pub(super) fn sum(
        &self,
        amount: &Amount,
        cast: &Cast,
        target: Slot,
        powered: bool,
        tally: &mut Tally<'_>,
    ) {
        let stats = self.stats(cast.source);
        let mut power = if powered { stats[Stat::Power] } else { Fixed::ONE };
        let mut strength = cast.strength;
        for (basis, share) in amount.terms() {
            if !basis.takes_power() {
                tally.times(std::mem::replace(&mut power, Fixed::ONE), Reason::Power);
            }
            if *basis == Basis::Dealt {
                tally.times(std::mem::replace(&mut strength, Fixed::ONE), Reason::Strength);
            }
            let share = share.at(cast.rank);
            let value = match basis {
                Basis::Attack => stats[Stat::Attack],
                Basis::Magic => stats[Stat::Magic],
                _ => self.value_of(*basis, cast, target),
            };
            tally.plus(share * value, Reason::Share(*basis, share, value));
        }
        tally.times(power, Reason::Power);
        tally.times(strength, Reason::Strength);
    }

    #[inline]
    fn value_of(&self, basis: Basis, cast: &Cast, target: Slot) -> Fixed {
        let (source, stats) = (cast.source, self.stats(cast.source));
        let missing = |who| Fixed::whole(self.max_hp(who) - self.fighter(who).hp);
        match basis {
            Basis::Base => Fixed::ONE,
            Basis::Attack => stats[Stat::Attack],
            Basis::Magic => stats[Stat::Magic],
            Basis::Armour => stats[Stat::Armour],
            Basis::MaxHp => stats[Stat::Hp],
            Basis::MissingHp => missing(source),
            Basis::Shield => Fixed::whole(self.fighter(source).shield),
            Basis::TargetMaxHp => self.stats(target)[Stat::Hp],
            Basis::TargetHp => Fixed::whole(self.fighter(target).hp),
            Basis::TargetMissingHp => missing(target),
            Basis::Dealt => Fixed::whole(cast.dealt),
            Basis::Size => cast.size,
        }
    }
}
