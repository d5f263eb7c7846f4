//! The `reliquary-game-hunters` crate.
