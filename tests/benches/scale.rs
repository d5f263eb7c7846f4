//! How cost grows with ten times the content, and ten times the run: `cargo bench -p reliquary-tests --bench scale`.

use std::{fmt, sync::Arc};

use divan::{Bencher, counter::ItemsCount};
use reliquary::{Games, Roster, Task};
use reliquary_frontend_api::{Host, NewRun};
use reliquary_game_api::{Game, Player, Plugin, Step};
use reliquary_game_arena::Arena;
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
    let mut expert = Player::<G>::new(content, "expert", Stream::new(1, "bot")).unwrap();
    let mut taken = 0..most;
    expert.play_until(content, &mut G::start(content, 1), |_| taken.next().is_none()).unwrap()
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
    let mut host = GameHost::new(Arc::new(MemoryStore::default()), Arc::new(With(pack)));
    host.add::<G>();
    let new = NewRun { game: G::ID.into(), ..NewRun::default() };
    bencher.counter(ItemsCount::of_iter(&steps)).with_inputs(|| host.start(&new).unwrap()).bench_local_refs(
        |run| {
            steps.iter().for_each(|step| assert_eq!(run.act(Some(step)).unwrap().error, None));
        },
    );
}

/// A game, with so many times its content.
struct Case {
    game: &'static str,
    times: usize,
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} x{}", self.game, self.times)
    }
}

fn cases() -> impl Iterator<Item = Case> {
    Games::ids().into_iter().flat_map(|game| [1, 10].map(|times| Case { game, times }))
}

/// An item is an entry of a catalog.
#[divan::bench(args = cases(), sample_count = 3)]
fn reading_content(bencher: Bencher, case: &Case) {
    struct Read<'a, 'b>(Bencher<'a, 'b>, usize);

    impl Task for Read<'_, '_> {
        type Output = ();

        fn run<G: Plugin>(self) {
            let Self(bencher, times) = self;
            let pack = multiplied::<G>(times);
            let entries = load::<G>(&pack).unwrap().catalogs.into_values().flatten();
            bencher.counter(ItemsCount::of_iter(entries)).bench_local(|| load::<G>(&pack).is_ok());
        }
    }

    Games::with(case.game, Read(bencher, case.times));
}

/// An item is one of the first 300 steps.
#[divan::bench(args = cases(), sample_count = 3)]
fn playing_with_content(bencher: Bencher, case: &Case) {
    struct Play<'a, 'b>(Bencher<'a, 'b>, usize);

    impl Task for Play<'_, '_> {
        type Output = ();

        fn run<G: Plugin>(self) {
            let Self(bencher, times) = self;
            bench_hosted::<G>(bencher, multiplied::<G>(times), 300);
        }
    }

    Games::with(case.game, Play(bencher, case.times));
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
