//! The `reliquary-combat` crate.
