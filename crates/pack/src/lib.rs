//! The `reliquary-pack` crate.
