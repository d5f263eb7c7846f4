//! The hero between fights: stats, moves and belongings.

use std::collections::BTreeMap;

use reliquary_economy::{Experience, Gold};
use reliquary_effects::{Fixed, Sheet, Stat, Stats};
use reliquary_items::Bag;
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fight::Skill;
use crate::content::{Attribute, Content, GearSlot, Purpose};

/// What a win taught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    /// A new move.
    Learnt,
    /// A level in a known move.
    Improved,
    /// Nothing: the move is at the top level.
    Mastered,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub(crate) class: Id,
    pub(crate) experience: Experience,
    /// Stats without equipment.
    pub(crate) base: Stats,
    pub(crate) hp: i64,
    pub(crate) mana: i64,
    pub(crate) gold: Gold,
    /// The level of each known move.
    pub(crate) known: BTreeMap<Id, u8>,
    pub(crate) equipped: Vec<Id>,
    pub(crate) gear: BTreeMap<GearSlot, Id>,
    pub(crate) bag: Bag,
}

impl Hero {
    pub(crate) fn new(content: &Content, id: Id) -> Self {
        let class = &content.classes[id];
        let mut hero = Self {
            class: id,
            experience: Experience::at(1),
            base: class.stats.clone(),
            hp: 1,
            mana: 0,
            gold: class.gold,
            known: class.moves.iter().map(|&known| (known, 1)).collect(),
            equipped: class.moves.clone(),
            gear: BTreeMap::new(),
            bag: class.items.iter().copied().collect(),
        };
        for &item in &class.items {
            hero.wear(content, item);
        }
        hero.restore_fully(content);
        hero
    }

    /// Stats with equipment.
    pub(crate) fn stats(&self, content: &Content) -> Stats {
        let mut sheet = Sheet::new(self.base.clone());
        for &item in self.gear.values() {
            if let Purpose::Worn(_, grants) = &content.items[item].purpose {
                grants.modify(&mut sheet);
            }
        }
        sheet.total()
    }

    /// HP and mana when full.
    pub(crate) fn maxima(&self, content: &Content) -> (i64, i64) {
        let stats = self.stats(content);
        (stats[Stat::Hp].floor().max(1), stats[Stat::Mana].floor())
    }

    /// Adds HP and mana, and keeps both within their limits. It never kills.
    pub(crate) fn restore(&mut self, content: &Content, hp: i64, mana: i64) {
        let (max_hp, max_mana) = self.maxima(content);
        self.hp = (self.hp + hp).clamp(1, max_hp);
        self.mana = (self.mana + mana).clamp(0, max_mana);
    }

    pub(crate) fn restore_fully(&mut self, content: &Content) {
        let (max_hp, max_mana) = self.maxima(content);
        self.hp = max_hp;
        self.mana = max_mana;
    }

    /// Brings HP and mana back within their limits, after those have changed.
    pub(super) fn keep_within_limits(&mut self, content: &Content) {
        self.restore(content, 0, 0);
    }

    /// Changes stats for good. New Health and Mana come filled.
    pub(crate) fn grow(&mut self, content: &Content, change: &Stats) {
        for stat in Attribute::ALL.map(Attribute::stat) {
            let least = if stat == Stat::Hp { Fixed::ONE } else { Fixed::ZERO };
            self.base[stat] = (self.base[stat] + change[stat]).max(least);
        }
        self.restore(content, change[Stat::Hp].floor().max(0), change[Stat::Mana].floor().max(0));
    }

    /// Puts on a piece of equipment from the bag. It may raise max HP but does not heal, or changing back and
    /// forth would.
    pub(crate) fn wear(&mut self, content: &Content, item: Id) {
        if let Some(slot) = content.items[item].slot()
            && self.bag.take(item, 1)
        {
            if let Some(old) = self.gear.insert(slot, item) {
                self.bag.add(old, 1);
            }
            self.keep_within_limits(content);
        }
    }

    pub(crate) fn take_off(&mut self, content: &Content, slot: GearSlot) {
        if let Some(old) = self.gear.remove(&slot) {
            self.bag.add(old, 1);
        }
        self.keep_within_limits(content);
    }

    pub(crate) fn owns(&self, item: Id) -> bool {
        self.bag.count(item) > 0 || self.gear.values().any(|&worn| worn == item)
    }

    /// Gives up an item: a spare one if there is one, else the one that is worn.
    pub(crate) fn part_with(&mut self, content: &Content, item: Id) {
        if !self.bag.take(item, 1) {
            self.gear.retain(|_, worn| *worn != item);
            self.keep_within_limits(content);
        }
    }

    /// Learns a move at a level, or gains one level in it if it is known.
    pub(crate) fn learn(&mut self, content: &Content, id: Id, level: u8) -> Lesson {
        let rules = &content.rules.moves;
        match self.known.get_mut(&id) {
            Some(known) if *known >= rules.top_level => Lesson::Mastered,
            Some(known) => {
                *known += 1;
                Lesson::Improved
            }
            None => {
                self.known.insert(id, level);
                if self.equipped.len() < rules.slots.into() {
                    self.equipped.push(id);
                }
                Lesson::Learnt
            }
        }
    }

    pub(crate) fn equip_move(&mut self, id: Id, instead_of: Option<Id>) {
        match self.equipped.iter_mut().find(|old| Some(**old) == instead_of) {
            Some(old) => *old = id,
            None => self.equipped.push(id),
        }
    }

    /// The equipped moves.
    pub(crate) fn skills<'c>(&self, content: &'c Content) -> impl Iterator<Item = Skill<'c>> {
        self.equipped.iter().map(|&id| self.skill(content, id))
    }

    /// A move at the level at which the hero knows it.
    pub(crate) fn skill<'c>(&self, content: &'c Content, id: Id) -> Skill<'c> {
        Skill { id, level: self.known.get(&id).copied().unwrap_or(1), spec: &content.moves[id] }
    }

    /// The known moves that are not equipped.
    pub(crate) fn spare_moves(&self) -> impl Iterator<Item = Id> {
        self.known.keys().copied().filter(|id| !self.equipped.contains(id))
    }
}
