//! What a player may know.

use reliquary_combat::{Battle, Slot};
use reliquary_economy::Gold;

use super::{Body, Lane, Run, State, level_price};
use crate::content::{Class, Content, Phase, Time};

/// The run without its dice, and without the monsters that have yet to come in.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) run: &'a Run,
    pub(crate) lane: &'a Lane,
    pub(crate) battle: &'a Battle,
}

impl<'a> View<'a> {
    pub(crate) fn of(content: &'a Content, state: &'a State) -> Self {
        Self { content, run: &state.run, lane: &state.lane, battle: &state.battle }
    }

    pub(crate) fn time(&self) -> Time {
        self.content.time_at(self.run.tick)
    }

    pub(crate) fn phase(&self) -> &'a Phase {
        &self.content.phases[self.content.phase_at(self.run.tick)]
    }

    pub(crate) fn boss(&self) -> Option<(Slot, &'a Body)> {
        self.lane.foes().find(|(_, body)| self.content.monsters[body.kind].class == Class::Boss)
    }

    pub(crate) fn level_price(&self) -> Option<Gold> {
        level_price(self.content, self.run.level)
    }
}
