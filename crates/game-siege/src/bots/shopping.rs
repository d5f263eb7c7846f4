//! What to buy, and which card to keep.

use reliquary_economy::Gold;
use reliquary_pack::Id;

use crate::{
    content::{Build, CardKind},
    rules::{Command, View, drawable},
};

/// What the first card of its build is worth to the expert, and the first of the staples.
const FIRST_OF_BUILD: i64 = 100;
const FIRST_STAPLE: i64 = 90;
/// Each later place in either list is worth this much less, though no staple falls below the least.
const LESS_PER_PLACE: i64 = 3;
const LEAST_STAPLE: i64 = 35;
/// Added for the first rank of a skill or a companion, which brings far more than the next.
const NOVELTY: i64 = 25;
/// What a card that is in neither list is worth: as a rank or a dose, and as a new card.
const UNLISTED_RANK: i64 = 30;
const UNLISTED_NEW: i64 = 15;
/// What a dose is worth beyond so many. It is gone once it is drunk, while a rank stays.
const SPARE_DOSE: i64 = 20;
const ENOUGH_DOSES: u8 = 2;
/// What a card is worth that would take the slot of one that the build awaits.
const STAPLE_IN_THE_WAY: i64 = 10;
const UNLISTED_IN_THE_WAY: i64 = 0;

/// A level if the bot wants one at its price, or else a draw. Nothing while both are out of reach.
pub(super) fn purchase(view: &View<'_>, wants_level: impl FnOnce(Gold) -> bool) -> Option<Command> {
    let draw = view.content.rules.draw.price;
    let level = view.level_price();
    let cheapest = level.map_or(draw, |level| level.min(draw));
    if view.run.gold < cheapest {
        return None;
    }
    Some(if level.is_some_and(wants_level) { Command::Level {} } else { Command::Draw {} })
}

/// The most gold that the expert pays for a level, rather than draw.
pub(super) fn level_worth(view: &View<'_>) -> u64 {
    let temper = &view.content.bots.temper;
    u64::from(temper.level_worth.0) + u64::from(temper.level_worth_per_draw.0) * u64::from(view.run.draws)
}

pub(super) fn only_potions_are_left(view: &View<'_>) -> bool {
    drawable(view.content, view.run, view.battle).all(|(card, _)| view.content.cards[card].is_potion())
}

/// Whether the expert buys or saves for a level, rather than draw.
pub(super) fn level_pays(view: &View<'_>, price: Gold) -> bool {
    if view.boss().is_some() {
        return price <= view.run.gold;
    }
    // The last gold before the boss, if it cannot reach a level, is better spent on doses.
    let half_price = Gold(price.0 / 2);
    if view.phase().alarm && view.run.gold < half_price {
        return false;
    }
    u64::from(price.0) <= level_worth(view) || only_potions_are_left(view)
}

/// The slot of the card that the expert wants most, for one build or else for any of its hero's.
pub(super) fn best_offer(view: &View<'_>, only: Option<Id>) -> usize {
    let builds = leading_builds(view, only);
    let worth_of = |card| {
        let to_builds = builds.iter().map(|build| worth(view, &build.cards, card));
        to_builds.max().unwrap_or_else(|| worth(view, &[], card))
    };
    let offer = &view.run.offer;
    (0..offer.len()).max_by_key(|&slot| worth_of(offer[slot])).unwrap_or(0)
}

/// The builds of which the hero holds the most ranks. Until one leads, the cards of each are welcome.
fn leading_builds<'a>(view: &View<'a>, only: Option<Id>) -> Vec<&'a Build> {
    let View { content, run, .. } = *view;
    let ranks = |build: &Build| build.cards.iter().map(|&card| u32::from(run.rank(card))).sum::<u32>();
    let of_hero = run.hero.into_iter().flat_map(|hero| content.bots.builds_of(hero));
    let allowed = of_hero.filter(|(id, _)| only.is_none_or(|only| only == *id));
    let mut builds = Vec::from_iter(allowed.map(|(_, build)| build));
    let lead = builds.iter().map(|build| ranks(build)).max();
    builds.retain(|build| Some(ranks(build)) == lead);
    builds
}

/// How much a build that is about the `wanted` cards wants this one.
fn worth(view: &View<'_>, wanted: &[Id], card: Id) -> i64 {
    let View { content, run, .. } = *view;
    let kind = content.cards[card].kind();
    let is_new = run.rank(card) == 0;
    let place_in = |list: &[Id]| list.iter().position(|&listed| listed == card).map(|place| place as i64);
    let novelty = if is_new && matches!(kind, CardKind::Skill | CardKind::Companion) { NOVELTY } else { 0 };
    if let Some(place) = place_in(wanted) {
        return FIRST_OF_BUILD - LESS_PER_PLACE * place + novelty;
    }
    if kind == CardKind::Potion && run.held(card).is_some_and(|held| held.doses >= ENOUGH_DOSES) {
        return SPARE_DOSE;
    }
    let awaited = wanted.iter().filter(|&&it| run.rank(it) == 0 && content.cards[it].kind() == kind).count();
    let is_in_the_way =
        is_new && run.of_kind(content, kind).count() + awaited >= content.rules.draw.slots(kind);
    match place_in(&content.bots.staples) {
        Some(_) if is_in_the_way => STAPLE_IN_THE_WAY,
        Some(place) => (FIRST_STAPLE - LESS_PER_PLACE * place).max(LEAST_STAPLE) + novelty,
        None if is_in_the_way => UNLISTED_IN_THE_WAY,
        None if is_new && kind != CardKind::Potion => UNLISTED_NEW,
        None => UNLISTED_RANK,
    }
}
