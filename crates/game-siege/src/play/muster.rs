//! Turns content into fighters.

use reliquary_combat::{Recruit, Side, Slot};
use reliquary_effects::{Stat, Stats};
use reliquary_game_api::Sink;
use reliquary_pack::Id;

use super::fight;
use crate::{
    content::{CardKind, Content, Nature},
    event::{Event, Happening},
    lane::{Body, HERO, PACE, Part},
    state::{Run, State},
};

fn hero(content: &Content, id: Id, run: &Run) -> Recruit {
    let mut recruit = Recruit::new(id, Side::Player, content.heroes[id].stats.clone());
    for (stat, gain) in content.rules.level.adds.iter() {
        recruit.sheet.add(stat, gain * i64::from(run.level - 1));
    }
    recruit.grant(&content.book, content.keys.heroes[id]);
    for held in run.of_kind(content, CardKind::Passive) {
        recruit.grant_ranked(&content.book, content.keys.cards[held.card], held.rank);
    }
    recruit
}

pub(super) fn ally(content: &Content, id: Id, rank: u8, hero: &Stats) -> Recruit {
    let ally = &content.allies[id];
    let mut recruit = Recruit::new(id, Side::Player, ally.stats.clone());
    recruit.rank = rank;
    recruit.sheet.add(Stat::Attack, hero[Stat::Attack] * ally.attack.at(rank));
    recruit.grant(&content.book, content.keys.unharmed);
    recruit.grant(&content.book, content.keys.allies[id]);
    recruit
}

pub(super) fn monster(content: &Content, id: Id, tick: u32) -> Recruit {
    let (grants, phases) = &content.keys.monsters[id];
    let mut recruit = Recruit::new(id, Side::Monsters, content.monsters[id].stats.clone());
    recruit.sheet.multiply(Stat::Hp, content.rules.monsters.hp_growth.at(content.minute_at(tick) + 1));
    recruit.grant(&content.book, *grants);
    (recruit.rank, recruit.phases) = (content.monster_level(tick), phases.first().copied());
    recruit
}

fn enlist(
    content: &Content,
    state: &mut State,
    recruit: Recruit,
    body: Body,
    sink: &mut Sink<Event>,
) -> Slot {
    let has_work = recruit.phases.is_some() || body.part != Part::Monster || {
        !content.monsters[body.kind].grants.reactions.is_empty()
    };
    let who = state.battle.enlist(&content.book, recruit);
    state.lane.place(who, Some(body));
    // Opening the battle costs a pass over the crowd, which plain monsters need not pay.
    if has_work {
        fight(content, state, sink, |fight| {
            fight.aim_at(who, (body.part == Part::Monster).then_some(HERO));
            fight.begin([who]);
        });
    }
    who
}

/// Brings a monster onto the lane at `x`.
pub(crate) fn send_in(content: &Content, state: &mut State, id: Id, x: i32, row: u8, sink: &mut Sink<Event>) {
    let tick = state.run.tick;
    let who = enlist(content, state, monster(content, id, tick), Body::new(id, Part::Monster, x, row), sink);
    sink.emit(|| Event {
        what: Happening::Spawned { who, monster: id, level: content.monster_level(tick) },
        tick,
    });
}

/// Brings the hero and its companions onto the lane, or up to date with its level and cards.
pub(crate) fn outfit(content: &Content, state: &mut State, sink: &mut Sink<Event>) {
    let Some(id) = state.run.hero else { return };
    let (recruit, rows) = (hero(content, id, &state.run), state.lane.rows);
    let stats = recruit.sheet.total();
    if state.lane.get(HERO).is_some() {
        fight(content, state, sink, |fight| fight.refit(HERO, recruit));
    } else {
        let x = state.lane.walkable(i32::from(content.rules.lane.hero_starts) * PACE);
        enlist(content, state, recruit, Body::new(id, Part::Hero, x, rows / 2), sink);
    }
    let companions = state.run.cards.iter().filter_map(|held| match content.cards[held.card].is {
        Nature::Companion(kind) => Some((kind, held.rank)),
        _ => None,
    });
    for (index, (kind, rank)) in Vec::from_iter(companions).into_iter().enumerate() {
        let mut recruit = ally(content, kind, rank, &stats);
        recruit.sheet.multiply(Stat::Power, stats[Stat::SummonPower]);
        let present =
            state.lane.bodies().filter(|(_, body)| body.part == Part::Companion).map(|(who, _)| who);
        let present = { present }.find(|&who| state.lane[who].kind == kind);
        if let Some(who) = present {
            fight(content, state, sink, |fight| fight.refit(who, recruit));
        } else {
            let row = if index % 2 == 0 { rows - 1 } else { 0 };
            let body = Body::new(kind, Part::Companion, state.lane[HERO].x, row);
            enlist(content, state, recruit, body, sink);
        }
    }
}
