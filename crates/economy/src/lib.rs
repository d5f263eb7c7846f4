//! The `reliquary-economy` crate.
