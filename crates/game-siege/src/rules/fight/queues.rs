//! How monsters queue behind those who stand in their way. Boards of bits keep that to one pass a tick.

use super::{Body, Lane, PACE};
use crate::content::{LONGEST_LANE, MOST_ROWS};

/// The depth of one rank of monsters.
const CELL: i32 = PACE * 3 / 5;
/// Those who reach farther than this are shooters.
const MELEE_RANGE: i32 = PACE * 3;

/// A bit for each cell of each row.
type Board = [u64; MOST_ROWS as usize];

#[inline]
fn cell(x: i32) -> u64 {
    1 << (x.clamp(0, i32::from(LONGEST_LANE) * PACE) / CELL)
}

/// How far a monster walks on a tick, and the row in which it ends.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) by: i32,
    pub(super) row: u8,
}

/// Shooters queue apart, so that they block nobody who needs to get close.
pub(super) struct Queues {
    melee: Queue,
    shooters: Queue,
}

impl Queues {
    pub(super) fn new(lane: &Lane) -> Self {
        let empty = || Queue {
            taken: Board::default(),
            settled: Board::default(),
            rows: lane.rows,
            length: lane.length,
        };
        Self { melee: empty(), shooters: empty() }
    }

    #[inline]
    pub(super) fn for_range(&mut self, range: i32) -> &mut Queue {
        if range > MELEE_RANGE { &mut self.shooters } else { &mut self.melee }
    }
}

/// The places where monsters stand still.
pub(super) struct Queue {
    /// Where one stood on the last tick, or stands on this one.
    taken: Board,
    /// Where one has had its turn on this tick, and stands.
    settled: Board,
    rows: u8,
    length: i32,
}

impl Queue {
    /// Notes a monster that stood still on the last tick.
    #[inline]
    pub(super) fn note_stood(&mut self, body: &Body) {
        self.taken[usize::from(body.row)] |= cell(body.x);
    }

    /// Notes a monster that stands still on this tick.
    #[inline]
    pub(super) fn note_stands(&mut self, body: &Body) {
        self.note_stood(body);
        self.settled[usize::from(body.row)] |= cell(body.x);
    }

    /// The step that a monster takes in place of the one that it `wants`. The hero is in the direction `heading`.
    #[inline]
    pub(super) fn give_way(&self, body: &Body, wants: Step, heading: i32, stride: i32) -> Step {
        let row = usize::from(body.row);
        let here = cell(body.x);
        let ahead = cell(body.x + heading * CELL);
        // One that stood has a bit of its own in `taken`.
        let others = if body.standing { self.settled[row] } else { self.taken[row] };
        if others & here != 0 {
            let back = (body.x - heading * stride).clamp(0, self.length) - body.x;
            self.sidestep(wants, here).unwrap_or(Step { by: back, ..wants })
        } else if wants.by != 0 && self.taken[row] & ahead != 0 {
            self.sidestep(wants, here | ahead).unwrap_or(Step { by: 0, ..wants })
        } else {
            wants
        }
    }

    /// The same step in a neighbouring row in which none of `cells` is taken.
    #[inline]
    fn sidestep(&self, step: Step, cells: u64) -> Option<Step> {
        let is_free = |row: &u8| *row < self.rows && self.taken[usize::from(*row)] & cells == 0;
        let row = [step.row.wrapping_sub(1), step.row + 1].into_iter().find(is_free)?;
        Some(Step { row, ..step })
    }
}
