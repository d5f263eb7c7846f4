//! What a game plugin is: its rules ([`Game`]), its looks ([`Present`]), and its bots and audits ([`Study`]).
//! It may also let its fights be played outside a run ([`Staged`]).
//!
//! Knows no particular game, and nothing of saves or frontends.

mod codex;
pub mod fit;
mod game;
mod liveness;
mod player;
mod present;
pub mod stagecraft;
mod staged;
mod step;
mod study;

pub use codex::{Article, Codex};
pub use game::{Game, Refusal, Schemas, Sink, require};
pub use liveness::liveness;
pub use player::{Illegal, Player};
pub use present::{Poster, Present};
pub use reliquary_frontend_api::Pace;
pub use staged::{Entry, Outcome, Staged};
pub use step::{MOST_TICKS, Step, legal_steps, play};
pub use study::{Audit, Bot, Evidence, Record, Sight, Study, find_bot};

/// A complete game. Anything that implements the three parts is one.
pub trait Plugin: Present + Study {}

impl<G: Present + Study> Plugin for G {}
