//! The list of the commands that are allowed now.

use super::{Command, PACE, View};

impl View<'_> {
    /// The middle of each pace of the lane. Any other place on it is accepted too.
    pub(crate) fn places(&self) -> impl Iterator<Item = i32> + use<> {
        (PACE / 2..self.lane.length).step_by(PACE as usize)
    }

    pub(crate) fn legal(&self) -> Vec<Command> {
        let mut commands = Vec::from_iter(self.content.heroes.ids().map(|hero| Command::Choose { hero }));
        commands.extend((0..self.run.offer.len()).map(|slot| Command::Keep { slot }));
        commands.extend([Command::Draw {}, Command::Level {}]);
        commands.extend(self.run.cards.iter().map(|held| Command::Use { card: held.card }));
        commands.extend(self.places().map(|to| Command::Move { to }));
        if self.run.destination.is_some() {
            commands.push(Command::Stop { to: None });
        }
        commands.retain(|command| self.check(command).is_ok());
        commands
    }
}
