//! The one way in which hosts, bots and tests move a run.

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{Game, Pace, Refusal, Sink};

/// The most ticks that one `advance` may ask for.
pub const MOST_TICKS: u32 = 20_000;

/// A command, or the passing of time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step<C> {
    /// One of the game's own commands.
    Command(C),
    /// Up to this many ticks; fewer if the pace changes.
    Advance(u32),
}

impl<C: Serialize> Serialize for Step<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Command(command) => command.serialize(serializer),
            Self::Advance(ticks) => {
                let mut fields = serializer.serialize_map(Some(2))?;
                fields.serialize_entry("do", "advance")?;
                fields.serialize_entry("ticks", ticks)?;
                fields.end()
            }
        }
    }
}

/// Checks a step and carries it out. A refusal changes nothing.
pub fn play<G: Game>(
    content: &G::Content,
    state: &mut G::State,
    step: &Step<G::Command>,
    sink: &mut Sink<G::Event>,
) -> Result<(), Refusal> {
    match step {
        Step::Command(command) => {
            G::check(content, state, command)?;
            G::apply(content, state, command, sink);
        }
        Step::Advance(ticks) => {
            if G::pace(state) != Pace::Running {
                return Err(Refusal::new("Time is not passing now."));
            }
            if !(1..=MOST_TICKS).contains(ticks) {
                return Err(Refusal::new(format_args!("Advance by 1 to {MOST_TICKS} ticks at a time.")));
            }
            for _ in 0..*ticks {
                G::tick(content, state, sink);
                if G::pace(state) != Pace::Running {
                    break;
                }
            }
        }
    }
    Ok(())
}

/// The game's legal commands, and `advance` while time passes.
pub fn legal_steps<G: Game>(content: &G::Content, state: &G::State) -> Vec<Step<G::Command>> {
    let advance = (G::pace(state) == Pace::Running).then_some(Step::Advance(10));
    G::legal(content, state).into_iter().map(Step::Command).chain(advance).collect()
}
