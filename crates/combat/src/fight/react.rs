//! Reactions: queued in the order in which they are set off, and bounded.

use reliquary_effects::{Condition, Fixed, Trigger};
use reliquary_rng::Dice;

use super::{Cast, Fight, Origin};
use crate::{Key, Rules, Side, Slot, fighter::bit};

/// Reactions to reactions stop at this depth.
const DEEPEST: u8 = 4;
/// One act stops after this many effects, whatever content repeats or feeds itself.
const FUEL: u32 = 5_000;

/// A reaction that has been set off and waits its turn.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    owner: Slot,
    other: Option<Slot>,
    key: Key,
    reaction: u16,
    rank: u8,
    depth: u8,
    dealt: i64,
    size: Fixed,
}

impl<R: Rules> Fight<'_, R> {
    /// Does something, then resolves the reactions that it set off. Inside another act, that one resolves them.
    #[inline]
    pub(super) fn act<T>(&mut self, deed: impl FnOnce(&mut Self) -> T) -> T {
        let outermost = self.fuel.is_none();
        self.fuel.get_or_insert(FUEL);
        let result = deed(self);
        if outermost {
            if !self.queue.is_empty() {
                self.settle();
            }
            self.fuel = None;
        }
        result
    }

    /// Whether the present act may cause one more effect.
    #[inline]
    pub(super) fn burn_fuel(&mut self) -> bool {
        let left = self.fuel.unwrap_or(0);
        self.fuel = Some(left.saturating_sub(1));
        left > 0
    }

    fn settle(&mut self) {
        let book = self.book;
        let mut next = 0;
        while let Some(&Pending { owner, other, key, reaction, rank, depth, dealt, size }) =
            self.queue.get(next)
        {
            next += 1;
            let Some(bundle) = book.bundle(key) else { continue };
            let reaction = &bundle.reactions[usize::from(reaction)];
            let fighter = self.fighter(owner);
            if fighter.is_alive() || reaction.on == Trigger::Death {
                let rank = if rank == 0 { fighter.rank } else { rank };
                let cast = Cast { dealt, size, depth, ..Cast::new(owner, key, rank, Origin::Reaction) };
                self.run(&reaction.action, &cast, other);
            }
        }
        self.queue.clear();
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
        if self.fighter(owner).listens & u32::from(bit(trigger)) != 0 {
            self.raise_heard(owner, bit(trigger), other, dealt, depth);
        }
    }

    /// Sets off the reactions of all who live on one side, except `other`.
    #[inline]
    pub(super) fn raise_on_side(&mut self, side: Side, trigger: Trigger, other: Slot, depth: u8) {
        if self.listens & u32::from(bit(trigger)) == 0 {
            return;
        }
        for owner in (0..self.fighters.len() as u16).map(Slot) {
            let fighter = self.fighter(owner);
            if fighter.is_alive() && fighter.side == side && owner != other {
                self.raise(owner, trigger, Some(other), 0, depth);
            }
        }
    }

    fn raise_heard(&mut self, owner: Slot, trigger: u16, other: Option<Slot>, dealt: i64, depth: u8) {
        let mut next = 0;
        while let Some(found) =
            self.hooks[owner.index()][next..].iter().position(|hook| hook.trigger == trigger)
        {
            self.offer(owner, next + found, other, dealt, depth);
            next += found + 1;
        }
    }

    /// Queues one reaction, if its limit, cooldown, condition and count allow.
    #[inline]
    pub(super) fn offer(&mut self, owner: Slot, index: usize, other: Option<Slot>, dealt: i64, depth: u8) {
        let (book, clock) = (self.book, self.clock(owner));
        let hook = self.hooks[owner.index()][index];
        let Some(bundle) = book.bundle(hook.key) else { return };
        let reaction = &bundle.reactions[usize::from(hook.reaction)];
        let spent = reaction.limit.is_some_and(|limit| hook.fired >= limit.get());
        if spent || hook.ready > clock || depth >= DEEPEST {
            return;
        }
        if let Some(condition) = &reaction.condition
            && !self.holds(condition, owner, other.or(self.fighter(owner).target))
        {
            return;
        }
        let hook = &mut self.hooks[owner.index()][index];
        hook.seen = hook.seen.saturating_add(1);
        if hook.seen < reaction.every.get() {
            return;
        }
        (hook.seen, hook.fired) = (0, hook.fired.saturating_add(1));
        if let Some(cooldown) = reaction.cooldown {
            hook.ready = clock.saturating_add(self.rules.ticks(cooldown, owner));
        }
        let (key, reaction, rank) = (hook.key, hook.reaction, hook.rank);
        let size = if book.status(key).is_some() { self.size_of(owner, key) } else { Fixed::ONE };
        self.queue.push(Pending { owner, other, key, reaction, rank, depth: depth + 1, dealt, size });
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
            _ => false,
        }
    }

    /// Rolls for a chance from 0 to 1.
    #[inline]
    pub fn roll(&mut self, chance: Fixed) -> bool {
        self.dice.chance(chance.raw(), Fixed::ONE.raw())
    }

    /// Whether a fighter has a reaction in the queue.
    pub(super) fn awaits_turn(&self, who: Slot) -> bool {
        self.queue.iter().any(|pending| pending.owner == who)
    }
}
