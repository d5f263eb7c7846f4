//! Whether a hunter can use a skill, and whether now is its moment.

use reliquary_combat::{Side, Slot};
use reliquary_effects::{Fixed, Flag};
use reliquary_pack::Id;

use super::{Battlefield, Summoning};
use crate::content::{Bond, Primer, Purpose, Skill};

/// Why a hunter cannot use a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hindrance {
    Silenced,
    Cooldown(u8),
    Mana,
    Stamina,
    /// This member cannot do their half.
    Partner(Id),
    NoShadow,
    NoRoom,
}

pub(crate) trait Readiness: Summoning {
    /// What keeps a hunter from using the skill at `index`, apart from its target.
    fn hindrance(&self, who: Slot, index: usize) -> Option<Hindrance> {
        let content = self.content();
        let hunter = self.bout().hunter(who)?;
        let body = self.body(who);
        let (id, cooldown) = hunter.skills[index];
        let skill = &content.skills[id];
        let partner = skill.partner.as_ref().and_then(|_| content.bonded(Bond::Joint(id)));
        let is_able = |slot| self.body(slot).can_act();
        let summons = skill.purpose == Purpose::Summon;
        if index > 0 && body.is(Flag::Silenced) {
            Some(Hindrance::Silenced)
        } else if cooldown > 0 {
            Some(Hindrance::Cooldown(cooldown))
        } else if body.mana < Fixed::whole(skill.mana.into()) {
            Some(Hindrance::Mana)
        } else if hunter.stamina < Fixed::whole(skill.stamina.into()) {
            Some(Hindrance::Stamina)
        } else if let Some(member) = partner
            && !self.bout().slot_of(member).is_some_and(is_able)
        {
            Some(Hindrance::Partner(member))
        } else if summons && self.free_place(Side::Player).is_none() {
            Some(Hindrance::NoRoom)
        } else if summons && self.next_shadow().is_none() {
            Some(Hindrance::NoShadow)
        } else {
            None
        }
    }

    /// Whether a skill would get the benefit of its class's interaction now.
    fn is_primed(&self, who: Slot, skill: &Skill, target: Option<Slot>) -> bool {
        match (skill.primer, target) {
            (Some(Primer::OnUser(status)), _) => self.bears(who, status),
            (Some(Primer::OnTarget(status)), Some(target)) => self.bears(target, status),
            (Some(Primer::OnTarget(status)), None) => self.enemies().any(|enemy| self.bears(enemy, status)),
            (None, _) => false,
        }
    }
}

impl<F: Battlefield> Readiness for F {}
