//! The one list of game plugins, and the command line that joins them to the frontends and the lab.
//!
//! Knows nothing of any game but its type. All but [`cli`] also builds for WebAssembly.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod games;
mod roster;

pub use games::Games;
pub use roster::{Roster, Task, Visitor};
