//! What a fighter can do with a turn, and what can prevent it.

use reliquary_combat::{Fighter, Key};
use reliquary_effects::{Fixed, Flag};
use reliquary_pack::Id;
use smallvec::SmallVec;

use crate::{
    content::{Content, Move},
    rules::{Command, Hero},
};

/// A move at a level.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Skill<'c> {
    pub(crate) id: Id,
    pub(crate) level: u8,
    pub(crate) spec: &'c Move,
}

/// The moves that one fighter has at hand.
pub(super) type Skills<'c> = SmallVec<[Skill<'c>; 6]>;

/// What a fighter does with a turn.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Turn<'c> {
    Move(Skill<'c>),
    Item(Key),
    Nothing,
}

impl<'c> Turn<'c> {
    pub(crate) fn of(content: &'c Content, hero: &Hero, command: &Command) -> Self {
        match *command {
            Command::Act { r#move } => Self::Move(hero.skill(content, r#move)),
            Command::Use { item } => Self::Item(content.items[item].key),
            _ => Self::Nothing,
        }
    }

    /// Without a move, the turn is lost.
    #[inline]
    pub(super) fn using(skill: Option<Skill<'c>>) -> Self {
        skill.map_or(Self::Nothing, Self::Move)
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
