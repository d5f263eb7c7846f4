//! Joins the rules to the plugin interface.

use reliquary_game_api::{Game, Pace, Refusal, Sink, fit::Fit};
use reliquary_pack::{Pack, Reader};
use rust_embed::Embed;

use crate::{
    command::Command,
    content::Content,
    event::Event,
    journey::{Phase, State, Streams},
    play, undo,
    view::View,
};

/// The turn-based roguelike.
#[derive(Debug, Clone, Copy)]
pub struct Realms;

#[derive(Embed)]
#[folder = "../../content/realms"]
struct Files;

impl Game for Realms {
    const ID: &'static str = "realms";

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

    fn start(_: &Content, seed: u64) -> State {
        State { dice: Streams::new(seed), journey: None }
    }

    fn check(content: &Content, state: &State, command: &Command) -> Result<(), Refusal> {
        Self::view(content, state).check(command)
    }

    fn apply(content: &Content, state: &mut State, command: &Command, sink: &mut Sink<Event>) {
        play::apply(content, state, command, sink);
    }

    fn pace(state: &State) -> Pace {
        match state.journey.as_ref().map(|journey| &journey.phase) {
            Some(Phase::Triumph { wins: true }) => Pace::Won,
            Some(Phase::Fallen(_)) => Pace::Lost,
            _ => Pace::Waiting,
        }
    }

    fn legal(content: &Content, state: &State) -> Vec<Command> {
        Self::view(content, state).legal()
    }

    fn validate(content: &Content, state: &State) -> Fit {
        state.journey.as_ref().map_or(Ok(()), |journey| journey.validate(content))
    }

    fn can_undo(before: &State, command: &Command, after: &State) -> bool {
        undo::is_allowed(before, command, after)
    }

    fn view<'a>(content: &'a Content, state: &'a State) -> View<'a> {
        View { content, journey: state.journey.as_ref() }
    }
}
