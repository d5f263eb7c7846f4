//! What a fighter is called. The state keeps ids, and refusals, the view and scenes put them in words.

use std::{borrow::Cow, sync::Arc};

use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use super::Beast;
use crate::{content::Content, rules::Hunter};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Name {
    Member(Id),
    /// Its kind, and a number from 1 that tells it from others of that name.
    Monster(Id, u32),
    /// The same for a shadow.
    Shadow(Id, u32),
    /// What the player typed for the hero, or a monster's name from a save of format 1.
    #[serde(untagged)]
    Written(Arc<str>),
}

impl Name {
    /// What to call a fighter who has left the field.
    pub(crate) const UNKNOWN: &str = "Something";

    pub(super) fn of_hunter(hunter: &Hunter) -> Self {
        match &hunter.typed_name {
            Some(typed) => Self::Written(typed.as_str().into()),
            None => Self::Member(hunter.id),
        }
    }

    /// The first name for a beast that reads like none of those that are taken.
    pub(super) fn of_beast<'a>(
        content: &Content,
        beast: &Beast,
        taken: impl Iterator<Item = &'a Self>,
    ) -> Self {
        let taken = Vec::from_iter(taken.map(|name| name.text(content)));
        let numbered = if beast.shadow.is_some() { Self::Shadow } else { Self::Monster };
        let mut names = (1..).map(|number| numbered(beast.monster, number));
        names.find(|name| !taken.contains(&name.text(content))).expect("only so many names are taken")
    }

    pub(crate) fn text<'a>(&'a self, content: &'a Content) -> Cow<'a, str> {
        let kind = |monster: Id| content.monsters[monster].name.as_str();
        match *self {
            Self::Member(member) => content.members[member].name.as_str().into(),
            Self::Monster(monster, 1) => kind(monster).into(),
            Self::Monster(monster, number) => format!("{} {number}", kind(monster)).into(),
            Self::Shadow(monster, 1) => format!("{} (shadow)", kind(monster)).into(),
            Self::Shadow(monster, number) => format!("{} (shadow) {number}", kind(monster)).into(),
            Self::Written(ref text) => Cow::Borrowed(text),
        }
    }
}
