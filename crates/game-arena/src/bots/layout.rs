//! The expert's positions: a few formations, tried against the coming monsters when the fight looks close.

use reliquary_effects::Stat;

use crate::{
    content::Content,
    fight::{Forecast, Lineup},
    run::Cell,
};

/// The columns to fill first, the rows for melee units, and the rows for ranged ones.
type Formation = ([u8; 8], [u8; 4], [u8; 4]);

const LEFT: [u8; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
const RIGHT: [u8; 8] = [7, 6, 5, 4, 3, 2, 1, 0];
const SPREAD: [u8; 8] = [3, 5, 1, 7, 4, 2, 6, 0];
const FORMATIONS: [Formation; 7] = [
    (Cell::COLUMNS, [4, 5, 6, 7], [7, 6, 5, 4]),
    (Cell::COLUMNS, [6, 5, 7, 4], [7, 6, 5, 4]),
    (Cell::COLUMNS, [4, 5, 6, 7], [5, 6, 7, 4]),
    (LEFT, [6, 5, 7, 4], [7, 6, 5, 4]),
    (RIGHT, [6, 5, 7, 4], [7, 6, 5, 4]),
    (SPREAD, [4, 5, 6, 7], [7, 6, 5, 4]),
    (SPREAD, [5, 4, 6, 7], [7, 6, 5, 4]),
];

/// A margin, in ten-thousandths of a team's HP, at which one simulated win is trusted.
const COMFORTABLE: i64 = 4_000;

/// The lineup in the usual formation: the sturdiest in the middle of the front row, and ranged units at the back.
pub(super) fn usual(content: &Content, lineup: &Lineup) -> Lineup {
    formed(content, lineup, FORMATIONS[0])
}

fn formed(content: &Content, lineup: &Lineup, (columns, front, back): Formation) -> Lineup {
    let mut lineup = lineup.clone();
    let mut taken = 0u64;
    let mut take = |rows: [u8; 4]| {
        let mut cells = rows.into_iter().flat_map(|y| columns.map(|x| Cell { x, y }));
        let cell = cells
            .find(|cell| taken >> (cell.y * 8 + cell.x) & 1 == 0)
            .expect("teams are smaller than the board");
        taken |= 1 << (cell.y * 8 + cell.x);
        cell
    };
    let mut units: Vec<_> = lineup.units.iter_mut().map(|unit| (&content.units[unit.unit], unit)).collect();
    units.sort_by_key(|(kind, unit)| -(kind.stats[Stat::Armour] * i64::from(unit.star)));
    for (kind, unit) in units {
        unit.cell = take(if kind.is_melee() { front } else { back });
    }
    lineup.turrets.fill_with(|| take(back));
    lineup
}

/// The formation that does best in simulated fights.
pub(super) fn best(content: &Content, usual: &Lineup) -> Lineup {
    if Forecast::of(content, usual, 0..1).margin > COMFORTABLE {
        return usual.clone();
    }
    let mut tried = FORMATIONS.map(|formation| {
        let lineup = formed(content, usual, formation);
        (Forecast::of(content, &lineup, 1..3).margin, lineup)
    });
    tried.sort_by_key(|(margin, _)| -margin);
    let finalists = tried.into_iter().take(3);
    let scored =
        finalists.map(|(margin, lineup)| (margin + Forecast::of(content, &lineup, 3..6).margin, lineup));
    scored.max_by_key(|(margin, _)| *margin).map_or_else(|| usual.clone(), |(_, lineup)| lineup)
}
