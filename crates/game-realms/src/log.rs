//! The run in sentences. It is part of the state, so that a resumed fight still shows how it went.

use std::collections::VecDeque;

use reliquary_combat::{Event as Combat, Slot};
use reliquary_effects::Stats;
use reliquary_frontend_api::Role;
use reliquary_game_api::stagecraft;
use serde::{Deserialize, Serialize};

use crate::{
    content::Content,
    event::Event,
    fight::HERO,
    hero::{Attribute, Lesson},
    journey::Journey,
};

/// Older lines are forgotten. A long fight fits.
const MOST_LINES: usize = 150;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    /// How many lines there have ever been.
    pub(crate) written: u64,
    /// The newest first.
    pub(crate) lines: VecDeque<Line>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Line {
    pub(crate) sentence: String,
    pub(crate) role: Role,
    /// The arithmetic behind the sentence's number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) working: Option<String>,
}

/// "+4 Attack, −8 Health".
pub(crate) fn changes(by: &Stats) -> String {
    let changed = Attribute::ALL.into_iter().filter(|attribute| by[attribute.stat()].raw() != 0);
    let words = changed.map(|attribute| match by[attribute.stat()] {
        value if value.raw() < 0 => format!("−{} {}", -value, attribute.name()),
        value => format!("+{value} {}", attribute.name()),
    });
    Some(words.collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty()).unwrap_or("No change".into())
}

impl Journey {
    pub(crate) fn record(&mut self, content: &Content, event: &Event) {
        if let Some((sentence, role)) = self.sentence(content, event) {
            let working = if let Event::Combat(event) = event { stagecraft::working(event) } else { None };
            self.log.lines.truncate(MOST_LINES - 1);
            self.log.lines.push_front(Line { sentence, role, working });
            self.log.written += 1;
        }
    }

    pub(crate) fn name_of<'c>(&self, content: &'c Content, who: Slot) -> &'c str {
        match self.duel().filter(|_| who != HERO) {
            Some(duel) => &content.monsters[duel.foe.monster].name,
            None => &content.classes[self.hero.class].name,
        }
    }

    fn sentence(&self, content: &Content, event: &Event) -> Option<(String, Role)> {
        let name = |who: &Slot| self.name_of(content, *who);
        let (item, known) = (|id: &_| &content.items[*id].name, |id: &_| &content.moves[*id].name);
        let plain = |sentence| (sentence, Role::Plain);
        Some(match event {
            Event::Combat(event) => return self.combat_sentence(content, event),
            Event::RealmEntered { realm } => {
                (format!("Realm {realm}: {}.", content.land(*realm).name), Role::Primary)
            }
            Event::FightBegan { monster, level, environment } => {
                let (monster, place) =
                    (&content.monsters[*monster].name, &content.environments[*environment].name);
                (format!("{place}: {monster}, level {level}."), Role::Primary)
            }
            Event::TurnBegan { turn } => (format!("Turn {turn}"), Role::Muted),
            Event::HpPaid { who, hp } => plain(format!("{} pays {hp} HP.", name(who))),
            Event::TurnLost { who } => (format!("{} loses the turn.", name(who)), Role::Warning),
            Event::Collapsed => (format!("{} collapses, too weary to go on.", name(&HERO)), Role::Bad),
            Event::FightEnded { .. } | Event::ItemUsed { .. } | Event::Rested { hp: 0, mana: 0 } => {
                return None;
            }
            Event::Rewarded { xp, gold } => (format!("Won {xp} XP and {gold} gold."), Role::Money),
            Event::MoveTaught { r#move, level, lesson } => {
                let sentence = match lesson {
                    Lesson::Learnt => format!("Learnt {} at level {level}.", known(r#move)),
                    Lesson::Improved => format!("{} rises to level {level}.", known(r#move)),
                    Lesson::Mastered => format!("{} has nothing more to teach.", known(r#move)),
                };
                (sentence, Role::Experience)
            }
            Event::ItemDropped { item: id, count: 1 } => (format!("Found {}.", item(id)), Role::Money),
            Event::ItemDropped { item: id, count } => (format!("Found {count} × {}.", item(id)), Role::Money),
            Event::Rested { hp, mana: 0 } => plain(format!("A short rest restores {hp} HP.")),
            Event::Rested { hp: 0, mana } => plain(format!("A short rest restores {mana} mana.")),
            Event::Rested { hp, mana } => plain(format!("A short rest restores {hp} HP and {mana} mana.")),
            Event::MonsterRose { monster, level } => {
                (format!("{} returns at level {level}.", content.monsters[*monster].name), Role::Warning)
            }
            Event::LevelGained { level } => (format!("Reached level {level}."), Role::Experience),
            Event::EventMet { event } => (format!("{}.", content.events[*event].name), Role::Primary),
            Event::StatsChanged { by } => (format!("{}.", changes(by)), Role::Experience),
            Event::MoveEquipped { r#move, equipped: true } => plain(format!("Equipped {}.", known(r#move))),
            Event::MoveEquipped { r#move, .. } => plain(format!("Put {} aside.", known(r#move))),
            Event::ItemEquipped { item: id, equipped: true } => plain(format!("Equipped {}.", item(id))),
            Event::ItemEquipped { item: id, .. } => plain(format!("Took off {}.", item(id))),
            Event::Bought { item: id, price } => plain(format!("Bought {} for {price} gold.", item(id))),
            Event::Sold { item: id, price } => plain(format!("Sold {} for {price} gold.", item(id))),
            Event::Discarded { item: id } => plain(format!("Dropped {}.", item(id))),
        })
    }

    fn combat_sentence(&self, content: &Content, event: &Combat) -> Option<(String, Role)> {
        let name = |who: &Slot| self.name_of(content, *who);
        let welcome = |good| if good { Role::Good } else { Role::Bad };
        Some(match event {
            Combat::Damaged { target, cause, amount, critical, .. } => {
                let critical = if *critical { ", a critical hit" } else { "" };
                (
                    format!("{} takes {amount} ({}{critical}).", name(target), cause.name),
                    welcome(*target != HERO),
                )
            }
            Combat::Healed { target, cause, amount, .. } => {
                (format!("{} regains {amount} HP ({}).", name(target), cause.name), Role::Plain)
            }
            Combat::StatusApplied { target, cause, status, .. } => {
                (format!("{} is {} ({}).", name(target), status.name, cause.name), Role::Plain)
            }
            Combat::StatusDelayed { target, cause, status, .. } => {
                (format!("{} will be {} ({}).", name(target), status.name, cause.name), Role::Plain)
            }
            Combat::StatusEnded { who, status } if self.duel()?.battle.fighter(*who).is_alive() => {
                (format!("{} is no longer {}.", name(who), status.name), Role::Muted)
            }
            Combat::PhaseBegan { who, phase } => (format!("{}: {}!", name(who), phase.name), Role::Warning),
            _ => (event.sentence(&|who| name(&who).into())?, Role::Plain),
        })
    }
}
