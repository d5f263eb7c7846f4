//! Statuses and phases: putting them on, taking them off, and the stats that follow from them.

use reliquary_effects::{Apply, Fixed, Flag, Stacking, Stat};

use super::{Cast, Fight};
use crate::{
    Event, Key, Recruit, Rules, Slot, Tally,
    fighter::{Active, NEVER},
    hooks::Kind,
};

/// A fighter bears at most this many statuses. More do not take hold.
const MOST_STATUSES: usize = 64;

impl<R: Rules> Fight<'_, R> {
    fn started(&self, who: Slot) -> impl Iterator<Item = &Active> {
        self.statuses[who.index()].iter().filter(|active| active.starts.is_none())
    }

    /// Whether a fighter has a status that has started.
    pub fn has(&self, who: Slot, status: Key) -> bool {
        self.started(who).any(|active| active.key == status)
    }

    /// The size of all of a fighter's instances of a status, stacks counted.
    pub(super) fn size_of(&self, who: Slot, status: Key) -> Fixed {
        self.started(who).filter(|active| active.key == status).map(Active::strength).sum()
    }

    /// Whom a taunted fighter must attack, while that one lives.
    pub fn taunter(&self, who: Slot) -> Option<Slot> {
        let taunts = self.started(who).filter(|active| self.book.entry(active.key).flags.has(Flag::Taunted));
        taunts.map(|active| active.source).filter(|&source| self.fighter(source).is_alive()).last()
    }

    #[inline(never)]
    pub(super) fn apply(&mut self, cast: &Cast, target: Slot, apply: &Apply) {
        let (book, key, source) = (self.book, Key::of_status(apply.status), cast.source);
        let Some(status) = book.status(key) else { return };
        let (entry, bearer) = (book.entry(key), self.fighter(target));
        let is_control = status.harmful & entry.flags.is_control();
        if !bearer.is_alive() | (is_control & bearer.is(Flag::Unstoppable)) {
            return;
        }
        let size = apply.size.as_ref().map_or(Fixed::ONE, |size| {
            let mut tally = Tally::new(None);
            // A size that raises stats must not take power: the stats' own effects will.
            self.sum(size, cast, target, entry.changes.is_empty(), &mut tally);
            tally.total()
        });
        let clock = self.rules.counts_from(self.clock(target), target);
        let starts = apply.after.map(|delay| clock.saturating_add(self.rules.ticks(delay, target)));
        let from = starts.unwrap_or(clock);
        let ends = apply.span.map_or(NEVER, |span| {
            let mut ticks = self.rules.lasts(span, target);
            if is_control {
                let factor = self.stats(source)[Stat::ControlDealt] * self.stats(target)[Stat::ControlTaken];
                ticks = factor.of(ticks.into()).clamp(1, NEVER.into()) as u32;
            }
            from.saturating_add(ticks)
        });
        let pulses = status
            .pulse
            .as_ref()
            .map_or(NEVER, |pulse| from.saturating_add(self.rules.ticks(pulse.every, target)));
        let new =
            Active { key, cause: cast.cause, source, rank: cast.rank, stacks: 1, size, starts, ends, pulses };

        let statuses = &mut self.statuses[target.index()];
        let is_shared = status.stacking == Stacking::Strongest;
        let is_same =
            |old: &Active| (old.key == key) & (is_shared | (old.cause == new.cause)) & old.starts.is_none();
        let joins = status.stacking != Stacking::Separate && starts.is_none();
        let found = if joins { statuses.iter().position(is_same) } else { None };
        let (stacks, grew) = match found {
            Some(index) => {
                let old = &mut statuses[index];
                let before = (old.size, old.stacks);
                if size >= old.size {
                    (old.size, old.source, old.rank) = (size, source, cast.rank);
                }
                old.stacks = old.stacks.saturating_add(1).min(apply.up_to.get().max(old.stacks));
                old.ends = old.ends.max(ends);
                (old.stacks, before != (old.size, old.stacks))
            }
            None if statuses.len() >= MOST_STATUSES => return,
            None => {
                statuses.push(new);
                (1, false)
            }
        };
        self.tell(move |_| Event::StatusApplied {
            source,
            target,
            cause: book.cause(cast.cause).clone(),
            status: book.cause(key).clone(),
            stacks,
            renewed: found.is_some(),
        });
        if grew {
            self.restat(target, key);
        } else if found.is_none() {
            self.wake(target, starts.unwrap_or(ends.min(pulses)));
            if starts.is_none() {
                self.take_hold(target, key, cast.depth);
            }
        }
    }

    /// Gives a fighter the stats, flags and reactions of a status or phase that has just started.
    pub(super) fn take_hold(&mut self, who: Slot, key: Key, depth: u8) {
        let entry = self.book.entry(key);
        self.fighters[who.index()].flags.0 |= entry.flags.0;
        self.restat(who, key);
        let hooks = &mut self.hooks[who.index()];
        if !entry.hooks.is_empty() && hooks.iter().all(|hook| hook.key != key) {
            let first = hooks.len();
            hooks.revise(|hooks| hooks.extend_from_slice(&entry.hooks));
            self.start_hooks(who, first, depth);
        }
    }

    /// Starts the timers and fires the `start` reactions among a fighter's hooks from `first` on.
    fn start_hooks(&mut self, who: Slot, first: usize, depth: u8) {
        let heard = self.hooks[who.index()].listens();
        self.fighters[who.index()].listens = heard;
        self.listens |= heard;
        for index in first..self.hooks[who.index()].len() {
            match self.hooks[who.index()][index].gate.trigger {
                Kind::START => self.offer(who, index, None, 0, depth),
                Kind::TIMER => self.wind(who, index),
                _ => {}
            }
        }
    }

    pub(super) fn welcome(&mut self, who: Slot, depth: u8) {
        self.start_hooks(who, 0, depth);
        self.advance_phase(who, depth);
    }

    /// Gives a living fighter a recruit's rank and stats, and the flags and reactions that it lacks, as when it
    /// gains a level in mid-fight. It keeps its wounds, its statuses and the progress of its reactions.
    pub fn refit(&mut self, who: Slot, recruit: Recruit) {
        let (at, wounds) = (who.index(), self.max_hp(who) - self.fighter(who).hp);
        let (fresh, stats, nature, _, hooks) = recruit.components(None);
        (self.stats[at], self.natures[at], self.fighters[at].rank) = (stats, nature, fresh.rank);
        self.fighters[at].flags.0 |= fresh.flags.0;
        for active in self.statuses[at].clone() {
            self.restat(who, active.key);
        }
        self.fighters[at].hp = (self.max_hp(who) - wounds).max(1);
        self.tell(move |fight| Event::BarsChanged { who, bars: fight.bars(who) });
        let held = self.hooks[at].len();
        self.hooks[at].revise(|own| {
            for &hook in hooks.iter() {
                match own.iter_mut().find(|old| (old.key, old.reaction) == (hook.key, hook.reaction)) {
                    Some(old) => old.rank = hook.rank,
                    None => own.push(hook),
                }
            }
        });
        self.act(|fight| fight.start_hooks(who, held, 0));
    }

    /// Moves a boss through every phase that its HP has reached.
    pub(super) fn advance_phase(&mut self, who: Slot, depth: u8) {
        while let Some(key) = self.fighter(who).next_phase
            && let Some((at, next)) = self.book.entry(key).phase
            && Fixed::whole(self.fighter(who).hp) <= at * self.max_hp(who)
        {
            self.fighters[who.index()].next_phase = next;
            self.end_statuses(who, |fight, active| fight.book.entry(active.key).phase.is_some());
            let (rank, size, ends) = (self.fighter(who).rank, Fixed::ONE, NEVER);
            let phase = Active {
                key,
                cause: key,
                source: who,
                rank,
                stacks: 1,
                size,
                starts: None,
                ends,
                pulses: ends,
            };
            self.statuses[who.index()].push(phase);
            self.tell(move |fight| Event::PhaseBegan { who, phase: fight.book.cause(key).clone() });
            self.take_hold(who, key, depth.min(1));
        }
    }

    /// Ends every instance of a status on a fighter.
    pub fn remove(&mut self, who: Slot, status: Key) {
        self.end_statuses(who, |_, active| active.key == status);
    }

    /// Ends the harmful statuses, or else the helpful ones and the shield.
    pub(super) fn purge(&mut self, who: Slot, harmful: bool) {
        self.end_statuses(who, |fight, active| {
            fight.book.status(active.key).is_some_and(|it| it.harmful == harmful)
        });
        if !harmful && std::mem::take(&mut self.fighters[who.index()].shield) > 0 {
            self.tell(move |fight| Event::BarsChanged { who, bars: fight.bars(who) });
        }
    }

    /// Ends the statuses that `ends` picks.
    #[inline]
    pub(super) fn end_statuses(&mut self, who: Slot, ends: impl Fn(&Self, &Active) -> bool) {
        while let Some(index) = self.statuses[who.index()].iter().position(|active| ends(self, active)) {
            self.let_go(who, index);
        }
    }

    /// Ends one status, with the stats, flags and reactions that it gave.
    pub(super) fn let_go(&mut self, who: Slot, index: usize) {
        let (book, key) = (self.book, self.statuses[who.index()].remove(index).key);
        self.restat(who, key);
        if book.entry(key).flags.0 != 0 {
            let own = self.natures[who.index()].flags.0;
            self.fighters[who.index()].flags.0 =
                self.started(who).fold(own, |flags, active| flags | book.entry(active.key).flags.0);
        }
        if !book.entry(key).hooks.is_empty() && !self.has(who, key) {
            self.hooks[who.index()].revise(|hooks| hooks.retain(|hook| hook.key != key));
            self.fighters[who.index()].listens = self.hooks[who.index()].listens();
        }
        self.tell_ended(who, key);
    }

    fn tell_ended(&mut self, who: Slot, key: Key) {
        if self.observer.is_some() && self.statuses[who.index()].iter().all(|active| active.key != key) {
            self.tell(move |fight| Event::StatusEnded { who, status: fight.book.cause(key).clone() });
        }
    }

    /// Works out again, from the fighter's nature and statuses, each stat that one entry modifies.
    #[inline(always)]
    fn restat(&mut self, who: Slot, changed: Key) {
        for change in &self.book.entry(changed).changes {
            self.recompute(who, change.stat);
        }
    }

    #[inline(never)]
    fn recompute(&mut self, who: Slot, stat: Stat) {
        let (mut value, mut boost, mut factor) =
            (self.natures[who.index()].stats[stat], Fixed::ONE, Fixed::ONE);
        for active in self.started(who) {
            let Some(change) = self.book.entry(active.key).change(stat) else { continue };
            if change.add != Fixed::ZERO {
                value += change.add * active.strength();
            }
            if change.boost != Fixed::ZERO {
                boost += change.boost * active.strength();
            }
            if change.multiply != Fixed::ONE {
                factor *= change.multiply.pow(active.stacks.into());
            }
        }
        value = value.max(Fixed::ZERO);
        if (boost, factor) != (Fixed::ONE, Fixed::ONE) {
            value = (value * boost * factor).max(Fixed::ZERO);
        }
        let before = std::mem::replace(&mut self.stats[who.index()][stat], value);
        if stat == Stat::Hp && self.fighter(who).is_alive() {
            let after = self.max_hp(who);
            let fighter = &mut self.fighters[who.index()];
            fighter.hp = (fighter.hp + (after - before.floor().max(1)).max(0)).min(after);
            self.tell(move |fight| Event::BarsChanged { who, bars: fight.bars(who) });
        }
    }
}
