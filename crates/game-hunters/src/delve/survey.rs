//! Questions about a fight, answered alike for the rules, the scenes and the bots.

use reliquary_combat::{Fighter, Key, Side, Slot};
use reliquary_effects::{Fixed, Flag, Stat, Target};
use reliquary_pack::Id;

use super::{Bout, Delve, referee::Melee};
use crate::{
    content::{Aim, Bond, Content, MOST_MONSTERS, Primer, Purpose, Skill},
    town::Shadow,
};

/// A fight at rest.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a> {
    pub(crate) content: &'a Content,
    pub(crate) delve: &'a Delve,
}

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

/// Why a shadow cannot be extracted from a fighter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Barren {
    NoCorpse,
    Taken,
    Exhausted,
}

pub(crate) trait Survey {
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

    /// Whether a monster's next move will hit this fighter.
    fn menaces(&self, monster: Slot, prey: Slot) -> bool {
        let Some(beast) = self.bout().beast(monster) else { return false };
        let action = &beast.next_move(self.content()).action;
        match action.target {
            Target::AllEnemies => true,
            Target::Target => action.area.is_some() || beast.aim == Some(prey),
            Target::WeakestEnemy if self.body(monster).is(Flag::Taunted) && action.count.get() == 1 => {
                beast.aim == Some(prey)
            }
            Target::WeakestEnemy => {
                let party = self
                    .bout()
                    .seated()
                    .filter(|&(who, seat)| seat.side() == Side::Player && self.is_alive(who));
                party.map(|(who, _)| who).min_by_key(|&who| self.body(who).hp) == Some(prey)
            }
            _ => false,
        }
    }

    fn winds_up(&self, monster: Slot) -> bool {
        self.bout().beast(monster).is_some_and(|beast| beast.next_move(self.content()).heavy)
    }

    /// A place for one more monster or shadow: an empty one if there is any, or else a corpse's.
    fn free_place(&self, side: Side) -> Option<u8> {
        let places = if side == Side::Player { self.content().rules.shadows.fielded } else { MOST_MONSTERS };
        let holder = |place| {
            let mut beasts =
                self.bout().seated().filter(|(_, seat)| seat.beast().is_some() && seat.side() == side);
            beasts.find(|(_, seat)| seat.place == Some(place)).map(|(who, _)| who)
        };
        let empty = (0..places).find(|&place| holder(place).is_none());
        empty.or_else(|| (0..places).find(|&place| holder(place).is_some_and(|who| !self.is_alive(who))))
    }

    /// The first stored shadow that is not fighting.
    fn next_shadow(&self) -> Option<Shadow> {
        let is_out = |number| {
            self.fielded_shadows().any(|who| self.bout().beast(who).and_then(|it| it.shadow) == Some(number))
        };
        self.bout().shadows.stored.iter().find(|shadow| !is_out(shadow.number)).copied()
    }

    fn extraction_chance(&self, corpse: Slot) -> Result<Fixed, Barren> {
        let rules = &self.content().rules.shadows;
        let beast =
            self.bout().beast(corpse).filter(|beast| beast.shadow.is_none() && !self.is_alive(corpse));
        match beast.ok_or(Barren::NoCorpse)? {
            beast if beast.extracted => Err(Barren::Taken),
            beast if beast.attempts >= rules.attempts => Err(Barren::Exhausted),
            beast => {
                let is_boss = self.content().monsters[beast.monster].is_boss();
                let bonus = if beast.died_marked { rules.mark_bonus.share() } else { Fixed::ZERO };
                Ok((if is_boss { rules.boss_chance } else { rules.chance }.share() + bonus).min(Fixed::ONE))
            }
        }
    }

    /// A standing hunter who can extract shadows, and their skill for it. The controlled one comes first.
    fn extractor(&self) -> Option<(Id, Id)> {
        let mut hunters = [self.bout().controlled].into_iter().chain(self.standing_hunters());
        hunters.find_map(|who| {
            let hunter = self.bout().hunter(who)?;
            let mut skills = hunter.skills.iter().map(|&(skill, _)| skill);
            Some((hunter.id, skills.find(|&skill| self.content().skills[skill].purpose == Purpose::Extract)?))
        })
    }

    /// Whether a fighter is one that a skill with this aim can be used on.
    fn suits(&self, aim: Aim, who: Slot) -> bool {
        let Some(seat) = self.bout().get(who) else { return false };
        match aim {
            Aim::Nobody => false,
            Aim::Enemy => seat.side() == Side::Monsters && self.body(who).is_targetable(),
            Aim::Ally => seat.side() == Side::Player && self.is_alive(who),
            Aim::Fallen => seat.hunter().is_some() && !self.is_alive(who),
            Aim::Corpse => self.extraction_chance(who).is_ok(),
        }
    }

    /// Every choice of target for this aim.
    fn targets(&self, aim: Aim) -> Vec<Option<Slot>> {
        let suitable = self.bout().slots().filter(|&who| self.suits(aim, who)).map(Some);
        if aim == Aim::Nobody { vec![None] } else { suitable.collect() }
    }

    /// Whom a skill goes to when no target is named.
    fn default_target(&self, aim: Aim) -> Option<Slot> {
        let bout = self.bout();
        let mut suitable = bout.slots().filter(|&who| self.suits(aim, who));
        let marked =
            [bout.marked_enemy, bout.marked_ally].into_iter().flatten().find(|&who| self.suits(aim, who));
        marked.or_else(|| match aim {
            Aim::Ally => self.most_wounded(),
            Aim::Corpse => suitable.min_by_key(|&who| -self.threat(who)),
            _ => suitable.next(),
        })
    }

    /// What keeps a hunter from using the skill at `index`, apart from its target.
    fn hindrance(&self, who: Slot, index: usize) -> Option<Hindrance> {
        let (content, hunter, body) = (self.content(), self.bout().hunter(who)?, self.body(who));
        let (id, cooldown) = hunter.skills[index];
        let skill = &content.skills[id];
        let partner = skill.partner.as_ref().and_then(|_| content.bonded(Bond::Joint(id)));
        let is_able = |slot| self.body(slot).can_act();
        Some(match partner {
            _ if index > 0 && body.is(Flag::Silenced) => Hindrance::Silenced,
            _ if cooldown > 0 => Hindrance::Cooldown(cooldown),
            _ if body.mana < Fixed::whole(skill.mana.into()) => Hindrance::Mana,
            _ if hunter.stamina < Fixed::whole(skill.stamina.into()) => Hindrance::Stamina,
            Some(member) if !self.bout().slot_of(member).is_some_and(is_able) => Hindrance::Partner(member),
            _ if skill.purpose != Purpose::Summon => return None,
            _ if self.free_place(Side::Player).is_none() => Hindrance::NoRoom,
            _ if self.next_shadow().is_none() => Hindrance::NoShadow,
            _ => return None,
        })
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

impl Survey for Melee<'_, '_> {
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

impl Survey for Scan<'_> {
    fn content(&self) -> &Content {
        self.content
    }

    fn bout(&self) -> &Bout {
        &self.delve.bout
    }

    fn body(&self, who: Slot) -> Fighter {
        self.delve.battle.fighter(who)
    }

    fn stat(&self, who: Slot, stat: Stat) -> Fixed {
        self.delve.battle.stats(who)[stat]
    }

    fn bears(&self, who: Slot, status: Key) -> bool {
        let statuses = self.delve.battle.statuses(&self.content.book, who);
        statuses.iter().any(|borne| borne.key == status && borne.waits.is_none())
    }
}
