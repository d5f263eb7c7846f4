//! The rules: a run's state, what a player may do to it and know of it, and its fights.
//!
//! Knows nothing of scenes or bots.

mod apply;
mod check;
mod command;
mod event;
mod expedition;
mod fight;
mod ledger;
mod legal;
mod log;
mod migrate;
mod state;
mod town;
mod undo;
mod validate;
mod view;
mod view_json;

pub(crate) use self::{
    apply::{apply, tick},
    check::check,
    command::{Command, GearSlot},
    event::Event,
    fight::*,
    ledger::Ledger,
    legal::legal,
    log::{Line, Log, LogEntry},
    migrate::migrate,
    state::State,
    town::*,
    undo::can_undo,
    validate::validate,
    view::View,
    view_json::ViewJson,
};
