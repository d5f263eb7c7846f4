//! The `reliquary-effects` crate.
