//! Which commands can be taken back, until the next tick.

use crate::{command::Command, state::State};

pub(crate) fn is_allowed(before: &State, command: &Command, after: &State) -> bool {
    match command {
        // What joins the fight may have a reaction that starts by chance.
        Command::Choose { .. } | Command::Keep { .. } | Command::Level {} => {
            before.fate.combat == after.fate.combat
        }
        // A draw shows cards and a skill strikes. A walk has changed nothing until time passes.
        Command::Draw {} | Command::Use { .. } | Command::Move { .. } | Command::Stop { .. } => false,
    }
}
