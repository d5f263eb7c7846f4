//! The bots keep to their reaction delay, and to their names.

use reliquary_game_api::{Game, Pace, Player, Step, Study};
use reliquary_game_siege::Siege;
use reliquary_rng::Stream;
use serde_json::json;

use crate::harness::{Content, TestRun, read};

#[test]
fn new_bots_leave_their_delay_between_two_orders() {
    for (bot, delay) in [("expert", 3), ("casual", 7)] {
        let mut run = TestRun::new("mage", &["heroes.mage.stats.hp=40"]);
        let mut rested = 0;
        let mut orders = 0;
        run.follow(bot, |step, _| match step {
            Step::Advance(ticks) => rested += ticks,
            // Time stands during an offer.
            Step::Command(command) if json!(command)["do"] == "keep" => {}
            Step::Command(command) => {
                assert!(std::mem::take(&mut rested) >= delay, "{bot}: {command:?}");
                orders += 1;
            }
        });
        assert!(orders > 3);
    }
}

#[test]
fn a_warning_goes_unseen_for_the_delay_and_is_then_dodged() {
    let changes = ["rules.start_gold=0", "monsters.breaker.stats.speed=1", "heroes.warrior.stats.range=20"];
    let mut run = TestRun::facing("warrior", "breaker", &changes);
    run.wait_for("ground_marked");
    let answers = [(); 4].map(|()| {
        let step = run.hint("expert", Stream::new(1, "bot"));
        run.wait(1);
        json!(step)["do"].clone()
    });
    assert_eq!(answers, ["advance", "advance", "advance", "move"]);
}

fn finished(content: &Content, bot: &str, seed: u64) -> <Siege as Game>::State {
    let mut state = Siege::start(content, seed);
    let mut player = Player::<Siege>::new(content, bot, Stream::new(seed, "bot")).unwrap();
    player.play_until(content, &mut state, |_| false).unwrap();
    state
}

#[test]
fn a_hero_that_buys_nothing_dies_before_minute_8() {
    let content = read(&[]).unwrap();
    for (hero, seed) in
        ["warrior", "mage", "archer"].into_iter().flat_map(|hero| (0..4).map(move |seed| (hero, seed)))
    {
        let state = finished(&content, &format!("expert:{hero}:miser"), seed);
        let view = json!(Siege::view(&content, &state));
        assert_eq!(
            [&view["level"], &view["draws"], &view["ending"]],
            [&json!(1), &json!(0), &json!("slain")]
        );
        assert!(Siege::record(&content, &state).progress < 480);
    }
}

#[test]
fn every_build_can_win() {
    let content = read(&[]).unwrap();
    let builds = [
        "warrior:berserker",
        "warrior:bulwark",
        "mage:pyromancer",
        "mage:stormcaller",
        "archer:sharpshooter",
        "archer:trapper",
    ];
    for build in builds {
        let wins = |seed| Siege::pace(&finished(&content, &format!("expert:{build}"), seed)) == Pace::Won;
        assert!((0..12).any(wins), "{build}");
    }
}
