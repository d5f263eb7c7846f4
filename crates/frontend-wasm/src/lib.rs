//! The `reliquary-frontend-wasm` crate.
