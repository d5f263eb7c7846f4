//! Recipes of two items, and the slots in which they complete themselves.

use reliquary_pack::Id;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Knows what two items make.
pub trait Forge {
    /// What these two make, in either order.
    fn combine(&self, first: Id, second: Id) -> Option<Id>;
}

/// A table of recipes.
#[derive(Debug, Clone, Default)]
pub struct Recipes(FxHashMap<(Id, Id), Id>);

impl Recipes {
    /// Adds a recipe. If the pair makes something already, that is kept and returned.
    pub fn add(&mut self, first: Id, second: Id, result: Id) -> Option<Id> {
        let taken = self.combine(first, second);
        if taken.is_none() {
            self.0.extend([((first, second), result), ((second, first), result)]);
        }
        taken
    }
}

impl Forge for Recipes {
    fn combine(&self, first: Id, second: Id) -> Option<Id> {
        self.0.get(&(first, second)).copied()
    }
}

/// The items on one bearer.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Slots(#[schemars(with = "Vec<Id>")] SmallVec<[Id; 3]>);

/// What an item would become on a bearer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fit {
    /// The item, or what it ends up as.
    pub result: Id,
    /// The bearer's items with it.
    pub slots: Slots,
}

impl Slots {
    /// The items, the oldest first.
    pub fn items(&self) -> &[Id] {
        &self.0
    }

    /// The slots with one more item, which combines with those held for as long as it can. `None` without room.
    pub fn with(&self, item: Id, room: usize, forge: &impl Forge) -> Option<Fit> {
        let (mut slots, mut result) = (self.clone(), item);
        while let Some((index, made)) =
            slots.0.iter().enumerate().find_map(|(index, &held)| Some((index, forge.combine(held, result)?)))
        {
            slots.0.remove(index);
            result = made;
        }
        slots.0.push(result);
        (slots.0.len() <= room).then_some(Fit { result, slots })
    }

    /// Takes one copy of an item off. False if there is none.
    pub fn take(&mut self, item: Id) -> bool {
        self.0.iter().position(|&held| held == item).map(|index| self.0.remove(index)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_that_completes_recipes_needs_no_free_slot() {
        let [blade, rod, belt, edge, crown, relic] =
            ["blade", "rod", "belt", "edge", "crown", "relic"].map(|id| id.parse().unwrap());
        let mut recipes = Recipes::default();
        recipes.add(blade, rod, edge);
        recipes.add(edge, crown, relic);
        let full = Slots([crown, belt, rod].into());
        assert_eq!(full.with(belt, 3, &recipes), None);
        assert_eq!(full.with(blade, 3, &recipes).unwrap().slots.items(), [belt, relic]);
    }
}
