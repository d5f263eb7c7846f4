//! The `reliquary-art` crate.
