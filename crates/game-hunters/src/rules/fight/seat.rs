//! One fighter on the field: its place, its action bar, and what only a hunter or a beast has.

use reliquary_combat::{Side, Slot};
use reliquary_effects::Fixed;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use super::Name;
use crate::content::{Content, Mode, Move};

/// One fighter.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: Name,
    /// Where it stands among its own sort. A corpse whose place was needed has none, and is out of the fight.
    pub(crate) place: Option<u8>,
    pub(crate) charge: Fixed,
    /// The charge at which it acts.
    pub(crate) full: Fixed,
    pub(crate) part: Part,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Hunter(SeatedHunter),
    Beast(Beast),
}

/// A hunter in a fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatedHunter {
    pub(crate) id: Id,
    pub(crate) class: Id,
    pub(crate) mode: Mode,
    pub(crate) stamina: Fixed,
    /// Each skill, with how many more actions it must wait. The first is the free one.
    pub(crate) skills: Vec<(Id, u8)>,
    /// Whether their turn had come when the player switched away, so that it is still the player's to take.
    #[serde(default)]
    pub(crate) keeps_turn: bool,
}

/// A monster or a shadow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Beast {
    pub(crate) monster: Id,
    /// The number of the stored shadow that it is.
    pub(crate) shadow: Option<u32>,
    /// How many moves it has made.
    pub(crate) moves_made: u32,
    /// Whom its next move is for.
    pub(crate) aim: Option<Slot>,
    /// How many extractions have been tried on it.
    pub(crate) attempts: u8,
    pub(crate) died_marked: bool,
    pub(crate) extracted: bool,
}

impl Beast {
    pub(crate) fn new(monster: Id, shadow: Option<u32>) -> Self {
        Self { monster, shadow, moves_made: 0, aim: None, attempts: 0, died_marked: false, extracted: false }
    }

    pub(crate) fn next_move_id(&self, content: &Content) -> Id {
        let moves = &content.monsters[self.monster].moves;
        moves[self.moves_made as usize % moves.len()]
    }

    pub(crate) fn next_move<'a>(&self, content: &'a Content) -> &'a Move {
        &content.moves[self.next_move_id(content)]
    }

    pub(crate) fn side(&self) -> Side {
        if self.shadow.is_some() { Side::Player } else { Side::Monsters }
    }
}

impl Seat {
    pub(crate) fn new(content: &Content, name: Name, place: u8, part: Part) -> Self {
        let mut seat = Self { name, place: Some(place), charge: Fixed::ZERO, full: Fixed::ONE, part };
        seat.restart(content);
        seat
    }

    /// Empties its bar, and sizes it for what comes next.
    pub(crate) fn restart(&mut self, content: &Content) {
        let stretch = self.beast().map_or(Fixed::ONE, |beast| beast.next_move(content).time);
        self.charge = Fixed::ZERO;
        self.full = content.rules.fight.full_bar() * stretch;
    }

    /// Moves a beast on to its next move.
    pub(crate) fn move_on(&mut self, content: &Content) {
        if let Part::Beast(beast) = &mut self.part {
            beast.moves_made = beast.moves_made.wrapping_add(1);
            beast.aim = None;
        }
        self.restart(content);
    }

    /// Fills its bar by this much, or sets it back.
    pub(crate) fn add_charge(&mut self, charge: Fixed) {
        self.charge = (self.charge + charge).clamp(Fixed::ZERO, self.full);
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.charge >= self.full
    }

    /// How full its bar is, from 0 to 1.
    pub(crate) fn fill(&self) -> Fixed {
        self.charge / self.full
    }

    pub(crate) fn hunter(&self) -> Option<&SeatedHunter> {
        if let Part::Hunter(hunter) = &self.part { Some(hunter) } else { None }
    }

    pub(crate) fn beast(&self) -> Option<&Beast> {
        if let Part::Beast(beast) = &self.part { Some(beast) } else { None }
    }

    pub(crate) fn side(&self) -> Side {
        self.beast().map_or(Side::Player, Beast::side)
    }
}
