//! A round's fight: who takes part, how it is played, and what simulating it can tell.

mod forecast;
mod muster;
mod referee;
mod schedule;

pub(crate) use forecast::{FORECAST_FIGHTS, Forecast, suggest};
pub(crate) use muster::{Entrant, Muster};
pub(crate) use referee::Referee;
use reliquary_items::Slots;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use crate::{
    content::Rules,
    run::{Cell, Command, Enemy, Held, Posting, Unit},
};

pub(crate) const TICK_MS: u32 = 100;

/// A fight's events, each with its tick.
pub(crate) type Log = Vec<(u32, reliquary_combat::Event)>;

/// All that decides a fight, but for its dice. Fighters take slots in this order: units, turrets, enemies.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub(crate) round: u32,
    pub(crate) units: Vec<Fielded>,
    pub(crate) turrets: Vec<Cell>,
    pub(crate) relics: Vec<Held>,
    pub(crate) enemies: Vec<Enemy>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fielded {
    pub(crate) id: u32,
    pub(crate) unit: Id,
    pub(crate) star: u8,
    pub(crate) items: Slots,
    pub(crate) cell: Cell,
}

impl Fielded {
    pub(crate) fn new(id: u32, unit: &Unit, cell: Cell) -> Self {
        Self { id, unit: unit.unit, star: unit.star, items: unit.items.clone(), cell }
    }
}

impl Lineup {
    /// The cells of the player's pieces: units, then turrets.
    pub(crate) fn layout(&self) -> Vec<Cell> {
        self.units.iter().map(|unit| unit.cell).chain(self.turrets.iter().copied()).collect()
    }

    fn headcount(&self) -> usize {
        self.units.len() + self.turrets.len() + self.enemies.len()
    }

    fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.units.iter_mut().map(|unit| &mut unit.cell).chain(&mut self.turrets)
    }

    /// Moves one of the player's pieces, swapping with any that is there.
    pub(crate) fn move_piece(&mut self, piece: usize, to: Cell) {
        let Some(left) = self.cells_mut().nth(piece).map(|cell| *cell) else { return };
        for (index, cell) in self.cells_mut().enumerate() {
            if index == piece || *cell == to {
                *cell = if index == piece { to } else { left };
            }
        }
    }

    /// The command that lays the board out like this.
    pub(crate) fn arrangement(&self) -> Command {
        let units = self.units.iter().map(|unit| Posting::new(unit.id, unit.cell)).collect();
        Command::Arrange { units, turrets: self.turrets.clone() }
    }
}

/// How a fight ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) won: bool,
    pub(crate) timed_out: bool,
    /// How many of the round's own monsters are left.
    pub(crate) survivors: u32,
    /// A bit for each of the round's monsters that is dead.
    fallen: u64,
    pub(crate) ticks: u32,
    /// The living fighters of each tick, summed.
    pub(crate) unit_ticks: u64,
    /// The HP and shield left on each side, the player's first.
    pub(crate) left: [i64; 2],
    /// The player's share of HP left less the monsters', in ten-thousandths.
    pub(crate) margin: i64,
}

impl Verdict {
    pub(crate) fn fell(&self, enemy: usize) -> bool {
        self.fallen >> enemy & 1 == 1
    }

    /// What the fight costs the player.
    pub(crate) fn hp_lost(&self, rules: &Rules, round: u32) -> u32 {
        match (self.won, rules.is_boss_round(round)) {
            (true, _) => 0,
            (false, true) => rules.loss.boss,
            (false, false) => rules.loss.per_monster.saturating_mul(self.survivors),
        }
    }
}
