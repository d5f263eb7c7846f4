//! Taking turns, and telling when a fight is over.

use reliquary_combat::{Fight, Fighter, Key, Slot};
use reliquary_effects::{Fixed, Flag};
use reliquary_pack::Id;

use super::{HERO, MONSTER, Mind, formulas::Formulas};
use crate::{
    command::Command,
    content::{Content, Move},
    event::Event,
    hero::Hero,
};

/// A move at a level.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Skill<'c> {
    pub(crate) id: Id,
    pub(crate) level: u8,
    pub(crate) spec: &'c Move,
}

/// What a fighter does with a turn.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Deed<'c> {
    Move(Skill<'c>),
    Item(Key),
    Nothing,
}

impl<'c> Deed<'c> {
    pub(crate) fn of(content: &'c Content, hero: &Hero, command: &Command) -> Self {
        match *command {
            Command::Act { r#move } => Self::Move(hero.skill(content, r#move)),
            Command::Use { item } => Self::Item(content.items[item].key),
            _ => Self::Nothing,
        }
    }

    pub(super) fn mana_cost(self) -> i64 {
        if let Self::Move(skill) = self { skill.spec.cost.mana.into() } else { 0 }
    }
}

/// Why a move cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Stunned,
    Silenced,
    Mana,
    Hp,
}

#[inline]
pub(crate) fn obstacle(fighter: &Fighter, spec: &Move) -> Option<Obstacle> {
    if fighter.is(Flag::Stunned) {
        Some(Obstacle::Stunned)
    } else if spec.cost.mana > 0 && fighter.is(Flag::Silenced) {
        Some(Obstacle::Silenced)
    } else if fighter.mana < Fixed::whole(spec.cost.mana.into()) {
        Some(Obstacle::Mana)
    } else {
        (fighter.hp <= spec.cost.hp.into()).then_some(Obstacle::Hp)
    }
}

pub(super) fn opponent(who: Slot) -> Slot {
    if who == HERO { MONSTER } else { HERO }
}

/// A fight that is open for acting in.
pub(crate) struct Bout<'a> {
    pub(crate) fight: Fight<'a, Formulas>,
    pub(super) content: &'a Content,
    pub(super) note: &'a dyn Fn(Event),
}

impl Bout<'_> {
    /// Whether the hero has won, once the fight is over. If both fall in one turn, that is a win.
    #[inline]
    pub(crate) fn outcome(&self) -> Option<bool> {
        let out_of_turns = self.fight.now() > 2 * u32::from(self.content.rules.fight.turn_limit.get());
        if !self.fight.fighter(MONSTER).is_alive() {
            Some(true)
        } else {
            (out_of_turns || !self.fight.fighter(HERO).is_alive()).then_some(false)
        }
    }

    /// Plays the hero's turn and the monster's answer. The monster picks with `instinct`, given its moves' weights.
    #[inline]
    pub(crate) fn round(&mut self, deed: Deed<'_>, mind: &Mind<'_>, instinct: &mut reliquary_rng::Stream) {
        self.turn(HERO, deed);
        if self.outcome().is_none() {
            let answer = mind.choose(self, instinct);
            self.turn(MONSTER, answer.map_or(Deed::Nothing, Deed::Move));
        }
    }

    /// Plays one turn to its end. A turn that decides the fight ends there, before any poison.
    pub(crate) fn turn(&mut self, who: Slot, deed: Deed<'_>) {
        self.perform(who, deed);
        self.finish_turn(who);
    }

    pub(super) fn finish_turn(&mut self, who: Slot) {
        if self.outcome().is_none() {
            self.fight.change_mana(who, Fixed::whole(self.content.rules.fight.mana_per_turn.into()));
            self.step();
        }
    }

    /// Pays for a deed and does it, without ending the turn.
    pub(super) fn perform(&mut self, who: Slot, deed: Deed<'_>) {
        match deed {
            Deed::Move(Skill { level, spec, .. }) => {
                self.fight.change_mana(who, -Fixed::whole(spec.cost.mana.into()));
                if spec.cost.hp > 0 {
                    (self.note)(Event::HpPaid { who, hp: spec.cost.hp });
                    self.fight.spend_hp(who, spec.cost.hp.into());
                }
                self.fight.perform(who, spec.key, level, Some(opponent(who)));
            }
            Deed::Item(key) => self.fight.perform(who, key, 1, Some(opponent(who))),
            Deed::Nothing => (self.note)(Event::TurnLost { who }),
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
