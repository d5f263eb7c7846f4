//! The `reliquary-rng` crate.
