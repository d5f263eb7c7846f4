//! A status's life: putting it on, stacking it, and taking it off.

use reliquary_effects::{Apply, Fixed, Flag, Stacking, Stat, Status, Trigger};

use super::{Cast, Fight};
use crate::{
    Event, Key, Rules, Slot, Tally,
    fighter::{Active, NEVER},
};

/// A fighter bears at most this many statuses. More do not take hold.
const MOST_STATUSES: usize = 64;

impl<R: Rules> Fight<'_, R> {
    pub(super) fn started(&self, who: Slot) -> impl Iterator<Item = &Active> {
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

    /// Whether this is part of what its bearer is: a phase, or a status that it gave itself at the start for good.
    pub(super) fn is_innate(&self, bearer: Slot, active: &Active) -> bool {
        let is_phase = active.key == active.cause && self.book.status(active.key).is_none();
        let is_own = active.ends == NEVER && active.source == bearer;
        is_phase || (is_own && self.book.gives_for_good(active.cause, active.key))
    }

    #[inline(always)]
    fn is_control(&self, status: Key) -> bool {
        self.book.entry(status).is_control
    }

    #[inline(always)]
    fn accepts(&self, who: Slot, status: Key) -> bool {
        let bearer = self.fighter(who);
        bearer.is_alive() & !(self.is_control(status) & bearer.is(Flag::Unstoppable))
    }

    #[inline(never)]
    pub(super) fn apply(&mut self, cast: &Cast, target: Slot, apply: &Apply) {
        let (book, key) = (self.book, Key::of_status(apply.status));
        let Some(status) = book.status(key).filter(|_| self.accepts(target, key)) else { return };
        let new = self.instance(cast, target, apply, status);
        let Some(starts) = new.starts else { return self.start(target, new, status.stacking, cast.depth) };
        if self.statuses[target.index()].len() < MOST_STATUSES {
            self.statuses[target.index()].push(new);
            self.wake(target, starts);
            self.tell(move |_| Event::StatusDelayed {
                source: cast.source,
                target,
                cause: book.cause(cast.cause).clone(),
                status: book.cause(key).clone(),
            });
        }
    }

    /// Fixes the size and the times of one application. At part strength it is smaller, or shorter if it has no size.
    #[inline(always)]
    fn instance(&self, cast: &Cast, target: Slot, apply: &Apply, status: &Status<R::Special>) -> Active {
        let (key, source) = (Key::of_status(apply.status), cast.source);
        let (size, mut stretch) = match (&apply.size, apply.span) {
            (Some(size), _) => {
                let mut tally = Tally::new(None);
                // A size that raises stats must not take power: the stats' own effects will.
                self.sum(size, cast, target, self.book.entry(key).changes.is_empty(), &mut tally);
                (tally.total(), Fixed::ONE)
            }
            (None, Some(_)) => (Fixed::ONE, cast.strength),
            (None, None) => (cast.strength, Fixed::ONE),
        };
        if self.is_control(key) {
            stretch *= self.stats(source)[Stat::ControlDealt] * self.stats(target)[Stat::ControlTaken];
        }
        let clock = self.rules.counts_from(self.clock(target), target);
        let starts = apply.after.map(|delay| clock.saturating_add(self.rules.ticks(delay, target)));
        let from = starts.unwrap_or(clock);
        let ends = apply.span.map_or(NEVER, |span| {
            let mut ticks = self.rules.lasts(span, target);
            if stretch != Fixed::ONE {
                ticks = stretch.of(ticks.into()).clamp(1, NEVER.into()) as u32;
            }
            from.saturating_add(ticks)
        });
        let every = status.pulse.as_ref().map_or(NEVER, |pulse| self.rules.ticks(pulse.every, target));
        Active {
            key,
            cause: cast.cause,
            source,
            rank: cast.rank,
            stacks: 1,
            up_to: apply.up_to.get(),
            size,
            potency: self.stats(source)[Stat::DamageDealt],
            starts,
            ends,
            pulses: from.saturating_add(every),
        }
    }

    /// Starts a status whose delay is over, as if it were applied now.
    pub(super) fn start_delayed(&mut self, who: Slot, index: usize) {
        let waiting = self.statuses[who.index()].remove(index);
        if let Some(status) = self.book.status(waiting.key).filter(|_| self.accepts(who, waiting.key)) {
            self.start(who, Active { starts: None, ..waiting }, status.stacking, 0);
        }
    }

    /// Merges an application into the one that it stacks with, or else adds it.
    #[inline(always)]
    fn start(&mut self, target: Slot, new: Active, stacking: Stacking, depth: u8) {
        let (book, Active { key, cause, source, .. }) = (self.book, new);
        let statuses = &mut self.statuses[target.index()];
        let found = statuses.iter().position(|old| old.merges_with(&new, stacking) && old.starts.is_none());
        let (stacks, grew) = match found {
            Some(index) => {
                let grew = statuses[index].absorb(&new, book.entry(key).deals_damage);
                (statuses[index].stacks, grew)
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
            cause: book.cause(cause).clone(),
            status: book.cause(key).clone(),
            stacks,
            renewed: found.is_some(),
        });
        if grew {
            self.restat(target, key);
        } else if found.is_none() {
            self.wake(target, new.ends.min(new.pulses));
            self.take_hold(target, key, depth);
        }
        // A change of max HP can bring a boss to a phase without a blow.
        self.advance_phase(target, depth);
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

    /// Ends every instance of a status on a fighter.
    pub(super) fn remove(&mut self, who: Slot, status: Key) {
        self.end_statuses(who, |_, active| active.key == status);
    }

    /// Ends the crowd control on a fighter.
    pub fn free(&mut self, who: Slot) {
        self.end_statuses(who, |fight, active| fight.is_control(active.key) && !fight.is_innate(who, active));
    }

    /// Ends the harmful statuses, or else the helpful ones.
    pub(super) fn purge(&mut self, who: Slot, harmful: bool) {
        self.end_statuses(who, |fight, active| {
            fight.book.cause(active.key).harmful == harmful && !fight.is_innate(who, active)
        });
    }

    /// Ends the helpful statuses, and breaks the shield.
    pub(super) fn dispel(&mut self, cast: &Cast, who: Slot) {
        self.purge(who, false);
        if std::mem::take(&mut self.fighters[who.index()].shield) > 0 {
            self.tell(move |fight| Event::BarsChanged { who, bars: fight.bars(who) });
            self.raise(who, Trigger::ShieldBroken, Some(cast.source), 0, cast.depth);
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
        let Active { key, starts: None, .. } = self.statuses[who.index()].remove(index) else { return };
        let (book, entry) = (self.book, self.book.entry(key));
        self.restat(who, key);
        if entry.flags.0 != 0 {
            let own = self.natures[who.index()].flags.0;
            self.fighters[who.index()].flags.0 =
                self.started(who).fold(own, |flags, active| flags | book.entry(active.key).flags.0);
        }
        if !entry.hooks.is_empty() && !self.has(who, key) {
            self.drop_hooks(who, key);
        }
        if self.observer.is_some() && !self.has(who, key) {
            self.tell(move |_| Event::StatusEnded { who, status: book.cause(key).clone() });
        }
        if entry.flags.has(Flag::Stunned) && !self.fighter(who).is(Flag::Stunned) {
            self.act(|fight| fight.resume(who));
        }
    }
}
