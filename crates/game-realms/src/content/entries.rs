//! The entries of the catalogs. Fields marked `skip` are worked out when the pack is loaded.

use reliquary_combat::Key;
use reliquary_economy::Gold;
use reliquary_effects::{Action, Bundle, Chance, Effect, Phase, Stats, Target};
use reliquary_items::LootTable;
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Class {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) lore: String,
    pub(crate) stats: Stats,
    /// What each level adds.
    pub(crate) growth: Stats,
    pub(crate) moves: Vec<Id>,
    /// What it starts with. Equipment is put on.
    pub(crate) items: Vec<Id>,
    pub(crate) gold: Gold,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Move {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) lore: String,
    /// What monsters weigh it by.
    pub(crate) tags: Vec<Tag>,
    #[serde(default)]
    pub(crate) cost: Cost,
    pub(crate) action: Action,
    #[serde(skip)]
    pub(crate) key: Key,
    /// The statuses that it leaves, each with whether its user is the bearer.
    #[serde(skip)]
    pub(crate) leaves: Vec<(Key, bool)>,
    /// Whether its harm comes from Magic, so that it is drawn as a spell.
    #[serde(skip)]
    pub(crate) is_spell: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tag {
    Damage,
    Heal,
    Buff,
    Debuff,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Cost {
    pub(crate) mana: u16,
    pub(crate) hp: u16,
}

impl Move {
    pub(crate) fn is_free(&self) -> bool {
        self.cost == Cost::default()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Monster {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) lore: String,
    pub(crate) temper: Id,
    /// Its stats at level 1.
    pub(crate) stats: Stats,
    pub(crate) moves: Vec<Id>,
    /// The chance that it wears one piece of equipment from its loot. A boss always does.
    #[serde(default)]
    pub(crate) wears: Chance,
    pub(crate) loot: LootTable,
    #[serde(default)]
    pub(crate) phases: Vec<Phase>,
    #[serde(skip)]
    pub(crate) is_boss: bool,
    #[serde(skip)]
    pub(crate) phase_keys: Vec<Key>,
}

/// How a kind of monster weighs its moves.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Temper {
    pub(crate) name: String,
    /// From full HP downwards.
    pub(crate) moods: Vec<Mood>,
}

/// The weight of each tag while HP is at or under a share.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mood {
    pub(crate) hp: Chance,
    damage: u16,
    heal: u16,
    buff: u16,
    debuff: u16,
}

impl Mood {
    pub(crate) fn weight(&self, tag: Tag) -> u16 {
        match tag {
            Tag::Damage => self.damage,
            Tag::Heal => self.heal,
            Tag::Buff => self.buff,
            Tag::Debuff => self.debuff,
        }
    }
}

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

    pub(crate) fn name(self) -> &'static str {
        ["Weapon", "Armour", "Trinket"][self as usize]
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Equipment {
    name: String,
    art: String,
    lore: String,
    price: Gold,
    slot: GearSlot,
    grants: Bundle,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Consumable {
    name: String,
    art: String,
    lore: String,
    price: Gold,
    action: Action,
}

/// A piece of equipment or a consumable.
#[derive(Debug)]
pub(crate) struct Item {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) lore: String,
    pub(crate) price: Gold,
    pub(crate) purpose: Purpose,
    pub(crate) key: Key,
}

#[derive(Debug)]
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

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Environment {
    pub(crate) name: String,
    /// The backdrop of its fights.
    pub(crate) art: String,
    pub(crate) lore: String,
    pub(crate) effects: Vec<Influence>,
}

/// What an environment does to some of those who enter.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Influence {
    /// Classes, monsters and bosses.
    pub(crate) who: Vec<Id>,
    pub(crate) gain: Vec<Effect>,
    #[serde(skip)]
    pub(crate) key: Key,
}

impl Environment {
    pub(crate) fn on(&self, who: Id) -> impl Iterator<Item = &Influence> {
        self.effects.iter().filter(move |influence| influence.who.contains(&who))
    }
}

/// What can be met in a room without a monster.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Happening {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) story: String,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Choice {
    pub(crate) label: String,
    /// Added to the hero's stats for good.
    pub(crate) stats: Stats,
    pub(crate) result: String,
}
