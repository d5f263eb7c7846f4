//! Reactions: queued in the order in which they are set off, and bounded.

use reliquary_effects::{Condition, Fixed, Reaction, Trigger};
use reliquary_rng::Dice;

use super::{Cast, Fight, Origin};
use crate::{
    Key, Rules, Side, Slot,
    hooks::{Hook, Kind},
};

/// Reactions to reactions stop at this depth.
const DEEPEST: u8 = 4;
/// One act stops after this many effects, whatever content repeats or feeds itself.
const FUEL: u32 = 5_000;

/// A reaction that has been set off and waits its turn.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    owner: Slot,
    other: Option<Slot>,
    pub(super) key: Key,
    reaction: u16,
    rank: u8,
    depth: u8,
    dealt: i64,
    size: Fixed,
}

impl<R: Rules> Fight<'_, R> {
    /// Does something, then resolves the reactions that it set off. Inside another act, that one resolves them.
    #[inline(always)]
    pub(super) fn act<T>(&mut self, deed: impl FnOnce(&mut Self) -> T) -> T {
        let outermost = !std::mem::replace(&mut self.acting, true);
        if outermost {
            self.fuel = FUEL;
        }
        let result = deed(self);
        if outermost {
            if !self.queue.is_empty() {
                self.settle();
            }
            self.acting = false;
        }
        result
    }

    /// Whether the present act may cause one more effect.
    #[inline]
    pub(super) fn burn_fuel(&mut self) -> bool {
        self.fuel.checked_sub(1).map(|left| self.fuel = left).is_some()
    }

    #[inline(never)]
    fn settle(&mut self) {
        let book = self.book;
        let mut next = 0;
        while let Some(&pending) = self.queue.get(next) {
            next += 1;
            let Pending { owner, other, key, rank, depth, dealt, size, .. } = pending;
            let Some(bundle) = book.bundle(key) else { continue };
            let reaction = &bundle.reactions[usize::from(pending.reaction)];
            if self.may_fire(&pending, reaction) {
                let rank = if rank == 0 { self.fighter(owner).rank } else { rank };
                let cast = Cast { dealt, size, depth, ..Cast::new(owner, key, rank, Origin::Reaction) };
                self.run(&reaction.action, &cast, other);
            } else {
                self.take_back(&pending);
            }
        }
        self.queue.clear();
    }

    /// Whether a reaction whose turn has come can still do what it is for.
    #[inline(always)]
    fn may_fire(&self, pending: &Pending, reaction: &Reaction<R::Special>) -> bool {
        let owner = self.fighter(pending.owner);
        let is_back = |fallen: Slot| self.fighter(fallen).is_alive() && reaction.action.revives();
        match reaction.on {
            Trigger::Death => !is_back(pending.owner),
            Trigger::AllyDied if pending.other.is_some_and(is_back) => false,
            _ if owner.can_act() => true,
            _ if owner.is_alive() => !reaction.is_act(R::is_act),
            trigger => trigger == Trigger::Start && self.book.entry(pending.key).phase.is_some(),
        }
    }

    /// A reaction that did not fire uses up no limit and no cooldown. One that needs no trigger from outside waits
    /// for the end of the stun that held it up.
    #[inline(never)]
    fn take_back(&mut self, pending: &Pending) {
        let is_stunned = self.fighter(pending.owner).is_stunned();
        let hooks = &mut self.hooks[pending.owner.index()];
        let is_it =
            |hook: &Hook| (hook.key, hook.reaction) == (pending.key, pending.reaction) && hook.fired > 0;
        // Of two equal hooks, one that is not waiting yet.
        let fired = hooks.iter_mut().filter(|hook| is_it(hook)).min_by_key(|hook| hook.waits);
        if let Some(hook) = fired {
            hook.take_back();
            hook.waits = is_stunned && matches!(hook.gate.trigger, Kind::START | Kind::TIMER);
        }
    }

    /// Sets off the reactions that waited for the end of a stun.
    pub(super) fn resume(&mut self, who: Slot) {
        for index in 0..self.hooks[who.index()].len() {
            let hook = &mut self.hooks[who.index()][index];
            if std::mem::take(&mut hook.waits) {
                hook.ready = 0;
                self.offer(who, index, None, 0, 0);
                self.wind(who, index);
            }
        }
    }

    /// Starts the timers, the `start` reactions and the first phase of a fighter who has just joined.
    pub(super) fn welcome(&mut self, who: Slot, depth: u8) {
        self.start_hooks(who, 0, depth);
        self.advance_phase(who, depth);
    }

    /// Starts the timers and fires the `start` reactions among a fighter's hooks from `first` on.
    pub(super) fn start_hooks(&mut self, who: Slot, first: usize, depth: u8) {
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

    /// Takes away the reactions of a status or phase that has ended. A phase's `start` reactions stay, since they
    /// may yet have to wait for the end of a stun.
    pub(super) fn drop_hooks(&mut self, who: Slot, key: Key) {
        let is_phase = self.book.entry(key).phase.is_some();
        let stays = |hook: &Hook| hook.key != key || (is_phase && hook.gate.trigger == Kind::START);
        self.hooks[who.index()].revise(|hooks| hooks.retain(stays));
        self.fighters[who.index()].listens = self.hooks[who.index()].listens();
    }

    /// Sets off a fighter's reactions to a trigger.
    #[inline(always)]
    pub(super) fn raise(
        &mut self,
        owner: Slot,
        trigger: Trigger,
        other: Option<Slot>,
        dealt: i64,
        depth: u8,
    ) {
        if self.fighter(owner).listens & Kind::of(trigger).bit() != 0 {
            self.raise_heard(owner, Kind::of(trigger), other, dealt, depth);
        }
    }

    /// Sets off the reactions of all who live on one side, except `other`.
    #[inline]
    pub(super) fn raise_on_side(&mut self, side: Side, trigger: Trigger, other: Slot, depth: u8) {
        if self.listens & Kind::of(trigger).bit() == 0 {
            return;
        }
        for index in 0..self.living[side as usize].len() {
            let owner = self.living[side as usize][index];
            if owner != other {
                self.raise(owner, trigger, Some(other), 0, depth);
            }
        }
    }

    #[inline(never)]
    fn raise_heard(&mut self, owner: Slot, kind: Kind, other: Option<Slot>, dealt: i64, depth: u8) {
        let mut index = self.hooks[owner.index()].first(kind);
        while let Some(next) = self.hooks[owner.index()].get(index).map(Hook::next) {
            self.offer(owner, index, other, dealt, depth);
            index = next;
        }
    }

    /// Queues one reaction, if its limit, cooldown, condition and count allow.
    #[inline(always)]
    pub(super) fn offer(&mut self, owner: Slot, index: usize, other: Option<Slot>, dealt: i64, depth: u8) {
        let hook = &mut self.hooks[owner.index()][index];
        let Hook { key, reaction, rank, gate, .. } = *hook;
        if gate.limit.is_some_and(|limit| hook.fired >= limit.get()) || depth >= DEEPEST {
            return;
        }
        let size = if gate.needs_book {
            self.admit(owner, index, other)
        } else {
            hook.count().then_some(Fixed::ONE)
        };
        if let Some(size) = size {
            self.queue.push(Pending { owner, other, key, reaction, rank, depth: depth + 1, dealt, size });
        }
    }

    /// The size at which a reaction fires, if its cooldown, condition and count allow.
    #[inline(never)]
    fn admit(&mut self, owner: Slot, index: usize, other: Option<Slot>) -> Option<Fixed> {
        let (book, clock, hook) = (self.book, self.clock(owner), self.hooks[owner.index()][index]);
        let reaction =
            &book.bundle(hook.key).filter(|_| hook.ready <= clock)?.reactions[usize::from(hook.reaction)];
        let target = other.or(self.fighter(owner).target);
        let holds = reaction.condition.as_ref().is_none_or(|condition| self.holds(condition, owner, target));
        let counted = &mut self.hooks[owner.index()][index];
        if !(holds && counted.count()) {
            return None;
        }
        if let Some(cooldown) = reaction.cooldown {
            counted.ready = clock.saturating_add(self.rules.ticks(cooldown, owner));
        }
        Some(if book.status(hook.key).is_some() { self.size_of(owner, hook.key) } else { Fixed::ONE })
    }

    pub(super) fn holds(&mut self, condition: &Condition, source: Slot, target: Option<Slot>) -> bool {
        let share = |who: Slot, of: Fixed| Fixed::whole(self.fighter(who).hp).cmp(&(of * self.max_hp(who)));
        let target = target.filter(|&target| self.is_present(target));
        match *condition {
            Condition::Chance(chance) => self.roll(chance.share()),
            Condition::HpBelow(limit) => share(source, limit.share()).is_lt(),
            Condition::HpAbove(limit) => share(source, limit.share()).is_gt(),
            Condition::TargetHpBelow(limit) => target.is_some_and(|who| share(who, limit.share()).is_lt()),
            Condition::TargetHpAbove(limit) => target.is_some_and(|who| share(who, limit.share()).is_gt()),
            Condition::Has(status) => self.has(source, Key::of_status(status)),
            Condition::TargetHas(status) => target.is_some_and(|who| self.has(who, Key::of_status(status))),
            Condition::TargetControlled => target.is_some_and(|who| self.fighter(who).flags.is_control()),
            Condition::TargetBeyond(cells) => target.is_some_and(|who| self.distance(source, who) > cells),
            Condition::Killed => target.is_some_and(|who| !self.fighter(who).is_alive()),
            Condition::Shielded => self.fighter(source).shield > 0,
            Condition::Alone => self.neighbours(source) == 0,
        }
    }

    /// Rolls for a chance from 0 to 1.
    #[inline]
    pub fn roll(&mut self, chance: Fixed) -> bool {
        self.dice.chance(chance.raw(), Fixed::ONE.raw())
    }

    /// Whether a reaction in the queue is a fighter's own, or has it as its other party.
    pub(super) fn is_in_queue(&self, who: Slot) -> bool {
        self.queue.iter().any(|pending| pending.owner == who || pending.other == Some(who))
    }
}
