//! How a monster picks its move.

use reliquary_effects::Fixed;
use reliquary_rng::Dice;
use smallvec::SmallVec;

use super::{Bout, HERO, MONSTER, Skill, obstacle};
use crate::{
    content::{Content, Temper},
    map::Foe,
};

/// A weight for each of a monster's moves.
type Weights = SmallVec<[u64; 6]>;

/// A monster's moves, and how it weighs them.
pub(crate) struct Mind<'c> {
    pub(crate) skills: SmallVec<[Skill<'c>; 6]>,
    temper: &'c Temper,
}

impl<'c> Mind<'c> {
    pub(crate) fn new(content: &'c Content, foe: &Foe) -> Self {
        let (monster, level) = (&content.monsters[foe.monster], foe.move_level(content));
        let skills = monster.moves.iter().map(|&id| Skill { id, level, spec: &content.moves[id] }).collect();
        Self { skills, temper: &content.tempers[monster.temper] }
    }

    /// Its move, unless it is stunned.
    #[inline]
    pub(crate) fn choose(&self, bout: &mut Bout<'_>, dice: &mut impl Dice) -> Option<Skill<'c>> {
        dice.weighted(self.weights(bout).iter().copied()).map(|index| self.skills[index])
    }

    /// How likely each move is now. Moves that kill shut out the others. Failing those, its mood weighs the moves
    /// that are not still active; and failing those too, anything that it can pay for will do.
    pub(crate) fn weights(&self, bout: &mut Bout<'_>) -> Weights {
        let (hp, max_hp) = (Fixed::whole(bout.fight.fighter(MONSTER).hp), bout.fight.max_hp(MONSTER));
        let mood = self.temper.moods.iter().rfind(|mood| hp <= mood.hp.share() * max_hp);
        let (mut kills, mut weighed, mut fresh, mut usable) =
            (Weights::new(), Weights::new(), Weights::new(), Weights::new());
        for skill in &self.skills {
            let can = obstacle(bout.fight.fighter(MONSTER), skill.spec).is_none();
            let is_fresh = can && !bout.is_active(MONSTER, skill.spec);
            let weight = mood.and_then(|mood| skill.spec.tags.iter().map(|&tag| mood.weight(tag)).max());
            kills.push(u64::from(can && bout.damage(MONSTER, skill) >= bout.life(HERO)));
            weighed.push(u64::from(is_fresh) * u64::from(weight.unwrap_or(0)));
            fresh.push(is_fresh.into());
            usable.push(can.into());
        }
        [kills, weighed, fresh].into_iter().find(|weights| weights.iter().any(|&it| it > 0)).unwrap_or(usable)
    }
}
