//! The save format, its migrations, and the stores that hold saves.
//!
//! Knows no game: states, commands and packs are JSON to it. A [`Store`] knows even less, and only keeps text.

mod error;
mod export;
mod format;
mod memory;
mod migrate;
mod save;
#[cfg(feature = "sqlite")]
mod sqlite;
mod store;

pub use error::SaveError;
pub use export::{Export, export, is_export};
pub use format::{Entry, Header, Standing, StoredPack, digest};
pub use memory::MemoryStore;
pub use migrate::FORMAT;
pub use save::{Listing, Save, list};
#[cfg(feature = "sqlite")]
pub use sqlite::SqliteStore;
pub use store::{Row, Store, StoreError, Write};
