//! When to fire a skill or drink a potion.

use reliquary_effects::{Area, Clauses, Effect, Target};

use super::outlook::HeroState;
use crate::{
    content::{Action, Class, Content, LONGEST_LANE, Special},
    rules::{PACE, View, length_of},
};

/// The shares of its HP below which a hero drinks to heal, drinks anything when it is pressed, fires a skill that
/// heals, and fires a skill at however few.
const DRINKS_TO_HEAL_BELOW: f32 = 0.35;
const DRINKS_ANYTHING_BELOW: f32 = 0.3;
const FIRES_TO_HEAL_BELOW: f32 = 0.7;
const FIRES_AT_ANY_BELOW: f32 = 0.4;

/// It counts no more than so many monsters, and an elite or a boss as so many.
const MOST_COUNTED: usize = 8;
const CHAMPION_COUNTS_AS: usize = 4;
/// Monsters this near press the hero. So many are a danger to a wounded hero, and so many to any.
const PRESSING_WITHIN: i32 = 3 * PACE;
const PRESSED: usize = 3;
const HARD_PRESSED: usize = 4;
/// The lane is swamped when it holds more than so many beyond those that give the crowd its courage.
const SWAMPED_BEYOND: usize = 5;
/// A boss this near is worth a potion.
const BOSS_WITHIN: i32 = 5 * PACE;
/// With more doses than this, it drinks to make room.
const DOSES_KEPT: u8 = 3;
/// It drinks only in the first so many of its delays in each round of this length, so that each dose has time to
/// work.
const DRINKING_ROUND_MS: u32 = 6000;
const DRINKING_DELAYS: u32 = 2;

/// How far it expects a chain to spread, and marked ground beyond its edge.
const CHAIN_SPREAD: i32 = 4 * PACE;
const GROUND_MARGIN: i32 = PACE / 2;
/// A skill on the hero itself is for the monsters that are within its range and this much more.
const RANGE_MARGIN: i32 = PACE;
/// The monsters worth waiting for are within a skill's reach, counted up to the first, and the second more.
const LONGEST_WAIT_REACH: i32 = 6 * PACE;
const APPROACH: i32 = 3 * PACE;
/// A skill is fired when it catches so many, or this much of those that are worth waiting for.
const GOOD_CATCH: usize = 5;
const GOOD_CATCH_PER_CENT: usize = 75;

/// What an action is for, as its tooltip tells.
struct Purpose {
    heals: bool,
    /// How far its harm spreads from its target.
    spread: Option<i32>,
}

impl Purpose {
    fn of(content: &Content, action: &Action) -> Self {
        let spread = action.area.map(|area| match area {
            Area::Circle(paces) | Area::Line(paces) | Area::Cone(paces) => i32::from(paces) * PACE,
            Area::Chain(_) => CHAIN_SPREAD,
        });
        let mut purpose = Self { heals: false, spread };
        action.visit(&mut |effect| {
            purpose.heals |= matches!(effect, Effect::Heal(_) | Effect::Shield(_));
            if let Effect::Special(Special::Mark { ground, .. }) = effect {
                let ground = &content.grounds[*ground];
                purpose.heals |= ground.heals();
                purpose.spread = Some(length_of(ground.radius) + GROUND_MARGIN);
            }
        });
        purpose
    }
}

/// Whether the hero is low, with monsters on the lane.
pub(super) fn is_desperate(view: &View<'_>, hero: &HeroState) -> bool {
    hero.health < DRINKS_TO_HEAL_BELOW && view.lane.foes().next().is_some()
}

/// Whether a potion is needed now, for a bot that waits `delay` ticks between two orders.
pub(super) fn potion_pays(view: &View<'_>, hero: &HeroState, action: &Action, doses: u8, delay: u32) -> bool {
    let content = view.content;
    if Purpose::of(content, action).heals {
        return is_desperate(view, hero);
    }
    let pressing = count_within(view, hero.x, PRESSING_WITHIN);
    if hero.health < DRINKS_ANYTHING_BELOW && pressing >= PRESSED {
        return true;
    }
    let into_round = view.run.tick % (DRINKING_ROUND_MS / content.tick_ms);
    if into_round >= delay.saturating_mul(DRINKING_DELAYS) {
        return false;
    }
    let is_at_the_boss = view.boss().is_some_and(|(_, boss)| (boss.x - hero.x).abs() < BOSS_WITHIN);
    let is_swamped =
        view.lane.foes().count() > usize::from(content.rules.monsters.courage.beyond) + SWAMPED_BEYOND;
    is_at_the_boss || (pressing >= HARD_PRESSED && (is_swamped || doses > DOSES_KEPT))
}

/// Whether a skill does enough now, or is better kept for the monsters that are on their way.
pub(super) fn skill_pays(view: &View<'_>, hero: &HeroState, action: &Action) -> bool {
    let purpose = Purpose::of(view.content, action);
    if purpose.heals {
        return hero.health < FIRES_TO_HEAL_BELOW;
    }
    let Some((nearest, _)) = view.lane.nearest_foe(hero.x) else { return false };
    let reach = action.within.map_or(view.lane.length, |paces| paces.min(LONGEST_LANE.into()) as i32 * PACE);
    let caught = match (action.target, purpose.spread) {
        (Target::Itself, _) => count_within(view, hero.x, hero.range() + RANGE_MARGIN),
        (Target::NearestEnemy, Some(spread)) => count_within(view, view.lane[nearest].x, spread),
        _ => count_within(view, hero.x, reach),
    };
    let coming = count_within(view, hero.x, reach.min(LONGEST_WAIT_REACH) + APPROACH);
    let is_good_catch = caught >= GOOD_CATCH || caught * 100 >= coming * GOOD_CATCH_PER_CENT;
    caught > 0 && (is_good_catch || hero.health < FIRES_AT_ANY_BELOW)
}

/// The monsters within `reach` of `x`, with an elite or a boss counted as a crowd.
fn count_within(view: &View<'_>, x: i32, reach: i32) -> usize {
    let near = view.lane.foes().filter(|(_, body)| (body.x - x).abs() <= reach).take(MOST_COUNTED);
    let classes = near.map(|(_, body)| view.content.monsters[body.kind].class);
    classes.map(|class| if class >= Class::Elite { CHAMPION_COUNTS_AS } else { 1 }).sum()
}
