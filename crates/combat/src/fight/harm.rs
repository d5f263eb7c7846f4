//! Attacks, damage and death.

use reliquary_effects::{Amount, DamageKind, Fixed, Flag, Stat, Trigger};

use super::{Cast, Fight, Origin};
use crate::{Arithmetic, Blow, Event, Rules, Slot, Space, Tally, fighter::Life};

impl<R: Rules> Fight<'_, R> {
    #[inline(never)]
    pub(super) fn strike(&mut self, cast: &Cast, target: Slot) {
        if self.fighter(target).is_alive() {
            self.tell(move |_| Event::Attacked { source: cast.source, target });
            self.land(cast, Origin::Attack, target, DamageKind::Physical, None);
        }
    }

    /// Deals damage, and returns how much landed.
    pub fn damage(&mut self, cast: &Cast, target: Slot, kind: DamageKind, amount: &Amount) -> i64 {
        self.act(|fight| fight.hit(cast, target, kind, amount))
    }

    #[inline(never)]
    pub(super) fn hit(&mut self, cast: &Cast, target: Slot, kind: DamageKind, amount: &Amount) -> i64 {
        match cast.origin {
            Origin::Reaction => self.land(cast, Origin::Reaction, target, kind, Some(amount)),
            origin => self.land(cast, origin, target, kind, Some(amount)),
        }
    }

    /// Lands a blow. Without an `amount`, it is the source's attack damage.
    ///
    /// It is compiled once for attacks, once for reactions and once for the rest, which spares each the branches
    /// of the others.
    #[inline(always)]
    fn land(
        &mut self,
        cast: &Cast,
        origin: Origin,
        target: Slot,
        kind: DamageKind,
        amount: Option<&Amount>,
    ) -> i64 {
        let source = cast.source;
        if !self.fighter(target).is_alive() {
            return 0;
        }
        let is_skill = origin == Origin::Skill;
        let is_attack = origin == Origin::Attack || (is_skill && R::SKILLS_ARE_ATTACKS);
        if is_attack && self.roll(self.stats(target)[Stat::Dodge]) {
            self.tell(move |_| Event::Dodged { source, target });
            self.raise(target, Trigger::Dodge, Some(source), 0, cast.depth);
            return 0;
        }
        let may_crit = is_attack || (is_skill && self.fighter(source).is(Flag::SkillsCrit));
        let critical = may_crit && self.roll(self.stats(source)[Stat::CritChance]);

        let size = amount;
        let amount = self.weigh(cast, target, kind, size, critical, Tally::new(None));
        // The working is done apart, and only for a listener, so that it costs nothing here.
        let arithmetic = if self.observer.is_some() {
            Some(self.explain(cast, target, kind, size, critical))
        } else {
            None
        };
        let attacker = self.stats(source);
        let (omnivamp, spell_vamp) =
            (attacker[Stat::Omnivamp], if is_skill { attacker[Stat::SpellVamp] } else { Fixed::ZERO });

        let victim = &mut self.fighters[target.index()];
        let absorbed = amount.min(victim.shield);
        let lost = (amount - absorbed).min(victim.hp);
        victim.shield -= absorbed;
        victim.hp -= lost;
        let (shield_broke, survives) = (absorbed > 0 && victim.shield == 0, victim.hp > 0);
        if let Some(arithmetic) = arithmetic {
            self.tell(move |fight| Event::Damaged {
                source,
                target,
                cause: fight.book.cause(cast.cause).clone(),
                kind,
                amount,
                absorbed,
                critical,
                arithmetic: *arithmetic,
                bars: fight.bars(target),
            });
        }
        R::wounded(self, cast, target, lost);
        if omnivamp.max(spell_vamp) > Fixed::ZERO && source != target {
            self.drain(cast, omnivamp + spell_vamp, absorbed + lost);
        }

        let depth = cast.depth;
        if is_attack {
            self.raise(source, Trigger::Attack, Some(target), amount, depth);
            self.raise(target, Trigger::Struck, Some(source), amount, depth);
        }
        if critical {
            self.raise(source, Trigger::Crit, Some(target), amount, depth);
        }
        if is_skill {
            self.raise(source, Trigger::SkillHit, Some(target), amount, depth);
        }
        if shield_broke {
            self.raise(target, Trigger::ShieldBroken, Some(source), amount, depth);
        }
        if !survives {
            self.kill(cast, target);
        } else if amount > 0 {
            self.raise(target, Trigger::Hurt, Some(source), amount, depth);
            if self.fighter(target).next_phase.is_some() {
                self.advance_phase(target, depth);
            }
        }
        amount
    }

    #[cold]
    fn explain(
        &self,
        cast: &Cast,
        target: Slot,
        kind: DamageKind,
        amount: Option<&Amount>,
        critical: bool,
    ) -> Box<Arithmetic> {
        let mut arithmetic = Box::default();
        self.weigh(cast, target, kind, amount, critical, Tally::new(Some(&mut *arithmetic)));
        arithmetic
    }

    /// The size of a blow.
    #[inline(always)]
    pub(super) fn weigh(
        &self,
        cast: &Cast,
        target: Slot,
        kind: DamageKind,
        amount: Option<&Amount>,
        critical: bool,
        mut tally: Tally<'_>,
    ) -> i64 {
        let (attacker, defender) = (self.stats(cast.source), self.stats(target));
        if let Some(amount) = amount {
            self.measure(amount, cast, target, &mut tally);
        } else {
            tally.plus(attacker[Stat::Attack], "attack");
            tally.times(attacker[Stat::Power], "power");
            tally.times(cast.strength, "strength");
        }
        if critical {
            tally.times(attacker[Stat::CritDamage], "critical hit");
        }
        tally.times(attacker[Stat::DamageDealt], "damage dealt");
        self.rules.mitigate(&Blow { cast, kind, attacker, defender }, &mut tally);
        tally.times(defender[Stat::DamageTaken], "damage taken");
        if self.fighter(target).is(Flag::Invulnerable) {
            tally.times(Fixed::ZERO, "invulnerable");
        }
        tally.finish()
    }

    #[inline(never)]
    pub(super) fn execute(&mut self, cast: &Cast, target: Slot, below: Fixed) {
        let victim = self.fighter(target);
        let immune = victim.is(Flag::Steadfast) || victim.is(Flag::Invulnerable);
        if victim.is_alive() && !immune && Fixed::whole(victim.hp) < below * self.max_hp(target) {
            let cause = self.book.cause(cast.cause);
            self.tell(move |_| Event::Executed { source: cast.source, target, cause: cause.clone() });
            self.kill(cast, target);
        }
    }

    /// Kills a fighter, whatever protects it.
    #[inline(never)]
    pub fn kill(&mut self, cast: &Cast, who: Slot) {
        let (killer, depth) = (cast.source, cast.depth);
        let victim = &mut self.fighters[who.index()];
        if !victim.is_alive() {
            return;
        }
        (victim.life, victim.hp, victim.shield) = (Life::Dead, 0, 0);
        let side = victim.side;
        self.roll_call(who);
        self.space.leave(who);
        self.tell(move |_| Event::Died { who, killer });
        self.act(|fight| {
            R::died(fight, who, killer);
            // A revive must not depend on how long a chain of reactions led to the death.
            fight.raise(who, Trigger::Death, Some(killer), 0, 0);
            if killer != who {
                fight.raise(killer, Trigger::Kill, Some(who), 0, depth);
            }
            fight.raise_on_side(side, Trigger::AllyDied, who, depth);
            fight.raise_on_side(side.opposite(), Trigger::EnemyDied, who, depth);
            fight.end_statuses(who, |fight, active| fight.book.status(active.key).is_some());
        });
    }
}
