//! A fight between the hero and one monster.

mod formulas;
mod instinct;
mod preview;
mod threat;
mod turns;

pub(crate) use formulas::Formulas;
pub(crate) use instinct::Mind;
pub(crate) use preview::{Answer, Given, Preview, Prospect, pulses};
use reliquary_combat::{Anywhere, Battle, Book, Cast, Origin, Recruit, Side, Slot};
use reliquary_effects::{Fixed, NoSpecial, Stat, Stats};
use reliquary_pack::Id;
use reliquary_rng::Stream;
use serde::{Deserialize, Serialize};
pub(crate) use threat::{Threat, threats};
pub(crate) use turns::{Bout, Deed, Obstacle, Skill, obstacle};

use crate::{
    content::Content,
    event::Event,
    hero::Hero,
    map::{Foe, Realm},
};

pub(crate) const HERO: Slot = Slot(0);
pub(crate) const MONSTER: Slot = Slot(1);

/// A fight at rest, always before the hero's turn unless it is over.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Duel {
    pub(crate) room: usize,
    pub(crate) foe: Foe,
    pub(crate) environment: Id,
    pub(crate) battle: Battle,
}

/// What a fight is played with. Audits swap the book, and bots bring their own dice.
pub(crate) struct Table<'a> {
    pub(crate) content: &'a Content,
    pub(crate) book: &'a Book<NoSpecial>,
    pub(crate) dice: &'a mut Stream,
    /// Where events go, if anybody listens.
    pub(crate) events: Option<&'a mut Vec<Event>>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(
        content: &'a Content,
        dice: &'a mut Stream,
        events: Option<&'a mut Vec<Event>>,
    ) -> Self {
        Self { content, book: &content.book, dice, events }
    }

    /// Opens a battle for acting in.
    pub(crate) fn open<T>(&mut self, battle: &mut Battle, play: impl FnOnce(&mut Bout<'_>) -> T) -> T {
        let rules = &self.content.rules.fight;
        let least_damage = Fixed::whole(rules.least_damage.into());
        let mut formulas = Formulas { least_damage, turn_began: battle.now() };
        let heard = self.events.as_deref_mut().map(std::cell::RefCell::new);
        let note = |event| {
            if let Some(events) = &heard {
                events.borrow_mut().push(event);
            }
        };
        let mut observer = |_, event| note(Event::Combat(event));
        let observer = heard.is_some().then_some(&mut observer as _);
        let mut space = Anywhere;
        let fight = battle.open(self.book, &mut formulas, &mut space, self.dice, observer);
        play(&mut Bout { fight, content: self.content, note: &note })
    }
}

impl Foe {
    /// The level of its moves, and of a move that it teaches.
    pub(crate) fn move_level(&self, content: &Content) -> u8 {
        self.level.min(content.rules.moves.top_level.into()) as u8
    }

    /// Its stats in a realm, with what it wears.
    pub(crate) fn stats(&self, content: &Content, realm: &Realm) -> Stats {
        self.recruit(content, &content.book, realm).sheet.total()
    }

    fn recruit(&self, content: &Content, book: &Book<NoSpecial>, realm: &Realm) -> Recruit {
        let (monster, rules) = (&content.monsters[self.monster], &content.rules);
        let by_level = Fixed::ONE + rules.monsters.per_level * i64::from(self.level.saturating_sub(1));
        let growth = by_level * rules.monsters.per_realm.at(realm.number);
        let roused = if monster.is_boss { realm.rousing(content) } else { Fixed::ONE };
        let mut stats = monster.stats.clone();
        for (stat, factor) in
            [(Stat::Hp, roused), (Stat::Attack, roused), (Stat::Magic, roused), (Stat::Armour, Fixed::ONE)]
        {
            stats[stat] = Fixed::whole((stats[stat] * growth * factor).floor());
        }
        stats[Stat::StartMana] = stats[Stat::Mana];
        let mut recruit = Recruit::new(self.monster, Side::Monsters, stats);
        recruit.phases = monster.phase_keys.first().copied();
        recruit.grant(book, content.impatience);
        self.wears.into_iter().for_each(|item| recruit.grant(book, content.items[item].key));
        recruit
    }
}

impl Realm {
    /// What the rematches so far multiply the boss by.
    pub(crate) fn rousing(&self, content: &Content) -> Fixed {
        content.rules.rematch.boss_growth.at(self.rematches.saturating_add(1))
    }
}

impl Hero {
    fn recruit(&self, content: &Content, book: &Book<NoSpecial>) -> Recruit {
        let mut recruit = Recruit::new(self.class, Side::Player, self.base.clone());
        (recruit.hp, recruit.mana) = (Some(self.hp), Some(Fixed::whole(self.mana)));
        self.gear.values().for_each(|&item| recruit.grant(book, content.items[item].key));
        recruit
    }

    /// The equipped moves.
    pub(crate) fn skills<'c>(&self, content: &'c Content) -> impl Iterator<Item = Skill<'c>> {
        self.equipped.iter().map(|&id| self.skill(content, id))
    }

    pub(crate) fn skill<'c>(&self, content: &'c Content, id: Id) -> Skill<'c> {
        Skill { id, level: self.known.get(&id).copied().unwrap_or(1), spec: &content.moves[id] }
    }

    /// Takes over the HP and mana that a battle has left.
    pub(crate) fn leave(&mut self, content: &Content, battle: &Battle) {
        let bars = battle.bars(HERO);
        (self.hp, self.mana) = (bars.hp, bars.mana);
        self.restore(content, 0, 0);
    }

    /// Uses a consumable between fights, in a battle with nobody else in it.
    pub(crate) fn consume(&mut self, table: &mut Table<'_>, item: Id) {
        let (content, mut battle) = (table.content, Battle::new(table.book, 1));
        battle.enlist(table.book, self.recruit(content, table.book));
        table.open(&mut battle, |bout| bout.fight.perform(HERO, content.items[item].key, 1, None));
        self.bag.take(item, 1);
        self.leave(content, &battle);
    }
}

impl Duel {
    /// Brings the hero and a monster together in a room, and lets its environment act on both.
    pub(crate) fn begin(table: &mut Table<'_>, hero: &Hero, realm: &Realm, room: usize, foe: Foe) -> Self {
        let (content, book, environment) = (table.content, table.book, realm.rooms[room].environment);
        let mut battle = Battle::new(book, 2);
        battle.enlist(book, hero.recruit(content, book));
        battle.enlist(book, foe.recruit(content, book, realm));
        table.open(&mut battle, |bout| {
            for (who, kind) in [(HERO, hero.class), (MONSTER, foe.monster)] {
                for key in content.environments[environment].on(kind).map(|influence| influence.key) {
                    if let Some(action) = book.action(key) {
                        bout.fight.trigger(action, &Cast::new(who, key, 1, Origin::Reaction), None);
                    }
                }
            }
            bout.fight.begin([HERO, MONSTER]);
            bout.step();
        });
        Self { room, foe, environment, battle }
    }

    /// The hero's turns, counted from 1.
    pub(crate) fn turn(&self) -> u32 {
        self.battle.now().div_ceil(2)
    }
}
