//! What the expert is after: the units to field now, and the kinds to collect for later.

use reliquary_economy::Gold;

use super::{
    team::{Candidate, Judge, Outlook},
    worth::{self, TENTHS_A_COPY},
};
use crate::{
    content::{Content, TOP_STAR},
    rules::{View, copies},
};

/// How many shops ahead it looks when it judges which units it can collect.
const HORIZON: i64 = 130;
/// Of the copies that those shops will show, it expects to buy this percentage.
const SHARE_BOUGHT: i64 = 60;

/// How much it wants a copy toward the second star of a unit that it fields, but does not mean to keep.
const WANT_FOR_A_STOPGAP: i64 = 50;
/// How much it wants a copy toward the second star of a unit that it means to keep, and how much more by its cost.
const WANT_FOR_TWO_STARS: i64 = 400;
const WANT_FOR_TWO_STARS_PER_COST: i64 = 10;
/// How much it wants a copy toward the third star, by the copies that it has and by the cost.
const WANT_FOR_THREE_STARS_PER_COPY: i64 = 20;
const WANT_FOR_THREE_STARS_PER_COST: i64 = 30;

pub(super) struct Aims {
    /// The units to field, oldest first.
    pub(super) board: Vec<u32>,
    /// For each kind in the roster, how much one more copy is wanted.
    pub(super) wants: Vec<i64>,
    /// The id and the star of each owned unit, and the level, that these were worked out for.
    owned: Vec<(u32, u8)>,
    level: u32,
    sober: Judge,
    hopeful: Judge,
    /// The cost of each kind in the roster.
    costs: Vec<Gold>,
}

impl Aims {
    /// With a `favourite`, teams are built round that origin.
    pub(super) fn new(content: &Content, favourite: Option<usize>) -> Self {
        Self {
            board: Vec::new(),
            wants: Vec::new(),
            owned: Vec::new(),
            level: 0,
            sober: Judge::new(content, favourite, Outlook::Sober),
            hopeful: Judge::new(content, favourite, Outlook::Hopeful),
            costs: content.units.values().map(|unit| unit.cost).collect(),
        }
    }

    /// Works the aims out again, if the units or the level have changed.
    pub(super) fn update(&mut self, view: View<'_>) {
        let View { content, run } = view;
        let owned = run.units.iter().map(|(id, unit)| (id, unit.star));
        if self.level == run.experience.level && self.owned.iter().copied().eq(owned.clone()) {
            return;
        }
        self.owned = owned.collect();
        self.level = run.experience.level;

        let mut held = vec![0; self.costs.len()];
        let mut units = Vec::new();
        for (_, unit) in run.units.iter() {
            let kind = content.unit_index(unit.unit);
            held[kind] += unit.copies();
            units.push(Candidate { kind, worth: worth::of_copies(self.costs[kind], unit.copies()) });
        }
        let board = self.sober.best(&units, run.team_size(), &[]);
        self.board = board.iter().map(|&index| self.owned[index].0).collect();
        self.board.sort_unstable();

        let mut fielded: Vec<_> = board.iter().map(|&index| units[index].kind).collect();
        fielded.sort_unstable();
        fielded.dedup();
        let goal = self.goal(view, &held, &fielded);
        self.wants = self.wants(&held, &fielded, &goal);
    }

    /// The kinds of the best team that it can hope for at the next level. The hopeful judge finds the way to
    /// synergies, and the sober one drops those that are out of reach.
    fn goal(&self, view: View<'_>, held: &[u32], fielded: &[usize]) -> Vec<usize> {
        let size = (self.level + 1).min(view.content.rules.xp.to_leave.top()) as usize;
        let prospects = self.prospects(view, held);
        let hoped_for = self.hopeful.best(&prospects, size, fielded);
        self.sober.best(&prospects, size, &hoped_for)
    }

    /// Every kind, at the worth that it will have with the copies that are likely to come.
    fn prospects(&self, view: View<'_>, held: &[u32]) -> Vec<Candidate> {
        let odds = view.content.rules.odds_at(self.level);
        let mut kinds_in_tier = vec![0; odds.len()];
        for unit in view.content.units.values() {
            kinds_in_tier[unit.shop_tier()] += 1;
        }
        let tenths_shown = HORIZON * view.run.shop.len() as i64 * TENTHS_A_COPY;
        let prospects = view.content.units.values().enumerate().map(|(kind, unit)| {
            let tier = unit.shop_tier();
            let of_this_kind = tenths_shown * i64::from(odds[tier]) / (100 * kinds_in_tier[tier]);
            let tenths = i64::from(held[kind]) * TENTHS_A_COPY + of_this_kind * SHARE_BOUGHT / 100;
            Candidate { kind, worth: worth::of_tenths(unit.cost, tenths) }
        });
        prospects.collect()
    }

    fn wants(&self, held: &[u32], fielded: &[usize], goal: &[usize]) -> Vec<i64> {
        let mut wants = vec![0; held.len()];
        for &kind in fielded.iter().filter(|&&kind| held[kind] < copies(2)) {
            wants[kind] = WANT_FOR_A_STOPGAP;
        }
        for &kind in goal {
            wants[kind] = want_for_the_goal(self.costs[kind], held[kind]);
        }
        wants
    }
}

fn want_for_the_goal(cost: Gold, held: u32) -> i64 {
    let cost = i64::from(cost);
    if held < copies(2) {
        WANT_FOR_TWO_STARS + WANT_FOR_TWO_STARS_PER_COST * cost
    } else if held < copies(TOP_STAR) {
        WANT_FOR_THREE_STARS_PER_COPY * i64::from(held) + WANT_FOR_THREE_STARS_PER_COST * cost
    } else {
        0
    }
}
