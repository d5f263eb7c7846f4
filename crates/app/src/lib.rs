//! The `reliquary` crate.
