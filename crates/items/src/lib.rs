//! The `reliquary-items` crate.
