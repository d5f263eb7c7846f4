//! How a hunter who follows a mode picks a skill and a target.

use reliquary_combat::{Side, Slot};
use reliquary_effects::{Fixed, Target};

use super::Survey;
use crate::{
    command::Mode,
    content::{Aim, Purpose, Skill},
};

/// A choice of skill, by its position among the hunter's, and of target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) skill: usize,
    pub(crate) target: Option<Slot>,
}

/// What a mode looks to do, most urgent first.
fn priorities(mode: Mode) -> &'static [Purpose] {
    use Purpose::*;
    match mode {
        Mode::Defensive => &[Revive, Counter, Protect, Heal, Brace, Summon, Strike],
        Mode::Support => &[Revive, Heal, Buff, Summon, Rally, Extract, Counter, Protect, Strike],
        Mode::Aggressive | Mode::Manual => &[Summon, Extract, Rally, Buff, Counter, Sweep, Strike],
    }
}

pub(crate) trait Tactics: Survey {
    /// What a hunter's mode would have them do now. A manual hunter is taken to have their class's mode.
    fn instinct(&self, who: Slot) -> Option<Order> {
        let (content, hunter) = (self.content(), self.bout().hunter(who)?);
        let mode = if hunter.mode == Mode::Manual { content.classes[hunter.class].mode } else { hunter.mode };
        let (priorities, quarry) = (priorities(mode), self.quarry(mode));
        let wanted = hunter.skills.iter().enumerate().filter_map(|(index, &(id, _))| {
            let skill = &content.skills[id];
            let urgency = priorities.iter().position(|&purpose| purpose == skill.purpose)?;
            if self.hindrance(who, index).is_some() {
                return None;
            }
            let subject = self.occasion(who, skill, quarry)?;
            let target = Some(subject).filter(|_| skill.aim() != Aim::Nobody);
            if target.is_some_and(|target| !self.suits(skill.aim(), target)) {
                return None;
            }
            // A skill that the class's interaction would strengthen is saved until it does.
            let timing =
                if self.is_primed(who, skill, target) { 0 } else { 1 + u8::from(skill.primer.is_some()) };
            Some(((urgency, timing, u32::MAX - skill.cost()), Order { skill: index, target }))
        });
        wanted.min_by_key(|&(merit, _)| merit).map(|(_, order)| order)
    }

    /// The hunter with least HP.
    fn ward(&self) -> Option<Slot> {
        self.standing_hunters().min_by_key(|&who| self.body(who).hp)
    }

    /// The enemy that a mode strikes.
    fn quarry(&self, mode: Mode) -> Option<Slot> {
        match mode {
            Mode::Defensive => {
                let ward = self.ward()?;
                self.enemies().min_by_key(|&enemy| (!self.menaces(enemy, ward), self.body(enemy).hp))
            }
            Mode::Support => self.bout().marked_enemy,
            Mode::Aggressive | Mode::Manual => self.highest_threat(),
        }
    }

    /// The fighter on whose account a skill is wanted now, if it is.
    fn occasion(&self, who: Slot, skill: &Skill, quarry: Option<Slot>) -> Option<Slot> {
        let rules = &self.content().rules.tactics;
        let is_hurt = |&ally: &Slot| self.health(ally) < rules.hurt_below.share();
        let danger = |ally| {
            let coming = self.enemies().filter(|&enemy| self.menaces(enemy, ally));
            coming.map(|enemy| 1 + usize::from(self.winds_up(enemy))).sum::<usize>()
        };
        match skill.purpose {
            Purpose::Strike => quarry,
            Purpose::Sweep => quarry.filter(|_| self.enemies().count() >= rules.crowd.into()),
            Purpose::Counter => {
                let is_near =
                    |enemy| self.bout().get(enemy).is_some_and(|it| it.fill() >= Fixed::percent(30));
                let winding = self.enemies().filter(|&enemy| self.winds_up(enemy) && is_near(enemy));
                winding.min_by_key(|&enemy| -self.threat(enemy))
            }
            Purpose::Heal if skill.action.target == Target::Itself => Some(who).filter(is_hurt),
            Purpose::Heal => self.most_wounded().filter(is_hurt),
            Purpose::Revive => self.default_target(Aim::Fallen),
            Purpose::Protect => self.ward().filter(|ward| danger(*ward) + usize::from(is_hurt(ward)) > 0),
            Purpose::Brace => Some(who).filter(|_| danger(who) > 1),
            Purpose::Buff | Purpose::Summon => Some(who),
            Purpose::Extract => {
                let is_short = self.next_shadow().is_none() && self.free_place(Side::Player).is_some();
                self.default_target(Aim::Corpse).filter(|_| is_short)
            }
            Purpose::Rally => {
                let primed = quarry.filter(|&enemy| self.is_primed(who, skill, Some(enemy)));
                primed.filter(|_| self.fielded_shadows().next().is_some())
            }
        }
    }
}

impl<S: Survey> Tactics for S {}
