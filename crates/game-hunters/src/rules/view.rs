//! What the player may know.

use serde::{Serialize, Serializer};

use super::{Command, Expedition, FightView, Town, ViewJson, check};
use crate::content::Content;

/// A run without its dice. Waves and loot are rolled when they come, so it holds nothing of the future.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) town: &'a Town,
    pub(crate) expedition: Option<&'a Expedition>,
}

impl<'a> View<'a> {
    /// The fight, if the party is in a gate.
    pub(crate) fn fight(&self) -> Option<FightView<'a>> {
        self.expedition.map(|expedition| expedition.view(self.content))
    }

    pub(crate) fn allows(&self, command: &Command) -> bool {
        check(self, command).is_ok()
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewJson::of(self).serialize(serializer)
    }
}
