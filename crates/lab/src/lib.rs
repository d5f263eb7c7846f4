//! The `reliquary-lab` crate.
