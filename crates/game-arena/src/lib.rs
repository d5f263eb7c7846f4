//! The `reliquary-game-arena` crate.
