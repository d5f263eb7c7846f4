//! Attacks and blows.

use reliquary_effects::{Amount, Basis, DamageKind, Fixed, Flag, Stat, Trigger};

use super::{Cast, Fight, Origin};
use crate::{Arithmetic, Blow, Event, Reason, Rules, Slot, Tally};

impl<R: Rules> Fight<'_, R> {
    /// Makes a basic attack, if the source can. Returns the damage dealt, or `None` if it is dodged.
    #[inline(never)]
    pub(super) fn strike(&mut self, cast: &Cast, target: Slot) -> Option<i64> {
        let (source, attacker) = (cast.source, self.fighter(cast.source));
        let is_able = attacker.can_act() && !attacker.is(Flag::Disarmed);
        if !is_able || source == target || !self.fighter(target).is_alive() {
            return Some(0);
        }
        self.tell(move |_| Event::Attacked { source, target });
        if self.dodges(cast, target) {
            return None;
        }
        Some(self.land(cast, Origin::Attack, target, DamageKind::Physical, None))
    }

    /// Rolls for `target` to dodge.
    #[inline(always)]
    pub(super) fn dodges(&mut self, cast: &Cast, target: Slot) -> bool {
        let (source, dodged) = (cast.source, self.roll(self.stats(target)[Stat::Dodge]));
        if dodged {
            self.tell(move |_| Event::Dodged { source, target });
            self.raise(target, Trigger::Dodge, Some(source), 0, cast.depth);
        }
        dodged
    }

    /// Runs a `damage` effect, and returns the damage dealt.
    #[inline(never)]
    pub(super) fn hit(&mut self, cast: &Cast, target: Slot, kind: DamageKind, amount: &Amount) -> i64 {
        match cast.origin {
            _ if !self.fighter(target).is_alive() => 0,
            Origin::Reaction => self.land(cast, Origin::Reaction, target, kind, Some(amount)),
            origin => self.land(cast, origin, target, kind, Some(amount)),
        }
    }

    /// Lands a blow on the living. Without a `size`, it is the source's attack damage. Returns the damage dealt,
    /// which is the shield and the HP that the blow took, and never its overkill.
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
        size: Option<&Amount>,
    ) -> i64 {
        let source = cast.source;
        let is_skill = origin == Origin::Skill;
        let is_attack = origin == Origin::Attack || (is_skill && R::SKILLS_ARE_ATTACKS && source != target);
        let may_crit = is_attack || (is_skill && self.fighter(source).is(Flag::SkillsCrit));
        let critical = may_crit && self.roll(self.stats(source)[Stat::CritChance]);

        let exact = self.weigh(cast, target, kind, size, critical, Tally::new(None));
        // The working is done apart, and only for a listener, so that it costs nothing here.
        let arithmetic = self.observer.is_some().then(|| self.explain(cast, target, kind, size, critical));
        let attacker = self.stats(source);
        let spell_vamp = if is_skill { attacker[Stat::SpellVamp] } else { Fixed::ZERO };
        let vamp = attacker[Stat::Omnivamp] + spell_vamp;

        let victim = &mut self.fighters[target.index()];
        let amount = exact.floor();
        if R::CARRIES_FRACTIONS && origin == Origin::Status {
            victim.damage_fraction = exact - Fixed::whole(amount);
        }
        let absorbed = amount.min(victim.shield);
        let lost = (amount - absorbed).min(victim.hp);
        let dealt = absorbed + lost;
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
                overkill: amount - dealt,
                critical,
                arithmetic: *arithmetic,
                bars: fight.bars(target),
            });
        }
        R::wounded(self, cast, target, lost);
        if vamp > Fixed::ZERO && source != target {
            self.drain(cast, vamp, dealt);
        }

        let depth = cast.depth;
        if is_attack {
            self.raise(source, Trigger::Attack, Some(target), dealt, depth);
            self.raise(target, Trigger::Struck, Some(source), dealt, depth);
        }
        if critical {
            self.raise(source, Trigger::Crit, Some(target), dealt, depth);
        }
        if is_skill {
            self.raise(source, Trigger::SkillHit, Some(target), dealt, depth);
        }
        if shield_broke {
            self.raise(target, Trigger::ShieldBroken, Some(source), dealt, depth);
        }
        if !survives {
            self.kill(cast, target);
        } else if dealt > 0 {
            self.raise(target, Trigger::Hurt, Some(source), dealt, depth);
            self.advance_phase(target, depth);
        }
        dealt
    }

    #[cold]
    fn explain(
        &self,
        cast: &Cast,
        target: Slot,
        kind: DamageKind,
        size: Option<&Amount>,
        critical: bool,
    ) -> Box<Arithmetic> {
        let mut arithmetic = Box::default();
        self.weigh(cast, target, kind, size, critical, Tally::new(Some(&mut *arithmetic)));
        arithmetic
    }

    /// The size of a blow, before it is rounded down.
    #[inline(always)]
    pub(super) fn weigh(
        &self,
        cast: &Cast,
        target: Slot,
        kind: DamageKind,
        size: Option<&Amount>,
        critical: bool,
        mut tally: Tally<'_>,
    ) -> Fixed {
        let (attacker, defender) = (self.stats(cast.source), self.stats(target));
        if let Some(size) = size {
            self.sum(size, cast, target, true, &mut tally);
        } else {
            tally.plus(attacker[Stat::Attack], Reason::whole(Basis::Attack, attacker[Stat::Attack]));
            tally.times(attacker[Stat::Power], Reason::Power);
            tally.times(cast.strength, Reason::Strength);
        }
        if critical {
            tally.times(attacker[Stat::CritDamage], Reason::CriticalHit);
        }
        let is_pulse = cast.origin == Origin::Status;
        tally.times(if is_pulse { cast.potency } else { attacker[Stat::DamageDealt] }, Reason::DamageDealt);
        self.rules.mitigate(&Blow { cast, kind, attacker, defender }, &mut tally);
        tally.times(defender[Stat::DamageTaken], Reason::DamageTaken);
        if R::CARRIES_FRACTIONS && is_pulse {
            tally.plus(self.fighter(target).damage_fraction, Reason::CarriedOver);
        }
        if self.fighter(target).is(Flag::Invulnerable) {
            tally.times(Fixed::ZERO, Reason::Invulnerable);
        }
        tally.finish()
    }
}
