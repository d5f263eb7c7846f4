//! The passing of time: timers fire, and statuses start, pulse and run out.
//!
//! Each fighter has a clock of its own. A tick moves them all; the end of a turn moves one.

use reliquary_effects::{Effect, Span, Trigger};

use super::{Cast, Fight, Origin};
use crate::{
    Rules, Slot,
    fighter::{Active, NEVER, bit},
    ones,
};

const TIMER: u16 = bit(Trigger::Timer(Span::Turns(1)));

impl<R: Rules> Fight<'_, R> {
    #[inline]
    pub(super) fn clock(&self, who: Slot) -> u32 {
        self.now.saturating_add(self.fighter(who).turns)
    }

    /// Lets one tick pass for everybody.
    #[inline]
    pub fn tick(&mut self) {
        *self.now = self.now.saturating_add(1);
        if *self.now >= self.next_due {
            self.attend_all();
        }
    }

    fn attend_all(&mut self) {
        self.next_due = NEVER;
        let now = *self.now;
        let end =
            self.living.iter().filter_map(|side| side.last()).map(|who| who.index() + 1).max().unwrap_or(0);
        for first in (0..end).step_by(64) {
            let (fighters, mut soonest) = (&self.fighters[first..end], NEVER);
            let due = fighters[..fighters.len().min(64)].iter().rev().fold(0u64, |set, fighter| {
                // Those that are due now wrap round to the far future, so they do not count as the soonest.
                let due = fighter.due.saturating_sub(fighter.turns);
                soonest = soonest.min(due.wrapping_sub(now).wrapping_sub(1));
                set << 1 | u64::from((due <= now) & fighter.is_alive())
            });
            self.next_due = self.next_due.min(now.saturating_add(soonest).saturating_add(1));
            for who in ones(due).map(|index| Slot((first + index) as u16)) {
                if self.fighter(who).is_alive() {
                    self.attend(who);
                }
            }
        }
    }

    /// Lets one step pass for one fighter alone.
    pub fn end_turn(&mut self, who: Slot) {
        let fighter = &mut self.fighters[who.index()];
        fighter.turns = fighter.turns.saturating_add(1);
        self.next_due = 0;
        if self.fighter(who).is_alive() && self.fighter(who).due <= self.clock(who) {
            self.attend(who);
        }
    }

    /// Makes sure that a fighter is attended to at `due` on its clock.
    #[inline]
    pub(super) fn wake(&mut self, who: Slot, due: u32) {
        let fighter = &mut self.fighters[who.index()];
        fighter.due = fighter.due.min(due);
        self.next_due = self.next_due.min(fighter.due.saturating_sub(fighter.turns));
    }

    /// Works out when a fighter next needs attention.
    pub(super) fn schedule(&mut self, who: Slot) {
        let statuses =
            self.statuses[who.index()].iter().map(|it| it.starts.unwrap_or(it.ends.min(it.pulses)));
        let mut due = statuses.fold(NEVER, u32::min);
        if self.fighter(who).listens & u32::from(TIMER) != 0 {
            let timers = self.hooks[who.index()]
                .iter()
                .map(|hook| if hook.gate.trigger == TIMER { hook.ready } else { NEVER });
            due = timers.fold(due, u32::min);
        }
        self.fighters[who.index()].due = due;
        self.wake(who, NEVER);
    }

    /// Sets a hook's timer going, if it is one.
    pub(super) fn wind(&mut self, who: Slot, index: usize) {
        let hook = self.hooks[who.index()][index];
        if hook.gate.trigger == TIMER
            && let Some(bundle) = self.book.bundle(hook.key)
            && let Trigger::Timer(span) = bundle.reactions[usize::from(hook.reaction)].on
        {
            let ready = self.clock(who).saturating_add(self.rules.ticks(span, who)).max(hook.ready);
            self.hooks[who.index()][index].ready = ready;
            self.wake(who, ready);
        }
    }

    #[inline(never)]
    fn attend(&mut self, who: Slot) {
        let clock = self.clock(who);
        self.act(|fight| {
            fight.attend_statuses(who, clock);
            if fight.fighter(who).listens & u32::from(TIMER) != 0 {
                for index in 0..fight.hooks[who.index()].len() {
                    let hook = fight.hooks[who.index()][index];
                    if hook.gate.trigger == TIMER && hook.ready <= clock {
                        fight.offer(who, index, None, 0, 0);
                        fight.wind(who, index);
                    }
                }
            }
        });
        self.schedule(who);
    }

    /// A pulse may add or end statuses, so the list is searched afresh after each.
    fn attend_statuses(&mut self, who: Slot, clock: u32) {
        let book = self.book;
        let is_due = |active: &Active| active.starts.unwrap_or(active.pulses) <= clock;
        while let Some(index) = self.statuses[who.index()].iter().position(is_due) {
            let active = &mut self.statuses[who.index()][index];
            if active.starts.take().is_some() {
                let key = active.key;
                self.take_hold(who, key, 0);
                continue;
            }
            let Some(pulse) = book.status(active.key).and_then(|status| status.pulse.as_ref()) else { break };
            active.pulses = clock.saturating_add(self.rules.ticks(pulse.every, who).max(1));
            let active = *active;
            self.discharge(&active, &pulse.effects, who);
        }
        while let Some(index) = self.statuses[who.index()].iter().position(|active| active.ends <= clock) {
            let active = self.statuses[who.index()][index];
            self.let_go(who, index);
            if let Some(status) = book.status(active.key).filter(|status| !status.ending.is_empty()) {
                self.discharge(&active, &status.ending, who);
            }
        }
    }

    fn discharge(&mut self, active: &Active, effects: &[Effect<R::Special>], bearer: Slot) {
        let source = if self.is_present(active.source) { active.source } else { bearer };
        let cast = Cast::new(source, active.key, active.rank, Origin::Reaction);
        self.affect(effects, &mut Cast { size: active.strength(), ..cast }, bearer);
    }
}
