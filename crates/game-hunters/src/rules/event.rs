//! What can happen.

use reliquary_combat::Slot;
use reliquary_economy::Gold;
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::Serialize;

/// One thing that happened.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A wave begins, counted from 1.
    WaveBegan { wave: u32 },
    /// A hunter's decision window opens.
    WindowOpened { who: Slot },
    /// A heavy move is cancelled. `cancelled` is its name.
    Interrupted {
        source: Slot,
        target: Slot,
        cancelled: String,
        /// What the log keeps in place of the name.
        #[serde(skip)]
        move_id: Id,
    },
    /// A shadow extraction is tried, at a chance in per cent.
    Extraction { source: Slot, target: Slot, chance: i64, success: bool, attempts_left: u8 },
    /// The last monster of a wave falls.
    WaveCleared { boss: bool },
    /// The party is down, or out of time.
    Defeated { timed_out: bool },
    /// The party is back in town.
    Returned { gate: Id, cleared: bool },
    /// An item goes into the inventory.
    Looted { item: Id, count: u32 },
    /// A hunter reaches a level.
    LevelGained { hunter: Id, level: u32 },
    /// A member's trust rises.
    TrustGained { member: Id, trust: u8 },
    /// A recipe is made.
    Crafted { item: Id },
    /// An item is put on.
    Equipped { hunter: Id, item: Id },
    /// An item is sold.
    Sold { item: Id, gold: Gold },
    /// A quest is taken on.
    QuestAccepted { quest: Id },
    /// A quest is finished.
    QuestFinished { quest: Id },
    /// Something happens to a fighter.
    #[serde(untagged)]
    Combat(reliquary_combat::Event),
}
