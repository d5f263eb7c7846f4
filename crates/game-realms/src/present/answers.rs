//! The answers to the questions that programs can ask of a run: `config` and `monster-move`.

use reliquary_economy::{Gold, Progression};
use reliquary_pack::Id;
use serde::Serialize;
use serde_json::Value;

use crate::{
    content::{Class, Content, Cost, Move, Tag},
    rules::{Phase, Realm, RealmJson, State, StatsJson, View},
};

pub(super) fn answer(content: &Content, state: &State, question: &str) -> Option<Value> {
    match question {
        "config" => serde_json::to_value(ConfigJson::of(&View::new(content, state))).ok(),
        "monster-move" => serde_json::to_value(MonsterMoveJson::of(content, state)?).ok(),
        _ => None,
    }
}

/// The move that the monster would choose as things stand.
#[derive(Serialize)]
struct MonsterMoveJson<'a> {
    monster: Id,
    /// The hero's turns, counted from 1.
    turn: u32,
    /// Null, as is `name`, if it would lose its turn.
    r#move: Option<Id>,
    name: Option<&'a str>,
}

/// The run's configuration.
#[derive(Serialize)]
struct ConfigJson<'a> {
    rules: RulesJson,
    /// Null, as is `realm`, until a class is chosen.
    class: Option<Id>,
    classes: Vec<ClassJson<'a>>,
    moves: Vec<MoveJson<'a>>,
    realm: Option<RealmJson>,
    /// Those in the rooms of this realm.
    monsters: Vec<MonsterJson<'a>>,
}

/// The main figures of `rules.yaml`.
#[derive(Serialize)]
struct RulesJson {
    floors: u8,
    move_slots: u8,
    top_move_level: u8,
    mana_per_turn: u16,
    xp_per_level: u32,
    /// The XP that it takes to leave each level.
    thresholds: Vec<u32>,
    /// The least and the most gold of a win.
    gold: (Gold, Gold),
}

#[derive(Serialize)]
struct ClassJson<'a> {
    class: Id,
    name: &'a str,
    stats: StatsJson,
    /// What each level adds.
    growth: StatsJson,
    moves: &'a [Id],
    items: &'a [Id],
    gold: Gold,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    r#move: Id,
    name: &'a str,
    cost: Cost,
    tags: &'a [Tag],
    /// What it does at each level, in words.
    description: String,
}

#[derive(Serialize)]
struct MonsterJson<'a> {
    room: usize,
    monster: Id,
    name: &'a str,
    level: u32,
    boss: bool,
    /// At its level, and with what it wears.
    stats: StatsJson,
    moves: &'a [Id],
    wears: Option<Id>,
}

impl<'a> MonsterMoveJson<'a> {
    /// `None` outside a fight.
    fn of(content: &'a Content, state: &State) -> Option<Self> {
        let Phase::Fight(duel) = &state.journey.as_ref()?.phase else { return None };
        let chosen = state.monster_move(content, duel);
        Some(Self {
            monster: duel.foe.monster,
            turn: duel.turn(),
            r#move: chosen.map(|skill| skill.id),
            name: chosen.map(|skill| skill.spec.name.as_str()),
        })
    }
}

impl<'a> ConfigJson<'a> {
    fn of(view: &View<'a>) -> Self {
        let content = view.content;
        let realm = view.journey.map(|journey| &journey.realm);
        Self {
            rules: RulesJson::of(content),
            class: view.journey.map(|journey| journey.hero.class),
            classes: content.classes.iter().map(|(id, class)| ClassJson::of(id, class)).collect(),
            moves: content.moves.iter().map(|(id, spec)| MoveJson::of(content, id, spec)).collect(),
            realm: realm.map(RealmJson::of),
            monsters: realm.map(|realm| MonsterJson::all_in(content, realm)).unwrap_or_default(),
        }
    }
}

impl RulesJson {
    fn of(content: &Content) -> Self {
        let rules = &content.rules;
        Self {
            floors: rules.map.floors,
            move_slots: rules.moves.slots,
            top_move_level: rules.moves.top_level,
            mana_per_turn: rules.fight.mana_per_turn,
            xp_per_level: rules.rewards.xp_per_level,
            thresholds: (1..).map_while(|level| rules.levels.thresholds.to_leave(level)).collect(),
            gold: rules.rewards.gold,
        }
    }
}

impl<'a> ClassJson<'a> {
    fn of(id: Id, class: &'a Class) -> Self {
        Self {
            class: id,
            name: &class.name,
            stats: StatsJson::of(&class.stats),
            growth: StatsJson::of(&class.growth),
            moves: &class.moves,
            items: &class.items,
            gold: class.gold,
        }
    }
}

impl<'a> MoveJson<'a> {
    fn of(content: &Content, id: Id, spec: &'a Move) -> Self {
        let description = content.describer(None).action(&spec.action);
        Self { r#move: id, name: &spec.name, cost: spec.cost, tags: &spec.tags, description }
    }
}

impl<'a> MonsterJson<'a> {
    fn all_in(content: &'a Content, realm: &Realm) -> Vec<Self> {
        let foes = realm.rooms.iter().enumerate().filter_map(|(number, room)| Some((number, room.foe?)));
        let monsters = foes.map(|(room, foe)| {
            let monster = &content.monsters[foe.monster];
            Self {
                room,
                monster: foe.monster,
                name: &monster.name,
                level: foe.level,
                boss: monster.is_boss,
                stats: StatsJson::of(&foe.stats(content, realm)),
                moves: &monster.moves,
                wears: foe.wears,
            }
        });
        monsters.collect()
    }
}
