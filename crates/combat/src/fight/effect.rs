//! Runs actions and their effects.

use std::fmt;

use reliquary_effects::{Action, Amount, Basis, Effect, Fixed, Flag, Stat, Target};

use super::{Cast, Fight, Origin, Slots};
use crate::{Event, Key, Recruit, Rules, Shift, Slot, Space, Tally, fighter::Life};

impl<R: Rules> Fight<'_, R> {
    /// Runs an action for `cast`, where `given` is what it calls `target`. No `cast` reaction is set off.
    pub fn trigger(&mut self, action: &Action<R::Special>, cast: &Cast, given: Option<Slot>) {
        self.act(|fight| fight.run(action, cast, given));
    }

    #[inline(always)]
    pub(super) fn run(&mut self, action: &Action<R::Special>, cast: &Cast, given: Option<Slot>) {
        let plain = match action.target {
            _ if action.area.is_some() || action.within.is_some() => None,
            Target::Itself => Some(cast.source),
            Target::Target => given.filter(|_| cast.origin == Origin::Reaction),
            _ => None,
        };
        match plain {
            Some(target) => self.affect(&action.effects, &mut { *cast }, target),
            None => self.spread(action, cast, given),
        }
    }

    #[inline(never)]
    fn spread(&mut self, action: &Action<R::Special>, cast: &Cast, given: Option<Slot>) {
        let source = cast.source;
        let mut targets = Slots::new();
        self.reach(action, source, given, &mut targets);
        if !targets.is_empty() {
            let (cause, area) = (self.book.cause(cast.cause), action.area);
            self.tell(|_| Event::Reached { source, cause: cause.clone(), area, targets: targets.to_vec() });
        }
        for &target in &targets {
            self.affect(&action.effects, &mut { *cast }, target);
        }
    }

    #[inline(always)]
    pub(super) fn affect(&mut self, effects: &[Effect<R::Special>], cast: &mut Cast, target: Slot) {
        for effect in effects {
            if !self.burn_fuel() {
                return;
            }
            match effect {
                Effect::Damage { kind, amount } => cast.dealt = self.hit(cast, target, *kind, amount),
                Effect::Heal(amount) => self.heal(cast, target, amount),
                Effect::Shield(amount) => self.shield(cast, target, amount),
                Effect::Mana(mana) => self.change_mana(target, mana.at(cast.rank)),
                Effect::Apply(apply) => self.apply(cast, target, apply),
                _ => self.affect_rarely(effect, cast, target),
            }
        }
    }

    /// Kept apart so that the common effects run in a small function.
    #[inline(never)]
    fn affect_rarely(&mut self, effect: &Effect<R::Special>, cast: &mut Cast, target: Slot) {
        let source = cast.source;
        match effect {
            Effect::Remove { status } => self.remove(target, Key::of_status(*status)),
            Effect::Cleanse => self.purge(target, true),
            Effect::Dispel => self.purge(target, false),
            Effect::Execute { below } => self.execute(cast, target, below.share()),
            Effect::Revive { hp } => self.revive(cast, target, hp.at(cast.rank)),
            Effect::Pull { cells } => self.force(target, Shift::Toward(*cells), source),
            Effect::Push { cells } => self.force(target, Shift::Away(*cells), source),
            Effect::Dash => self.leap(source, Shift::Beside, target),
            Effect::Retreat { cells } => self.leap(source, Shift::Away(*cells), target),
            Effect::Summon { creature, count } => {
                for _ in 0..count.get() {
                    let Some(recruit) = R::creature(self, *creature, cast) else { break };
                    self.summon(cast, recruit, target);
                }
            }
            Effect::Strike if self.fighter(source).is_alive() && target != source => {
                self.strike(&Cast { origin: Origin::Attack, ..*cast }, target);
            }
            Effect::Recast(strength) => self.recast(cast, strength.at(cast.rank)),
            Effect::Then(action) => self.run(action, cast, Some(target)),
            Effect::Repeat { times, effects } => {
                (0..times.get()).for_each(|_| self.affect(effects, cast, target))
            }
            Effect::When { condition, effects, otherwise } => {
                let effects = if self.holds(condition, source, Some(target)) { effects } else { otherwise };
                self.affect(effects, cast, target);
            }
            Effect::Special(special) => R::special(self, special, cast, target),
            _ => {}
        }
    }

    /// Only a reaction repeats a skill, or a skill that held `recast` would repeat itself.
    fn recast(&mut self, cast: &Cast, strength: Fixed) {
        if let Some((skill, rank)) = self.fighter(cast.source).last_skill
            && let Some(action) = self.book.action(skill)
            && cast.origin == Origin::Reaction
        {
            let again =
                Cast { strength, depth: cast.depth, ..Cast::new(cast.source, skill, rank, Origin::Skill) };
            self.run(action, &again, None);
        }
    }

    /// Sums an amount's terms, with the source's power if `powered`.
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
        let power = if powered { stats[Stat::Power] } else { Fixed::ONE };
        let mut power = Some(power);
        for (basis, share) in amount.terms() {
            if !basis.takes_power() {
                tally.times(power.take().unwrap_or(Fixed::ONE), "power");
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
        tally.times(power.unwrap_or(Fixed::ONE), "power");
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

    /// An amount of damage, healing or shield, before the target has its say.
    #[inline(always)]
    pub(super) fn measure(&self, amount: &Amount, cast: &Cast, target: Slot, tally: &mut Tally<'_>) {
        self.sum(amount, cast, target, true, tally);
        self.rules.empower(cast, tally);
        tally.times(cast.strength, "strength");
    }

    fn force(&mut self, who: Slot, how: Shift, anchor: Slot) {
        if !self.fighter(who).is(Flag::Steadfast) {
            self.shift(who, how, anchor);
        }
    }

    fn leap(&mut self, who: Slot, how: Shift, anchor: Slot) {
        if !self.fighter(who).is(Flag::Rooted) {
            self.shift(who, how, anchor);
            if how == Shift::Beside && self.fighter(anchor).side != self.fighter(who).side {
                self.aim_at(who, Some(anchor));
            }
        }
    }

    fn shift(&mut self, who: Slot, how: Shift, anchor: Slot) {
        if who != anchor && self.fighter(who).is_alive() && self.space.shift(who, how, anchor) {
            self.tell(move |fight| Event::Moved { who, to: fight.space.spot(who), leap: true });
        }
    }

    /// Brings a fighter in near another, with the summoner's `summon_power`. `None` if there is no room.
    pub fn summon(&mut self, cast: &Cast, mut recruit: Recruit, near: Slot) -> Option<Slot> {
        let source = cast.source;
        let free = self.fighters.iter().position(|fighter| fighter.life == Life::Vacant);
        let spent = |index: &usize| {
            let fighter = &self.fighters[*index];
            let in_use =
                [source.index(), near.index()].contains(index) || self.awaits_turn(Slot(*index as u16));
            fighter.life == Life::Dead && fighter.summoner.is_some() && !in_use
        };
        let who = Slot(free.or_else(|| (0..self.fighters.len()).find(spent))? as u16);
        if !self.space.enter(who, near) {
            return None;
        }
        let strength = self.stats(source)[Stat::SummonPower] * cast.strength;
        recruit.sheet.multiply(Stat::Hp, strength);
        recruit.sheet.multiply(Stat::Power, strength);
        let (identity, side, at) = (recruit.identity, recruit.side, who.index());
        (self.fighters[at], self.stats[at], self.natures[at], self.statuses[at], self.hooks[at]) =
            recruit.components(Some(source));
        self.roll_call(who);
        self.tell(move |fight| Event::Summoned {
            source,
            who,
            identity,
            side,
            at: fight.space.spot(who),
            bars: fight.bars(who),
        });
        R::arrived(self, who);
        self.act(|fight| fight.welcome(who, cast.depth));
        Some(who)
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
