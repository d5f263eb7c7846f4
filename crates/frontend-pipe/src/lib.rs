//! The `reliquary-frontend-pipe` crate.
