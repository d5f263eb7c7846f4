//! Moving units and turrets, and handling items.

use reliquary_items::Forge;
use reliquary_pack::Id;

use super::{Cell, Note, Place, Posting, Turn};

/// A team never has more turrets than this, so that there is always a free cell.
const MOST_TURRETS: usize = 8;

impl Turn<'_> {
    fn set_place(&mut self, id: u32, place: Place) -> Option<Place> {
        self.table.units.get_mut(id).map(|unit| std::mem::replace(&mut unit.place, place))
    }

    pub(super) fn put(&mut self, id: u32, place: Place) {
        let other = self.table.unit_at(place);
        let Some(left) = self.set_place(id, place) else { return };
        if let Some(other) = other {
            self.set_place(other, left);
        }
        if let Some(turret) = self.table.turrets.iter().position(|&cell| Place::Board(cell) == place) {
            let aside = if let Place::Board(cell) = left { Some(cell) } else { self.table.free_cell(false) };
            self.table.turrets[turret] = aside.unwrap_or(self.table.turrets[turret]);
        }
        self.note(Note::Rearranged);
    }

    pub(super) fn move_turret(&mut self, turret: usize, cell: Cell) {
        let left = self.table.turrets[turret];
        if let Some(id) = self.table.unit_at(Place::Board(cell)) {
            self.set_place(id, Place::Board(left));
        }
        if let Some(other) = self.table.turrets.iter_mut().find(|other| **other == cell) {
            *other = left;
        }
        self.table.turrets[turret] = cell;
        self.note(Note::Rearranged);
    }

    pub(super) fn arrange(&mut self, units: &[Posting], turrets: &[Cell]) {
        let is_listed = |id: &u32| units.iter().any(|posting| posting.id == *id);
        let leaving: Vec<_> = self.table.fielded().map(|(id, _)| id).filter(|id| !is_listed(id)).collect();
        for posting in units {
            self.set_place(posting.id, Place::Board(posting.cell()));
        }
        for id in leaving {
            if let Some(slot) = self.table.free_bench_slot(self.content.rules.bench) {
                self.set_place(id, Place::Bench(slot));
            }
        }
        self.table.turrets = turrets.to_vec();
        self.note(Note::Rearranged);
    }

    /// Fields bench units, from the left, if the board is empty.
    pub(super) fn field_bench(&mut self) {
        if self.table.fielded().next().is_some() {
            return;
        }
        let bench = (0..self.content.rules.bench).filter_map(|slot| self.table.unit_at(Place::Bench(slot)));
        for id in bench.take(self.table.experience.level as usize).collect::<Vec<_>>() {
            if let Some(cell) = self.table.units.get(id).and_then(|unit| self.view().natural_cell(unit)) {
                self.set_place(id, Place::Board(cell));
            }
        }
        self.settle_turrets();
    }

    /// Adds or removes turrets until there are as many as the synergies give.
    pub(super) fn settle_turrets(&mut self) {
        let due = self.content.turrets(&self.view().synergies()).take(MOST_TURRETS).count();
        self.table.turrets.truncate(due);
        while self.table.turrets.len() < due
            && let Some(cell) = self.table.free_cell(false)
        {
            self.table.turrets.push(cell);
        }
    }

    /// Moves an item from the inventory to a unit, if there is room.
    pub(super) fn equip(&mut self, id: u32, item: Id) {
        let Some(unit) = self.table.units.get_mut(id) else { return };
        let room = self.content.rules.items.per_unit.into();
        let Some(fit) = unit.items.with(item, room, &self.content.recipes) else { return };
        unit.items = fit.slots;
        self.table.inventory.take(item, 1);
        self.note(Note::Equipped { id, item });
        if fit.result != item {
            self.note(Note::Combined { item: fit.result });
        }
    }

    pub(super) fn unequip(&mut self, id: u32, item: Id) {
        if self.table.units.get_mut(id).is_some_and(|unit| unit.items.take(item)) {
            self.table.inventory.add(item, 1);
            self.note(Note::Unequipped { id, item });
        }
    }

    pub(super) fn combine(&mut self, item: Id, with: Id) {
        let Some(made) = self.content.recipes.combine(item, with) else { return };
        self.table.inventory.take(item, 1);
        self.table.inventory.take(with, 1);
        self.table.inventory.add(made, 1);
        self.note(Note::Combined { item: made });
    }
}
