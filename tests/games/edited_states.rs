//! States as a person might edit them in an export: each must be refused, or be shown and played without a panic.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use reliquary_frontend_api::{Action, Host, Kind, NewRun};
use reliquary_game_api::{Plugin, Sight, Sink, Step, find_bot, fit::MOST_COUNT, legal_steps, play};
use reliquary_host::{GameHost, StillEnvironment};
use reliquary_rng::{Dice, Stream};
use reliquary_save::{Export, MemoryStore, Save, export};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    hosted::host,
    subject::{Subject, text},
};

/// How many states are taken from each shared run.
const SAMPLES: usize = 60;
/// How many steps are played from a state that is accepted.
const STEPS: usize = 12;
/// Pages and the expert simulate fights, so only one accepted state in so many gets them.
const THOROUGH_EVERY: u64 = 8;
const LONG_LIST: usize = 300;

pub(crate) fn every_state_of_a_real_run_fits<G: Plugin>(subject: &Subject<G>) {
    let content = subject.content();
    for run in subject.runs() {
        assert_eq!(G::validate(content, &G::start(content, run.seed)), Ok(()));
        subject.sample(run, 1000, |moment| {
            let reloaded = serde_json::from_str(&text(moment.after)).unwrap();
            assert_eq!(G::validate(content, &reloaded), Ok(()), "{}", moment.place);
        });
    }
}

pub(crate) fn some_edited_states_are_refused_or_played<G: Plugin>(subject: &Subject<G>) {
    try_edits(subject, 1_000);
}

pub(crate) fn many_edited_states_are_refused_or_played<G: Plugin>(subject: &Subject<G>) {
    try_edits(subject, 20_000);
}

/// The host must ask, on import and on opening, although the checksum holds. A game with no catalog has no ids.
pub(crate) fn a_state_with_an_unknown_id_is_neither_imported_nor_opened<G: Plugin>(subject: &Subject<G>) {
    if subject.loaded().catalogs.is_empty() {
        return;
    }
    let home = host::<G>(MemoryStore::default());
    home.start(&NewRun { game: G::ID.into(), name: Some("edited".into()), ..NewRun::default() }).unwrap();
    let Export { name, header, pack, journal, .. } = Export::parse(&home.export("edited").unwrap()).unwrap();

    let mut state = text(&states(subject)[SAMPLES / 2]);
    for id in subject.loaded().catalogs.values().flatten() {
        state = state.replace(&format!(":\"{id}\""), ":\"stranger\"");
    }
    let store = Arc::new(MemoryStore::default());
    Save::create(store.clone(), &name, &header, &state, &pack, &journal).unwrap();
    let mut edited = GameHost::new(store.clone(), Arc::new(StillEnvironment));
    edited.add::<G>();
    let file = export(store.as_ref(), &name).unwrap();
    for error in [home.import(file.as_bytes()).err(), edited.open(&name).err()] {
        let sentence = error.expect("it was accepted").to_string();
        assert!(sentence.contains("\"edited\"") && sentence.contains("`stranger`"), "{sentence}");
    }
}

fn states<G: Plugin>(subject: &Subject<G>) -> Vec<Value> {
    let mut states = vec![json!(G::start(subject.content(), 1))];
    for run in subject.runs() {
        subject.sample(run, SAMPLES, |moment| states.push(json!(moment.after)));
    }
    states
}

/// A value in one of the states.
struct Place {
    state: usize,
    pointer: String,
}

/// Every place in some states, by its path without positions, so that a rare field is edited as often as a common one.
struct Editor {
    states: Vec<Value>,
    fields: Vec<Vec<Place>>,
    /// Ids of every kind.
    ids: Vec<String>,
}

impl Editor {
    fn new<G: Plugin>(subject: &Subject<G>) -> Self {
        let ids = Vec::from_iter(subject.loaded().catalogs.values().flatten().map(ToString::to_string));
        let mut editor = Self { states: states(subject), fields: Vec::new(), ids };
        let mut fields = BTreeMap::new();
        for (state, value) in editor.states.iter().enumerate() {
            editor.survey(value, Place { state, pointer: String::new() }, String::new(), &mut fields);
        }
        editor.fields = fields.into_values().collect();
        editor
    }

    fn survey(&self, value: &Value, place: Place, field: String, found: &mut BTreeMap<String, Vec<Place>>) {
        let mut descend = |inner, key: &str, name: &str| {
            let place = Place { state: place.state, pointer: format!("{}/{key}", place.pointer) };
            self.survey(inner, place, format!("{field}/{name}"), found);
        };
        match value {
            Value::Array(items) => {
                // A list of unlike things is a tuple, whose positions are fields.
                let shape = |item: &Value| {
                    (std::mem::discriminant(item), item.as_object().map(|it| it.keys().next().cloned()))
                };
                let is_tuple = items.len() <= 5 && items.iter().any(|item| shape(item) != shape(&items[0]));
                for (item, index) in items.iter().zip((0..).map(|index: usize| index.to_string())) {
                    descend(item, &index, if is_tuple { &index } else { "*" });
                }
            }
            Value::Object(fields) => {
                for (key, inner) in fields {
                    descend(inner, key, if self.ids.contains(key) { "*" } else { key });
                }
            }
            _ => {}
        }
        found.entry(field).or_default().push(place);
    }

    fn value(&self, place: &Place) -> &Value {
        self.states[place.state].pointer(&place.pointer).unwrap()
    }

    /// A state with one value changed, and what was done.
    fn edit(&self, dice: &mut Stream) -> (Value, String) {
        let field = dice.pick(&self.fields).unwrap();
        let (place, elsewhere) = (dice.pick(field).unwrap(), dice.pick(field).unwrap());
        let new = match self.value(place) {
            _ if dice.below(4) == 0 => self.value(elsewhere).clone(),
            _ if dice.below(12) == 0 => Value::Null,
            Value::Number(number) => edit_number(number.as_i64().unwrap_or(0), dice),
            Value::String(_) => self.id(dice).into(),
            Value::Bool(flag) => (!flag).into(),
            Value::Null if dice.below(2) == 0 => self.id(dice).into(),
            Value::Null => edit_number(0, dice),
            Value::Array(items) => edit_list(items.clone(), dice).into(),
            Value::Object(fields) => {
                let mut fields = Vec::from_iter(fields.clone());
                let removed =
                    (!fields.is_empty()).then(|| fields.remove(dice.below(fields.len() as u64) as usize));
                if dice.below(2) == 0 {
                    fields.push((self.id(dice), removed.map_or(json!(1), |(_, value)| value)));
                }
                fields.into_iter().collect()
            }
        };
        let account = format!("in state {}, {} = {:.200}", place.state, place.pointer, new.to_string());
        let mut state = self.states[place.state].clone();
        *state.pointer_mut(&place.pointer).unwrap() = new;
        (state, account)
    }

    fn id(&self, dice: &mut Stream) -> String {
        dice.pick(&self.ids).filter(|_| dice.below(5) > 0).map_or("stranger".into(), String::clone)
    }
}

fn edit_number(old: i64, dice: &mut Stream) -> Value {
    let limits =
        [u8::MAX.into(), u16::MAX.into(), MOST_COUNT.into(), i32::MAX.into(), u32::MAX.into(), i64::MAX];
    match dice.below(8) {
        0 => 0.into(),
        1 => old.saturating_add(dice.between(-2, 2)).into(),
        2 => dice.below(70).into(),
        3 => (*dice.pick(&[-1, -1000, i32::MIN.into(), i64::MIN]).unwrap()).into(),
        4 => (*dice.pick(&[90_000_000_000, u64::MAX]).unwrap()).into(),
        _ => (*dice.pick(&limits).unwrap()).into(),
    }
}

fn edit_list(mut items: Vec<Value>, dice: &mut Stream) -> Vec<Value> {
    let Some(some) = dice.pick(&items).cloned() else { return vec![dice.below(70).into()] };
    match dice.below(6) {
        0 => items.clear(),
        1 => drop(items.pop()),
        2 => drop(items.remove(0)),
        3 => items.reverse(),
        4 => items.push(some),
        _ => items.resize(LONG_LIST, some),
    }
    items
}

fn try_edits<G: Plugin>(subject: &Subject<G>, count: u64) {
    let (content, editor) = (subject.content(), Editor::new(subject));
    let (mut played, mut panics) = (0, Vec::new());
    for number in 0..count {
        let mut dice = Stream::new(number, "edit");
        let (edited, account) = editor.edit(&mut dice);
        let tried = catch_unwind(AssertUnwindSafe(|| {
            let state =
                G::State::deserialize(&edited).ok().filter(|state| G::validate(content, state).is_ok());
            state.map(|state| use_as_a_host_would::<G>(content, state, &mut dice)).is_some()
        }));
        match tried {
            Ok(was_played) => played += u64::from(was_played),
            Err(_) => {
                eprintln!("That was edit {number} of {}: {account}", G::ID);
                panics.push(number);
            }
        }
    }
    assert!(panics.is_empty(), "these edits are accepted, but cause a panic: {panics:?}");
    assert!(played > count / 10 && played < count, "{played} of {count} is no mix of fitting and unfitting");
}

fn use_as_a_host_would<G: Plugin>(content: &G::Content, mut state: G::State, dice: &mut Stream) {
    let is_thorough = dice.below(THOROUGH_EVERY) == 0;
    show::<G>(content, &state, is_thorough);
    for number in 0..STEPS {
        if legal_steps::<G>(content, &state).is_empty() {
            break;
        }
        let asks_for_a_hint = is_thorough && number == 0 && !G::pace(&state).is_over();
        let mut bot = find_bot::<G>(content, if asks_for_a_hint { "expert" } else { "random" }).unwrap();
        let step = bot.decide(&Sight::new(content, &state), dice);
        let (before, mut sink) = (state.clone(), Sink::on());
        if let Step::Command(command) = &step {
            G::explain(&G::view(content, &state), command);
        }
        if play::<G>(content, &mut state, &step, &mut sink).is_ok() {
            G::show(&G::view(content, &before), &sink.into_events(), &G::view(content, &state));
        }
        if number % 4 == 3 {
            show::<G>(content, &state, false);
        }
    }
    text(&state);
}

fn show<G: Plugin>(content: &G::Content, state: &G::State, with_pages: bool) {
    let view = G::view(content, state);
    text(&view);
    G::progress(&view);
    G::scene(&view).walk(&mut |widget| match (&widget.action, &widget.kind) {
        (Some(Action::Open { page }), _) | (_, Kind::Later { page }) if with_pages => {
            drop(G::page(&view, page))
        }
        _ => {}
    });
}
