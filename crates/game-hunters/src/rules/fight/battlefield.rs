//! Who is on the field and how they fare, answered alike in an open fight and in one at rest.

use std::borrow::Cow;

use reliquary_combat::{Fighter, Key, Slot};
use reliquary_effects::{Fixed, Stat};

use super::{Bout, Expedition, Name, formulas::Fight};
use crate::content::Content;

/// A fight at rest.
#[derive(Clone, Copy)]
pub(crate) struct FightView<'a> {
    pub(crate) content: &'a Content,
    pub(crate) expedition: &'a Expedition,
}

impl<'a> FightView<'a> {
    pub(crate) fn name(self, who: Slot) -> Cow<'a, str> {
        self.expedition.bout.get(who).map_or(Name::UNKNOWN.into(), |seat| seat.name.text(self.content))
    }
}

/// The fighters of a fight, whether it is open or at rest.
pub(crate) trait Battlefield {
    fn content(&self) -> &Content;
    fn bout(&self) -> &Bout;
    fn body(&self, who: Slot) -> Fighter;
    fn stat(&self, who: Slot, stat: Stat) -> Fixed;
    fn bears(&self, who: Slot, status: Key) -> bool;

    fn is_alive(&self, who: Slot) -> bool {
        self.body(who).is_alive()
    }

    /// The share of its HP that a fighter has.
    fn health(&self, who: Slot) -> Fixed {
        Fixed::ratio(self.body(who).hp, self.stat(who, Stat::Hp).floor().max(1))
    }

    fn standing_hunters(&self) -> impl Iterator<Item = Slot> + Clone {
        self.bout().hunters().map(|(who, _)| who).filter(|&who| self.is_alive(who))
    }

    /// The living monsters that can be singled out.
    fn enemies(&self) -> impl Iterator<Item = Slot> + Clone {
        let monsters = self.bout().beasts().filter(|(_, beast)| beast.shadow.is_none());
        monsters.map(|(who, _)| who).filter(|&who| self.body(who).is_targetable())
    }

    fn fielded_shadows(&self) -> impl Iterator<Item = Slot> {
        let shadows = self.bout().beasts().filter(|(_, beast)| beast.shadow.is_some());
        shadows.map(|(who, _)| who).filter(|&who| self.is_alive(who))
    }

    /// How dangerous a fighter is: its attack, as often as it comes.
    fn threat(&self, who: Slot) -> i64 {
        (self.stat(who, Stat::Attack) * self.stat(who, Stat::Speed)).floor() / 100
    }

    /// Of equal threats, the one nearest to falling.
    fn highest_threat(&self) -> Option<Slot> {
        self.enemies().min_by_key(|&who| (-self.threat(who), self.body(who).hp))
    }

    fn most_wounded(&self) -> Option<Slot> {
        self.standing_hunters().min_by_key(|&who| self.health(who))
    }
}

impl Battlefield for Fight<'_, '_> {
    fn content(&self) -> &Content {
        self.rules.content
    }

    fn bout(&self) -> &Bout {
        self.rules.bout
    }

    fn body(&self, who: Slot) -> Fighter {
        self.fighter(who).clone()
    }

    fn stat(&self, who: Slot, stat: Stat) -> Fixed {
        self.stats(who)[stat]
    }

    fn bears(&self, who: Slot, status: Key) -> bool {
        self.has(who, status)
    }
}

impl Battlefield for FightView<'_> {
    fn content(&self) -> &Content {
        self.content
    }

    fn bout(&self) -> &Bout {
        &self.expedition.bout
    }

    fn body(&self, who: Slot) -> Fighter {
        self.expedition.battle.fighter(who)
    }

    fn stat(&self, who: Slot, stat: Stat) -> Fixed {
        self.expedition.battle.stats(who)[stat]
    }

    fn bears(&self, who: Slot, status: Key) -> bool {
        let statuses = self.expedition.battle.statuses(&self.content.book, who);
        statuses.iter().any(|active| active.key == status && active.waits.is_none())
    }
}
