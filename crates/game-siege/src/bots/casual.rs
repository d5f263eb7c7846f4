//! The casual player: slow to react, quick to fire, and with no plan for its cards.

use reliquary_game_api::{Bot, Sight, Step};
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use super::{
    outlook::{HeroState, Outlook},
    routine::{self, Habits, Walk},
    shopping, timing,
};
use crate::{
    Siege,
    content::{Action, Content},
    rules::{Command, Held, PACE, View},
};

/// It goes to the healing post below the first share of its HP, and stays until it has the second.
const RETREATS_BELOW: f32 = 0.45;
const RESTS_UNTIL: f32 = 0.8;
/// It does not trouble to walk to a place that is this near to where it is going.
const NEAR_ENOUGH: i32 = PACE / 2;
/// It looks at its purse on one in so many of its chances.
const SHOPS_ONE_IN: i64 = 6;
/// What it pays for a level, in thirds of what the expert does.
const LEVEL_WORTH_THIRDS: u64 = 2;

#[derive(Debug, Clone, Copy)]
pub(super) struct Casual {
    pub(super) hero: Option<Id>,
}

impl Bot<Siege> for Casual {
    fn decide(&mut self, sight: &Sight<'_, Siege>, dice: &mut Stream) -> Step<Command> {
        routine::decide(self, &sight.view(), dice)
    }
}

impl Habits for Casual {
    fn hero(&self) -> Option<Id> {
        self.hero
    }

    fn delay(&self, content: &Content) -> u32 {
        content.ticks(content.bots.reaction.casual)
    }

    /// Any card, though it leans to the rare ones and to those that it holds.
    fn keep(&self, view: &View<'_>, dice: &mut Stream) -> usize {
        let appeal = |&card: &Id| {
            let is_held = view.run.rank(card) > 0;
            1 + view.content.cards[card].rarity as u64 + u64::from(is_held)
        };
        dice.weighted(view.run.offer.iter().map(appeal)).unwrap_or(0)
    }

    fn walk(&self, outlook: &Outlook<'_>) -> Option<Walk> {
        let going = outlook.going();
        if outlook.blows(going) > 0 {
            return nearest_safe_place(outlook).map(|to| Walk { to, urgent: true });
        }
        let to = outlook.view.lane.walkable(wanted_place(outlook)?);
        ((to - going).abs() > NEAR_ENOUGH && outlook.blows(to) == 0).then_some(Walk { to, urgent: false })
    }

    fn fires(&self, view: &View<'_>, hero: &HeroState, held: &Held, _: &Action) -> bool {
        !view.content.cards[held.card].is_potion() || timing::is_desperate(view, hero)
    }

    fn purchase(&self, view: &View<'_>, dice: &mut Stream) -> Option<Command> {
        if !dice.chance(1, SHOPS_ONE_IN) {
            return None;
        }
        let worth = shopping::level_worth(view) * LEVEL_WORTH_THIRDS / 3;
        shopping::purchase(view, |price| u64::from(price.0) <= worth || shopping::only_potions_are_left(view))
    }
}

fn nearest_safe_place(outlook: &Outlook<'_>) -> Option<i32> {
    let places = outlook.escapes().map(|to| outlook.view.lane.walkable(to));
    places.filter(|&to| outlook.blows(to) == 0).min_by_key(|to| (to - outlook.hero.x).abs())
}

/// It goes after a monster that shoots from afar, heals when badly hurt, and otherwise keeps to the other post.
fn wanted_place(outlook: &Outlook<'_>) -> Option<i32> {
    let Outlook { hero, view, .. } = outlook;
    let haven = |heals| outlook.havens.iter().find(|haven| haven.heals == heals).map(|haven| haven.mark);
    let is_resting = haven(true).is_some_and(|mark| mark.covers(hero.x)) && hero.health < RESTS_UNTIL;
    let range = hero.range();
    match view.lane.nearest_foe(hero.x) {
        Some((who, gap)) if gap > range && view.lane[who].standing => Some(view.lane[who].x),
        _ if is_resting => None,
        _ if hero.health < RETREATS_BELOW => Some(haven(true)?.x),
        Some((_, gap)) if gap <= range => Some(hero.x),
        _ => Some(haven(false)?.x),
    }
}
