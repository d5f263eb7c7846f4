//! The frontend for a terminal: draws scenes and shows as text, and takes keys and the mouse.
//!
//! Knows no game. [`Terminal`] owns the real terminal and the wall clock; the [`Player`] under it has neither,
//! so tests can drive it.

mod console;
mod draw;
mod home;
mod input;
mod player;
mod session;
mod stage;
mod tools;
mod widgets;

pub use console::Terminal;
pub use player::Player;
