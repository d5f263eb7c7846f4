//! Walking and basic attacks, which work alike for everybody.

use reliquary_combat::Slot;
use reliquary_effects::{Fixed, Flag, Stat, Stats};

use super::{Body, Fight, PACE, length_of};

/// The speed at which somebody walks one pace in a second.
const SPEED_OF_A_PACE: i32 = 100;
const TOP_SPEED: i64 = 10_000;

/// How far somebody walks in one tick.
#[inline]
pub(crate) fn stride(stats: &Stats, tick_ms: u32) -> i32 {
    let per_second = stats[Stat::Speed].floor().min(TOP_SPEED) as i32 * (PACE / SPEED_OF_A_PACE);
    per_second * tick_ms as i32 / 1000
}

/// How far one can walk on this tick, which is nowhere when it is held.
#[inline]
pub(super) fn free_stride(fight: &Fight, who: Slot) -> i32 {
    let fighter = fight.fighter(who);
    let held = fighter.is(Flag::Stunned) || fighter.is(Flag::Rooted);
    if held { 0 } else { stride(fight.stats(who), fight.rules.content.tick_ms) }
}

pub(super) fn walk(body: &mut Body, to: i32, stride: i32) {
    let step = (to - body.x).clamp(-stride, stride);
    body.x += step;
    body.standing = step == 0;
    if step != 0 {
        body.faces_left = step < 0;
    }
}

/// How far somebody's basic attack reaches.
#[inline]
pub(super) fn range(fight: &Fight, who: Slot) -> i32 {
    length_of(fight.stats(who)[Stat::Range])
}

/// Readies the next attack at a share of the usual speed, and says whether it can be made.
#[inline]
pub(super) fn charge(fight: &mut Fight, who: Slot, share: Fixed) -> bool {
    let fighter = fight.fighter(who);
    if fighter.is(Flag::Stunned) || fighter.is(Flag::Disarmed) {
        return false;
    }
    let charge = fight.space[who].charge;
    if charge >= Fixed::ONE {
        // What was over is kept only by one who attacks at once.
        fight.space[who].charge = Fixed::ONE;
        return true;
    }
    let tick = Fixed::from_raw(Fixed::ONE.raw() / 1000 * i64::from(fight.rules.content.tick_ms));
    let gain = fight.stats(who)[Stat::AttackSpeed] * share * tick;
    fight.space[who].charge = charge + gain;
    charge + gain >= Fixed::ONE
}

pub(super) fn attack(fight: &mut Fight, who: Slot, target: Slot) {
    let there = fight.space[target].x;
    let body = &mut fight.space[who];
    body.charge = (body.charge - Fixed::ONE).min(Fixed::ONE);
    if body.standing && there != body.x {
        body.faces_left = there < body.x;
    }
    fight.attack(who, target);
}

pub(super) fn attack_nearest(fight: &mut Fight, who: Slot, share: Fixed) {
    if charge(fight, who, share) {
        let x = fight.space[who].x;
        let range = range(fight, who);
        let gaps = fight.space.foes().map(|(foe, body)| ((body.x - x).abs(), foe));
        let nearest = gaps.filter(|&(gap, foe)| gap <= range && fight.fighter(foe).is_targetable()).min();
        if let Some((_, target)) = nearest {
            attack(fight, who, target);
        }
    }
}
