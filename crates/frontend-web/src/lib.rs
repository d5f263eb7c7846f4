//! The `reliquary-frontend-web` crate.
