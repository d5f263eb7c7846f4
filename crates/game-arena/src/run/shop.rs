//! Buying, merging and selling.

use reliquary_economy::Purse;
use reliquary_items::Slots;
use reliquary_pack::Id;
use reliquary_pool::Stock;

use super::{Note, Place, TOP_STAR, Turn, Unit, table::MERGE};

impl Turn<'_> {
    /// Returns the cards on show to the pool, and deals new ones.
    pub(super) fn deal(&mut self) {
        let table = &mut *self.table;
        for card in table.shop.iter().flatten() {
            table.pool.put_back(*card, 1);
        }
        let odds = self.content.rules.odds_at(table.experience.level);
        table.shop.fill_with(|| table.pool.draw(odds, &mut self.secrets.shop));
        table.locked = false;
    }

    pub(super) fn reroll(&mut self) {
        self.table.gold.pay(self.content.rules.shop.reroll);
        self.deal();
        self.note(Note::Rerolled);
    }

    pub(super) fn buy_xp(&mut self) {
        self.table.gold.pay(self.content.rules.xp.price);
        self.gain_xp(self.content.rules.xp.bought.get());
    }

    pub(super) fn gain_xp(&mut self, xp: u32) {
        let levels = self.table.experience.gain(xp, &self.content.rules.xp.to_leave);
        self.note(Note::XpGained { xp });
        if levels > 0 {
            self.note(Note::LevelReached { level: self.table.experience.level });
        }
    }

    pub(super) fn buy(&mut self, slot: usize) {
        let Some(unit) = self.table.shop[slot].take() else { return };
        let (cost, bench) = (self.content.units[unit].cost, self.content.rules.bench);
        self.table.gold.pay(cost);
        // With a full bench it stands just past the end, until the merge that allowed the purchase takes it.
        let place = Place::Bench(self.table.free_bench_slot(bench).unwrap_or(bench));
        let id = self.table.units.add(Unit { unit, star: 1, place, items: Slots::default() });
        self.note(Note::Bought { id, unit, cost });
        (1..TOP_STAR).for_each(|star| self.merge(unit, star));
    }

    /// Merges into the copy on the board, or else the oldest. Items that it has no room for go to the inventory.
    fn merge(&mut self, kind: Id, star: u8) {
        let equals = self.table.equals(kind, star);
        if equals.clone().count() < MERGE {
            return;
        }
        let mut ids: Vec<_> = equals.map(|(id, unit)| (unit.cell().is_none(), id)).collect();
        ids.sort_unstable();
        let id = ids[0].1;
        let Some(kept) = self.table.units.get_mut(id) else { return };
        kept.star += 1;
        self.note(Note::Merged { id, unit: kind, star: star + 1 });
        for (_, other) in &ids[1..MERGE] {
            let Some(other) = self.table.units.remove(*other) else { continue };
            for &item in other.items.items() {
                self.table.inventory.add(item, 1);
                self.equip(id, item);
            }
        }
    }

    pub(super) fn sell(&mut self, id: u32) {
        let Some(unit) = self.table.units.remove(id) else { return };
        let gold = self.view().resale(&unit);
        self.table.gold.earn(gold);
        self.table.pool.put_back(unit.unit, unit.copies());
        unit.items.items().iter().for_each(|&item| self.table.inventory.add(item, 1));
        self.note(Note::Sold { id, unit: unit.unit, gold });
    }
}
