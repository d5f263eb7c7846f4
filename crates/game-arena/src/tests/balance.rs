//! A small, seeded version of the balance targets. docs/arena.md has the figures for 1,000 seeds.

use std::collections::BTreeMap;

use reliquary_game_api::{Game, Pace, Player, Study};
use reliquary_rng::Stream;

use super::BUILT_IN;
use crate::{Arena, rules::VisibleRun};

fn runs(bot: &str, count: u64) -> Vec<VisibleRun> {
    let content = &*BUILT_IN;
    let run = |seed| {
        let mut state = Arena::start(content, seed);
        let mut player = Player::<Arena>::new(content, bot, Stream::new(seed, "bot")).unwrap();
        player.play_until(content, &mut state, |_| false).unwrap();
        state.run
    };
    (0..count).map(run).collect()
}

fn wins(runs: &[VisibleRun]) -> usize {
    runs.iter().filter(|run| run.pace == Pace::Won).count()
}

fn median_round(runs: &[VisibleRun]) -> u32 {
    let mut rounds: Vec<_> = runs.iter().map(|run| run.round).collect();
    rounds.sort_unstable();
    rounds[rounds.len() / 2]
}

#[test]
fn the_expert_clears_30_to_60_percent_and_dies_all_along_the_way() {
    let runs = runs("expert", 100);
    assert!((30..=60).contains(&wins(&runs)), "{} wins", wins(&runs));

    let mut losses = BTreeMap::<u32, usize>::new();
    for run in runs.iter().filter(|run| run.pace == Pace::Lost) {
        *losses.entry(run.round.div_ceil(10)).or_default() += 1;
    }
    assert!(losses.len() >= 5 && losses.values().all(|&lost| 2 * lost <= 100 - wins(&runs)), "{losses:?}");

    let fights = runs.iter().flat_map(|run| run.history.iter());
    assert!(20 * fights.clone().filter(|fought| fought.timed_out).count() < fights.count());

    let drops: Vec<_> = runs.iter().filter(|run| run.round == 100).map(|run| run.pity.total()).collect();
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
        let is_built_round = |run: &&VisibleRun| {
            run.fielded().filter(|(_, unit)| BUILT_IN.units[unit.unit].origin == origin).count() >= 4
        };
        assert!(runs.iter().filter(is_built_round).any(|run| run.pace == Pace::Won), "{bot}");
    }
}
