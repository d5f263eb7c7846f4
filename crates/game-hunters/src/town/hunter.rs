//! One hunter, and the stats that follow from class, level and equipment.

use std::collections::BTreeMap;

use reliquary_combat::{Recruit, Side};
use reliquary_economy::Experience;
use reliquary_effects::{Fixed, Stat, Stats};
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use crate::{
    command::{Attribute, GearSlot, Mode},
    content::{Content, ItemKind},
};

/// The id of the player's own hunter.
pub(crate) fn hero_id() -> Id {
    "hero".parse().expect("this is a valid id")
}

/// Why a name will not do, if it will not.
pub(crate) fn name_fault(name: &str, longest: u8) -> Option<String> {
    match name.trim().chars().count() {
        0 => Some("A hunter needs a name.".into()),
        length if length > longest.into() => Some(format!("A name can have at most {longest} characters.")),
        _ if name.trim().contains(char::is_control) => Some("A name cannot have control characters.".into()),
        _ => None,
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Hunter {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) class: Id,
    pub(crate) experience: Experience,
    /// Where the hero's attribute points went.
    pub(crate) trained: BTreeMap<Attribute, u32>,
    pub(crate) gear: BTreeMap<GearSlot, Id>,
    pub(crate) mode: Mode,
    /// A member's trust in the hero.
    pub(crate) trust: u8,
    /// How many lines a member has spoken at this tier of trust.
    pub(crate) lines_spoken: u32,
}

impl GearSlot {
    pub(crate) const ALL: [Self; 4] =
        [Self::Weapon, Self::Armour, Self::FirstAccessory, Self::SecondAccessory];

    /// The kind of item that it takes.
    pub(crate) fn kind(self) -> ItemKind {
        match self {
            Self::Weapon => ItemKind::Weapon,
            Self::Armour => ItemKind::Armour,
            Self::FirstAccessory | Self::SecondAccessory => ItemKind::Accessory,
        }
    }
}

impl Hunter {
    pub(crate) fn new(content: &Content, id: Id, name: &str, class: Id) -> Self {
        Self {
            id,
            name: name.trim().into(),
            class,
            experience: Experience::at(1),
            trained: BTreeMap::new(),
            gear: BTreeMap::new(),
            mode: content.classes[class].mode,
            trust: 0,
            lines_spoken: 0,
        }
    }

    /// The attribute points that levels have brought. Only the hero gets any.
    pub(crate) fn points_earned(&self, content: &Content) -> u32 {
        let each = if self.id == "hero" { content.rules.points_per_level } else { 0 };
        (self.experience.level - 1) * u32::from(each)
    }

    /// Attribute points left to spend.
    pub(crate) fn points(&self, content: &Content) -> u32 {
        self.points_earned(content).saturating_sub(self.trained.values().sum())
    }

    /// An attribute, equipment included.
    pub(crate) fn attribute(&self, content: &Content, attribute: Attribute) -> i64 {
        let class = &content.classes[self.class];
        let grown =
            class.growth.get(&attribute).map_or(0, |each| each.of((self.experience.level - 1).into()));
        let worn = self.gear.values().map(|&item| &content.items[item].attributes);
        let flat = worn.chain([&class.attributes]).filter_map(|table| table.get(&attribute));
        let trained = self.trained.get(&attribute).copied().unwrap_or(0);
        flat.map(|&points| i64::from(points)).sum::<i64>() + grown + i64::from(trained)
    }

    /// The hunter, ready to fight.
    pub(crate) fn recruit(&self, content: &Content) -> Recruit {
        let mut recruit = Recruit::new(self.id, Side::Player, content.rules.base.clone());
        for (&attribute, per_point) in &content.rules.attributes {
            let points = self.attribute(content, attribute);
            per_point.iter().for_each(|(stat, value)| recruit.sheet.add(stat, value * points));
        }
        for key in self.gear.values().filter_map(|&item| content.items[item].key) {
            recruit.grant(&content.book, key);
        }
        let stats = recruit.sheet.total();
        recruit
            .sheet
            .add(Stat::Dodge, (content.rules.most_dodge.share() - stats[Stat::Dodge]).min(Fixed::ZERO));
        recruit.mana = Some(stats[Stat::Mana]);
        recruit
    }

    pub(crate) fn stats(&self, content: &Content) -> Stats {
        self.recruit(content).sheet.total()
    }

    /// The same hunter without equipment.
    pub(crate) fn unequipped(&self) -> Self {
        Self { gear: BTreeMap::new(), ..self.clone() }
    }

    /// The same hunter with one more item on.
    pub(crate) fn wearing(&self, slot: GearSlot, item: Id) -> Self {
        let mut hunter = self.clone();
        hunter.gear.insert(slot, item);
        hunter
    }

    /// Where an item of this kind goes: the first empty slot that takes it, or else the last.
    pub(crate) fn slot_for(&self, kind: ItemKind) -> Option<GearSlot> {
        let mut suitable = GearSlot::ALL.into_iter().filter(|slot| slot.kind() == kind);
        suitable.clone().find(|slot| !self.gear.contains_key(slot)).or(suitable.next_back())
    }
}
