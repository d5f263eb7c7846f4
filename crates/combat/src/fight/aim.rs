//! Finds whom an action reaches.

use reliquary_effects::{Action, Area, Fixed, Flag, Stat, Target};
use reliquary_rng::Dice;
use smallvec::SmallVec;

use super::{Cast, Fight, Origin, Slots};
use crate::{Fighter, Rules, Slot, Space, fighter::Life};

/// How far a chain can jump from one fighter to the next.
const CHAIN_JUMP: u32 = 3;

impl<R: Rules> Fight<'_, R> {
    #[inline]
    pub(super) fn distance(&self, a: Slot, b: Slot) -> u32 {
        self.space.distance(a, b)
    }

    /// How many of its own side are next to a fighter.
    pub(super) fn neighbours(&self, who: Slot) -> usize {
        self.living(self.fighter(who).side)
            .filter(|&other| other != who && self.distance(who, other) <= 1)
            .count()
    }

    /// Whom `target: target` means: the one given, else the source's own target, else the nearest enemy.
    #[inline]
    pub(super) fn chosen(&self, source: Slot, given: Option<Slot>) -> Option<Slot> {
        let fighter = self.fighter(source);
        let is_in_sight =
            |other: &Fighter| other.is_targetable() || (other.is_alive() && other.side == fighter.side);
        let own = || fighter.target.filter(|&who| self.fighters.get(who.index()).is_some_and(is_in_sight));
        let nearest = || {
            let enemies =
                self.living(fighter.side.opposite()).filter(|&who| self.fighter(who).is_targetable());
            enemies.min_by_key(|&who| self.distance(source, who))
        };
        given.filter(|&who| self.is_present(who)).or_else(own).or_else(nearest)
    }

    /// Lists those whom an action reaches, each once. Random targets roll the fight's dice.
    #[inline]
    pub(super) fn reach(
        &mut self,
        action: &Action<R::Special>,
        cast: &Cast,
        given: Option<Slot>,
        reached: &mut Slots,
    ) {
        let source = cast.source;
        match action.target {
            Target::Itself => reached.push(source),
            Target::Target => {
                let near =
                    |who: &Slot| action.within.is_none_or(|cells| self.distance(source, *who) <= cells);
                self.chosen(source, given).into_iter().filter(near).for_each(|who| reached.push(who));
            }
            _ => self.search(action, source, given, reached),
        }
        if R::SKILLS_ARE_ATTACKS
            && cast.origin == Origin::Skill
            && self.fighter(source).is(Flag::Taunted)
            && let [aimed] = reached.as_mut_slice()
            && self.is_living_enemy(source, *aimed)
        {
            *aimed = self.taunter(source).unwrap_or(*aimed);
        }
        if let Some(area) = action.area {
            self.widen(area, source, &std::mem::take(reached), reached);
        }
    }

    #[inline(never)]
    fn widen(&self, area: Area, source: Slot, aimed: &[Slot], reached: &mut Slots) {
        for &target in aimed {
            if !reached.contains(&target) {
                reached.push(target);
            }
            let known = reached.len();
            let side = self.living(self.fighter(target).side);
            if let Area::Chain(jumps) = area {
                let mut last = target;
                for _ in 0..jumps {
                    let mut nearest = (CHAIN_JUMP + 1, last);
                    for who in side.clone() {
                        let distance = self.distance(last, who);
                        if distance < nearest.0 && !reached.contains(&who) {
                            nearest = (distance, who);
                        }
                    }
                    let (..=CHAIN_JUMP, next) = nearest else { break };
                    reached.push(next);
                    last = next;
                }
                continue;
            }
            for who in side {
                let covered = match area {
                    Area::Circle(cells) => self.distance(target, who) <= cells.into(),
                    _ => self.space.covers(area, source, target, who),
                };
                if covered && !reached[..known].contains(&who) {
                    reached.push(who);
                }
            }
        }
    }

    #[inline(never)]
    fn search(&mut self, action: &Action<R::Special>, source: Slot, given: Option<Slot>, found: &mut Slots) {
        let (side, within) = (self.fighter(source).side, action.within.unwrap_or(u32::MAX));
        let near = |who: &Slot| self.distance(source, *who) <= within;
        let allies = self.living(side).filter(near);
        let others = allies.clone().filter(|&who| who != source);
        let is_in_sight = |who: Slot| near(&who) & self.fighter(who).is_targetable();
        let in_sight = self.living(side.opposite()).filter(|&who| is_in_sight(who));
        let count = usize::from(action.count.get());
        let distance = |who| i64::from(self.distance(source, who));
        let hp = |who| self.fighter(who).hp;
        let attack = |who| self.stats(who)[Stat::Attack].raw();
        match action.target {
            Target::AllEnemies => sift(found, &self.living[side.opposite() as usize], |who| near(&who)),
            Target::AllAllies => sift(found, &self.living[side as usize], |who| near(&who)),
            Target::NearestEnemy => least(found, in_sight, count, distance),
            Target::FarthestEnemy => least(found, in_sight, count, |who| -distance(who)),
            Target::WeakestEnemy => least(found, in_sight, count, hp),
            Target::ToughestEnemy => least(found, in_sight, count, |who| -hp(who)),
            Target::StrongestEnemy => least(found, in_sight, count, |who| -attack(who)),
            Target::CrowdedEnemy => least(found, in_sight, count, |who| -(self.neighbours(who) as i64)),
            Target::WeakestAlly => {
                least(found, allies, count, |who| Fixed::ratio(hp(who), self.max_hp(who)).raw())
            }
            Target::StrongestAlly => least(found, others, count, |who| -attack(who)),
            Target::NearestAlly => least(found, others, count, distance),
            Target::FallenAlly => {
                let fallen = self.slots().filter(|&who| {
                    let fighter = self.fighter(who);
                    fighter.life == Life::Dead && fighter.side == side && fighter.summoner.is_none()
                });
                least(found, fallen.filter(near), count, |who| i64::from(Some(who) != given));
            }
            Target::RandomEnemy => {
                let mut left = Slots::new();
                sift(&mut left, &self.living[side.opposite() as usize], is_in_sight);
                drop((allies, others, in_sight));
                for _ in 0..count.min(left.len()) {
                    found.push(left.swap_remove(self.dice.below(left.len() as u64) as usize));
                }
            }
            Target::Itself | Target::Target => unreachable!("`reach` finds these without a search"),
        }
    }
}

/// Finds the `count` fighters with the least measure, ties going to the earlier slot.
#[inline]
fn least(found: &mut Slots, among: impl Iterator<Item = Slot>, count: usize, measure: impl Fn(Slot) -> i64) {
    if count == 1 {
        return among.min_by_key(|&who| measure(who)).into_iter().for_each(|who| found.push(who));
    }
    let mut measured: SmallVec<[_; 24]> = among.map(|who| (measure(who), who)).collect();
    measured.sort_unstable();
    measured.iter().take(count).for_each(|&(_, who)| found.push(who));
}

/// Fills an empty list with those that are kept. Who they are cannot be predicted, so it does not branch on that.
#[inline]
fn sift(found: &mut Slots, among: &[Slot], keep: impl Fn(Slot) -> bool) {
    found.extend_from_slice(among);
    let (list, mut kept) = (found.as_mut_slice(), 0);
    for &who in among {
        list[kept] = who;
        kept += usize::from(keep(who));
    }
    found.truncate(kept);
}
