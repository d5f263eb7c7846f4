//! Random commands, legal and not, from states all through a run: no panic, no dead end, and nothing created or
//! lost against the rules.

use std::panic::{AssertUnwindSafe, catch_unwind};

use reliquary_game_api::{Plugin, Sight, Sink, find_bot, legal_steps, play};
use reliquary_rng::{Dice, Stream};
use serde_json::{Value, json};

use crate::subject::{Subject, read_step, text};

/// How many commands are tried before the test jumps to another state.
const EPISODE: usize = 400;

pub(crate) fn random_commands_break_nothing<G: Plugin>(subject: &Subject<G>) {
    try_commands(subject, 8_000);
}

pub(crate) fn a_million_random_commands_break_nothing<G: Plugin>(subject: &Subject<G>) {
    let accepted = try_commands(subject, 1_000_000);
    println!("{}: {accepted} of 1000000 commands were accepted", G::ID);
}

/// `command` with one value changed: to an extreme, to a neighbour, or to what another command has there.
pub(crate) fn spoil(command: &Value, others: &[Value], dice: &mut Stream) -> Value {
    let mut spoilt = command.clone();
    let fields = Vec::from_iter(command.as_object().into_iter().flat_map(|fields| fields.keys()).skip(1));
    let Some(field) = dice.pick(&fields).map(|field| field.as_str()) else { return spoilt };
    let mut place = &mut spoilt[field];
    while let Some(inner) =
        place.as_object().map(|map| map.len()).or(place.as_array().map(Vec::len)).filter(|n| *n > 0)
    {
        let index = dice.below(inner as u64) as usize;
        place = match place {
            Value::Object(map) => map.values_mut().nth(index).unwrap(),
            list => &mut list[index],
        };
    }
    let extremes = json!([
        0,
        -1,
        127,
        255,
        65_535,
        i32::MAX,
        i32::MIN,
        u32::MAX,
        u64::MAX,
        0.5,
        "",
        "nothing",
        "é\n<b>",
        null,
        true,
        []
    ]);
    *place = match dice.below(4) {
        0 => dice.pick(extremes.as_array().unwrap()).unwrap().clone(),
        1 => dice.below(12).into(),
        2 if place.is_i64() => place.as_i64().unwrap().saturating_add(dice.below(5) as i64 - 2).into(),
        _ => dice.pick(others).unwrap()[field].clone(),
    };
    spoilt
}

/// Returns how many of the commands were accepted.
fn try_commands<G: Plugin>(subject: &Subject<G>, count: usize) -> usize {
    let content = subject.content();
    let (mut dice, mut bot) = (Stream::new(7, "commands"), find_bot::<G>(content, "random").unwrap());
    let (mut starts, mut known) = (Vec::new(), Vec::new());
    for run in subject.runs() {
        subject.sample(run, 100, |moment| starts.push(moment.before.clone()));
        known.extend(run.steps.iter().cloned());
    }
    let (mut state, mut accepted) = (starts[0].clone(), 0);
    for number in 0..count {
        let has_ended =
            G::pace(&state).is_over() && (G::legal(content, &state).is_empty() || dice.below(4) == 0);
        if has_ended || number % EPISODE == 0 {
            state = if dice.below(4) == 0 {
                G::start(content, number as u64)
            } else {
                dice.pick(&starts).unwrap().clone()
            };
            state = serde_json::from_str(&text(&state)).unwrap();
        }
        assert!(
            G::pace(&state).is_over() || !legal_steps::<G>(content, &state).is_empty(),
            "a dead end: {}",
            text(&state)
        );

        let legal = json!(bot.decide(&Sight::new(content, &state), &mut dice));
        let command = match dice.below(4) {
            0 => spoil(&legal, &known, &mut dice),
            1 => dice.pick(&known).unwrap().clone(),
            _ => legal.clone(),
        };
        let Some(step) = read_step::<G>(&command) else { continue };
        let (before, mut sink) = (state.clone(), if number % 16 == 0 { Sink::on() } else { Sink::off() });
        let place = || format!("command {number}, {command}, in {}", text(&before));
        let played = catch_unwind(AssertUnwindSafe(|| play::<G>(content, &mut state, &step, &mut sink)));
        match played.unwrap_or_else(|_| panic!("a panic at {}", place())) {
            Ok(()) => accepted += 1,
            Err(refusal) => {
                assert!(command != legal || G::pace(&state).is_over(), "{refusal} at {}", place())
            }
        }
        assert_eq!(G::violations(content, &state), [""; 0], "after {}", place());
        assert_eq!(G::validate(content, &state), Ok(()), "after {}", place());
    }
    assert!(accepted > count / 4 && accepted < count, "{accepted} of {count} is no mix of legal and illegal");
    accepted
}
