//! Whole runs, played by bots.

use std::sync::Arc;

use reliquary_game_api::{Game, Pace, Player, Step, Study};
use reliquary_rng::Stream;

use super::{SHIPPED, TestRun, load};
use crate::{
    Realms,
    content::Content,
    rules::{Command, Phase},
};

/// Plays until `stop` says so or the hero falls, going on past every boss.
fn play_on(content: &Arc<Content>, bot: &str, seed: u64, stop: impl Fn(&mut TestRun) -> bool) -> TestRun {
    let mut run = TestRun { content: Arc::clone(content), state: Realms::start(content, seed) };
    let mut player = Player::<Realms>::new(content, bot, Stream::new(seed, "bot")).unwrap();
    for _ in 0..20_000 {
        let Step::Command(command) = player.decide(content, &run.state) else { break };
        run.play(if Realms::pace(&run.state) == Pace::Won { Command::Endless {} } else { command });
        assert_eq!(Realms::violations(content, &run.state), [""; 0]);
        if Realms::pace(&run.state) == Pace::Lost || stop(&mut run) {
            return run;
        }
    }
    panic!("the run with seed {seed} does not end");
}

#[test]
fn every_endless_run_ends() {
    let mut runs = [0, 1, 2, 3].map(|seed| play_on(&SHIPPED, "expert", seed, |_| false));
    assert!(runs.iter_mut().any(|run| run.journey().realm.number > 1));
}

#[test]
fn absurd_figures_saturate_and_the_run_can_still_be_saved_and_drawn() {
    let content = load(&[
        "classes.knight.stats={hp: 90000000000, attack: 90000000000, defense: 90000000000, mana: 90000000000}",
        "rules.monsters.per_realm=1000",
        "rules.rewards={xp_per_level: 4000000000, gold: [4000000000, 4000000000], boss_gold: 1000}",
        "rules.shop.offers=0",
    ]);
    let mut run = play_on(&Arc::new(content.unwrap()), "casual:knight", 1, |_| false);
    assert!(run.journey().realm.number > 3);
    let reloaded = TestRun { state: serde_json::from_value(run.saved()).unwrap(), ..run.clone() };
    assert_eq!(reloaded.saved(), run.saved());
    assert_eq!(run.scene().dialog[0].label, "The road ends");
}

#[test]
fn the_log_tells_a_fight_and_its_rewards() {
    let run = play_on(&SHIPPED, "expert:rogue", 2, |run| matches!(run.journey().phase, Phase::Rewards(..)));
    let lines = run.log().into_iter().map(|(sentence, working, _)| match working {
        Some(working) => format!("{sentence}  [{working}]"),
        None => sentence,
    });
    insta::assert_snapshot!("first_fight", lines.collect::<Vec<_>>().join("\n"));
}
