//! What the arena's common jobs cost late in a run: `cargo bench -p reliquary-tests`.

use std::sync::Arc;

use divan::{Bencher, black_box};
use reliquary_frontend_api::{Host, NewRun};
use reliquary_game_api::{Game, Player, Present, Sink, Staged, play};
use reliquary_game_arena::Arena;
use reliquary_host::{GameHost, StillEnvironment, load};
use reliquary_rng::Stream;
use reliquary_save::SqliteStore;
use serde_json::json;

type Content = <Arena as Game>::Content;
type State = <Arena as Game>::State;

const SEED: u64 = 1;
/// By this round a run has ten units against 16 monsters.
const ROUND: u64 = 55;

fn main() {
    divan::main();
}

fn content() -> Content {
    load::<Arena>(&Arena::pack()).unwrap().content
}

fn expert(content: &Content) -> Player<Arena> {
    Player::new(content, "expert", Stream::new(SEED, "bot")).unwrap()
}

/// The expert's run just before it fights [`ROUND`], and the commands that led there.
fn late_run(content: &Content) -> (State, Vec<serde_json::Value>) {
    let (mut run, mut expert) = (Arena::start(content, SEED), expert(content));
    let (mut commands, mut fights) = (Vec::new(), 0);
    loop {
        let step = expert.decide(content, &run);
        let command = serde_json::to_value(&step).unwrap();
        fights += u64::from(command["do"] == "fight");
        if fights == ROUND {
            return (run, commands);
        }
        play::<Arena>(content, &mut run, &step, &mut Sink::off()).unwrap();
        commands.push(command);
    }
}

#[divan::bench]
fn a_hundred_fights(bencher: Bencher) {
    let content = content();
    let setups = Vec::from_iter((0..100).map(|number| Arena::benchmark(&content, number)));
    bencher.bench(|| {
        for (setup, number) in setups.iter().zip(0..) {
            black_box(Arena::fight(&content, setup, Stream::new(number, "combat")));
        }
    });
}

/// The dearest kind: a new bot, which has to plan its team, its items and its formation.
#[divan::bench]
fn a_decision(bencher: Bencher) {
    let content = content();
    let (run, _) = late_run(&content);
    bencher.bench(|| expert(&content).decide(&content, &run));
}

#[divan::bench]
fn a_scene(bencher: Bencher) {
    let content = content();
    let (run, _) = late_run(&content);
    bencher.bench(|| serde_json::to_vec(&Arena::scene(&Arena::view(&content, &run))).unwrap());
}

#[divan::bench(args = ["forecast", "suggest"], sample_count = 10)]
fn a_page(bencher: Bencher, page: &str) {
    let content = content();
    let ((run, _), request) = (late_run(&content), json!({ "page": page, "board": "" }));
    bencher.bench(|| Arena::page(&Arena::view(&content, &run), &request).unwrap());
}

/// One command through the host: checked, applied, committed to SQLite, and answered with a scene.
#[divan::bench]
fn a_saved_command(bencher: Bencher) {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::open(&folder.path().join("saves.sqlite")).unwrap();
    let mut host = GameHost::new(Arc::new(store), Arc::new(StillEnvironment));
    host.add::<Arena>();
    let new = NewRun { game: Arena::ID.into(), seed: Some(SEED.to_string()), ..NewRun::default() };
    let (mut run, mut locked) = (host.start(&new).unwrap(), false);
    for command in late_run(&content()).1 {
        assert_eq!(run.act(Some(&command)).unwrap().error, None);
    }
    bencher.bench_local(|| {
        locked = !locked;
        black_box(run.act(Some(&json!({ "do": "lock", "locked": locked }))).unwrap())
    });
}
