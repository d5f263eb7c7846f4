//! What the expert takes a unit to be worth, from its cost and its copies alone.

use reliquary_economy::Gold;

/// Copies are counted in tenths, since those that are still to come are an estimate.
pub(super) const TENTHS_A_COPY: i64 = 10;

/// The worth of a unit at some numbers of tenths of a copy, in percent of one copy. Between them it rises evenly.
const BY_TENTHS: [(i64, i64); 4] = [(0, 0), (10, 100), (30, 175), (90, 355)];
/// From the last of those on, it has a third star. Stars raise both HP and damage, so that is worth more than the
/// way to it.
const AT_THREE_STARS: i64 = 380;

/// The worth of one copy is this, and this more for each gold of its cost, and this for each of the cost squared.
const BASE: i64 = 88;
const PER_COST: i64 = 8;
const PER_COST_SQUARED: i64 = 14;

pub(super) fn of_copies(cost: Gold, copies: u32) -> i64 {
    of_tenths(cost, i64::from(copies) * TENTHS_A_COPY)
}

pub(super) fn of_tenths(cost: Gold, tenths: i64) -> i64 {
    let cost = i64::from(cost);
    let one_copy = BASE + PER_COST * cost + PER_COST_SQUARED * cost * cost;
    one_copy * percent_of_one_copy(tenths) / 100
}

fn percent_of_one_copy(tenths: i64) -> i64 {
    for (&(from, low), &(to, high)) in BY_TENTHS.iter().zip(&BY_TENTHS[1..]) {
        if tenths < to {
            return low + (tenths - from) * (high - low) / (to - from);
        }
    }
    AT_THREE_STARS
}
