//! A small, seeded version of the balance targets. docs/arena.md has the figures for 1,000 seeds.

use std::collections::BTreeMap;

use reliquary_game_api::{Game, Pace, Sight, Sink, Study, find_bot, play};
use reliquary_rng::Stream;

use super::BUILT_IN;
use crate::{Arena, run::Table};

fn runs(bot: &str, count: u64) -> Vec<Table> {
    let content = &*BUILT_IN;
    let run = |seed| {
        let (mut run, mut dice) = (Arena::start(content, seed), Stream::new(seed, "bot"));
        let mut bot = find_bot::<Arena>(content, bot).unwrap();
        while run.table.pace == Pace::Waiting {
            let step = bot.decide(&Sight::new(content, &run), &mut dice);
            play::<Arena>(content, &mut run, &step, &mut Sink::off()).unwrap();
        }
        run.table
    };
    (0..count).map(run).collect()
}

fn wins(runs: &[Table]) -> usize {
    runs.iter().filter(|table| table.pace == Pace::Won).count()
}

fn median_round(runs: &[Table]) -> u32 {
    let mut rounds: Vec<_> = runs.iter().map(|table| table.round).collect();
    rounds.sort_unstable();
    rounds[rounds.len() / 2]
}

#[test]
fn the_expert_clears_30_to_60_percent_and_dies_all_along_the_way() {
    let runs = runs("expert", 100);
    assert!((30..=60).contains(&wins(&runs)), "{} wins", wins(&runs));

    let mut losses = BTreeMap::<u32, usize>::new();
    for table in runs.iter().filter(|table| table.pace == Pace::Lost) {
        *losses.entry(table.round.div_ceil(10)).or_default() += 1;
    }
    assert!(losses.len() >= 5 && losses.values().all(|&lost| 2 * lost <= 100 - wins(&runs)), "{losses:?}");

    let fights = runs.iter().flat_map(|table| table.history.iter());
    assert!(20 * fights.clone().filter(|fought| fought.timed_out).count() < fights.count());

    let drops: Vec<_> =
        runs.iter().filter(|table| table.round == 100).map(|table| table.pity.total()).collect();
    assert!((110..=118).contains(&(drops.iter().sum::<u32>() / drops.len() as u32)), "{drops:?}");
}

#[test]
fn a_newcomer_gets_a_good_way_but_seldom_through() {
    let runs = runs("casual", 30);
    assert!(wins(&runs) <= 3 && median_round(&runs) >= 30);
}

#[test]
fn random_play_dies_early() {
    let runs = runs("random", 15);
    assert!(wins(&runs) == 0 && median_round(&runs) < 30);
}

#[test]
fn every_origin_can_be_built_round_and_clears_one_run_in_ten() {
    for bot in Arena::bots(&BUILT_IN).iter().filter(|bot| bot.contains(':')) {
        let runs = runs(bot, 10);
        let origin = bot.trim_start_matches("expert:");
        let is_built_round = |table: &&Table| {
            table.fielded().filter(|(_, unit)| BUILT_IN.units[unit.unit].origin == origin).count() >= 4
        };
        assert!(runs.iter().filter(is_built_round).any(|table| table.pace == Pace::Won), "{bot}");
    }
}
