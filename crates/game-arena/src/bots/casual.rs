//! A sensible newcomer: buys pairs, fills the board and equips what drops. It keeps no gold for interest, and
//! thinks of neither synergies, recipes nor positions.

use reliquary_game_api::{Bot, Sight, Step};
use reliquary_rng::{Dice, Stream};

use crate::{
    Arena,
    run::{Cell, Command, TOP_STAR, Unit, View},
};

pub(super) struct Casual;

impl Bot<Arena> for Casual {
    fn decide(&mut self, sight: &Sight<'_, Arena>, dice: &mut Stream) -> Step<Command> {
        let view = sight.view();
        let relic = dice.pick(&view.table.offer).map(|offered| Command::ChooseRelic { relic: offered.relic });
        let command = relic.or_else(|| field(view)).or_else(|| equip(view)).or_else(|| shop(view));
        Step::Command(command.unwrap_or(Command::Fight {}))
    }
}

/// A newcomer goes by stars, then by price.
fn rating(view: View<'_>, unit: &Unit) -> u32 {
    u32::from(unit.star) * 3 + view.content.units[unit.unit].cost
}

fn field(view: View<'_>) -> Option<Command> {
    let table = view.table;
    let benched = table.units.iter().filter(|(_, unit)| unit.cell().is_none());
    let (id, best) = benched.max_by_key(|(_, unit)| rating(view, unit))?;
    let Cell { x, y } = if table.fielded().count() < table.experience.level as usize {
        view.natural_cell(best)?
    } else {
        let (_, worst) = table.fielded().min_by_key(|(_, unit)| rating(view, unit))?;
        worst.cell().filter(|_| rating(view, worst) < rating(view, best))?
    };
    Some(Command::Place { id, x, y })
}

fn equip(view: View<'_>) -> Option<Command> {
    let table = view.table;
    let mut benched = table.units.iter().filter(|(_, unit)| unit.cell().is_none());
    if let Some((id, &item)) = benched.find_map(|(id, unit)| Some((id, unit.items.items().first()?))) {
        return Some(Command::Unequip { id, item });
    }
    let mut units: Vec<_> = table.fielded().collect();
    units.sort_by_key(|(_, unit)| !rating(view, unit));
    let pairs = table
        .inventory
        .iter()
        .flat_map(|(item, _)| units.iter().map(move |&(id, _)| Command::Equip { id, item }));
    pairs.into_iter().find(|command| view.check(command).is_ok())
}

fn shop(view: View<'_>) -> Option<Command> {
    let (table, content) = (view.table, view.content);
    let allowed = |command: Command| view.check(&command).is_ok().then_some(command);
    let is_short = table.units.iter().count() < table.experience.level as usize;
    let weakest = table.fielded().map(|(_, unit)| rating(view, unit)).min().unwrap_or(0);
    for (slot, kind) in (0..).zip(&table.shop).filter_map(|(slot, card)| Some((slot, (*card)?))) {
        let pairs = table.units.iter().any(|(_, unit)| unit.unit == kind && unit.star < TOP_STAR);
        let would_outgrow = 2 * 3 + content.units[kind].cost > weakest + 1;
        if let Some(buy) = allowed(Command::Buy { slot }).filter(|_| is_short || pairs || would_outgrow) {
            return Some(buy);
        }
    }
    if table.free_bench_slot(content.rules.bench).is_none() {
        let benched = table.units.iter().filter(|(_, unit)| unit.cell().is_none());
        let copies = |kind| table.units.iter().filter(|(_, unit)| unit.unit == kind).count();
        let (id, _) = benched.min_by_key(|(_, unit)| (copies(unit.unit), rating(view, unit)))?;
        return Some(Command::Sell { id });
    }
    let spare = table.gold >= 10;
    allowed(Command::BuyXp {})
        .or_else(|| allowed(Command::Reroll {}).filter(|_| content.rules.shop.reroll > 0))
        .filter(|_| spare)
}
