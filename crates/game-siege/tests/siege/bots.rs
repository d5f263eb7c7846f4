//! The bots keep to their reaction delay, and to their names.

use reliquary_game_api::{Game, Pace, Sight, Sink, Step, Study, find_bot, play};
use reliquary_game_siege::Siege;
use reliquary_rng::Stream;
use serde_json::json;

use crate::table::{Content, Table, read};

#[test]
fn new_bots_leave_their_delay_between_two_orders() {
    for (bot, delay) in [("expert", 3), ("casual", 7)] {
        let (mut table, mut rested, mut orders) = (Table::new("mage", &["heroes.mage.stats.hp=40"]), 0, 0);
        table.follow(bot, |step, _| match step {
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
    let mut table = Table::facing("warrior", "breaker", &changes);
    table.wait_for("ground_marked");
    let answers = [(); 4].map(|()| {
        let mut bot = find_bot::<Siege>(&table.content, "expert").unwrap();
        let step = bot.decide(&Sight::new(&table.content, &table.state), &mut Stream::new(1, "bot"));
        table.wait(1);
        json!(step)["do"].clone()
    });
    assert_eq!(answers, ["advance", "advance", "advance", "move"]);
}

fn finished(content: &Content, bot: &str, seed: u64) -> <Siege as Game>::State {
    let (mut state, mut dice) = (Siege::start(content, seed), Stream::new(seed, "bot"));
    let mut bot = find_bot::<Siege>(content, bot).unwrap();
    while matches!(Siege::pace(&state), Pace::Waiting | Pace::Running) {
        let step = bot.decide(&Sight::new(content, &state), &mut dice);
        play::<Siege>(content, &mut state, &step, &mut Sink::off()).unwrap();
    }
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
