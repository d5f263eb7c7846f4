//! What can happen.

use reliquary_combat::Slot;
use reliquary_economy::Gold;
use reliquary_pack::Id;
use serde::Serialize;

use crate::state::Ending;

/// Something that happened, and its tick.
#[derive(Debug, Clone, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub(crate) what: Happening,
    pub(crate) tick: u32,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Happening {
    HeroChosen {
        hero: Id,
    },
    /// One of the run's phases begins. Those of a boss are `phase_began`.
    PhaseOpened {
        phase: usize,
        name: String,
    },
    Spawned {
        who: Slot,
        monster: Id,
        level: u8,
    },
    /// Gold is earned, for the death of `who` or by its card.
    Paid {
        who: Slot,
        gold: Gold,
    },
    GroundMarked {
        source: Slot,
        ground: Id,
        x: i32,
    },
    GroundStruck {
        ground: Id,
        x: i32,
        hostile: bool,
    },
    /// Channelled ground is called off.
    Interrupted {
        who: Slot,
        ground: Id,
    },
    Offered {
        cards: Vec<Id>,
    },
    Kept {
        card: Id,
        rank: u8,
    },
    Levelled {
        level: u32,
    },
    Ended {
        ending: Ending,
    },
    #[serde(untagged)]
    Combat(reliquary_combat::Event),
}
