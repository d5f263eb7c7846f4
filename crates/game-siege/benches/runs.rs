//! How long a whole run takes, and how a tick's cost grows with the crowd.

use divan::{Bencher, counter::ItemsCount};
use reliquary_game_api::{Game, Pace, Player, Sink, Step};
use reliquary_game_siege::Siege;
use reliquary_rng::Stream;
use serde_json::json;

type Content = <Siege as Game>::Content;
type State = <Siege as Game>::State;

fn main() {
    divan::main();
}

fn content(changes: &[&str]) -> Content {
    let mut pack = Siege::pack();
    for change in changes {
        pack.set(change).unwrap();
    }
    pack.read(Siege::load).unwrap().content
}

/// Lets a bot play for so many ticks, or to the end.
fn follow(content: &Content, mut state: State, bot: &str, mut ticks: u32) -> State {
    let mut player = Player::<Siege>::new(content, bot, Stream::new(1, "bot")).unwrap();
    while ticks > 0 && !Siege::pace(&state).is_over() {
        if let Step::Advance(passed) = player.step(content, &mut state, &mut Sink::off()).unwrap() {
            ticks = ticks.saturating_sub(passed);
        }
    }
    state
}

/// The first seed that the expert wins, so that the run is of full length.
#[divan::bench(args = ["warrior", "mage", "archer"], sample_count = 20)]
fn whole_run(bencher: Bencher, hero: &str) {
    let content = content(&[]);
    let bot = format!("expert:{hero}");
    let run = |seed| follow(&content, Siege::start(&content, seed), &bot, u32::MAX);
    let seed = (1..).find(|&seed| Siege::pace(&run(seed)) == Pace::Won).unwrap();
    bencher.bench(|| run(seed));
}

/// A minute against a mixed crowd of a fixed size, in which nobody can die. An item is one monster for one tick.
#[divan::bench(args = [20, 50, 100, 200], sample_count = 20)]
fn minute_in_a_crowd(bencher: Bencher, crowd: usize) {
    let kinds =
        ["goblin", "wolf", "goblin", "ogre", "goblin", "shaman", "wolf", "shieldbearer", "goblin", "harpy"];
    let monsters = Vec::from_iter(kinds.into_iter().cycle().take(crowd)).join(", ");
    let changes = kinds.map(|kind| format!("monsters.{kind}.stats.hp=1000000"));
    let opening = format!("phases.0.opens_with=[{monsters}]");
    let others =
        [&opening, "phases.0.budget={ first: 0 }", "heroes.mage.stats.hp=1000000", "rules.start_gold=6000"];
    let content = content(&Vec::from_iter(changes.iter().map(String::as_str).chain(others)));
    let engaged = follow(&content, Siege::start(&content, 1), "expert:mage", 300);
    assert_eq!(json!(Siege::view(&content, &engaged))["monsters"].as_array().map(Vec::len), Some(crowd));
    let bencher = bencher.counter(ItemsCount::new(crowd * 600)).with_inputs(|| engaged.clone());
    bencher.bench_local_values(|state| follow(&content, state, "expert:mage", 600));
}
