//! The arena's tests, and what they share.

mod audits;

use std::sync::LazyLock;

use reliquary_game_api::Game;

use crate::{Arena, content::Content};

static BUILT_IN: LazyLock<Content> = LazyLock::new(|| content_with(&[]));

fn load(changes: &[&str]) -> Result<Content, String> {
    let mut pack = Arena::pack();
    changes.iter().try_for_each(|change| pack.set(change)).map_err(|problems| problems.to_string())?;
    pack.read(Arena::load).map(|loaded| loaded.content).map_err(|problems| problems.to_string())
}

fn content_with(changes: &[&str]) -> Content {
    load(changes).unwrap_or_else(|problems| panic!("{problems}"))
}
