//! Checks that the arena's content has the promised shape, and that every word of it runs.

mod counts;
mod ledger;
mod liveness;
mod staging;

pub(crate) use ledger::violations;
use reliquary_game_api::Audit;

use crate::content::Content;

pub(crate) fn all(content: &Content) -> Vec<Audit> {
    counts::all(content).into_iter().chain(liveness::all(content)).collect()
}
