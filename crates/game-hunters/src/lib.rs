//! Hunter's Ascent: a party RPG of hunter guilds and ranked gates, fought with real-time action bars.
//!
//! Knows nothing of clocks, saves or frontends. Time moves only by ticks, so a fight can be saved at any of them.

mod command;
mod content;
mod delve;
mod event;
mod expedition;
mod ledger;
mod present;
mod run;
mod study;
#[cfg(test)]
mod tests;
mod town;
mod undo;
mod validate;
mod view;

use reliquary_game_api::{Game, Pace, Refusal, Sink, fit::Fit};
use reliquary_pack::{Pack, Reader};

use crate::{command::Command, content::Content, event::Event, run::Run, view::View};

/// The game.
#[derive(Debug, Clone, Copy)]
pub struct Hunters;

#[derive(rust_embed::Embed)]
#[folder = "../../content/hunters"]
struct Files;

impl Game for Hunters {
    const ID: &'static str = "hunters";

    type Content = Content;
    type State = Run;
    type Command = Command;
    type Event = Event;
    type View<'a> = View<'a>;

    fn pack() -> Pack {
        Pack::embedded(Files::iter().filter_map(|name| Files::get(&name).map(|file| (name, file.data))))
    }

    fn load(reader: &mut Reader) -> Option<Content> {
        Content::read(reader)
    }

    fn start(content: &Content, seed: u64) -> Run {
        Run::new(content, seed)
    }

    fn check(content: &Content, run: &Run, command: &Command) -> Result<(), Refusal> {
        run.view(content).check(command)
    }

    fn apply(content: &Content, run: &mut Run, command: &Command, sink: &mut Sink<Event>) {
        run.apply(content, command, sink);
    }

    fn tick(content: &Content, run: &mut Run, sink: &mut Sink<Event>) {
        run.tick(content, sink);
    }

    fn pace(run: &Run) -> Pace {
        run.pace()
    }

    fn legal(content: &Content, run: &Run) -> Vec<Command> {
        run.view(content).legal()
    }

    fn validate(content: &Content, run: &Run) -> Fit {
        run.validate(content)
    }

    fn can_undo(before: &Run, command: &Command, after: &Run) -> bool {
        undo::is_allowed(before, command, after)
    }

    fn view<'a>(content: &'a Content, run: &'a Run) -> View<'a> {
        run.view(content)
    }
}
