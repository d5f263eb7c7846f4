//! The frontend of the static site: the same client as on the server, answered from WebAssembly in its own page.
//!
//! Knows no game: it is handed its host. Only the store builds for other targets, so that it can be tested there.

#[cfg(target_arch = "wasm32")]
mod page;
mod store;

#[cfg(target_arch = "wasm32")]
pub use page::Page;
pub use store::{BrowserStore, Storage};
