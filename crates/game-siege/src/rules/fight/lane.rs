//! Where everybody stands. Only the distance along the lane counts for reach; rows decide who can get to the front.

use std::ops::{Index, IndexMut};

use reliquary_combat::{Shift, Slot, Space, Spot};
use reliquary_effects::{Area, Fixed};
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use crate::content::LONGEST_LANE;

/// Positions are in thousandths of a pace.
pub(crate) const PACE: i32 = 1000;
/// The hero joins first.
pub(crate) const HERO: Slot = Slot(0);
/// How far from another a fighter stops when it is pulled or leaps to its side.
const BESIDE: i32 = PACE * 3 / 4;

/// A number of paces as a length on the lane.
#[inline]
pub(crate) fn length_of(paces: Fixed) -> i32 {
    let length = paces.raw() / (Fixed::ONE.raw() / i64::from(PACE));
    length.clamp(0, i64::from(LONGEST_LANE) * i64::from(PACE)) as i32
}

/// What part somebody plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Hero,
    Companion,
    Summon,
    Monster,
}

/// What the lane knows of a fighter.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) kind: Id,
    pub(crate) part: Part,
    pub(crate) x: i32,
    pub(crate) row: u8,
    pub(crate) faces_left: bool,
    /// Whether it stood still on the last tick.
    pub(crate) standing: bool,
    /// How ready its next attack is. It attacks at 1.
    pub(crate) charge: Fixed,
    /// The tick on which it died.
    pub(crate) fell: Option<u32>,
    /// The tick on which it goes, if it was summoned for a time.
    pub(crate) leaves: Option<u32>,
    /// It is busy with channelled ground until this tick.
    #[serde(rename = "busy")]
    pub(crate) busy_until: u32,
}

impl Body {
    pub(crate) fn new(kind: Id, part: Part, x: i32, row: u8) -> Self {
        Self {
            kind,
            part,
            x,
            row,
            faces_left: part == Part::Monster,
            standing: false,
            charge: Fixed::ZERO,
            fell: None,
            leaves: None,
            busy_until: 0,
        }
    }

    #[inline]
    pub(crate) fn is_foe(&self) -> bool {
        self.part == Part::Monster && self.fell.is_none()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Lane {
    pub(crate) length: i32,
    pub(crate) rows: u8,
    /// Summons find no room beyond this slot.
    room: usize,
    /// By slot.
    bodies: Vec<Option<Body>>,
}

impl Lane {
    /// Slots beyond the most monsters, for allies and the fallen.
    const SPARE_ROOM: usize = 64;

    pub(crate) fn new(paces: u8, rows: u8, most_monsters: u16) -> Self {
        let room = usize::from(most_monsters) + Self::SPARE_ROOM;
        Self { length: i32::from(paces) * PACE, rows, room, bodies: Vec::new() }
    }

    pub(crate) fn place(&mut self, who: Slot, body: Option<Body>) {
        if self.bodies.len() <= who.index() {
            self.bodies.resize(who.index() + 1, None);
        }
        self.bodies[who.index()] = body;
    }

    #[inline]
    pub(crate) fn get(&self, who: Slot) -> Option<&Body> {
        self.bodies.get(who.index())?.as_ref()
    }

    /// Every slot that may hold a body.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.bodies.len() as u16).map(Slot)
    }

    #[inline]
    pub(crate) fn bodies(&self) -> impl Iterator<Item = (Slot, &Body)> + Clone {
        self.bodies.iter().enumerate().filter_map(|(index, body)| Some((Slot(index as u16), body.as_ref()?)))
    }

    /// The living monsters.
    #[inline]
    pub(crate) fn foes(&self) -> impl Iterator<Item = (Slot, &Body)> + Clone {
        self.bodies().filter(|(_, body)| body.is_foe())
    }

    /// The living monster nearest to `x`, and how far off it is.
    pub(crate) fn nearest_foe(&self, x: i32) -> Option<(Slot, i32)> {
        self.foes().map(|(who, body)| (who, (body.x - x).abs())).min_by_key(|&(_, gap)| gap)
    }

    /// The living monster at which the hero's cards are aimed.
    pub(crate) fn nearest_to_hero(&self) -> Option<Slot> {
        self.nearest_foe(self[HERO].x).map(|(who, _)| who)
    }

    /// The nearest place to `x` where the hero can stand.
    pub(crate) fn walkable(&self, x: i32) -> i32 {
        x.clamp(PACE / 2, self.length - PACE / 2)
    }

    fn x(&self, who: Slot) -> i32 {
        self.get(who).map_or(0, |body| body.x)
    }

    /// 1 if `to` lies to the right of `from`, -1 if to the left. On one spot, the way that `from` faces.
    fn heading(&self, from: Slot, to: Slot) -> i32 {
        match (self.x(to) - self.x(from)).signum() {
            0 if self.get(from).is_some_and(|body| body.faces_left) => -1,
            0 => 1,
            sign => sign,
        }
    }
}

impl Index<Slot> for Lane {
    type Output = Body;

    #[inline]
    fn index(&self, who: Slot) -> &Body {
        self.get(who).expect("every fighter has a body")
    }
}

impl IndexMut<Slot> for Lane {
    #[inline]
    fn index_mut(&mut self, who: Slot) -> &mut Body {
        self.bodies[who.index()].as_mut().expect("every fighter has a body")
    }
}

impl Space for Lane {
    fn spot(&self, who: Slot) -> Spot {
        Spot { x: self.x(who), y: self.get(who).map_or(0, |body| body.row.into()) }
    }

    #[inline]
    fn distance(&self, a: Slot, b: Slot) -> u32 {
        self.x(a).abs_diff(self.x(b)).div_ceil(PACE as u32)
    }

    fn covers(&self, area: Area, source: Slot, target: Slot, who: Slot) -> bool {
        let paces = match area {
            Area::Line(paces) | Area::Cone(paces) => paces,
            Area::Circle(_) | Area::Chain(_) => return false,
        };
        let ahead = (self.x(who) - self.x(source)) * self.heading(source, target);
        (0..=i32::from(paces) * PACE).contains(&ahead)
    }

    fn shift(&mut self, who: Slot, how: Shift, anchor: Slot) -> bool {
        let from = self.x(who);
        let there = self.x(anchor);
        let toward = self.heading(who, anchor);
        let to = match how {
            Shift::Toward(paces) => {
                from + toward * (i32::from(paces) * PACE).min((there - from).abs() - BESIDE).max(0)
            }
            Shift::Away(paces) => from - toward * i32::from(paces) * PACE,
            // Monsters leap over the hero; the hero lands in front of its prey.
            Shift::Beside if self[who].part == Part::Monster => there + toward * BESIDE,
            Shift::Beside => there - toward * BESIDE,
        };
        self[who].x = self.walkable(to);
        self[who].x != from
    }

    fn enter(&mut self, who: Slot, near: Slot) -> bool {
        let Some(&body) = self.get(near).filter(|_| who.index() < self.room) else { return false };
        if who != near {
            let row = ((usize::from(body.row) + who.index()) % usize::from(self.rows)) as u8;
            self.place(who, Some(Body { row, ..body }));
        }
        true
    }

    fn leave(&mut self, _: Slot) {}
}
