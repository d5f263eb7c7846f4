//! What a gate or a quest brought, kept until the player has read it.

use reliquary_economy::Gold;
use reliquary_items::Bag;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) occasion: Occasion,
    /// The member who remarks on it.
    pub(crate) speaker: Option<Id>,
    pub(crate) xp: u32,
    pub(crate) gold: Gold,
    pub(crate) loot: Bag,
    /// The hunters of the party who gained a level.
    pub(crate) levelled: Vec<Id>,
    /// The trust that each member gained.
    pub(crate) trust: Vec<(Id, u8)>,
    /// What has opened.
    pub(crate) news: Vec<String>,
}

/// The gate or quest that a report is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occasion {
    Cleared(Id),
    Withdrew(Id),
    Defeated(Id),
    Quest(Id),
}

impl Report {
    pub(crate) fn new(occasion: Occasion, speaker: Option<Id>) -> Self {
        let loot = Bag::default();
        Self { occasion, speaker, xp: 0, gold: 0, loot, levelled: vec![], trust: vec![], news: vec![] }
    }
}
