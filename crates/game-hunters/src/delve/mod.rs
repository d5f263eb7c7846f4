//! One visit to a gate: waves of monsters, fought in real time.

mod aim;
mod bout;
mod clock;
mod log;
mod orders;
mod referee;
mod summary;
mod survey;
mod tactics;
mod waves;

use std::cell::RefCell;

use reliquary_combat::{Anywhere, Battle, Observer};
use reliquary_economy::Gold;
use reliquary_effects::Stat;
use reliquary_items::Bag;
use reliquary_pack::Id;
use reliquary_rng::Stream;
use serde::{Deserialize, Serialize};

use self::{bout::Champion, log::Log, referee::Melee};
pub(crate) use self::{
    bout::{Bout, Part, Seat, Stage},
    referee::Referee,
    summary::Summary,
    survey::{Barren, Scan, Survey},
    tactics::{Order, Tactics},
};
use crate::{content::Content, event::Event, town::Town};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Delve {
    pub(crate) battle: Battle,
    pub(crate) bout: Bout,
    /// The loot so far, which a defeat loses.
    pub(crate) haul: Bag,
    pub(crate) gold: Gold,
    /// Absent from a bot's rehearsal, which then builds no events either.
    log: Option<Log>,
    /// What has happened since the run last asked.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Delve {
    /// The party inside a gate, before its first wave.
    pub(crate) fn new(content: &Content, town: &Town, gate: Id, gate_type: Id) -> Self {
        let mut battle = Battle::new(&content.book, 16);
        let mut bout = Bout::new(gate, gate_type, town.shadows.clone());
        for (hunter, place) in town.party().zip(0..) {
            let who = battle.enlist(&content.book, hunter.recruit(content));
            let champion = Champion {
                id: hunter.id,
                class: hunter.class,
                mode: hunter.mode,
                stamina: battle.stats(who)[Stat::Stamina],
                skills: town.skills_of(content, hunter).into_iter().map(|skill| (skill, 0)).collect(),
                keeps_turn: false,
            };
            bout.seat(who, Seat::new(content, &hunter.name, place, Part::Hunter(champion)));
        }
        Self { battle, bout, haul: Bag::default(), gold: 0, log: None, events: Vec::new() }
    }

    /// A copy to try things in, without a log.
    pub(crate) fn rehearsal(&self) -> Self {
        let (battle, bout) = (self.battle.clone(), self.bout.clone());
        Self { battle, bout, haul: Bag::default(), gold: 0, log: None, events: Vec::new() }
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Opens the battle for one deed, and logs what came of it.
    fn open(&mut self, content: &Content, dice: &mut Stream, deed: impl FnOnce(&mut Melee<'_, '_>)) {
        let (heard, listening) = (RefCell::new(Vec::new()), self.log.is_some());
        let mut observer = |_, event| heard.borrow_mut().push(Event::Combat(event));
        let observer = listening.then_some(&mut observer as &mut dyn Observer);
        let heard_too = listening.then_some(&heard);
        let mut referee = Referee { content, bout: &mut self.bout, heard: heard_too, stirred: false };
        deed(&mut self.battle.open(&content.book, &mut referee, &mut Anywhere, dice, observer));
        if let Some(log) = &mut self.log {
            for event in heard.into_inner() {
                log.record(&self.bout, &event);
                self.events.push(event);
            }
        }
    }
}
