//! The commands that pass the check. Their order is part of the protocol, and bots break ties by it.

use super::{Command, Journey, Phase, Screen, View};
use crate::content::{Attribute, Content, GearSlot};

impl View<'_> {
    pub(crate) fn legal(&self) -> Vec<Command> {
        let Some(journey) = self.journey else {
            return self.content.classes.ids().map(|class| Command::Choose { class }).collect();
        };
        let mut commands = candidates(self.content, journey);
        commands.retain(|command| self.check(command).is_ok());
        commands
    }
}

/// Every command that could be allowed in this phase.
fn candidates(content: &Content, journey: &Journey) -> Vec<Command> {
    let hero = &journey.hero;
    let mut commands = vec![Command::Continue {}, Command::Wait {}, Command::Gamble {}, Command::Endless {}];
    match &journey.phase {
        Phase::Fight(_) => commands.extend(hero.equipped.iter().map(|&r#move| Command::Act { r#move })),
        Phase::LevelUp { .. } => commands.extend(Attribute::ALL.map(|stat| Command::Train { stat })),
        Phase::Event { event, .. } => {
            let choices = 0..content.events[*event].choices.len();
            commands.extend(choices.map(|choice| Command::Decide { choice }));
        }
        Phase::Camp(_) => add_camp_commands(content, journey, &mut commands),
        Phase::Rewards(..) | Phase::Triumph { .. } | Phase::Fallen(_) => {}
    }
    for (item, _) in hero.bag.iter() {
        commands.extend([Command::Use { item }, Command::Equip { item }]);
    }
    for r#move in hero.spare_moves() {
        let places = hero.equipped.iter().copied().map(Some).chain([None]);
        commands.extend(places.map(|instead_of| Command::EquipMove { r#move, instead_of }));
    }
    commands
}

fn add_camp_commands(content: &Content, journey: &Journey, commands: &mut Vec<Command>) {
    let Journey { hero, realm, .. } = journey;
    commands.extend(realm.ahead().into_iter().map(|room| Command::Enter { room }));
    commands.extend(realm.trail.iter().map(|&room| Command::Rematch { room }));
    commands.extend(Screen::ALL.map(|screen| Command::Visit { screen }));
    commands.extend(hero.equipped.iter().map(|&r#move| Command::UnequipMove { r#move }));
    commands.extend(GearSlot::ALL.map(|slot| Command::Unequip { slot }));
    commands.extend(journey.offers(content).map(|item| Command::Buy { item }));
    let in_bag = hero.bag.iter().map(|(item, _)| item);
    let only_worn = hero.gear.values().copied().filter(|&item| hero.bag.count(item) == 0);
    for item in in_bag.chain(only_worn) {
        commands.extend([Command::Sell { item }, Command::Drop { item }]);
    }
}
