//! Relic Arena: an auto-battler of 100 rounds. Its rules, scenes and bots.
//!
//! Knows no other game, and nothing of saves or frontends. Every number and name is in `content/arena/`.

mod audit;
mod bench;
mod bots;
mod content;
mod fight;
mod record;
mod run;
mod scene;

pub use bench::{Bench, BenchTotals};
use reliquary_game_api::{Game, Pace, Refusal, Sink, fit::Fit};
use reliquary_pack::{Pack, Reader};

use crate::{
    content::Content,
    run::{Command, Event, Run, View},
};

/// The plugin.
#[derive(Debug, Clone, Copy)]
pub struct Arena;

#[derive(rust_embed::Embed)]
#[folder = "../../content/arena"]
struct BuiltIn;

impl Game for Arena {
    const ID: &'static str = "arena";

    type Content = Content;
    type State = Run;
    type Command = Command;
    type Event = Event;
    type View<'a> = View<'a>;

    fn pack() -> Pack {
        Pack::embedded(BuiltIn::iter().filter_map(|name| Some((name.clone(), BuiltIn::get(&name)?.data))))
    }

    fn load(reader: &mut Reader) -> Option<Content> {
        Content::load(reader)
    }

    fn start(content: &Content, seed: u64) -> Run {
        Run::start(content, seed)
    }

    fn check(content: &Content, run: &Run, command: &Command) -> Result<(), Refusal> {
        Self::view(content, run).check(command).map_err(Refusal::new)
    }

    fn apply(content: &Content, run: &mut Run, command: &Command, sink: &mut Sink<Event>) {
        run.apply(content, command, sink);
    }

    fn pace(run: &Run) -> Pace {
        run.table.pace
    }

    fn legal(content: &Content, run: &Run) -> Vec<Command> {
        Self::view(content, run).legal()
    }

    fn validate(content: &Content, run: &Run) -> Fit {
        run.validate(content)
    }

    fn can_undo(_: &Run, command: &Command, _: &Run) -> bool {
        command.can_be_undone()
    }

    fn view<'a>(content: &'a Content, run: &'a Run) -> View<'a> {
        View { content, table: &run.table }
    }
}

#[cfg(test)]
mod tests;
