//! What the party should own, going by the price or the reward of each command.
//!
//! It is kept apart from the town, and no rule reads it, so that a fault in either shows as a difference between
//! them.

use reliquary_economy::{Gold, Purse};
use reliquary_items::Bag;
use serde::{Deserialize, Serialize};

use crate::{
    command::Command,
    content::{Content, ItemKind},
    delve::{Delve, Stage},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Ledger {
    pub(crate) gold: Gold,
    /// Worn or not.
    pub(crate) items: Bag,
}

impl Ledger {
    pub(crate) fn new(content: &Content) -> Self {
        let mut ledger = Self { gold: content.rules.start.gold, items: Bag::default() };
        content.rules.start.items.iter().for_each(|(item, count)| ledger.items.add(item, count));
        ledger
    }

    /// Enters a command that is about to be carried out.
    pub(crate) fn enter(&mut self, content: &Content, delve: Option<&Delve>, command: &Command) {
        match (command, delve) {
            (&Command::Craft { recipe }, _) => {
                let recipe = &content.recipes[recipe];
                self.gold = self.gold.saturating_sub(recipe.gold);
                for (item, count) in recipe.materials.iter() {
                    self.items.take(item, count);
                }
                self.items.add(recipe.makes, recipe.count.get().into());
            }
            (&Command::Sell { item }, _) => {
                self.items.take(item, 1);
                self.gold.earn(content.rules.resale.of(content.items[item].price));
            }
            (&Command::Use { item, .. }, _) => drop(self.items.take(item, 1)),
            (&Command::Report { quest }, _) => {
                let rewards = &content.quests[quest].rewards;
                self.gain(content, rewards.gold, &rewards.items);
            }
            (Command::Leave {}, Some(delve)) if delve.bout.stage != Stage::Defeated => {
                self.gain(content, delve.gold, &delve.haul);
            }
            _ => {}
        }
    }

    fn gain(&mut self, content: &Content, gold: Gold, loot: &Bag) {
        self.gold.earn(gold);
        for (item, count) in loot.iter() {
            match content.items[item].kind {
                ItemKind::Blueprint if self.items.count(item) > 0 => {}
                ItemKind::Blueprint => self.items.add(item, 1),
                _ => self.items.add(item, count),
            }
        }
    }
}
