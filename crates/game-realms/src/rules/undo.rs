//! Which commands can be taken back.

use super::{Command, Phase, State};

pub(crate) fn can_undo(before: &State, command: &Command, after: &State) -> bool {
    let is_in_camp = before.journey.as_ref().is_some_and(|journey| matches!(journey.phase, Phase::Camp(_)));
    match command {
        Command::Train { .. }
        | Command::Visit { .. }
        | Command::EquipMove { .. }
        | Command::UnequipMove { .. }
        | Command::Equip { .. }
        | Command::Unequip { .. }
        | Command::Drop { .. }
        | Command::Buy { .. }
        | Command::Sell { .. } => true,
        // In a fight it takes the turn, and a pack may leave what it does to chance.
        Command::Use { .. } => is_in_camp && before.dice.combat == after.dice.combat,
        // These show a new map or new stock, roll dice, or move the run on.
        Command::Choose { .. }
        | Command::Endless {}
        | Command::Enter { .. }
        | Command::Rematch { .. }
        | Command::Act { .. }
        | Command::Wait {}
        | Command::Continue {}
        | Command::Gamble {}
        | Command::Decide { .. } => false,
    }
}
