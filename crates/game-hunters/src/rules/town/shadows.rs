//! The shadows that necromancers have stored. The party's necromancers share them.

use reliquary_effects::{Fixed, Stat, Stats};
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use crate::content::Content;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shadow {
    /// Never used again for another.
    pub(crate) number: u32,
    pub(crate) monster: Id,
    /// The might of the gate in which it fell.
    pub(crate) might: Fixed,
}

impl Shadow {
    /// Its stats before its summoner's strength.
    pub(crate) fn stats(&self, content: &Content) -> Stats {
        let monster = &content.monsters[self.monster];
        let rules = &content.rules.shadows;
        let mut stats = monster.stats.clone();
        let strength = self.might * rules.strength;
        let hp_kept = if monster.is_boss() { rules.boss_hp } else { Fixed::ONE };
        stats[Stat::Attack] *= strength;
        stats[Stat::Hp] *= strength * hp_kept;
        stats
    }

    /// The measure by which shadows are put in order: the damage that it deals over time.
    pub(crate) fn worth(&self, content: &Content) -> Fixed {
        let stats = &content.monsters[self.monster].stats;
        stats[Stat::Attack] * stats[Stat::Speed] * self.might
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shadows {
    /// In the order of summoning.
    pub(crate) stored: Vec<Shadow>,
    /// How many have ever been extracted.
    pub(crate) extracted: u32,
}

impl Shadows {
    /// Stores a new shadow ahead of the first weaker one. In a full store, the last makes room for it.
    pub(crate) fn store(&mut self, content: &Content, monster: Id, might: Fixed) -> Shadow {
        self.extracted = self.extracted.saturating_add(1);
        let shadow = Shadow { number: self.extracted, monster, might };
        self.stored.truncate(usize::from(content.rules.shadows.stored) - 1);
        let weaker = self.stored.iter().position(|old| old.worth(content) < shadow.worth(content));
        self.stored.insert(weaker.unwrap_or(self.stored.len()), shadow);
        shadow
    }

    /// Moves a shadow to the front of the order of summoning.
    pub(crate) fn favour(&mut self, number: u32) {
        if let Some(position) = self.position(number) {
            self.stored[..=position].rotate_right(1);
        }
    }

    pub(crate) fn release(&mut self, number: u32) {
        self.stored.retain(|shadow| shadow.number != number);
    }

    pub(crate) fn position(&self, number: u32) -> Option<usize> {
        self.stored.iter().position(|shadow| shadow.number == number)
    }
}
