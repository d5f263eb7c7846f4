//! The `reliquary-game-realms` crate.
