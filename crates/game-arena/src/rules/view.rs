//! What a player may know, for checks, scenes and bots.

use reliquary_traits::Counts;

use super::{
    Cell, Unit, VisibleRun, count_synergies,
    fight::{Fielded, Setup},
    relics::perks,
    synergies_with,
};
use crate::content::{Content, Perks};

/// A run without its dice.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) run: &'a VisibleRun,
}

impl View<'_> {
    /// The coming fight.
    pub(crate) fn setup(&self) -> Setup {
        let run = self.run;
        let units = run.units.iter().filter_map(|(id, unit)| Some(Fielded::new(id, unit, unit.cell()?)));
        Setup {
            round: run.round,
            units: units.collect(),
            turrets: run.turrets.clone(),
            relics: run.relics.clone(),
            enemies: run.enemies.clone(),
        }
    }

    /// The traits of the units on the board.
    pub(crate) fn synergies(&self) -> Counts {
        let kinds = self.run.fielded().map(|(_, unit)| unit.unit);
        count_synergies(self.content, &synergies_with(self.content, &self.run.relics), kinds)
    }

    /// The perks of the relics held, together.
    pub(crate) fn perks(&self) -> Perks {
        perks(self.content, &self.run.relics)
    }

    /// The free cell that suits a unit's range best.
    pub(crate) fn natural_cell(&self, unit: &Unit) -> Option<Cell> {
        self.run.free_cell(self.content.units[unit.unit].is_melee())
    }
}
