//! What the player may know, and what follows from it: which commands are allowed.

use std::fmt::Display;

use reliquary_game_api::Refusal;
use reliquary_pack::{Catalog, Id};
use serde::{Serialize, Serializer};

use crate::{
    command::{Attribute, Command, GearSlot, Mode, Screen},
    content::Content,
    delve::{Delve, Scan, Summary, Survey},
    town::{Town, name_fault},
};

/// A run without its dice. Waves and loot are rolled when they come, so it holds nothing of the future.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) town: &'a Town,
    pub(crate) delve: Option<&'a Delve>,
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shown<'a> {
            #[serde(flatten)]
            town: &'a Town,
            fight: Option<Summary<'a>>,
        }
        Shown { town: self.town, fight: self.scan().map(Summary::of) }.serialize(serializer)
    }
}

pub(crate) fn require(condition: bool, otherwise: impl Display) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(otherwise)) }
}

/// The entry that a command names.
pub(crate) fn known<'a, T>(catalog: &'a Catalog<T>, id: Id, noun: &str) -> Result<&'a T, Refusal> {
    catalog.get(id).ok_or_else(|| Refusal::new(format_args!("There is no {noun} called {id}.")))
}

impl<'a> View<'a> {
    /// The fight, if the party is in a gate.
    pub(crate) fn scan(&self) -> Option<Scan<'a>> {
        self.delve.map(|delve| Scan { content: self.content, delve })
    }

    pub(crate) fn check(&self, command: &Command) -> Result<(), Refusal> {
        let Self { content, town, .. } = *self;
        match *command {
            Command::Create { ref name, class } => {
                require(town.hunters.is_empty(), "Your hunter has been created already.")?;
                known(&content.classes, class, "class")?;
                name_fault(name, content.rules.longest_name).map_or(Ok(()), |fault| Err(Refusal::new(fault)))
            }
            _ if town.hunters.is_empty() => Err(Refusal::new("Create your hunter first.")),
            Command::PlayOn {} => require(town.is_celebrating(), "That is for the moment of victory."),
            _ if town.is_celebrating() => Err(Refusal::new("You have won. Choose to play on first.")),
            Command::SetMode { hunter, .. } => town.present(content, hunter).map(drop),
            Command::SetPause { .. } => Ok(()),
            _ => self.scan().map_or_else(|| town.check(content, command), |scan| scan.check(town, command)),
        }
    }

    pub(crate) fn allows(&self, command: &Command) -> bool {
        self.check(command).is_ok()
    }

    pub(crate) fn legal(&self) -> Vec<Command> {
        let Self { content, town, .. } = *self;
        let create = |class| Command::Create { name: content.rules.start.name.clone(), class };
        let mut commands = match self.scan() {
            _ if town.hunters.is_empty() => content.classes.ids().map(create).collect(),
            _ if town.is_celebrating() => vec![Command::PlayOn {}],
            Some(scan) => self.in_gate(scan),
            None => self.in_town(),
        };
        for hunter in town.party() {
            let others = Mode::ALL.into_iter().filter(|&mode| mode != hunter.mode);
            commands.extend(others.map(|mode| Command::SetMode { hunter: hunter.id, mode }));
        }
        commands.push(Command::SetPause { on: !town.pauses });
        commands.retain(|command| self.allows(command));
        commands
    }

    fn in_town(&self) -> Vec<Command> {
        let Self { content, town, .. } = *self;
        let mut commands = vec![Command::Close {}];
        for gate in content.gates.ids() {
            commands.extend(content.gate_types.ids().map(|gate_type| Command::Enter { gate, gate_type }));
            commands.push(Command::Scout { gate });
        }
        commands.extend(Screen::ALL.map(|screen| Command::Visit { screen }));
        commands.extend(Attribute::ALL.map(|attribute| Command::Train { attribute }));
        commands.extend(content.recipes.ids().map(|recipe| Command::Craft { recipe }));
        commands.extend(town.inventory.iter().map(|(item, _)| Command::Sell { item }));
        commands.extend(town.active_quests.keys().map(|&quest| Command::Report { quest }));
        let spares = town.inventory.iter().filter(|&(item, _)| content.items[item].kind.is_equipment());
        for hunter in town.roster(content).map(|hunter| hunter.id) {
            commands.push(Command::Select { hunter });
            commands.extend(spares.clone().map(|(item, _)| Command::Equip { hunter, item, slot: None }));
            commands.extend(GearSlot::ALL.map(|slot| Command::Unequip { hunter, slot }));
        }
        for member in content.members.ids() {
            commands.extend([
                Command::Talk { member },
                Command::Invite { member },
                Command::Bench { member },
            ]);
            commands.extend(town.next_quest(content, member).map(|quest| Command::Accept { quest }));
        }
        for shadow in town.shadows.stored.iter().map(|shadow| shadow.number) {
            commands.extend([Command::Favour { shadow }, Command::Release { shadow }]);
        }
        commands
    }

    fn in_gate(&self, scan: Scan<'_>) -> Vec<Command> {
        let Self { content, town, .. } = *self;
        let mut commands = vec![Command::PressOn {}, Command::Leave {}];
        for (who, fighter) in scan.bout().hunters() {
            let hunter = fighter.id;
            commands.push(Command::Switch { hunter });
            if !scan.bout().may_choose(who) {
                continue;
            }
            for &(skill, _) in &fighter.skills {
                let targets = scan.targets(content.skills[skill].aim()).into_iter();
                commands.extend(targets.map(|to| Command::Act { hunter, skill, target: to.map(|to| to.0) }));
            }
            for (item, _) in town.inventory.iter() {
                let targets = content.items[item].usage.iter().flat_map(|usage| scan.targets(usage.aim()));
                commands.extend(targets.map(|to| Command::Use { hunter, item, target: to.map(|to| to.0) }));
            }
        }
        commands.extend(scan.bout().seated().map(|(who, _)| Command::Mark { target: who.0 }));
        commands
    }
}
