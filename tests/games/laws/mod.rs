//! The laws of a fight, as docs/effects.md states them, checked on the events of real runs.

mod generate;
mod judge;
mod plant;
mod witness;

use reliquary_combat::Outline;
use reliquary_game_api::{Evidence, Pace, Player, Plugin, Sink, Step, play};
use reliquary_host::load;
use reliquary_rng::Stream;

use self::judge::{Breach, judge};
use crate::subject::{Subject, read_step};

/// How many packs are generated for each game, and how many events of each are judged.
const GENERATED_PACKS: u64 = 4;
const EVENTS_OF_A_PACK: usize = 25_000;

/// A fight's event with the moment at which it happened, or the start of a new battle.
#[derive(Debug, Clone)]
enum Entry {
    NewBattle,
    Event(Moment, reliquary_combat::Event),
}

/// The number of a step, and a tick within it. What happens at one moment can be one chain of reactions.
type Moment = (usize, u32);

/// A run that keeps what it hears of its fights.
struct Hearing<'a, G: Plugin> {
    content: &'a G::Content,
    state: G::State,
    steps: usize,
    record: Vec<Entry>,
}

impl<'a, G: Plugin> Hearing<'a, G> {
    fn new(content: &'a G::Content, seed: u64) -> Self {
        Self { content, state: G::start(content, seed), steps: 0, record: vec![Entry::NewBattle] }
    }

    /// Time passes tick by tick, so that each tick is a moment of its own.
    fn play(&mut self, step: &Step<G::Command>) {
        let Step::Advance(ticks) = *step else { return self.hear(step) };
        for _ in 0..ticks {
            if G::pace(&self.state) == Pace::Running {
                self.hear(&Step::Advance(1));
            }
        }
    }

    fn hear(&mut self, step: &Step<G::Command>) {
        let mut sink = Sink::on();
        assert_eq!(play::<G>(self.content, &mut self.state, step, &mut sink), Ok(()), "{step:?}");
        self.steps += 1;
        for evidence in sink.into_events().into_iter().filter_map(G::evidence) {
            self.record.push(match evidence {
                Evidence::NewBattle => Entry::NewBattle,
                Evidence::Combat(tick, event) => Entry::Event((self.steps, tick), event),
            });
        }
    }
}

fn assert_lawful(outline: &Outline, record: &[Entry], place: &str) {
    const CONTEXT: usize = 8;
    if let Some(Breach { law, index }) = judge(outline, record).first() {
        let lead_up = &record[index.saturating_sub(CONTEXT)..record.len().min(index + 1)];
        let lines = Vec::from_iter(lead_up.iter().map(|entry| match entry {
            Entry::NewBattle => "a new battle".into(),
            Entry::Event(moment, event) => format!("{moment:?} {}", serde_json::json!(event)),
        }));
        panic!("{place}: the last of these breaks the law {law:?}\n{}", lines.join("\n"));
    }
}

pub(crate) fn bot_runs_keep_the_laws_of_a_fight<G: Plugin>(subject: &Subject<G>) {
    let Some(outline) = G::outline(subject.content()) else { return };
    for run in subject.runs() {
        let mut hearing = Hearing::<G>::new(subject.content(), run.seed);
        run.steps.iter().for_each(|step| hearing.play(&read_step::<G>(step).unwrap()));
        assert!(run.bot == "random" || hearing.record.len() > 50, "{} saw no fight", run.bot);
        assert_lawful(&outline, &hearing.record, &format!("{} on seed {}", run.bot, run.seed));
    }
}

/// The faults are planted in these records, since the built-in content does not reach every law in every game.
pub(crate) fn generated_content_keeps_the_laws_and_planted_faults_break_them<G: Plugin>(
    subject: &Subject<G>,
) {
    if G::outline(subject.content()).is_none() {
        return;
    }
    let records = Vec::from_iter((1..=GENERATED_PACKS).map(lawful_record::<G>));
    for (law, plant) in plant::PLANTS {
        let is_caught =
            |(outline, record): &(Outline, Vec<Entry>)| plant::is_caught(outline, record, law, plant);
        assert!(records.iter().any(is_caught), "no planted breach of the law {law:?} was found");
    }
}

pub(crate) fn much_generated_content_keeps_the_laws<G: Plugin>(subject: &Subject<G>) {
    if G::outline(subject.content()).is_some() {
        (100..200).for_each(|seed| drop(lawful_record::<G>(seed)));
    }
}

/// Generates a pack, and has the casual bot play it until enough has happened.
fn lawful_record<G: Plugin>(seed: u64) -> (Outline, Vec<Entry>) {
    const MOST_RUNS: u64 = 40;
    const MOST_STEPS: usize = 6_000;
    let pack = generate::pack(&G::pack(), &mut Stream::new(seed, "content"));
    let content =
        load::<G>(&pack).unwrap_or_else(|problems| panic!("pack {seed} is refused:\n{problems}")).content;
    let mut record = Vec::new();
    let mut player = Player::<G>::new(&content, "casual", Stream::new(seed, "bot")).unwrap();
    for run in 0..MOST_RUNS {
        let mut hearing = Hearing::<G>::new(&content, run);
        while !G::pace(&hearing.state).is_over()
            && hearing.steps < MOST_STEPS
            && record.len() + hearing.record.len() < EVENTS_OF_A_PACK
        {
            let step = player.decide(&content, &hearing.state);
            hearing.play(&step);
        }
        record.append(&mut hearing.record);
    }
    let outline = G::outline(&content).unwrap();
    assert_lawful(&outline, &record, &format!("generated pack {seed}"));
    (outline, record)
}
