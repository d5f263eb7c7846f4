//! Fighters on hecs: HP, shields, statuses, reactions, and the grid.
//!
//! Knows no game. It does not decide who acts when, nor how armour works: a game brings its own scheduler, and its
//! formulas through [`Rules`]. A game keeps a [`Battle`], opens it as a [`Fight`] to act in it, and hears what
//! happens through an [`Observer`].

mod battle;
mod bits;
mod book;
mod event;
mod fight;
mod fighter;
mod grid;
mod hooks;
mod logged;
mod outline;
mod reason;
mod rules;
mod space;
mod tally;

pub use battle::{Battle, StatusView};
pub use bits::ones;
pub use book::{Book, Cause, Key, Label};
pub use event::{Bars, Event, Observer};
pub use fight::{Cast, Fight, Origin, Slots};
pub use fighter::{Fighter, Identity, Recruit, Side, Slot};
pub use grid::{Grid, Square};
pub use logged::Logged;
pub use outline::{Outline, Summary};
pub use reason::Reason;
pub use rules::{Blow, Rules};
pub use space::{Anywhere, Shift, Space, Spot};
pub use tally::{Arithmetic, Operation, Tally, Term};
