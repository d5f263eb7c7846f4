//! Numbers that make no sense, one at a time: each must be refused by the reader, or be played without a panic.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
};

use reliquary_game_api::{Player, Plugin, Sink, legal_steps};
use reliquary_host::load;
use reliquary_rng::{Dice, Stream};
use serde_json::Value;

use crate::subject::Subject;

/// The largest of these that the reader accepts is the one that is played.
const LARGE: [i64; 8] = [i64::MAX, u32::MAX as i64, i32::MAX as i64, 1_000_000, 65_535, 10_000, 255, 100];
const STEPS: usize = 120;

pub(crate) fn some_extreme_values_are_refused_or_played<G: Plugin>(subject: &Subject<G>) {
    let (keys, mut dice) = (number_keys(subject), Stream::new(1, "keys"));
    try_keys::<G>((0..4).filter_map(|_| dice.pick(&keys)));
}

pub(crate) fn all_extreme_values_are_refused_or_played<G: Plugin>(subject: &Subject<G>) {
    try_keys::<G>(number_keys(subject).iter());
}

/// The path of each kind of number in the pack: the first unit's cost stands for every unit's.
fn number_keys<G: Plugin>(subject: &Subject<G>) -> Vec<String> {
    let mut keys = BTreeMap::new();
    for (stem, text) in G::pack().files() {
        let is_catalog = subject.loaded().catalogs.contains_key(stem);
        gather(&reliquary_pack::parse(text).unwrap(), stem, &mut |path| {
            let names =
                path.split('.').skip(1 + usize::from(is_catalog)).filter(|part| part.parse::<u32>().is_err());
            let last_two = Vec::from_iter(names).rchunks(2).next().unwrap_or_default().join(".");
            keys.entry((stem.to_owned(), last_two)).or_insert_with(|| path.to_owned());
        });
    }
    keys.into_values().collect()
}

fn gather(value: &Value, path: &str, found: &mut impl FnMut(&str)) {
    match value {
        Value::Number(_) => found(path),
        Value::Array(items) => {
            items.iter().zip(0..).for_each(|(item, n)| gather(item, &format!("{path}.{n}"), found))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| gather(field, &format!("{path}.{key}"), found))
        }
        _ => {}
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Refused,
    Played,
    Panicked,
}

fn try_value<G: Plugin>(assignment: &str) -> Fate {
    let mut pack = G::pack();
    pack.set(assignment).unwrap();
    let attempt = || load::<G>(&pack).map(|loaded| play_briefly::<G>(&loaded.content));
    match catch_unwind(AssertUnwindSafe(attempt)) {
        Ok(Ok(())) => Fate::Played,
        Ok(Err(_)) => Fate::Refused,
        Err(_) => Fate::Panicked,
    }
}

fn try_keys<'a, G: Plugin>(keys: impl Iterator<Item = &'a String>) {
    let mut fates = Vec::new();
    for key in keys {
        let mut is_accepted = |value: i64| {
            let assignment = format!("{key}={value}");
            let fate = try_value::<G>(&assignment);
            fates.push((assignment, fate));
            fate != Fate::Refused
        };
        is_accepted(0);
        is_accepted(-1_000_000);
        LARGE.into_iter().any(is_accepted);
    }
    let with =
        |wanted| Vec::from_iter(fates.iter().filter(|(_, fate)| *fate == wanted).map(|(value, _)| value));
    assert!(with(Fate::Panicked).is_empty(), "accepted, but a cause of panic: {:#?}", with(Fate::Panicked));
    assert!(
        !with(Fate::Played).is_empty(),
        "nothing was played, since all were refused: {:#?}",
        with(Fate::Refused)
    );
}

fn play_briefly<G: Plugin>(content: &G::Content) {
    G::codex(content);
    let mut state = G::start(content, 1);
    let mut expert = Player::<G>::new(content, "expert", Stream::new(1, "bot")).unwrap();
    for _ in 0..STEPS {
        if G::pace(&state).is_over() {
            break;
        }
        assert!(!legal_steps::<G>(content, &state).is_empty(), "a dead end");
        expert.step(content, &mut state, &mut Sink::off()).expect("a hint is refused");
        G::validate(content, &state).expect("its save would not open");
    }
    G::scene(&G::view(content, &state));
    G::record(content, &state);
}
