//! The stats that follow from a fighter's nature and statuses.

use reliquary_effects::{Fixed, Stat};

use super::Fight;
use crate::{Event, Key, Recruit, Rules, Slot, fighter::max_hp};

impl<R: Rules> Fight<'_, R> {
    /// Gives a living fighter a recruit's rank and stats, and the flags and reactions that it lacks, as when it
    /// gains a level in mid-fight. It keeps its wounds, its statuses and the progress of its reactions.
    pub fn refit(&mut self, who: Slot, recruit: Recruit) {
        let (at, wounds) = (who.index(), self.max_hp(who) - self.fighter(who).hp);
        let (fresh, stats, nature, _, hooks) = recruit.components(None);
        self.stats[at] = stats;
        self.natures[at] = nature;
        self.fighters[at].rank = fresh.rank;
        self.fighters[at].flags.0 |= fresh.flags.0;
        for active in &self.statuses[at] {
            for change in &self.book.entry(active.key).changes {
                self.stats[at][change.stat] = self.with_statuses(who, change.stat);
            }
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

    /// Works out again each stat that one entry modifies.
    #[inline(always)]
    pub(super) fn restat(&mut self, who: Slot, changed: Key) {
        for change in &self.book.entry(changed).changes {
            self.recompute(who, change.stat);
        }
    }

    #[inline(never)]
    fn recompute(&mut self, who: Slot, stat: Stat) {
        let value = self.with_statuses(who, stat);
        let before = std::mem::replace(&mut self.stats[who.index()][stat], value);
        match stat {
            Stat::Hp if self.fighter(who).is_alive() => self.follow_max_hp(who, before.floor().max(1)),
            Stat::Mana => self.change_mana(who, Fixed::ZERO),
            _ => {}
        }
    }

    #[inline(always)]
    fn with_statuses(&self, who: Slot, stat: Stat) -> Fixed {
        let mut value = self.natures[who.index()].stats[stat];
        let (mut boost, mut factor) = (Fixed::ONE, Fixed::ONE);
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
        value
    }

    /// Max HP above the fighter's own brings as much HP, and takes it away again. Max HP below its own only cuts
    /// off the HP that no longer fits, and gives that back. Neither kills, and neither heals for good.
    fn follow_max_hp(&mut self, who: Slot, before: i64) {
        let (own, after) = (max_hp(&self.natures[who.index()].stats), self.max_hp(who));
        let change_above = after.max(own) - before.max(own);
        let change_below = after.min(own) - before.min(own);
        let fighter = &mut self.fighters[who.index()];
        let returned = change_below.min(fighter.hp_cut).max(0);
        let uncut = (fighter.hp + change_above + returned).max(1);
        fighter.hp = uncut.min(after);
        fighter.hp_cut = (fighter.hp_cut - returned).saturating_add(uncut - fighter.hp);
        self.tell(move |fight| Event::BarsChanged { who, bars: fight.bars(who) });
    }
}
