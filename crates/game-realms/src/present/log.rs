//! The log in sentences. A save may have been edited, so an id that the pack lacks is shown as it is.

use reliquary_combat::{Logged, Slot};
use reliquary_frontend_api::{Kind, Role, Widget};
use reliquary_game_api::stagecraft::{self, log_line};
use reliquary_pack::{Catalog, Id};

use super::{Painter, wording::changes};
use crate::rules::{Lesson, Line, fight::HERO};

impl Painter<'_> {
    pub(super) fn log(&self) -> Widget {
        let log = &self.journey.log;
        let lines = log.lines.iter().zip((0..log.written).rev()).filter_map(|(line, number)| {
            let (sentence, role) = self.sentence(line)?;
            Some(log_line(format!("line-{number}"), sentence, self.working(line)).role(role))
        });
        Widget::new(Kind::Log, "").key("log").children(lines)
    }

    /// The arithmetic behind a line's number.
    fn working(&self, line: &Line) -> Option<String> {
        match line {
            Line::Combat { event, .. } => {
                event.working().map(|number| stagecraft::working(number, self.content))
            }
            Line::Sentence { working, .. } => working.clone(),
            _ => None,
        }
    }

    fn sentence(&self, line: &Line) -> Option<(String, Role)> {
        let content = self.content;
        let item_name = |id: &Id| name(&content.items, *id, |it| &it.name);
        let move_name = |id: &Id| name(&content.moves, *id, |it| &it.name);
        let monster_name = |id: &Id| name(&content.monsters, *id, |it| &it.name);
        let plain = |sentence| (sentence, Role::Plain);
        Some(match line {
            Line::Combat { monster, event } => return self.combat_sentence(*monster, event),
            Line::Sentence { sentence, role, .. } => (sentence.clone(), *role),
            Line::RealmEntered { realm } => {
                (format!("Realm {realm}: {}.", content.land(*realm).name), Role::Primary)
            }
            Line::FightBegan { monster, level, environment } => {
                let place = name(&content.environments, *environment, |it| &it.name);
                (format!("{place}: {}, level {level}.", monster_name(monster)), Role::Primary)
            }
            Line::TurnBegan { turn } => (format!("Turn {turn}"), Role::Muted),
            Line::HpPaid { monster, who, hp } => {
                plain(format!("{} pays {hp} HP.", self.fighter_name(*monster, *who)))
            }
            Line::TurnLost { monster, who } => {
                (format!("{} loses the turn.", self.fighter_name(*monster, *who)), Role::Warning)
            }
            Line::Collapsed => {
                (format!("{} collapses, too weary to go on.", self.fighter_name(None, HERO)), Role::Bad)
            }
            Line::Rewarded { xp, gold } => (format!("Won {xp} XP and {gold} gold."), Role::Money),
            Line::MoveTaught { r#move, level, lesson } => {
                (taught(&move_name(r#move), *level, *lesson), Role::Experience)
            }
            Line::ItemDropped { item, count: 1 } => (format!("Found {}.", item_name(item)), Role::Money),
            Line::ItemDropped { item, count } => {
                (format!("Found {count} × {}.", item_name(item)), Role::Money)
            }
            Line::Rested { hp, mana: 0 } => plain(format!("A short rest restores {hp} HP.")),
            Line::Rested { hp: 0, mana } => plain(format!("A short rest restores {mana} mana.")),
            Line::Rested { hp, mana } => plain(format!("A short rest restores {hp} HP and {mana} mana.")),
            Line::MonsterRose { monster, level } => {
                (format!("{} returns at level {level}.", monster_name(monster)), Role::Warning)
            }
            Line::LevelGained { level } => (format!("Reached level {level}."), Role::Experience),
            Line::EventMet { event } => {
                (format!("{}.", name(&content.events, *event, |it| &it.name)), Role::Primary)
            }
            Line::StatsChanged { by } => (format!("{}.", changes(by)), Role::Experience),
            Line::MoveEquipped { r#move, equipped: true } => {
                plain(format!("Equipped {}.", move_name(r#move)))
            }
            Line::MoveEquipped { r#move, .. } => plain(format!("Put {} aside.", move_name(r#move))),
            Line::ItemEquipped { item, equipped: true } => plain(format!("Equipped {}.", item_name(item))),
            Line::ItemEquipped { item, .. } => plain(format!("Took off {}.", item_name(item))),
            Line::Bought { item, price } => plain(format!("Bought {} for {price} gold.", item_name(item))),
            Line::Sold { item, price } => plain(format!("Sold {} for {price} gold.", item_name(item))),
            Line::Discarded { item } => plain(format!("Dropped {}.", item_name(item))),
        })
    }

    /// With only two fighters, most events need fewer words than their usual sentences have.
    fn combat_sentence(&self, monster: Option<Id>, event: &Logged) -> Option<(String, Role)> {
        let book = &self.content.book;
        let name = |who: &Slot| self.fighter_name(monster, *who);
        let plain = |sentence| (sentence, Role::Plain);
        Some(match event {
            Logged::Damaged { target, cause, amount, critical, .. } => {
                let critical = if *critical { ", a critical hit" } else { "" };
                let role = if *target == HERO { Role::Bad } else { Role::Good };
                (format!("{} takes {amount} ({}{critical}).", name(target), book.name(cause)), role)
            }
            Logged::Healed { target, cause, amount, .. } => {
                plain(format!("{} regains {amount} HP ({}).", name(target), book.name(cause)))
            }
            Logged::StatusApplied { target, cause, status, .. } => {
                plain(format!("{} is {} ({}).", name(target), book.name(status), book.name(cause)))
            }
            Logged::StatusDelayed { target, cause, status, .. } => {
                plain(format!("{} will be {} ({}).", name(target), book.name(status), book.name(cause)))
            }
            Logged::StatusEnded { who, status } => {
                (format!("{} is no longer {}.", name(who), book.name(status)), Role::Muted)
            }
            Logged::PhaseBegan { who, phase } => {
                (format!("{}: {}!", name(who), book.name(phase)), Role::Warning)
            }
            Logged::Cast { .. }
            | Logged::Dodged { .. }
            | Logged::Shielded { .. }
            | Logged::Summoned { .. }
            | Logged::Executed { .. }
            | Logged::Died { .. }
            | Logged::Revived { .. } => plain(event.sentence(book, &|who| name(&who))?),
        })
    }

    fn fighter_name(&self, monster: Option<Id>, who: Slot) -> String {
        match monster.filter(|_| who != HERO) {
            Some(monster) => name(&self.content.monsters, monster, |it| &it.name),
            None => self.content.classes[self.journey.hero.class].name.clone(),
        }
    }
}

/// The name of an entry, or else its id.
fn name<T>(catalog: &Catalog<T>, id: Id, name_of: fn(&T) -> &String) -> String {
    catalog.get(id).map_or_else(|| id.to_string(), |entry| name_of(entry).clone())
}

fn taught(name: &str, level: u8, lesson: Lesson) -> String {
    match lesson {
        Lesson::Learnt => format!("Learnt {name} at level {level}."),
        Lesson::Improved => format!("{name} rises to level {level}."),
        Lesson::Mastered => format!("{name} has nothing more to teach."),
    }
}
