//! The `reliquary-game-siege` crate.
