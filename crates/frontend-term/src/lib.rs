//! The `reliquary-frontend-term` crate.
