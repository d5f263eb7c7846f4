//! All that the player can see of a run.

use std::collections::VecDeque;

use reliquary_economy::{Experience, Gold, Income};
use reliquary_effects::Fixed;
use reliquary_game_api::Pace;
use reliquary_items::{Bag, Owned, Pity, Slots};
use reliquary_pack::Id;
use reliquary_pool::Pool;
use reliquary_rng::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{History, Note};
use crate::fight::Lineup;

/// This many equal units merge.
pub(crate) const MERGE: usize = 3;
pub(crate) const TOP_STAR: u8 = 3;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) pace: Pace,
    pub(crate) round: u32,
    pub(crate) hp: u32,
    pub(crate) gold: Gold,
    pub(crate) experience: Experience,
    pub(crate) pool: Pool<Id>,
    pub(crate) shop: Vec<Option<Id>>,
    pub(crate) locked: bool,
    pub(crate) units: Owned<Unit>,
    pub(crate) turrets: Vec<Cell>,
    pub(crate) inventory: Bag,
    pub(crate) pity: Pity,
    pub(crate) relics: Vec<Held>,
    /// Relics to choose from before the next fight.
    pub(crate) offer: Vec<Held>,
    pub(crate) enemies: Vec<Enemy>,
    /// The units marked in the team planner.
    pub(crate) wanted: Vec<Id>,
    pub(crate) forecast: bool,
    pub(crate) history: History,
    pub(crate) last: Option<LastFight>,
    /// The latest first.
    pub(crate) recent: VecDeque<Note>,
}

/// A square of the board, from the top left. The player has rows 4 to 7.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    /// The column, 0 to 7.
    pub(crate) x: u8,
    /// The row, 0 to 7.
    pub(crate) y: u8,
}

impl Cell {
    pub(crate) const FRONT_ROW: u8 = 4;
    pub(crate) const BACK_ROW: u8 = 7;
    /// The columns, from the middle outwards.
    pub(crate) const COLUMNS: [u8; 8] = [3, 4, 2, 5, 1, 6, 0, 7];

    pub(crate) fn is_players(self) -> bool {
        self.x < 8 && (Self::FRONT_ROW..=Self::BACK_ROW).contains(&self.y)
    }

    pub(crate) fn in_rows(rows: [u8; 4]) -> impl Iterator<Item = Self> + Clone {
        rows.into_iter().flat_map(|y| Self::COLUMNS.map(|x| Self { x, y }))
    }

    /// The player's cells, in the order in which melee or ranged units would take them.
    pub(crate) fn preferred(melee: bool) -> impl Iterator<Item = Self> + Clone {
        Self::in_rows(if melee { [4, 5, 6, 7] } else { [7, 6, 5, 4] })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    Bench(u8),
    Board(Cell),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub(crate) unit: Id,
    pub(crate) star: u8,
    pub(crate) place: Place,
    pub(crate) items: Slots,
}

impl Unit {
    pub(crate) fn cell(&self) -> Option<Cell> {
        if let Place::Board(cell) = self.place { Some(cell) } else { None }
    }

    pub(crate) fn copies(&self) -> u32 {
        copies(self.star)
    }
}

/// The copies inside a unit of this star.
pub(crate) fn copies(star: u8) -> u32 {
    (MERGE as u32).pow(u32::from(star) - 1)
}

/// A relic, with what it multiplies the team's HP and power by.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Held {
    pub(crate) relic: Id,
    pub(crate) might: Fixed,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Enemy {
    pub(crate) monster: Id,
    pub(crate) rank: Rank,
    pub(crate) cell: Cell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rank {
    Minion,
    Normal,
    Elite,
    Boss,
}

/// Enough to play the last fight again, exactly: its recap and replay are worked out when they are asked for.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct LastFight {
    pub(crate) lineup: Lineup,
    /// Its own dice, which no later fight uses.
    pub(crate) dice: Stream,
    pub(crate) won: bool,
    pub(crate) hp_lost: u32,
    pub(crate) income: Income,
    pub(crate) relic_gold: Gold,
    pub(crate) drops: Vec<Id>,
}

impl Table {
    pub(crate) fn fielded(&self) -> impl Iterator<Item = (u32, &Unit)> + Clone {
        self.units.iter().filter(|(_, unit)| unit.cell().is_some())
    }

    pub(crate) fn unit_at(&self, place: Place) -> Option<u32> {
        self.units.iter().find(|(_, unit)| unit.place == place).map(|(id, _)| id)
    }

    pub(crate) fn free_bench_slot(&self, bench: u8) -> Option<u8> {
        let slot_bit =
            |(_, unit): (u32, &Unit)| if let Place::Bench(slot) = unit.place { 1u32 << slot } else { 0 };
        let first = self.units.iter().map(slot_bit).fold(0, |taken, bit| taken | bit).trailing_ones() as u8;
        (first < bench).then_some(first)
    }

    pub(crate) fn free_cell(&self, melee: bool) -> Option<Cell> {
        Cell::preferred(melee)
            .find(|cell| self.unit_at(Place::Board(*cell)).is_none() && !self.turrets.contains(cell))
    }

    /// The owned units of one kind and star, the oldest first.
    pub(crate) fn equals(&self, kind: Id, star: u8) -> impl Iterator<Item = (u32, &Unit)> + Clone {
        self.units.iter().filter(move |(_, unit)| unit.star == star && unit.unit == kind)
    }

    /// The star that one more copy of a unit would end up at.
    pub(crate) fn star_if_bought(&self, kind: Id) -> u8 {
        (1..TOP_STAR).find(|&star| self.equals(kind, star).count() < MERGE - 1).unwrap_or(TOP_STAR)
    }
}
