//! How cost grows with ten times the content, and ten times the run: `cargo bench -p reliquary-tests --bench scale`.

use std::sync::Arc;

use divan::{Bencher, counter::ItemsCount};
use reliquary_frontend_api::{Host, NewRun};
use reliquary_game_api::{Game, Pace, Plugin, Sight, Sink, Step, find_bot, play};
use reliquary_game_arena::Arena;
use reliquary_game_hunters::Hunters;
use reliquary_game_realms::Realms;
use reliquary_game_siege::Siege;
use reliquary_host::{Environment, GameHost, load};
use reliquary_pack::{Pack, Problems};
use reliquary_rng::Stream;
use reliquary_save::MemoryStore;
use serde_json::{Map, Value, json};

fn main() {
    divan::main();
}

/// The pack with this many copies of each entry, in every catalog whose rules allow copies.
fn multiplied<G: Plugin>(times: usize) -> Pack {
    let catalogs = load::<G>(&G::pack()).unwrap().catalogs;
    let mut pack = G::pack();
    for (stem, text) in G::pack().files().filter(|(stem, _)| catalogs.contains_key(*stem)) {
        let mut entries: Map<String, Value> = reliquary_pack::parse(text).unwrap();
        for (id, entry) in entries.clone() {
            entries.extend((1..times).map(|copy| (format!("{id}_{copy}"), entry.clone())));
        }
        let larger = pack.clone().overlaid(&[(format!("{stem}.yaml"), format!("{:#}", json!(entries)))][..]);
        if load::<G>(&larger).is_ok() {
            pack = larger;
        }
    }
    pack
}

/// The expert's first steps, up to `most`.
fn expert_steps<G: Plugin>(content: &G::Content, most: usize) -> Vec<Step<G::Command>> {
    let (mut state, mut dice, mut steps) = (G::start(content, 1), Stream::new(1, "bot"), Vec::new());
    let mut bot = find_bot::<G>(content, "expert").unwrap();
    while steps.len() < most && matches!(G::pace(&state), Pace::Waiting | Pace::Running) {
        steps.push(bot.decide(&Sight::new(content, &state), &mut dice));
        play::<G>(content, &mut state, &steps[steps.len() - 1], &mut Sink::off()).unwrap();
    }
    steps
}

/// Plays steps as a person does: each is saved, and answered with a scene.
fn bench_hosted<G: Plugin>(bencher: Bencher, pack: Pack, most: usize) {
    struct With(Pack);

    impl Environment for With {
        fn now(&self) -> u64 {
            0
        }

        fn entropy(&self) -> u64 {
            1
        }

        fn pack(&self, _: &str, _: Pack) -> Result<Pack, Problems> {
            Ok(self.0.clone())
        }
    }

    let steps = expert_steps::<G>(&load::<G>(&pack).unwrap().content, most);
    let steps = Vec::from_iter(steps.iter().map(|step| json!(step)));
    let (mut host, mut new) =
        (GameHost::new(Arc::new(MemoryStore::default()), Arc::new(With(pack))), NewRun::default());
    host.add::<G>();
    new.game = G::ID.into();
    bencher.counter(ItemsCount::of_iter(&steps)).with_inputs(|| host.start(&new).unwrap()).bench_local_refs(
        |run| {
            steps.iter().for_each(|step| assert_eq!(run.act(Some(step)).unwrap().error, None));
        },
    );
}

/// An item is an entry of a catalog.
#[divan::bench(types = [Arena, Realms, Hunters, Siege], args = [1, 10], sample_count = 3)]
fn reading_content<G: Plugin>(bencher: Bencher, times: usize) {
    let pack = multiplied::<G>(times);
    let entries = load::<G>(&pack).unwrap().catalogs.into_values().flatten();
    bencher.counter(ItemsCount::of_iter(entries)).bench_local(|| load::<G>(&pack).is_ok());
}

/// An item is one of the first 300 steps.
#[divan::bench(types = [Arena, Realms, Hunters, Siege], args = [1, 10], sample_count = 3)]
fn playing_with_content<G: Plugin>(bencher: Bencher, times: usize) {
    bench_hosted::<G>(bencher, multiplied::<G>(times), 300);
}

/// An item is a step of a whole run. The arena's is the one state that grows with each round.
#[divan::bench(args = [100, 1000], sample_count = 1)]
fn playing_arena_rounds(bencher: Bencher, rounds: u32) {
    // Monsters grow by the same over the whole run, and by less than usual, so that it is won.
    let (mut pack, growth) = (Arena::pack(), 1.0 + 3.0 / f64::from(rounds));
    let values = [
        ("count", rounds.into()),
        ("per_chapter", (rounds / 10).into()),
        ("difficulty", growth),
        ("attack_growth", growth),
    ];
    values.iter().for_each(|(key, value)| pack.set(&format!("rules.rounds.{key}={value}")).unwrap());
    bench_hosted::<Arena>(bencher, pack, usize::MAX);
}
