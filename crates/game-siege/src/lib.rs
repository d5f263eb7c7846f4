//! Siege: a hero holds a lane for fifteen minutes, and turns kills into cards and levels.
//!
//! Knows nothing of clocks, saves or frontends. `combat` runs the blows, statuses and reactions; this crate brings
//! the lane, the waves, marked ground, the cards, the scenes and the bots.

mod bot;
mod command;
mod content;
mod event;
mod lane;
mod look;
mod play;
mod state;
mod study;
mod undo;
mod validate;
mod view;

use reliquary_game_api::{Game, Pace, Refusal, Sink, fit::Fit};
use reliquary_pack::{Pack, Reader};

use crate::{command::Command, content::Content, event::Event, state::State, view::View};

/// The game.
#[derive(Debug, Clone, Copy)]
pub struct Siege;

#[derive(rust_embed::Embed)]
#[folder = "../../content/siege"]
struct Files;

impl Game for Siege {
    const ID: &'static str = "siege";

    type Content = Content;
    type State = State;
    type Command = Command;
    type Event = Event;
    type View<'a> = View<'a>;

    fn pack() -> Pack {
        Pack::embedded(Files::iter().filter_map(|name| Files::get(&name).map(|file| (name, file.data))))
    }

    fn load(reader: &mut Reader) -> Option<Content> {
        Content::load(reader)
    }

    fn start(content: &Content, seed: u64) -> State {
        State::new(content, seed)
    }

    fn check(content: &Content, state: &State, command: &Command) -> Result<(), Refusal> {
        View::of(content, state).check(command)
    }

    fn apply(content: &Content, state: &mut State, command: &Command, sink: &mut Sink<Event>) {
        play::obey(content, state, command, sink);
    }

    fn tick(content: &Content, state: &mut State, sink: &mut Sink<Event>) {
        play::tick(content, state, sink);
    }

    fn pace(state: &State) -> Pace {
        state.run.pace()
    }

    fn legal(content: &Content, state: &State) -> Vec<Command> {
        View::of(content, state).legal()
    }

    fn validate(content: &Content, state: &State) -> Fit {
        state.validate(content)
    }

    fn can_undo(before: &State, command: &Command, after: &State) -> bool {
        undo::is_allowed(before, command, after)
    }

    fn view<'a>(content: &'a Content, state: &'a State) -> View<'a> {
        View::of(content, state)
    }
}
