//! The `reliquary-tests` crate.
