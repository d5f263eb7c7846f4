//! All that lasts from one gate to the next: the hunters, their belongings, and their standing with the guilds.

mod guild;
mod history;
mod hunter;
mod orders;
mod report;
mod shadows;

use std::collections::BTreeMap;

use reliquary_economy::Gold;
use reliquary_game_api::Sink;
use reliquary_items::Bag;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    guild::{QuestState, opened},
    history::{Setback, Stint},
    hunter::{Hunter, hero_id, name_fault},
    report::{Occasion, Report},
    shadows::{Shadow, Shadows},
};
use crate::{
    command::Screen,
    content::{Content, ItemKind, Rank},
    event::Event,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Town {
    /// The hero, then every member, whether they have joined yet or not. Empty until the hero is created.
    pub(crate) hunters: Vec<Hunter>,
    /// The members who enter gates with the hero.
    pub(crate) companions: Vec<Id>,
    pub(crate) gold: Gold,
    pub(crate) inventory: Bag,
    pub(crate) shadows: Shadows,
    /// How many ranks have been cleared.
    pub(crate) ranks: u8,
    /// How far each accepted quest has come.
    pub(crate) active_quests: BTreeMap<Id, u32>,
    pub(crate) finished_quests: Vec<Id>,
    pub(crate) crafted: u32,
    /// The gates so far, summed by how many ranks had been cleared, so that a long campaign saves no more than a
    /// short one.
    pub(crate) history: Vec<Stint>,
    pub(crate) setback: Option<Setback>,
    pub(crate) plays_on: bool,
    /// Whether a decision window stops time altogether.
    pub(crate) pauses: bool,
    pub(crate) screen: Screen,
    /// The hunter shown in the hub.
    pub(crate) selected: Id,
    /// The member shown in the guild.
    pub(crate) addressed: Id,
    /// The gate shown on the map, if not the next one to clear.
    pub(crate) scouted: Option<Id>,
    pub(crate) report: Option<Report>,
}

impl Town {
    pub(crate) fn new(content: &Content) -> Self {
        let start = &content.rules.start;
        let mut inventory = Bag::default();
        start.items.iter().for_each(|(item, count)| inventory.add(item, count));
        Self {
            hunters: Vec::new(),
            companions: start.party.clone(),
            gold: start.gold,
            inventory,
            shadows: Shadows::default(),
            ranks: 0,
            active_quests: BTreeMap::new(),
            finished_quests: Vec::new(),
            crafted: 0,
            history: Vec::new(),
            setback: None,
            plays_on: false,
            pauses: false,
            screen: Screen::Hub,
            selected: hero_id(),
            addressed: content.guide.mentor,
            scouted: None,
            report: None,
        }
    }

    /// Creates the hero, and with them the guilds' members.
    pub(crate) fn found(&mut self, content: &Content, name: &str, class: Id) {
        let members = content.members.iter().map(|(id, member)| Hunter {
            trust: member.trust,
            ..Hunter::new(content, id, &member.name, member.class)
        });
        self.hunters = [Hunter::new(content, hero_id(), name, class)].into_iter().chain(members).collect();
    }

    pub(crate) fn hunter(&self, id: Id) -> Option<&Hunter> {
        self.hunters.iter().find(|hunter| hunter.id == id)
    }

    pub(crate) fn hunter_mut(&mut self, id: Id) -> Option<&mut Hunter> {
        self.hunters.iter_mut().find(|hunter| hunter.id == id)
    }

    /// The hero's level.
    pub(crate) fn level(&self) -> u32 {
        self.hunters.first().map_or(1, |hero| hero.experience.level)
    }

    /// The hero and the companions.
    pub(crate) fn party(&self) -> impl Iterator<Item = &Hunter> + Clone {
        self.hunters.first().into_iter().chain(self.companions.iter().filter_map(|&id| self.hunter(id)))
    }

    /// The hero and the members who have joined.
    pub(crate) fn roster<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Hunter> + Clone {
        self.hunters.iter().filter(|hunter| self.has_joined(content, hunter.id))
    }

    pub(crate) fn has_joined(&self, content: &Content, hunter: Id) -> bool {
        content.members.get(hunter).is_none_or(|member| member.joins <= self.open_rank())
    }

    /// The highest rank that may be entered.
    pub(crate) fn open_rank(&self) -> Rank {
        Rank::after(self.ranks)
    }

    pub(crate) fn has_won(&self) -> bool {
        usize::from(self.ranks) >= Rank::ALL.len()
    }

    pub(crate) fn is_celebrating(&self) -> bool {
        self.has_won() && !self.plays_on
    }

    /// Puts loot in the inventory. A blueprint that is there already is left behind.
    pub(crate) fn stow(
        &mut self,
        content: &Content,
        loot: &Bag,
        report: &mut Report,
        sink: &mut Sink<Event>,
    ) {
        for (item, count) in loot.iter() {
            let is_blueprint = content.items[item].kind == ItemKind::Blueprint;
            let count = if is_blueprint { u32::from(self.inventory.count(item) == 0) } else { count };
            if count > 0 {
                self.inventory.add(item, count);
                report.loot.add(item, count);
                sink.emit(|| Event::Looted { item, count });
            }
        }
    }

    /// Gives XP to the party, and a share of it to everybody else.
    pub(crate) fn award_xp(
        &mut self,
        content: &Content,
        xp: u32,
        report: &mut Report,
        sink: &mut Sink<Event>,
    ) {
        report.xp = xp;
        for (index, hunter) in self.hunters.iter_mut().enumerate() {
            let took_part = index == 0 || self.companions.contains(&hunter.id);
            let share = if took_part { xp } else { content.rules.home_xp.share().of(xp.into()) as u32 };
            if hunter.experience.gain(share, &content.rules.levels) > 0 && took_part {
                sink.emit(|| Event::LevelGained { hunter: hunter.id, level: hunter.experience.level });
                report.levelled.push(hunter.id);
            }
        }
    }

    /// Notes a cleared gate, which opens the next rank if it was of the highest open one.
    pub(crate) fn clear_rank(&mut self, content: &Content, rank: Rank, report: &mut Report) {
        if rank != self.open_rank() || self.has_won() {
            return;
        }
        self.ranks += 1;
        self.scouted = None;
        if !self.has_won() {
            report.news.push(format!("Rank {} is open.", self.open_rank()));
            for member in content.members.values().filter(|member| member.joins == self.open_rank()) {
                report.news.push(format!(
                    "{} of {} will see you now.",
                    member.name, content.guilds[member.guild].name
                ));
            }
        }
    }
}
