//! Equipment and consumables.

use reliquary_combat::Key;
use reliquary_economy::Gold;
use reliquary_effects::{Action, Bundle, Effect, Target};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Where a piece of equipment is worn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearSlot {
    /// In the hand.
    Weapon,
    /// On the body.
    #[serde(alias = "armor")]
    Armour,
    /// Anywhere else.
    Trinket,
}

impl GearSlot {
    pub(crate) const ALL: [Self; 3] = [Self::Weapon, Self::Armour, Self::Trinket];
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Equipment {
    name: String,
    art: String,
    lore: String,
    price: Gold,
    slot: GearSlot,
    grants: Bundle,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Consumable {
    name: String,
    art: String,
    lore: String,
    price: Gold,
    action: Action,
}

/// A piece of equipment or a consumable.
#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) lore: String,
    pub(crate) price: Gold,
    pub(crate) purpose: Purpose,
    pub(crate) key: Key,
}

#[derive(Debug, Clone)]
pub(crate) enum Purpose {
    Worn(GearSlot, Bundle),
    Used(Action),
}

impl Item {
    pub(crate) fn slot(&self) -> Option<GearSlot> {
        if let Purpose::Worn(slot, _) = self.purpose { Some(slot) } else { None }
    }

    /// The effects that it has on whoever uses it.
    pub(crate) fn own_effects(&self) -> &[Effect] {
        match &self.purpose {
            Purpose::Used(action) if action.target == Target::Itself => &action.effects,
            _ => &[],
        }
    }

    pub(crate) fn heals(&self) -> bool {
        self.own_effects().iter().any(|effect| matches!(effect, Effect::Heal(_)))
    }

    pub(crate) fn gives_mana(&self) -> bool {
        self.own_effects().iter().any(|effect| matches!(effect, Effect::Mana(_)))
    }
}

impl From<Equipment> for Item {
    fn from(Equipment { name, art, lore, price, slot, grants }: Equipment) -> Self {
        Self { name, art, lore, price, purpose: Purpose::Worn(slot, grants), key: Key::default() }
    }
}

impl From<Consumable> for Item {
    fn from(Consumable { name, art, lore, price, action }: Consumable) -> Self {
        Self { name, art, lore, price, purpose: Purpose::Used(action), key: Key::default() }
    }
}
