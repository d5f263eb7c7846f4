//! Where each fighter goes on a tick, and whom it attacks.

use reliquary_combat::Slot;
use reliquary_effects::{Fixed, Flag};

use super::{
    Body, Fight, HERO, PACE,
    movement::{attack, attack_nearest, charge, free_stride, range, walk},
    queues::{Queues, Step},
};
use crate::content::Ally;

/// The gap between the hero and the first ally at its heel, and between each ally and the next.
const HEEL_GAP: i32 = PACE * 3 / 4;
/// An ally runs until its prey is within this much of its range.
const CHASE_PER_CENT: i32 = 75;

/// The hero walks where it was told to, and attacks the nearest monster.
pub(super) fn hero(fight: &mut Fight) {
    if !fight.fighter(HERO).is_alive() {
        return;
    }
    let to = fight.rules.run.destination.map_or(fight.space[HERO].x, |to| fight.space.walkable(to));
    let stride = free_stride(fight, HERO);
    walk(&mut fight.space[HERO], to, stride);
    let Body { x, standing, .. } = fight.space[HERO];
    if x == to {
        fight.rules.run.destination = None;
    }
    let walking = fight.rules.content.rules.walking_attack_speed.share();
    attack_nearest(fight, HERO, if standing { Fixed::ONE } else { walking });
}

/// Allies keep to the hero's heel, unless they roam and a monster is near it.
pub(super) fn allies(fight: &mut Fight) {
    let content = fight.rules.content;
    let hero = fight.space[HERO].x;
    let mut heel = hero;
    for index in 1..fight.rules.friends.len() {
        let who = fight.rules.friends[index];
        let Some(&Body { kind, fell: None, .. }) = fight.space.get(who) else { continue };
        let Some(ally) = content.allies.get(kind) else { continue };
        heel -= HEEL_GAP;
        let chase = chase(fight, who, ally, hero);
        let to = chase.unwrap_or(fight.space.walkable(heel));
        let stride = free_stride(fight, who);
        let body = &mut fight.space[who];
        walk(body, to, stride);
        if body.standing && chase.is_none() {
            body.faces_left = false;
        }
        attack_nearest(fight, who, Fixed::ONE);
    }
}

/// Where an ally runs to attack the monster that is nearest to a hero at `hero`, if it roams that far.
fn chase(fight: &Fight, who: Slot, ally: &Ally, hero: i32) -> Option<i32> {
    if ally.roams == 0 {
        return None;
    }
    let (prey, _) = fight.space.nearest_foe(hero).filter(|&(_, gap)| gap <= i32::from(ally.roams) * PACE)?;
    let there = fight.space[prey].x;
    let near_enough = range(fight, who) * CHASE_PER_CENT / 100;
    Some(fight.space[who].x.clamp(there - near_enough, there + near_enough))
}

/// Monsters make for the hero, and queue behind those who stand in their way.
pub(super) fn monsters(fight: &mut Fight) {
    let mut queues = Queues::new(fight.space);
    for (who, body) in fight.space.foes().filter(|(_, body)| body.standing) {
        queues.for_range(range(fight, who)).note_stood(body);
    }
    for who in fight.space.slots() {
        if fight.space.get(who).is_some_and(Body::is_foe) {
            monster(fight, who, &mut queues);
        }
    }
}

#[inline]
fn monster(fight: &mut Fight, who: Slot, queues: &mut Queues) {
    let body = &fight.space[who];
    let gap = fight.space[HERO].x - body.x;
    let range = range(fight, who);
    let is_busy = body.busy_until > fight.rules.run.tick;
    let stride = if is_busy { 0 } else { free_stride(fight, who) };
    let queue = queues.for_range(range);
    let mut step = Step { by: (gap.abs() - range).clamp(0, stride) * gap.signum(), row: body.row };
    // Nothing holds up one that cannot be pushed about.
    if stride > 0 && !fight.fighter(who).is(Flag::Steadfast) {
        step = queue.give_way(body, step, gap.signum(), stride);
    }

    let body = &mut fight.space[who];
    body.x += step.by;
    body.row = step.row;
    body.standing = step.by == 0;
    if body.standing {
        queue.note_stands(body);
    }
    if stride > 0 && gap != 0 {
        body.faces_left = gap < 0;
    }

    let in_reach = (gap - step.by).abs() <= range && fight.fighter(HERO).is_targetable();
    let is_ready = !is_busy && charge(fight, who, Fixed::ONE);
    if is_ready && in_reach {
        attack(fight, who, HERO);
    }
}
