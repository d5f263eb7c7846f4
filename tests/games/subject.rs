//! A game under test, and a few runs of it that all tests share.

use std::sync::OnceLock;

use reliquary_game_api::{Pace, Plugin, Sight, Sink, Step, find_bot, play};
use reliquary_host::load;
use reliquary_pack::Loaded;
use reliquary_rng::Stream;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The bot and first seed of each shared run.
const PLAYERS: [(&str, u64); 3] = [("expert", 1), ("casual", 2), ("random", 3)];
/// A run that goes on for longer than this is taken to be going round in circles.
const MOST_STEPS: usize = 100_000;
const LONG: usize = 200;
const RETRIES: u64 = 5;

pub(crate) struct Subject<G: Plugin> {
    loaded: OnceLock<Loaded<G::Content>>,
    runs: [OnceLock<Recording>; PLAYERS.len()],
}

/// The steps of a run, as they would travel.
pub(crate) struct Recording {
    pub(crate) bot: &'static str,
    pub(crate) seed: u64,
    pub(crate) steps: Vec<Value>,
    pub(crate) ended: Pace,
}

/// One step of a run, with what it did.
pub(crate) struct Moment<'a, G: Plugin> {
    /// Where this is, for failure messages.
    pub(crate) place: String,
    pub(crate) before: &'a G::State,
    pub(crate) step: &'a Step<G::Command>,
    pub(crate) events: Vec<G::Event>,
    pub(crate) after: &'a G::State,
}

pub(crate) fn text(state: &impl Serialize) -> String {
    serde_json::to_string(state).unwrap()
}

pub(crate) fn read_step<G: Plugin>(step: &Value) -> Option<Step<G::Command>> {
    if step["do"] == "advance" {
        return u32::deserialize(&step["ticks"]).ok().map(Step::Advance);
    }
    G::Command::deserialize(step).ok().map(Step::Command)
}

impl<G: Plugin> Subject<G> {
    pub(crate) fn new() -> Self {
        Self { loaded: OnceLock::new(), runs: Default::default() }
    }

    pub(crate) fn loaded(&self) -> &Loaded<G::Content> {
        self.loaded.get_or_init(|| load::<G>(&G::pack()).unwrap())
    }

    pub(crate) fn content(&self) -> &G::Content {
        &self.loaded().content
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = &Recording> {
        self.runs.iter().zip(PLAYERS).map(|(run, (bot, seed))| run.get_or_init(|| self.long_run(bot, seed)))
    }

    /// The run that follows hints.
    pub(crate) fn expert_run(&self) -> &Recording {
        self.runs().next().unwrap()
    }

    /// An early death would leave most of a game untested, so the expert gets a few tries.
    fn long_run(&self, bot: &'static str, seed: u64) -> Recording {
        let mut run = self.record(bot, seed);
        while bot == "expert"
            && run.ended == Pace::Lost
            && run.steps.len() < LONG
            && run.seed < seed + RETRIES
        {
            run = self.record(bot, run.seed + 1);
        }
        run
    }

    /// Each step comes from a new bot, as hints do.
    fn record(&self, bot: &'static str, seed: u64) -> Recording {
        let content = self.content();
        let (mut state, mut dice, mut steps) =
            (G::start(content, seed), Stream::new(seed, "bot"), Vec::new());
        // Only hints have to finish a run.
        let goes_on =
            |state: &G::State| !G::pace(state).is_over() && (bot == "expert" || !G::hopeless(content, state));
        while goes_on(&state) && steps.len() < MOST_STEPS {
            let mut player = find_bot::<G>(content, bot).unwrap_or_else(|| panic!("there is no bot {bot}"));
            let step = player.decide(&Sight::new(content, &state), &mut dice);
            let played = play::<G>(content, &mut state, &step, &mut Sink::off());
            assert_eq!(played, Ok(()), "{bot} on seed {seed} chose {step:?} at step {}", steps.len());
            steps.push(json!(step));
        }
        Recording { bot, seed, steps, ended: G::pace(&state) }
    }

    /// Plays a run again, and shows `visit` each step.
    pub(crate) fn replay(&self, run: &Recording, visit: impl FnMut(Moment<'_, G>)) {
        self.sample(run, usize::MAX, visit);
    }

    /// The same, for about `count` steps: the first ones, the last, and others spread over the run.
    pub(crate) fn sample(&self, run: &Recording, count: usize, mut visit: impl FnMut(Moment<'_, G>)) {
        let (mut state, stride) = (G::start(self.content(), run.seed), run.steps.len().div_ceil(count));
        for (number, step) in run.steps.iter().enumerate() {
            let step = &read_step::<G>(step).unwrap_or_else(|| panic!("{step} does not read back"));
            let is_shown = number < count / 8 || number % stride == 0 || number + 1 == run.steps.len();
            let (before, mut sink) =
                if is_shown { (Some(state.clone()), Sink::on()) } else { (None, Sink::off()) };
            let place = format!("{} on seed {}, step {number}, {step:?}", run.bot, run.seed);
            assert_eq!(play::<G>(self.content(), &mut state, step, &mut sink), Ok(()), "{place}");
            if let Some(before) = &before {
                visit(Moment { place, before, step, events: sink.into_events(), after: &state });
            }
        }
    }
}

/// Calls `visit` on each string in some JSON, with the key that it is under.
pub(crate) fn each_string<'a>(value: &'a Value, key: &'a str, visit: &mut impl FnMut(&'a str, &'a str)) {
    match value {
        Value::String(text) => visit(key, text),
        Value::Array(items) => items.iter().for_each(|item| each_string(item, key, visit)),
        Value::Object(fields) => fields.iter().for_each(|(key, field)| each_string(field, key, visit)),
        _ => {}
    }
}
