//! The `reliquary-frontend-api` crate.
