//! The fights that `reliquary bench` times.

use reliquary_items::Slots;
use reliquary_rng::{Dice, Stream};

use crate::{
    content::Content,
    fight::{Fielded, Lineup, Muster},
    run::{Cell, enemies},
};

const TEAM: usize = 10;
/// The monsters are those of this round, the first with 16 of them.
const CROWDED_ROUND: u32 = 55;
/// They have the strength of this round, at which a random team wins about half of its fights.
const EVEN_ROUND: u32 = 32;

/// Seeded fights of ten two-star units, with three tier-2 items each, against 16 monsters.
#[derive(Debug)]
pub struct Bench<'a> {
    content: &'a Content,
    lineups: Vec<Lineup>,
}

/// What the fights of a [`Bench`] came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BenchTotals {
    /// How many were fought.
    pub fights: u64,
    /// How many the player won.
    pub wins: u64,
    /// One for each living fighter in each tick of 100 ms.
    pub unit_ticks: u64,
}

impl<'a> Bench<'a> {
    /// Draws the teams and monsters of this many fights.
    pub fn new(content: &'a Content, fights: u32) -> Self {
        let lineup = |seed| {
            let dice = &mut Stream::new(seed, "bench");
            let enemies = enemies(content, dice, CROWDED_ROUND);
            Lineup { round: EVEN_ROUND, enemies, ..random_team(content, TEAM, 3, dice) }
        };
        Self { content, lineups: (0..fights.into()).map(lineup).collect() }
    }

    /// Sets up and plays every fight, exactly as a run does.
    pub fn run(&self) -> BenchTotals {
        let mut totals = BenchTotals::default();
        for lineup in &self.lineups {
            let verdict = Muster::new(self.content, lineup).fight(Stream::new(totals.fights, "combat"), None);
            totals.fights += 1;
            totals.wins += u64::from(verdict.won);
            totals.unit_ticks += verdict.unit_ticks;
        }
        totals
    }
}

/// Different two-star units with tier-2 items, and as yet no enemies.
pub(crate) fn random_team(content: &Content, size: usize, items: usize, dice: &mut Stream) -> Lineup {
    let mut kinds: Vec<_> = content.units.ids().collect();
    dice.shuffle(&mut kinds);
    kinds.truncate(size);
    let mut lineup = Lineup::of_kinds(content, &kinds);
    let best: Vec<_> = content.items.iter().filter(|(_, item)| item.tier == 2).map(|(id, _)| id).collect();
    for unit in &mut lineup.units {
        for _ in 0..items {
            let fit = dice.pick(&best).and_then(|&item| unit.items.with(item, items, &content.recipes));
            unit.items = fit.map_or_else(Slots::default, |fit| fit.slots);
        }
    }
    lineup
}

impl Lineup {
    /// These units at two stars, each where its range suggests, with their turrets.
    pub(crate) fn of_kinds(content: &Content, kinds: &[reliquary_pack::Id]) -> Self {
        let mut lineup = Self {
            round: 1,
            units: Vec::new(),
            turrets: Vec::new(),
            relics: Vec::new(),
            enemies: Vec::new(),
        };
        let free = |lineup: &Self, melee| Cell::preferred(melee).find(|cell| !lineup.layout().contains(cell));
        for (&unit, id) in kinds.iter().zip(1..) {
            let cell = free(&lineup, content.units[unit].is_melee());
            lineup.units.extend(cell.map(|cell| Fielded {
                id,
                unit,
                star: 2,
                items: Slots::default(),
                cell,
            }));
        }
        for _ in content.turrets(&content.count_synergies(kinds.iter().copied(), &[])) {
            lineup.turrets.extend(free(&lineup, false));
        }
        lineup
    }
}
