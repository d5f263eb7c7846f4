//! How a monster picks its move.

use reliquary_effects::Fixed;
use reliquary_pack::Id;
use reliquary_rng::Dice;
use smallvec::SmallVec;

use super::{HERO, MONSTER, OpenDuel, Skill, obstacle, turn::Skills};
use crate::{
    content::{Content, Mood},
    rules::Foe,
};

/// A weight for each of a monster's moves.
type Weights = SmallVec<[u64; 6]>;

/// A monster's moves, and how it weighs them.
pub(crate) struct Tactics<'c> {
    pub(crate) skills: Skills<'c>,
    /// Those of its temper. Without any, it chooses evenly.
    moods: &'c [Mood],
}

impl<'c> Tactics<'c> {
    pub(crate) fn new(content: &'c Content, foe: &Foe) -> Self {
        let monster = &content.monsters[foe.monster];
        Self::with(content, foe, &monster.moves, &content.tempers[monster.temper].moods)
    }

    /// With other moves or moods than the monster's own.
    pub(super) fn with(content: &'c Content, foe: &Foe, moves: &[Id], moods: &'c [Mood]) -> Self {
        let level = foe.move_level(content);
        let skills = moves.iter().map(|&id| Skill { id, level, spec: &content.moves[id] }).collect();
        Self { skills, moods }
    }

    /// Its move, unless it is stunned.
    #[inline]
    pub(crate) fn choose(&self, duel: &mut OpenDuel<'_>, dice: &mut impl Dice) -> Option<Skill<'c>> {
        dice.weighted(self.weights(duel).iter().copied()).map(|index| self.skills[index])
    }

    /// How likely each move is now. Moves that kill shut out the others. Failing those, its mood weighs the moves
    /// that are not still active; and failing those too, anything that it can pay for will do.
    pub(super) fn weights(&self, duel: &mut OpenDuel<'_>) -> Weights {
        let mood = self.mood(duel);
        let mut kills = Weights::new();
        let mut weighed = Weights::new();
        let mut fresh = Weights::new();
        let mut usable = Weights::new();
        for skill in &self.skills {
            let is_usable = obstacle(duel.fight.fighter(MONSTER), skill.spec).is_none();
            let is_fresh = is_usable && !duel.is_active(MONSTER, skill.spec);
            let weight = mood.and_then(|mood| skill.spec.tags.iter().map(|&tag| mood.weight(tag)).max());
            kills.push(u64::from(is_usable && duel.damage(MONSTER, skill) >= duel.life(HERO)));
            weighed.push(if is_fresh { weight.unwrap_or(0).into() } else { 0 });
            fresh.push(is_fresh.into());
            usable.push(is_usable.into());
        }
        [kills, weighed, fresh].into_iter().find(|weights| weights.iter().any(|&it| it > 0)).unwrap_or(usable)
    }

    #[inline]
    fn mood(&self, duel: &OpenDuel<'_>) -> Option<&'c Mood> {
        let hp = Fixed::whole(duel.fight.fighter(MONSTER).hp);
        let max_hp = duel.fight.max_hp(MONSTER);
        self.moods.iter().rfind(|mood| hp <= mood.hp.share() * max_hp)
    }
}
