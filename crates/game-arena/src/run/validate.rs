//! Whether a run that was read from a save fits its content.

use reliquary_game_api::fit::{Fit, counts, distinct, known, require, within};
use reliquary_items::Slots;
use reliquary_pack::Id;
use reliquary_pool::Stock;

use super::{Cell, LastFight, Note, Place, Run, TOP_STAR, Table, View};
use crate::{content::Content, fight::Lineup};

impl Run {
    pub(crate) fn validate(&self, content: &Content) -> Fit {
        let (table, rules) = (&self.table, &content.rules);
        within(table.hp, 0..=rules.start.hp.get(), "HP")?;
        within(
            table.experience.level,
            1..=rules.xp.to_leave.top().max(rules.start.level.get()),
            "the level",
        )?;
        counts(table.history.iter().map(|fought| fought.round), "a round that was fought")?;
        shop(content, table)?;
        belongings(content, table)?;
        lineup(content, &View { content, table }.lineup())?;
        table.recent.iter().try_for_each(|recent| note(content, recent))?;
        table.last.iter().try_for_each(|last| last_fight(content, last))?;
        let carriers = &self.secrets.carriers;
        require(
            carriers.iter().all(|&carrier| carrier < table.enemies.len()),
            "an item is carried by no monster",
        )
    }
}

fn shop(content: &Content, table: &Table) -> Fit {
    require(
        table.shop.len() == usize::from(content.rules.shop.slots),
        "the shop has the wrong number of slots",
    )?;
    let kinds = table.shop.iter().flatten().chain(&table.wanted).copied();
    known(&content.units, kinds.chain(table.pool.left().map(|(kind, _)| kind)), "unit")?;
    for (kind, left) in table.pool.left() {
        let made = content.rules.shop.copies[content.units[kind].cost as usize - 1];
        within(left, 0..=made, "a number of copies in the pool")?;
    }
    known(&content.relics, table.offer.iter().map(|offered| offered.relic), "relic")
}

fn belongings(content: &Content, table: &Table) -> Fit {
    let rules = &content.rules;
    require(table.units.iter().is_sorted_by(|(a, _), (b, _)| a < b), "the units are not numbered in order")?;
    let mut bench = Vec::new();
    for (_, owned) in table.units.iter() {
        unit(content, owned.unit, owned.star, &owned.items)?;
        if let Place::Bench(slot) = owned.place {
            require(slot < rules.bench, "a unit is past the end of the bench")?;
            bench.push(slot);
        }
    }
    distinct(bench, "two units share a bench slot")?;
    known(&content.items, table.inventory.iter().map(|(item, _)| item), "item")?;
    let most_each_round = rules.drops.normal.len().max(rules.drops.boss.len()) as u64;
    let held = table.inventory.iter().map(|(_, count)| u64::from(count)).sum();
    within(held, 0..=most_each_round * u64::from(rules.rounds.count), "the number of spare items")
}

fn unit(content: &Content, kind: Id, star: u8, items: &Slots) -> Fit {
    known(&content.units, [kind], "unit")?;
    within(star, 1..=TOP_STAR, "a unit's star")?;
    known(&content.items, items.items().iter().copied(), "item")?;
    require(items.items().len() <= content.rules.items.per_unit.into(), "a unit holds too many items")
}

fn lineup(content: &Content, lineup: &Lineup) -> Fit {
    within(lineup.round, 1..=content.rules.rounds.count, "the round")?;
    lineup.units.iter().try_for_each(|it| unit(content, it.unit, it.star, &it.items))?;
    known(&content.relics, lineup.relics.iter().map(|held| held.relic), "relic")?;
    distinct(lineup.relics.iter().map(|held| held.relic), "a relic is held twice")?;
    known(&content.monsters, lineup.enemies.iter().map(|enemy| enemy.monster), "monster")?;
    let (own, theirs) = (lineup.layout(), Vec::from_iter(lineup.enemies.iter().map(|enemy| enemy.cell)));
    let is_monsters = |cell: &Cell| Cell::COLUMNS.contains(&cell.x) && cell.y < Cell::FRONT_ROW;
    let are_in_place = own.iter().all(|cell| cell.is_players()) && theirs.iter().all(is_monsters);
    require(are_in_place, "somebody is off their side of the board")?;
    distinct(own.iter().chain(&theirs).map(|cell| (cell.x, cell.y)), "two fighters share a cell")
}

fn last_fight(content: &Content, last: &LastFight) -> Fit {
    lineup(content, &last.lineup)?;
    known(&content.items, last.drops.iter().copied(), "item")
}

fn note(content: &Content, note: &Note) -> Fit {
    match *note {
        Note::Merged { unit, .. } | Note::Sold { unit, .. } => known(&content.units, [unit], "unit"),
        Note::Combined { item } | Note::ItemDropped { item } => known(&content.items, [item], "item"),
        Note::RelicChosen { relic } => known(&content.relics, [relic], "relic"),
        _ => require(note.is_news(), "the recent events hold one that is never kept"),
    }
}
