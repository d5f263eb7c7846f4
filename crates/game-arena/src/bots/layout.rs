//! The expert's positions: formations, tried against the coming monsters until one wins comfortably.

use reliquary_effects::Stat;

use super::trial::Trial;
use crate::{content::Content, fight::Lineup, run::Cell};

#[derive(Clone, Copy)]
enum Formation {
    /// The columns to fill first, the rows for melee units, and the rows for ranged ones.
    Lines([u8; 8], [u8; 4], [u8; 4]),
    /// Packed into the back corner of this column, with the frailest innermost.
    Corner(u8),
}

const MIDDLE: [u8; 8] = Cell::COLUMNS;
const LEFT: [u8; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
const RIGHT: [u8; 8] = [7, 6, 5, 4, 3, 2, 1, 0];
const SPREAD: [u8; 8] = [3, 5, 1, 7, 4, 2, 6, 0];
const FORWARD: [u8; 4] = [4, 5, 6, 7];
const BACK: [u8; 4] = [7, 6, 5, 4];

/// Each is the one that most often saves a round which those before it lose.
const FORMATIONS: [Formation; 12] = [
    Formation::Lines(SPREAD, FORWARD, BACK),
    Formation::Lines(RIGHT, [6, 5, 7, 4], BACK),
    Formation::Lines(MIDDLE, FORWARD, [5, 6, 7, 4]),
    Formation::Lines(MIDDLE, [6, 5, 7, 4], BACK),
    Formation::Corner(0),
    Formation::Lines(RIGHT, FORWARD, BACK),
    Formation::Lines(SPREAD, [5, 4, 6, 7], BACK),
    Formation::Lines(LEFT, FORWARD, BACK),
    Formation::Lines(MIDDLE, BACK, BACK),
    Formation::Corner(7),
    Formation::Lines(MIDDLE, [5, 4, 6, 7], [6, 7, 5, 4]),
    Formation::Lines(MIDDLE, FORWARD, BACK),
];

/// The mean margins, in ten-thousandths of a team's HP, at which one simulated win is trusted, and two are.
const COMFORTABLE: [i64; 2] = [3_000, 1_500];
/// A fight is as good as won at the first of these margins, and as good as lost at the second.
const DECIDED: (i64, i64) = (4_000, -2_500);
/// A lost boss round costs the same however it is lost, so the search ends if this many formations are all
/// beaten by this margin.
const HOPELESS: (usize, i64) = (4, -4_000);
/// If none is comfortable, this many of the best fight once more.
const FINALISTS: usize = 3;

/// The lineup in the usual formation: melee units spread along the front row, and ranged ones along the back.
pub(super) fn usual(content: &Content, lineup: &Lineup) -> Lineup {
    formed(content, lineup, FORMATIONS[0])
}

fn formed(content: &Content, lineup: &Lineup, formation: Formation) -> Lineup {
    let mut lineup = lineup.clone();
    let mut taken = 0u64;
    let mut take = |is_melee: bool| {
        let is_free = |cell: &Cell| taken >> (cell.y * 8 + cell.x) & 1 == 0;
        let cells = |columns: [u8; 8], rows: [u8; 4]| {
            rows.into_iter().flat_map(move |y| columns.map(|x| Cell { x, y })).filter(is_free)
        };
        let cell = match formation {
            Formation::Lines(columns, front, back) => {
                cells(columns, if is_melee { front } else { back }).next()
            }
            Formation::Corner(x) => cells(LEFT, BACK).min_by_key(|cell| {
                let (across, up) = (cell.x.abs_diff(x), Cell::BACK_ROW - cell.y);
                (across.max(up), across + up, across)
            }),
        };
        let cell = cell.expect("teams are smaller than the board");
        taken |= 1 << (cell.y * 8 + cell.x);
        cell
    };
    let mut units: Vec<_> = lineup.units.iter_mut().map(|unit| (&content.units[unit.unit], unit)).collect();
    units.sort_by_key(|(kind, unit)| {
        let sturdiness = kind.stats[Stat::Armour] * i64::from(unit.star);
        if let Formation::Corner(_) = formation {
            (kind.is_melee(), sturdiness)
        } else {
            (false, -sturdiness)
        }
    });
    if let Formation::Corner(_) = formation {
        lineup.turrets.fill_with(|| take(false));
    }
    for (kind, unit) in units {
        unit.cell = take(kind.is_melee());
    }
    if let Formation::Lines(..) = formation {
        lineup.turrets.fill_with(|| take(false));
    }
    lineup
}

/// The formation that does best in simulated fights. Formations differ by more than a fight's luck does, so it
/// pays to try many of them once rather than a few of them often.
pub(super) fn best(content: &Content, usual: &Lineup) -> Lineup {
    let mut tried: Vec<Trial> = Vec::new();
    for (formation, number) in FORMATIONS.into_iter().zip(1..) {
        // Among losses, the least bad is still worth finding.
        let least = tried.first().map_or(i64::MIN, |best| best.margin().min(DECIDED.1));
        let mut trial = Trial::new(formed(content, usual, formation));
        for comfortable in COMFORTABLE {
            trial.fight(content, least..=DECIDED.0);
            if trial.margin() > comfortable {
                return trial.lineup;
            } else if trial.margin() <= COMFORTABLE[1] {
                break;
            }
        }
        if trial.margin() >= least {
            tried.push(trial);
            tried.sort_by_key(|trial| -trial.margin());
        }
        if content.rules.is_boss_round(usual.round) && number >= HOPELESS.0 && tried[0].margin() < HOPELESS.1
        {
            return tried.swap_remove(0).lineup;
        }
    }
    if tried.len() > 1 {
        tried.iter_mut().take(FINALISTS).for_each(|trial| trial.fight(content, i64::MIN..=i64::MAX));
    }
    tried.into_iter().max_by_key(Trial::margin).map_or_else(|| usual.clone(), |trial| trial.lineup)
}
