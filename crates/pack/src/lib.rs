//! Reads YAML packs and overrides, with errors that point at the line.
//!
//! Knows no game, and opens no file: callers hand it bytes, and name the types to read.

mod catalog;
mod id;
mod reader;

pub use catalog::Catalog;
pub use id::{BadId, Id};
pub use reader::{Pack, Reader};
