//! What a player can do.

use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{Attribute, GearSlot};

/// What a player can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Begins the run with a class.
    Choose { class: Id },
    /// Goes on to a room of the next floor.
    Enter { room: usize },
    /// Fights the monster of a beaten room again.
    Rematch { room: usize },
    /// Uses an equipped move. The monster's answer follows at once.
    Act { r#move: Id },
    /// Uses a consumable. In a fight, that takes the turn.
    Use { item: Id },
    /// Lets a turn go by while stunned.
    Wait {},
    /// Leaves the rewards of a fight or the end of an event.
    Continue {},
    /// Places one point of a level by hand.
    Train { stat: Attribute },
    /// Has the points of a level placed at random.
    Gamble {},
    /// Makes one of an event's choices, counted from 0.
    Decide { choice: usize },
    /// Turns to another screen between fights. No other command depends on it.
    Visit { screen: Screen },
    /// Equips a known move, in a free slot or in place of another.
    EquipMove {
        r#move: Id,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead_of: Option<Id>,
    },
    /// Puts an equipped move aside.
    UnequipMove { r#move: Id },
    /// Puts on a piece of equipment from the bag.
    Equip { item: Id },
    /// Puts a piece of equipment back in the bag.
    Unequip { slot: GearSlot },
    /// Throws an item away.
    Drop { item: Id },
    /// Buys an item from the shop.
    Buy { item: Id },
    /// Sells an item to the shop.
    Sell { item: Id },
    /// Goes on from a beaten boss to the next realm.
    Endless {},
}

/// What the player looks at between fights.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    /// The realm.
    Map,
    /// The known moves.
    Moves,
    /// Equipment and the bag.
    Items,
    /// The shop.
    Shop,
}

impl Screen {
    pub(crate) const ALL: [Self; 4] = [Self::Map, Self::Moves, Self::Items, Self::Shop];
}
