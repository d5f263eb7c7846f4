//! The `reliquary-traits` crate.
