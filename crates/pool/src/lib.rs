//! The `reliquary-pool` crate.
