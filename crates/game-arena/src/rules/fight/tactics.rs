//! What a fighter chooses to do. Units, monsters and summons all choose alike.

use reliquary_combat::{Event, Key, Slot, Space};
use reliquary_effects::{Fixed, Flag, Stat};

use super::formulas::{Fight, slots};
use crate::rules::Cell;

/// What a fighter did when it was due.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// It was stunned, or has no attack to make.
    Hindered,
    /// It found nobody to go for, or no way there.
    Idled,
    Stepped,
    Cast,
    /// It attacked, at the attack speed that it had beforehand.
    Attacked {
        speed: Fixed,
    },
}

/// Lets a fighter step toward its target or, once that is in range, cast or attack.
#[inline]
pub(super) fn act(fight: &mut Fight<'_, '_>, who: Slot, skill: Option<Key>) -> Deed {
    if fight.fighter(who).is(Flag::Stunned) {
        return Deed::Hindered;
    }
    let range = fight.stats(who)[Stat::Range].floor().clamp(1, Cell::ACROSS.into()) as u32;
    let Some(mut target) = choose_target(fight, who, range) else { return Deed::Idled };
    if fight.space.distance(who, target) > range {
        if step_toward(fight, who, target, range) {
            return Deed::Stepped;
        }
        // It cannot get there, so it turns to whom it can reach.
        let Some(other) = nearest(fight, who, range) else { return Deed::Idled };
        if fight.space.distance(who, other) > range {
            return if step_toward(fight, who, other, range) { Deed::Stepped } else { Deed::Idled };
        }
        target = other;
    }
    cast_or_attack(fight, who, skill, target)
}

/// Whoever taunts it, or else the target that it has, or else the nearest.
#[inline]
fn choose_target(fight: &Fight<'_, '_>, who: Slot, range: u32) -> Option<Slot> {
    let fighter = fight.fighter(who);
    let taunter = if fighter.is(Flag::Taunted) { fight.taunter(who) } else { None };
    let is_foe =
        |other: &Slot| fight.fighter(*other).is_targetable() && fight.fighter(*other).side != fighter.side;
    taunter.or(fighter.target.filter(is_foe)).or_else(|| nearest(fight, who, range))
}

/// The enemy that a fighter can have in range soonest.
fn nearest(fight: &Fight<'_, '_>, who: Slot, range: u32) -> Option<Slot> {
    let enemies = slots(fight.rules.living.of(fight.fighter(who).side.opposite()));
    let in_sight = enemies.filter(|&enemy| !fight.fighter(enemy).is(Flag::Hidden));
    fight.space.nearest(who, range, fight.space.squares_of(in_sight))
}

/// Aims at a target, and takes a step toward it. False if it cannot move, or has no way there.
#[inline]
fn step_toward(fight: &mut Fight<'_, '_>, who: Slot, target: Slot, range: u32) -> bool {
    fight.aim_at(who, Some(target));
    if fight.fighter(who).is(Flag::Rooted) || !fight.space.approach(who, target, range) {
        return false;
    }
    fight.tell(move |fight| Event::Moved { who, to: fight.space.spot(who), leap: false, forced: false });
    true
}

/// Uses the skill at full mana, and attacks otherwise.
#[inline]
fn cast_or_attack(fight: &mut Fight<'_, '_>, who: Slot, skill: Option<Key>, target: Slot) -> Deed {
    let (fighter, stats) = (fight.fighter(who), fight.stats(who));
    let full_mana = stats[Stat::Mana];
    if fighter.mana >= full_mana
        && let Some(skill) = skill
        && full_mana > Fixed::ZERO
        && !fighter.is(Flag::Silenced)
    {
        let rank = fighter.rank;
        fight.change_mana(who, -full_mana);
        fight.perform(who, skill, rank, Some(target));
        return Deed::Cast;
    }
    let speed = stats[Stat::AttackSpeed];
    if fighter.is(Flag::Disarmed) || speed == Fixed::ZERO {
        return Deed::Hindered;
    }
    fight.change_mana(who, stats[Stat::ManaOnAttack]);
    fight.attack(who, target);
    Deed::Attacked { speed }
}
