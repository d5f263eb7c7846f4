//! The `reliquary-save` crate.
