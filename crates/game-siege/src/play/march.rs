//! Walking and basic attacks: the hero, then its allies, then the monsters.

use reliquary_combat::Slot;
use reliquary_effects::{Fixed, Flag, Stat, Stats};

use super::Fight;
use crate::lane::{Body, HERO, LONGEST, MOST_ROWS, PACE, Part, length_of};

/// How far somebody walks in one tick.
#[inline]
pub(crate) fn stride(stats: &Stats, tick_ms: u32) -> i32 {
    let per_second = stats[Stat::Speed].floor().min(10_000) as i32 * (PACE / 100);
    per_second * tick_ms as i32 / 1000
}

/// How far one can walk on this tick, which is nowhere when it is held.
#[inline]
fn freedom(fight: &Fight, who: Slot) -> i32 {
    let fighter = fight.fighter(who);
    let held = fighter.is(Flag::Stunned) || fighter.is(Flag::Rooted);
    if held { 0 } else { stride(fight.stats(who), fight.rules.content.tick_ms) }
}

fn walk(body: &mut Body, to: i32, stride: i32) {
    let step = (to - body.x).clamp(-stride, stride);
    (body.x, body.standing) = (body.x + step, step == 0);
    if step != 0 {
        body.faces_left = step < 0;
    }
}

/// Readies the next attack, and says whether it can be made.
#[inline]
fn charge(fight: &mut Fight, who: Slot, share: Fixed) -> bool {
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

fn attack(fight: &mut Fight, who: Slot, target: Slot) {
    let there = fight.space[target].x;
    let body = &mut fight.space[who];
    body.charge = (body.charge - Fixed::ONE).min(Fixed::ONE);
    if body.standing && there != body.x {
        body.faces_left = there < body.x;
    }
    fight.attack(who, target);
}

fn attack_nearest(fight: &mut Fight, who: Slot, share: Fixed) {
    if charge(fight, who, share) {
        let (x, range) = (fight.space[who].x, length_of(fight.stats(who)[Stat::Range]));
        let gaps = fight.space.foes().map(|(foe, body)| ((body.x - x).abs(), foe));
        let nearest = gaps.filter(|&(gap, foe)| gap <= range && fight.fighter(foe).is_targetable()).min();
        if let Some((_, target)) = nearest {
            attack(fight, who, target);
        }
    }
}

pub(super) fn hero(fight: &mut Fight) {
    if !fight.fighter(HERO).is_alive() {
        return;
    }
    let to = fight.rules.run.destination.map_or(fight.space[HERO].x, |to| fight.space.walkable(to));
    let stride = freedom(fight, HERO);
    walk(&mut fight.space[HERO], to, stride);
    let Body { x, standing, .. } = fight.space[HERO];
    fight.rules.run.destination.take_if(|_| x == to);
    let walking = fight.rules.content.rules.walking_attack_speed.share();
    attack_nearest(fight, HERO, if standing { Fixed::ONE } else { walking });
}

pub(super) fn allies(fight: &mut Fight) {
    let (content, hero) = (fight.rules.content, fight.space[HERO].x);
    let mut heel = hero;
    for index in 1..fight.rules.friends.len() {
        let who = fight.rules.friends[index];
        let Some(&Body { kind, x, fell: None, .. }) = fight.space.get(who) else { continue };
        let Some(ally) = content.allies.get(kind) else { continue };
        heel -= PACE * 3 / 4;
        let (roams, range) = (i32::from(ally.roams) * PACE, length_of(fight.stats(who)[Stat::Range]));
        let prey =
            (roams > 0).then(|| fight.space.nearest_foe(hero)).flatten().filter(|&(_, gap)| gap <= roams);
        let to = prey.map_or(fight.space.walkable(heel), |(prey, _)| {
            let there = fight.space[prey].x;
            x.clamp(there - range * 3 / 4, there + range * 3 / 4)
        });
        let stride = freedom(fight, who);
        walk(&mut fight.space[who], to, stride);
        fight.space[who].faces_left &= !fight.space[who].standing || prey.is_some();
        attack_nearest(fight, who, Fixed::ONE);
    }
}

/// The places where monsters stand still: a bit for each cell of each row. Those that shoot have a board of their
/// own, so that they block nobody who needs to get close.
#[derive(Default)]
struct Ranks([[u64; MOST_ROWS as usize]; 2]);

impl Ranks {
    /// The depth of one rank.
    const CELL: i32 = PACE * 3 / 5;
    /// Those who reach farther than this are shooters.
    const CLOSE: i32 = PACE * 3;

    #[inline]
    fn cell(x: i32) -> u64 {
        1 << (x.clamp(0, i32::from(LONGEST) * PACE) / Self::CELL)
    }

    #[inline]
    fn board(&mut self, range: i32) -> &mut [u64; MOST_ROWS as usize] {
        &mut self.0[usize::from(range > Self::CLOSE)]
    }
}

/// A row next to `row` in which none of `cells` is taken.
#[inline]
fn sidestep(board: &[u64], row: u8, rows: u8, cells: u64) -> Option<u8> {
    [row.wrapping_sub(1), row + 1]
        .into_iter()
        .find(|&side| side < rows && board[usize::from(side)] & cells == 0)
}

/// Monsters make for the hero, and queue behind those who stand in their way. Boards of bits keep that to one pass.
pub(super) fn monsters(fight: &mut Fight) {
    let (now, rows) = (fight.rules.run.tick, fight.space.rows);
    let (mut stood, mut stand) = (Ranks::default(), Ranks::default());
    for (who, body) in fight.space.foes().filter(|(_, body)| body.standing) {
        stood.board(length_of(fight.stats(who)[Stat::Range]))[usize::from(body.row)] |= Ranks::cell(body.x);
    }
    for who in fight.space.slots() {
        let Some(&Body { part: Part::Monster, fell: None, x, mut row, busy, standing, .. }) =
            fight.space.get(who)
        else {
            continue;
        };
        let (gap, range) = (fight.space[HERO].x - x, length_of(fight.stats(who)[Stat::Range]));
        let free = if busy > now { 0 } else { freedom(fight, who) };
        let mut step = (gap.abs() - range).clamp(0, free) * gap.signum();
        let (stood, stand) = (stood.board(range), stand.board(range));
        // Nothing holds up one that cannot be pushed about.
        let queues = !fight.fighter(who).is(Flag::Steadfast) && free > 0;
        let (here, ahead) = (Ranks::cell(x), Ranks::cell(x + gap.signum() * Ranks::CELL));
        let others = if standing { stand[usize::from(row)] } else { stood[usize::from(row)] };
        if queues && others & here != 0 {
            // Somebody else stands here: make way, to the side or else backwards.
            match sidestep(stood, row, rows, here) {
                Some(side) => row = side,
                None => step = (x - gap.signum() * free).clamp(0, fight.space.length) - x,
            }
        } else if queues && step != 0 && stood[usize::from(row)] & ahead != 0 {
            match sidestep(stood, row, rows, here | ahead) {
                Some(side) => row = side,
                None => step = 0,
            }
        }
        if step == 0 {
            stood[usize::from(row)] |= here;
            stand[usize::from(row)] |= here;
        }
        let body = &mut fight.space[who];
        (body.x, body.row, body.standing) = (x + step, row, step == 0);
        if free > 0 && gap != 0 {
            body.faces_left = gap < 0;
        }
        let in_reach = (gap - step).abs() <= range && fight.fighter(HERO).is_targetable();
        if busy <= now && charge(fight, who, Fixed::ONE) && in_reach {
            attack(fight, who, HERO);
        }
    }
}
