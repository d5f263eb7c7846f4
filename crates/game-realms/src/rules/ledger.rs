//! What the hero should own, going by what the player was told.
//!
//! It is kept apart from the purse and the bag, and no rule reads it, so that a fault in either shows as a
//! difference between them.

use reliquary_economy::{Gold, Purse};
use reliquary_items::Bag;
use serde::{Deserialize, Serialize};

use super::{Command, Event};
use crate::content::Class;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Ledger {
    pub(crate) gold: Gold,
    /// Worn or not.
    pub(crate) items: Bag,
}

impl Ledger {
    pub(crate) fn new(class: &Class) -> Self {
        Self { gold: class.gold, items: class.items.iter().copied().collect() }
    }

    /// Enters a command, and the events that it led to.
    pub(crate) fn enter(&mut self, command: &Command, events: &[Event]) {
        if let Command::Use { item } | Command::Drop { item } | Command::Sell { item } = *command {
            self.items.take(item, 1);
        }
        for event in events {
            match *event {
                Event::Rewarded { gold, .. } | Event::Sold { price: gold, .. } => self.gold.earn(gold),
                Event::ItemDropped { item, count } => self.items.add(item, count),
                Event::Bought { item, price } => {
                    self.gold = self.gold - price;
                    self.items.add(item, 1);
                }
                _ => {}
            }
        }
    }
}
