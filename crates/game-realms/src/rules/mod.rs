//! The rules: a run's state, what may be done in it, and what comes of that.
//!
//! Uses only `content`. Its only sentences are refusals.

mod apply;
mod check;
mod command;
mod event;
pub(crate) mod fight;
mod hero;
mod ledger;
mod legal;
mod levels;
mod log;
mod map;
mod migrate;
mod rooms;
mod shop;
mod spoils;
mod state;
mod undo;
mod validate;
mod view;
mod view_json;

pub(crate) use apply::apply;
pub(crate) use command::{Command, Screen};
pub(crate) use event::Event;
pub(crate) use hero::{Hero, Lesson};
pub(crate) use log::{Line, Log};
pub(crate) use map::{Foe, Realm, Room};
pub(crate) use migrate::migrate;
pub(crate) use rooms::Chosen;
pub(crate) use state::{Journey, Phase, Spoils, State};
pub(crate) use undo::can_undo;
pub(crate) use validate::validate;
pub(crate) use view::View;
pub(crate) use view_json::{RealmJson, StatsJson, ViewJson};
