//! Whom a monster is about to hit, and whom a skill can be aimed at.

use reliquary_combat::{Side, Slot};
use reliquary_effects::{Flag, Target};

use super::{Battlefield, Summoning};
use crate::content::Aim;

pub(crate) trait Targeting: Summoning {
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
}

impl<F: Battlefield> Targeting for F {}
