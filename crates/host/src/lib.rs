//! The `reliquary-host` crate.
