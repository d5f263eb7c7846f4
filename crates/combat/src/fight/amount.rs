//! Works out an amount from its terms.

use std::fmt;

use reliquary_effects::{Amount, Basis, Fixed, Stat};

use super::{Cast, Fight};
use crate::{Rules, Slot, Tally};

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
                tally.times(std::mem::replace(&mut power, Fixed::ONE), "power");
            }
            if *basis == Basis::Dealt {
                tally.times(std::mem::replace(&mut strength, Fixed::ONE), "strength");
            }
            let share = share.at(cast.rank);
            let (value, name) = match basis {
                Basis::Base => (Fixed::ONE, ""),
                Basis::Attack => (stats[Stat::Attack], "attack"),
                Basis::Magic => (stats[Stat::Magic], "magic"),
                Basis::Size => (cast.size, "status size"),
                _ => self.rare_basis(*basis, cast, target),
            };
            tally.plus(share * value, ShareOf(share, value, name));
        }
        tally.times(power, "power");
        tally.times(strength, "strength");
    }

    #[inline(never)]
    fn rare_basis(&self, basis: Basis, cast: &Cast, target: Slot) -> (Fixed, &'static str) {
        let (source, stats) = (cast.source, self.stats(cast.source));
        let missing = |who| Fixed::whole(self.max_hp(who) - self.fighter(who).hp);
        match basis {
            Basis::Armour => (stats[Stat::Armour], "armour"),
            Basis::MaxHp => (stats[Stat::Hp], "max HP"),
            Basis::MissingHp => (missing(source), "missing HP"),
            Basis::Shield => (Fixed::whole(self.fighter(source).shield), "shield"),
            Basis::TargetMaxHp => (self.stats(target)[Stat::Hp], "max HP"),
            Basis::TargetHp => (Fixed::whole(self.fighter(target).hp), "HP"),
            Basis::TargetMissingHp => (missing(target), "missing HP"),
            Basis::Dealt => (Fixed::whole(cast.dealt), "damage"),
            _ => (Fixed::ONE, ""),
        }
    }
}

/// Words a term only if it is written down.
struct ShareOf(Fixed, Fixed, &'static str);

impl fmt::Display for ShareOf {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(_, _, "") => formatter.write_str("base"),
            Self(Fixed::ONE, _, name) => formatter.write_str(name),
            Self(share, value, name) => write!(formatter, "{} of {value} {name}", share.as_percent()),
        }
    }
}
