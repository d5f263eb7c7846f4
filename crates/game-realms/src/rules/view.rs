//! What a player may know.

use serde::{Serialize, Serializer};

use super::{
    Journey, State, ViewJson,
    fight::{Duel, RoundPreview, Turn},
};
use crate::content::Content;

/// All of a run but its dice.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    /// `None` until a class is chosen.
    pub(crate) journey: Option<&'a Journey>,
}

impl<'a> View<'a> {
    pub(crate) fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, journey: state.journey.as_ref() }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewJson::of(self).serialize(serializer)
    }
}

impl Journey {
    pub(crate) fn view<'a>(&'a self, content: &'a Content) -> View<'a> {
        View { content, journey: Some(self) }
    }

    /// The round that each legal command would lead to, in the order of those commands.
    pub(crate) fn previews<'c>(&self, content: &'c Content, duel: &Duel) -> Vec<RoundPreview<'c>> {
        let commands = self.view(content).legal();
        commands.iter().map(|command| duel.preview(content, Turn::of(content, &self.hero, command))).collect()
    }
}
