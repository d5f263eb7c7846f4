//! The expert's rating of a hero: how it does in imagined fights with the realm's boss.

use reliquary_economy::Gold;
use reliquary_effects::Stats;
use reliquary_items::Bag;
use reliquary_rng::Stream;

use super::{best, expert::Planner, playout::Matchup};
use crate::rules::{
    Hero, Journey,
    fight::{Duel, Plan},
};

/// Fights that one rating is made of.
const SPARS: u64 = 3;
/// What a spar costs, in bars of HP, if the hero has none left. It is over 1, so that no spar is free.
const COST_OF_DEFEAT: f64 = 1.2;
/// A change of stats is tried at this many times its size, so that it stands out of the noise.
const MAGNIFICATION: u8 = 3;
/// A rating of 0 is divided by as if it were this.
const LEAST_RATING: f64 = 1e-9;

#[derive(Clone, Copy, Default)]
pub(super) struct Rating {
    /// The share of the boss that the hero takes for each bar of its own HP.
    score: f64,
    /// The plan with which it does that.
    pub(super) plan: Plan,
}

/// The ratings that have been worked out since the last fight or event.
#[derive(Default)]
pub(super) struct Ratings {
    /// Each hero, the plan that it was held to, and its rating.
    known: Vec<(Hero, Option<Plan>, Rating)>,
    /// The realm, the floors cleared and the rematches that they hold for.
    moment: (u32, u32, u32),
}

impl Ratings {
    pub(super) fn forget_if_outdated(&mut self, journey: &Journey) {
        let moment = (journey.realm.number, journey.floors_cleared(), journey.totals.rematches);
        if self.moment != moment {
            self.moment = moment;
            self.known.clear();
        }
    }

    fn find(&self, hero: &Hero, plan: Option<Plan>) -> Option<Rating> {
        self.known.iter().find(|(other, with, _)| *with == plan && other == hero).map(|(.., rating)| *rating)
    }
}

impl Planner<'_> {
    /// How a hero does against the boss when rested and without supplies, with one plan or with the best.
    pub(super) fn rate(&mut self, hero: &Hero, plan: Option<Plan>) -> Rating {
        let mut hero = Hero { gold: Gold::ZERO, bag: Bag::default(), ..hero.clone() };
        hero.restore_fully(self.content);
        if let Some(rating) = self.ratings.find(&hero, plan) {
            return rating;
        }
        let rating = self.spar(&hero, plan).unwrap_or_default();
        self.ratings.known.push((hero, plan, rating));
        rating
    }

    /// The dice are always the same, so that no change is undone by the next roll.
    fn spar(&self, hero: &Hero, plan: Option<Plan>) -> Option<Rating> {
        let realm = &self.journey.realm;
        let mut boss = realm.rooms[realm.boss_room()].foe?;
        // The hero has growing to do before they meet, so the boss is cut down to size.
        boss.level = boss.level.saturating_sub(self.floors_left() as u32).max(1);
        let luck = Stream::new(0, "sparring");
        let duel = Duel::begin(self.content, hero, realm, realm.boss_room(), boss, &mut luck.clone(), None);
        let mut matchup = Matchup::new(self.content, hero, &duel, |_| false);
        let plans = match plan {
            Some(plan) => vec![plan & matchup.supports()],
            None => matchup.plans().collect(),
        };
        let score = |plan| {
            let mut taken = 0.0;
            let mut lost = 0.0;
            for future in 0..SPARS {
                let ending = matchup.play(None, plan, &luck.branch(future));
                taken += 1.0 - ending.monster_hp + ending.overkill;
                lost += COST_OF_DEFEAT - ending.hp;
            }
            (taken / lost, plan)
        };
        best(plans.into_iter().map(score)).map(|(score, plan)| Rating { score, plan })
    }

    /// By what share a change would raise the hero's rating.
    pub(super) fn improvement(&mut self, change: impl FnOnce(&mut Hero)) -> f64 {
        let hero = &self.journey.hero;
        let before = self.rate(hero, None);
        let mut changed = hero.clone();
        change(&mut changed);
        // The hero keeps its plan, except that a new move is tried both in it and out of it.
        let after = match changed.equipped.iter().position(|id| !hero.equipped.contains(id)) {
            Some(slot) => {
                let kept_up = self.rate(&changed, Some(before.plan | 1 << slot));
                let not_kept_up = self.rate(&changed, Some(before.plan & !(1 << slot)));
                kept_up.score.max(not_kept_up.score)
            }
            None => self.rate(&changed, Some(before.plan)).score,
        };
        after / before.score.max(LEAST_RATING) - 1.0
    }

    /// By what share a change of stats would raise the hero's rating.
    pub(super) fn worth_of_stats(&mut self, change: &Stats) -> f64 {
        let content = self.content;
        let magnified = self.improvement(|hero| {
            for _ in 0..MAGNIFICATION {
                hero.grow(content, change);
            }
        });
        magnified / f64::from(MAGNIFICATION)
    }
}
