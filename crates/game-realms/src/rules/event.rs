//! What can happen.

use reliquary_combat::Slot;
use reliquary_economy::Gold;
use reliquary_effects::Stats;
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Lesson, StatsJson};

/// One thing that happened. In a fight the hero is fighter 0 and the monster is fighter 1.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The hero sets foot in a realm.
    RealmEntered { realm: u32 },
    /// A fight begins.
    FightBegan { monster: Id, level: u32, environment: Id },
    /// The hero's turn, and then the monster's, is about to be played.
    TurnBegan { turn: u32 },
    /// A move is paid for with HP.
    HpPaid { who: Slot, hp: u16 },
    /// A stunned fighter does nothing.
    TurnLost { who: Slot },
    /// The hero has run out of turns.
    Collapsed,
    /// A fight is over.
    FightEnded { won: bool },
    /// A win pays.
    Rewarded { xp: u32, gold: Gold },
    /// A win teaches a move, which is now at `level`.
    MoveTaught { r#move: Id, level: u8, lesson: Lesson },
    /// A monster leaves an item.
    ItemDropped { item: Id, count: u32 },
    /// HP and mana return after a fight.
    Rested { hp: i64, mana: i64 },
    /// A rematch has raised a monster's level for good.
    MonsterRose { monster: Id, level: u32 },
    /// The hero reaches a level.
    LevelGained { level: u32 },
    /// A room holds an event.
    #[expect(clippy::enum_variant_names, reason = "the rooms without a monster are called events")]
    EventMet { event: Id },
    /// The hero's stats change for good.
    StatsChanged {
        #[serde(serialize_with = "as_in_the_view")]
        #[schemars(with = "StatsJson")]
        by: Box<Stats>,
    },
    /// A move is equipped or put aside.
    MoveEquipped { r#move: Id, equipped: bool },
    /// Equipment is put on or taken off.
    ItemEquipped { item: Id, equipped: bool },
    /// A consumable is used between fights. What it does follows.
    ItemUsed { item: Id },
    /// An item is bought.
    Bought { item: Id, price: Gold },
    /// An item is sold.
    Sold { item: Id, price: Gold },
    /// An item is thrown away.
    Discarded { item: Id },
    /// A blow, a heal, a status and the like.
    #[serde(untagged)]
    Combat(reliquary_combat::Event),
}

fn as_in_the_view<S: Serializer>(stats: &Stats, serializer: S) -> Result<S::Ok, S::Error> {
    StatsJson::of(stats).serialize(serializer)
}
