//! The `reliquary-game-api` crate.
