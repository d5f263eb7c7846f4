//! When to fire a skill or drink a potion.

use reliquary_effects::{Area, Clauses, Effect, Stat, Target};

use super::{Handicap, Player, footwork::Standing};
use crate::{
    command::Command,
    content::{Action, CardKind, Class, Content, Special},
    lane::{PACE, length_of},
    view::View,
};

/// What an action is for, as its tooltip tells.
struct Purpose {
    mends: bool,
    /// How far its harm spreads from its target.
    spread: Option<i32>,
}

impl Purpose {
    fn of(content: &Content, action: &Action) -> Self {
        let spread = action.area.map(|area| match area {
            Area::Circle(paces) | Area::Line(paces) | Area::Cone(paces) => i32::from(paces) * PACE,
            _ => 4 * PACE,
        });
        let mut purpose = Self { mends: false, spread };
        action.visit(&mut |effect| match effect {
            Effect::Heal(_) | Effect::Shield(_) => purpose.mends = true,
            Effect::Special(Special::Mark { ground, .. }) => {
                purpose.mends |= content.grounds[*ground].heals();
                purpose.spread = Some(length_of(content.grounds[*ground].radius) + PACE / 2);
            }
            _ => {}
        });
        purpose
    }
}

impl Player {
    pub(super) fn fire(&self, view: &View<'_>, hero: &Standing) -> Option<Command> {
        let ready = view.run.cards.iter().filter(|held| held.cooldown_ms == 0).filter(|held| {
            let card = &view.content.cards[held.card];
            let Some(action) = card.action() else { return false };
            let is_potion = card.kind() == CardKind::Potion;
            match self.handicap {
                _ if is_potion && held.doses == 0 => false,
                Some(Handicap::Idle) if !is_potion => false,
                Some(Handicap::Hasty) => view.has_target(action),
                _ if is_potion => {
                    view.has_target(action) && self.needs_potion(view, hero, action, held.doses)
                }
                _ => view.has_target(action) && (!self.expert || pays(view, hero, action)),
            }
        });
        ready.map(|held| Command::Use { card: held.card }).find(|command| view.check(command).is_ok())
    }

    fn needs_potion(&self, view: &View<'_>, hero: &Standing, action: &Action, doses: u8) -> bool {
        if Purpose::of(view.content, action).mends || !self.expert {
            return hero.health < 0.35 && view.lane.foes().next().is_some();
        }
        let pressed = within(view, hero.x, 3 * PACE);
        // Now and then, so that each has its few seconds to work.
        let spaced = view.run.tick % (6000 / view.content.tick_ms) < 2 * self.delay(view.content);
        let swamped =
            || view.lane.foes().count() > usize::from(view.content.rules.monsters.courage.beyond) + 5;
        let at_the_boss = || view.boss().is_some_and(|(_, boss)| (boss.x - hero.x).abs() < 5 * PACE);
        (hero.health < 0.3 && pressed >= 3)
            || (spaced && (at_the_boss() || (pressed >= 4 && (swamped() || doses > 3))))
    }
}

/// The monsters within `reach` of `x`, with an elite or a boss counted as a crowd.
fn within(view: &View<'_>, x: i32, reach: i32) -> usize {
    let near = view.lane.foes().filter(|(_, body)| (body.x - x).abs() <= reach);
    near.take(8)
        .map(|(_, body)| if view.content.monsters[body.kind].class >= Class::Elite { 4 } else { 1 })
        .sum()
}

/// Whether a skill does enough now, or is better kept for the monsters that are on their way.
fn pays(view: &View<'_>, hero: &Standing, action: &Action) -> bool {
    let purpose = Purpose::of(view.content, action);
    if purpose.mends {
        return hero.health < 0.7;
    }
    let reach = action.within.map_or(view.lane.length, |paces| paces.min(100) as i32 * PACE);
    let caught = match (action.target, purpose.spread, view.lane.nearest_foe(hero.x)) {
        (_, _, None) => return false,
        (Target::Itself, ..) => within(view, hero.x, length_of(hero.stats[Stat::Range]) + PACE),
        (Target::NearestEnemy, Some(spread), Some((who, _))) => within(view, view.lane[who].x, spread),
        _ => within(view, hero.x, reach),
    };
    let about = within(view, hero.x, reach.min(6 * PACE) + 3 * PACE);
    caught > 0 && (caught >= 5 || caught * 4 >= about * 3 || hero.health < 0.4)
}
