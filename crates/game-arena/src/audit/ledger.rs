//! What is true of every state of a run: each copy and each item is accounted for.

use reliquary_pack::Id;
use reliquary_pool::Stock;

use crate::{content::Content, run::Table};

pub(crate) fn violations(content: &Content, table: &Table) -> Vec<String> {
    let (units, mut broken) = (|| table.units.iter().map(|(_, unit)| unit), Vec::new());
    for (id, left) in table.pool.left() {
        let on_show = table.shop.iter().filter(|card| **card == Some(id)).count() as u32;
        let owned: u32 = units().filter(|unit| unit.unit == id).map(|unit| unit.copies()).sum();
        let made = content.rules.shop.copies[content.units[id].cost as usize - 1];
        if left + on_show + owned != made {
            broken.push(format!("{id}: {left} in the pool, {on_show} on show and {owned} owned, of {made}"));
        }
    }
    let worn = units().flat_map(|unit| unit.items.items()).map(|&item| (item, 1));
    let held: u32 =
        table.inventory.iter().chain(worn).map(|(item, count)| count * basics_in(content, item)).sum();
    if held != table.pity.total() {
        broken.push(format!("the items hold {held} basics, but {} have dropped", table.pity.total()));
    }
    if table.fielded().count() > table.experience.level as usize {
        broken.push("more units are fielded than the level allows".into());
    }
    if table.units.iter().any(|(id, unit)| table.unit_at(unit.place) != Some(id)) {
        broken.push("two units share a place".into());
    }
    broken
}

fn basics_in(content: &Content, item: Id) -> u32 {
    content.items[item].parts.map_or(1, |parts| parts.into_iter().map(|part| basics_in(content, part)).sum())
}

#[cfg(test)]
mod tests {
    use reliquary_game_api::Game;

    use super::*;
    use crate::Arena;

    #[test]
    fn a_lost_copy_and_an_item_from_nowhere_are_noticed() {
        let content = Arena::pack().read(Arena::load).unwrap().content;
        let mut table = Arena::start(&content, 1).table;
        assert_eq!(violations(&content, &table).len(), 0);
        table.shop[0] = None;
        table.inventory.add(content.basics[0], 1);
        assert_eq!(violations(&content, &table).len(), 2);
    }
}
