//! Plays Siege as any client would: packs with overrides, commands as JSON, and the view and events that come back.

mod audits;
mod bots;
mod cards;
mod invariants;
mod lane;
mod laws;
mod loading;
mod screens;
mod sheet;
mod table;
