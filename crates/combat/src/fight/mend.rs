//! Heals, shields and revives.

use reliquary_effects::{Amount, Fixed, Flag, Stat};

use super::{Cast, Fight};
use crate::{Event, Rules, Slot, Space, Tally, fighter::Life};

impl<R: Rules> Fight<'_, R> {
    /// Restores HP to a living fighter.
    #[inline(never)]
    pub fn heal(&mut self, cast: &Cast, target: Slot, amount: &Amount) {
        self.restore(
            cast,
            target,
            #[inline(always)]
            |fight, tally| {
                fight.measure(amount, cast, target, tally);
                tally.times(fight.stats(cast.source)[Stat::HealingGiven], "healing given");
            },
        );
    }

    /// Returns a share of damage dealt to its source as HP.
    #[inline(never)]
    pub(super) fn drain(&mut self, cast: &Cast, share: Fixed, dealt: i64) {
        self.restore(
            cast,
            cast.source,
            #[inline(always)]
            |_, tally| {
                tally.plus(Fixed::whole(dealt), "damage");
                tally.times(share, "vamp");
            },
        );
    }

    #[inline(always)]
    fn restore(&mut self, cast: &Cast, target: Slot, measure: impl Fn(&Self, &mut Tally<'_>)) {
        let (fighter, max_hp) = (self.fighter(target), self.max_hp(target));
        let (missing, overheals) = (max_hp - fighter.hp, fighter.is(Flag::Overheal));
        if !fighter.is_alive() || (missing <= 0 && !overheals) {
            return;
        }
        let ((amount, beyond), arithmetic) = self.reckon(
            #[inline(always)]
            |fight, mut tally| {
                measure(fight, &mut tally);
                tally.times(fight.stats(target)[Stat::HealingTaken], "healing received");
                let beyond = tally.total().floor() - missing;
                tally.at_most(Fixed::whole(missing), "missing HP");
                (tally.finish(), beyond)
            },
        );
        if amount > 0 {
            self.fighters[target.index()].hp += amount;
            self.tell(move |fight| Event::Healed {
                source: cast.source,
                target,
                cause: fight.book.cause(cast.cause).clone(),
                amount,
                arithmetic: arithmetic.unwrap_or_default(),
                bars: fight.bars(target),
            });
        }
        if overheals && beyond > 0 {
            let room = max_hp / 2 - self.fighter(target).shield;
            self.protect(cast, target, |_, tally| {
                tally.plus(Fixed::whole(beyond), "healing beyond max HP");
                tally.at_most(Fixed::whole(room), "room under half of max HP");
            });
        }
    }

    /// Shields a living fighter.
    #[inline(never)]
    pub fn shield(&mut self, cast: &Cast, target: Slot, amount: &Amount) {
        if self.fighter(target).is_alive() {
            self.protect(cast, target, |fight, tally| {
                fight.measure(amount, cast, target, tally);
                tally.times(fight.stats(cast.source)[Stat::HealingGiven], "shielding given");
            });
        }
    }

    #[inline]
    fn protect(&mut self, cast: &Cast, target: Slot, measure: impl Fn(&Self, &mut Tally<'_>)) {
        let (amount, arithmetic) = self.reckon(|fight, mut tally| {
            measure(fight, &mut tally);
            tally.finish()
        });
        if amount > 0 {
            let fighter = &mut self.fighters[target.index()];
            fighter.shield = fighter.shield.saturating_add(amount);
            self.tell(move |fight| Event::Shielded {
                source: cast.source,
                target,
                cause: fight.book.cause(cast.cause).clone(),
                amount,
                arithmetic: arithmetic.unwrap_or_default(),
                bars: fight.bars(target),
            });
        }
    }

    /// Brings a dead fighter back with a share of its HP, where it fell or as near as there is room.
    #[inline(never)]
    pub fn revive(&mut self, cast: &Cast, who: Slot, share: Fixed) {
        if self.fighter(who).life != Life::Dead || !self.space.enter(who, who) {
            return;
        }
        let max_hp = self.max_hp(who);
        let fighter = &mut self.fighters[who.index()];
        (fighter.life, fighter.hp) = (Life::Alive, share.of(max_hp).clamp(1, max_hp));
        self.roll_call(who);
        self.schedule(who);
        self.tell(move |fight| Event::Revived {
            who,
            cause: fight.book.cause(cast.cause).clone(),
            at: fight.space.spot(who),
            bars: fight.bars(who),
        });
        R::arrived(self, who);
    }
}
