//! Which commands can be taken back, until the next tick.

use super::{Command, State};

pub(crate) fn can_undo(before: &State, command: &Command, after: &State) -> bool {
    match command {
        // What joins the fight may have a reaction that starts by chance.
        Command::Choose { .. } | Command::Keep { .. } | Command::Level {} => {
            before.streams.combat == after.streams.combat
        }
        // A draw shows cards and a skill strikes. A walk has changed nothing until time passes.
        Command::Draw {} | Command::Use { .. } | Command::Move { .. } | Command::Stop { .. } => false,
    }
}
