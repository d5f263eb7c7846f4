//! Taking turns, and telling when a fight is over.

use reliquary_combat::Slot;
use reliquary_effects::Fixed;
use reliquary_rng::Stream;

use super::{HERO, MONSTER, STEPS_PER_ROUND, Skill, Tactics, Turn, formulas::Fight};
use crate::{
    content::{Content, Move},
    rules::Event,
};

fn opponent(who: Slot) -> Slot {
    if who == HERO { MONSTER } else { HERO }
}

/// A fight that is open for acting in.
pub(crate) struct OpenDuel<'a> {
    pub(crate) fight: Fight<'a>,
    pub(super) content: &'a Content,
    pub(super) note: &'a dyn Fn(Event),
}

impl OpenDuel<'_> {
    /// Whether the hero has won, once the fight is over. If both fall in one turn, that is a win.
    #[inline]
    pub(crate) fn outcome(&self) -> Option<bool> {
        let turn_limit = u32::from(self.content.rules.fight.turn_limit.get());
        let out_of_turns = self.fight.now() > STEPS_PER_ROUND * turn_limit;
        if !self.fight.fighter(MONSTER).is_alive() {
            Some(true)
        } else {
            (out_of_turns || !self.fight.fighter(HERO).is_alive()).then_some(false)
        }
    }

    /// Plays the hero's turn and the monster's answer. The monster picks its move with `dice`.
    #[inline]
    pub(crate) fn round(&mut self, turn: Turn<'_>, tactics: &Tactics<'_>, dice: &mut Stream) {
        self.play_turn(HERO, turn);
        if self.outcome().is_none() {
            let answer = tactics.choose(self, dice);
            self.play_turn(MONSTER, Turn::using(answer));
        }
    }

    /// Plays one turn to its end. A turn that decides the fight ends there, before any poison.
    pub(crate) fn play_turn(&mut self, who: Slot, turn: Turn<'_>) {
        self.perform(who, turn);
        self.finish_turn(who);
    }

    pub(super) fn finish_turn(&mut self, who: Slot) {
        if self.outcome().is_none() {
            self.fight.change_mana(who, Fixed::whole(self.content.rules.fight.mana_per_turn.into()));
            self.step();
        }
    }

    /// Pays for a move or an item and uses it, without ending the turn.
    pub(super) fn perform(&mut self, who: Slot, turn: Turn<'_>) {
        match turn {
            Turn::Move(Skill { level, spec, .. }) => {
                self.fight.change_mana(who, -Fixed::whole(spec.cost.mana.into()));
                if spec.cost.hp > 0 {
                    (self.note)(Event::HpPaid { who, hp: spec.cost.hp });
                    self.fight.spend_hp(who, spec.cost.hp.into());
                }
                self.fight.perform(who, spec.key, level, Some(opponent(who)));
            }
            Turn::Item(key) => self.fight.perform(who, key, 1, Some(opponent(who))),
            Turn::Nothing => (self.note)(Event::TurnLost { who }),
        }
    }

    /// The only place where the clock moves, so statuses tick once for each turn.
    pub(super) fn step(&mut self) {
        self.fight.tick();
        self.fight.rules.turn_began = self.fight.now();
    }

    /// The damage that a move's own blows would deal now.
    #[inline]
    pub(crate) fn damage(&mut self, who: Slot, skill: &Skill<'_>) -> i64 {
        self.fight.foresee(who, skill.spec.key, skill.level, opponent(who))
    }

    /// The damage that it would take to kill a fighter.
    #[inline]
    pub(crate) fn life(&self, who: Slot) -> i64 {
        let fighter = self.fight.fighter(who);
        fighter.hp.saturating_add(fighter.shield)
    }

    /// Whether a status that a move left earlier is still there, or still waits to start.
    #[inline]
    pub(crate) fn is_active(&self, who: Slot, spec: &Move) -> bool {
        let bearer = |on_self| if on_self { who } else { opponent(who) };
        spec.leaves.iter().any(|&(status, on_self)| self.fight.bears(bearer(on_self), status, spec.key))
    }
}
