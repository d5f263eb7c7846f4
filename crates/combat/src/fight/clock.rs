//! The passing of time: timers fire, and statuses start, pulse and run out.
//!
//! Each fighter has a clock of its own. A tick moves them all; the end of a turn moves one.

use reliquary_effects::{Effect, Trigger};

use super::{Cast, Fight, Origin};
use crate::{
    Fighter, Rules, Slot,
    fighter::{Active, NEVER},
    hooks::Kind,
    ones,
};

/// A timer wheel: for each tick, modulo 32, a bit for each slot, modulo 64, that may need attention then.
///
/// An alarm may be early, stale or meant for another slot. It only says whose `due` is worth looking at.
#[derive(Default)]
pub(super) struct Alarms([u64; 32]);

impl Alarms {
    #[inline]
    pub(super) fn set(&mut self, who: Slot, fighter: &Fighter, now: u32) {
        let due = fighter.due.saturating_sub(fighter.turns).max(now.saturating_add(1));
        *self.at(due) |= u64::from(fighter.due != NEVER) << (who.0 % 64);
    }

    #[inline]
    fn at(&mut self, tick: u32) -> &mut u64 {
        &mut self.0[tick as usize % self.0.len()]
    }
}

impl<R: Rules> Fight<'_, R> {
    #[inline]
    pub(super) fn clock(&self, who: Slot) -> u32 {
        self.now.saturating_add(self.fighter(who).turns)
    }

    /// Lets one tick pass for everybody.
    #[inline]
    pub fn tick(&mut self) {
        *self.now = self.now.saturating_add(1);
        let rung = std::mem::take(self.alarms.at(*self.now));
        if rung != 0 {
            self.attend_all(rung);
        }
    }

    fn attend_all(&mut self, rung: u64) {
        let now = *self.now;
        for first in (0..self.fighters.len()).step_by(64) {
            // Who is due is settled first, so that what one does for another cannot depend on a stale alarm.
            let mut due = 0;
            for index in ones(rung) {
                match self.fighters.get(first + index).filter(|fighter| fighter.is_alive()) {
                    Some(fighter) if fighter.due.saturating_sub(fighter.turns) <= now => due |= 1 << index,
                    Some(fighter) => self.alarms.set(Slot(index as u16), fighter, now),
                    None => {}
                }
            }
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
        self.alarms.set(who, fighter, *self.now);
        if self.fighter(who).is_alive() && self.fighter(who).due <= self.clock(who) {
            self.attend(who);
        }
    }

    /// Makes sure that a fighter is attended to at `due` on its clock.
    #[inline]
    pub(super) fn wake(&mut self, who: Slot, due: u32) {
        let fighter = &mut self.fighters[who.index()];
        fighter.due = fighter.due.min(due);
        self.alarms.set(who, fighter, *self.now);
    }

    /// Works out when a fighter next needs attention.
    #[inline]
    pub(super) fn schedule(&mut self, who: Slot) {
        let statuses =
            self.statuses[who.index()].iter().map(|it| it.starts.unwrap_or(it.ends.min(it.pulses)));
        let timers = self.hooks[who.index()].chain(Kind::TIMER).map(|hook| hook.ready);
        let fighter = &mut self.fighters[who.index()];
        fighter.due = timers.fold(statuses.fold(NEVER, u32::min), u32::min);
        self.alarms.set(who, fighter, *self.now);
    }

    /// Sets a hook's timer going.
    pub(super) fn wind(&mut self, who: Slot, index: usize) {
        let hook = self.hooks[who.index()][index];
        if let Some(bundle) = self.book.bundle(hook.key)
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
            fight.advance_phase(who, 0);
            let mut index = fight.hooks[who.index()].first(Kind::TIMER);
            while let Some(hook) = fight.hooks[who.index()].get(index) {
                let next = hook.next();
                if hook.ready <= clock {
                    fight.offer(who, index, None, 0, 0);
                    fight.wind(who, index);
                }
                index = next;
            }
        });
        self.schedule(who);
    }

    /// A pulse may add or end statuses, so the list is searched afresh after each.
    #[inline(always)]
    fn attend_statuses(&mut self, who: Slot, clock: u32) {
        let book = self.book;
        let is_due = |active: &Active| active.starts.unwrap_or(active.pulses) <= clock;
        while let Some(index) = self.statuses[who.index()].iter().position(is_due) {
            let active = &mut self.statuses[who.index()][index];
            if active.starts.is_some() {
                self.start_delayed(who, index);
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
        // A save of format 1 may name a source that has left.
        let source = if self.is_present(active.source) { active.source } else { bearer };
        let cast = Cast::new(source, active.key, active.rank, Origin::Status);
        self.affect(effects, &mut Cast { size: active.strength(), potency: active.potency, ..cast }, bearer);
    }
}
