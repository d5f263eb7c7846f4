//! A whole run: the town, the gate that the party may be in, and the dice.

use reliquary_game_api::{Pace, Sink};
use reliquary_rng::Stream;
use serde::{Deserialize, Serialize};

use crate::{
    command::Command,
    content::Content,
    delve::{Delve, Stage},
    event::Event,
    ledger::Ledger,
    town::Town,
    view::View,
};

/// All that is saved.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    pub(crate) combat_dice: Stream,
    pub(crate) loot_dice: Stream,
    pub(crate) town: Town,
    pub(crate) delve: Option<Delve>,
    pub(crate) ledger: Ledger,
}

impl Run {
    pub(crate) fn new(content: &Content, seed: u64) -> Self {
        let (combat_dice, loot_dice) = (Stream::new(seed, "combat"), Stream::new(seed, "loot"));
        Self { combat_dice, loot_dice, town: Town::new(content), delve: None, ledger: Ledger::new(content) }
    }

    pub(crate) fn view<'a>(&'a self, content: &'a Content) -> View<'a> {
        View { content, town: &self.town, delve: self.delve.as_ref() }
    }

    pub(crate) fn pace(&self) -> Pace {
        match self.delve.as_ref().map(|delve| &delve.bout) {
            Some(bout) if bout.stage == Stage::Fighting && !(self.town.pauses && bout.window.is_some()) => {
                Pace::Running
            }
            None if self.town.is_celebrating() => Pace::Won,
            _ => Pace::Waiting,
        }
    }

    pub(crate) fn apply(&mut self, content: &Content, command: &Command, sink: &mut Sink<Event>) {
        self.ledger.enter(content, self.delve.as_ref(), command);
        match *command {
            Command::Enter { gate, gate_type } => self.set_out(content, gate, gate_type, sink),
            Command::Leave {} => self.come_home(content, sink),
            _ => {
                self.town.apply(content, command, sink);
                self.in_gate(content, sink, |delve, dice| delve.apply(content, dice, command));
            }
        }
    }

    pub(crate) fn tick(&mut self, content: &Content, sink: &mut Sink<Event>) {
        self.in_gate(content, sink, |delve, dice| delve.tick(content, dice));
    }
}
