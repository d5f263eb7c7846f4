//! Reads YAML packs and overrides, with errors that point at the line.
//!
//! Knows no game, and opens no file: callers hand it bytes, and name the types to read.

mod anchors;
mod catalog;
mod fault;
mod id;
mod outline;
mod overrides;
mod pack;
mod problem;
mod reader;
mod references;
mod slips;
mod tree;
mod typed;

pub use catalog::Catalog;
pub use fault::did_you_mean;
pub use id::{BadId, Id};
pub use pack::{MOST_FILE_BYTES, Pack, Source, stem_of};
pub use problem::{Problem, Problems};
pub use reader::{Loaded, Reader, parse};
