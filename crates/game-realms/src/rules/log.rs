//! What has happened in the run, as ids and numbers. It is part of the state, so that a resumed fight still shows
//! how it went. Only `present` words it.

use std::collections::VecDeque;

use reliquary_combat::{Event as Combat, Logged, Slot};
use reliquary_economy::Gold;
use reliquary_effects::Stats;
use reliquary_frontend_api::Role;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use super::{Event, Journey, Lesson, fight::Duel};

/// Older lines are forgotten. A long fight fits.
const MOST_LINES: usize = 150;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    /// How many lines there have ever been.
    pub(crate) written: u64,
    /// The newest first.
    pub(crate) lines: VecDeque<Line>,
}

/// One line of the log. Each but the last two stands for the [`Event`] of its name. Where a line speaks of fighters,
/// `monster` is who was in the monster's slot at the time. The hero's slot is the hero's throughout.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Line {
    RealmEntered {
        realm: u32,
    },
    FightBegan {
        monster: Id,
        level: u32,
        environment: Id,
    },
    TurnBegan {
        turn: u32,
    },
    HpPaid {
        monster: Option<Id>,
        who: Slot,
        hp: u16,
    },
    TurnLost {
        monster: Option<Id>,
        who: Slot,
    },
    Collapsed,
    Rewarded {
        xp: u32,
        gold: Gold,
    },
    MoveTaught {
        r#move: Id,
        level: u8,
        lesson: Lesson,
    },
    ItemDropped {
        item: Id,
        count: u32,
    },
    Rested {
        hp: i64,
        mana: i64,
    },
    MonsterRose {
        monster: Id,
        level: u32,
    },
    LevelGained {
        level: u32,
    },
    EventMet {
        event: Id,
    },
    StatsChanged {
        by: Box<Stats>,
    },
    MoveEquipped {
        r#move: Id,
        equipped: bool,
    },
    ItemEquipped {
        item: Id,
        equipped: bool,
    },
    Bought {
        item: Id,
        price: Gold,
    },
    Sold {
        item: Id,
        price: Gold,
    },
    Discarded {
        item: Id,
    },
    /// A blow, a heal, a status and the like. A consumable that is used between fights has no monster.
    Combat {
        monster: Option<Id>,
        #[serde(flatten)]
        event: Logged,
    },
    /// A line of a format 1 save, which held sentences. The rules write none.
    Sentence {
        sentence: String,
        role: Role,
        /// The arithmetic behind the sentence's number.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        working: Option<String>,
    },
}

impl Journey {
    /// Adds an event of the command that has just been carried out to the log, if it is worth a line.
    pub(super) fn write_down(&mut self, event: &Event) {
        if let Some(line) = Line::of(event, self.duel()) {
            self.log.lines.truncate(MOST_LINES - 1);
            self.log.lines.push_front(line);
            self.log.written += 1;
        }
    }
}

impl Line {
    fn of(event: &Event, duel: Option<&Duel>) -> Option<Self> {
        let monster = duel.map(|duel| duel.foe.monster);
        Some(match *event {
            Event::FightEnded { .. } | Event::ItemUsed { .. } | Event::Rested { hp: 0, mana: 0 } => {
                return None;
            }
            // That the fallen lose their statuses goes without saying.
            Event::Combat(Combat::StatusEnded { who, .. }) if !duel?.battle.fighter(who).is_alive() => {
                return None;
            }
            Event::Combat(ref event) => Self::Combat { monster, event: Logged::of(event)? },
            Event::RealmEntered { realm } => Self::RealmEntered { realm },
            Event::FightBegan { monster, level, environment } => {
                Self::FightBegan { monster, level, environment }
            }
            Event::TurnBegan { turn } => Self::TurnBegan { turn },
            Event::HpPaid { who, hp } => Self::HpPaid { monster, who, hp },
            Event::TurnLost { who } => Self::TurnLost { monster, who },
            Event::Collapsed => Self::Collapsed,
            Event::Rewarded { xp, gold } => Self::Rewarded { xp, gold },
            Event::MoveTaught { r#move, level, lesson } => Self::MoveTaught { r#move, level, lesson },
            Event::ItemDropped { item, count } => Self::ItemDropped { item, count },
            Event::Rested { hp, mana } => Self::Rested { hp, mana },
            Event::MonsterRose { monster, level } => Self::MonsterRose { monster, level },
            Event::LevelGained { level } => Self::LevelGained { level },
            Event::EventMet { event } => Self::EventMet { event },
            Event::StatsChanged { ref by } => Self::StatsChanged { by: by.clone() },
            Event::MoveEquipped { r#move, equipped } => Self::MoveEquipped { r#move, equipped },
            Event::ItemEquipped { item, equipped } => Self::ItemEquipped { item, equipped },
            Event::Bought { item, price } => Self::Bought { item, price },
            Event::Sold { item, price } => Self::Sold { item, price },
            Event::Discarded { item } => Self::Discarded { item },
        })
    }
}
