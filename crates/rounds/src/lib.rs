//! The `reliquary-rounds` crate.
