//! Inventories, item slots, recipes and loot tables.
//!
//! Knows items only by id: nothing of their stats, prices or bearers.

mod bag;
mod forge;
mod loot;
mod owned;

pub use bag::Bag;
pub use forge::{Fit, Forge, Recipes, Slots};
pub use loot::{Drop, LootTable, Pity};
pub use owned::Owned;
