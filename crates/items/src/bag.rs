//! Things that are all alike, counted by kind.

use std::collections::BTreeMap;

use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Counts of items by id: an inventory, or the materials of a recipe.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Bag(BTreeMap<Id, u32>);

impl Bag {
    /// How many of an item it holds.
    pub fn count(&self, item: Id) -> u32 {
        self.0.get(&item).copied().unwrap_or(0)
    }

    /// Puts items in.
    pub fn add(&mut self, item: Id, count: u32) {
        if count > 0 {
            let held = self.0.entry(item).or_default();
            *held = held.saturating_add(count);
        }
    }

    /// Takes items out. If it holds too few it takes none, and returns false.
    pub fn take(&mut self, item: Id, count: u32) -> bool {
        let Some(left) = self.count(item).checked_sub(count) else { return false };
        self.0.remove(&item);
        self.add(item, left);
        true
    }

    /// Each kind that it holds, with its count, in the order of the ids.
    pub fn iter(&self) -> impl Iterator<Item = (Id, u32)> + Clone {
        self.0.iter().map(|(&item, &count)| (item, count))
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<Id> for Bag {
    fn from_iter<I: IntoIterator<Item = Id>>(items: I) -> Self {
        let mut bag = Self::default();
        items.into_iter().for_each(|item| bag.add(item, 1));
        bag
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_more_than_is_held_takes_nothing() {
        let ore = "ore".parse().unwrap();
        let mut bag: Bag = [ore, ore].into_iter().collect();
        assert!(!bag.take(ore, 3));
        assert!(bag.take(ore, 2));
        assert!(bag.is_empty());
    }
}
