//! Realms: a turn-based roguelike in which one hero climbs a branching map and learns moves from the monsters
//! that it beats.
//!
//! Knows nothing of saves, files or frontends. Every number and name is in `content/realms/`.

mod check;
mod command;
mod content;
mod event;
mod fight;
mod game;
mod hero;
mod journey;
mod ledger;
mod log;
mod map;
mod play;
mod present;
mod spoils;
mod study;
#[cfg(test)]
mod tests;
mod undo;
mod validate;
mod view;

pub use game::Realms;
