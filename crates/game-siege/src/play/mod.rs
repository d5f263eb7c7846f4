//! Moves a run on: by a tick, or by an order.

mod cards;
mod ground;
mod laws;
mod march;
mod muster;
mod orders;
mod waves;

use reliquary_combat::{Observer, Slot};
use reliquary_effects::Stat;
use reliquary_game_api::Sink;

pub(crate) use self::{
    cards::{drawable, take},
    laws::{Fight, Laws},
    march::stride,
    muster::{outfit, send_in},
    orders::{obey, would_matter},
};
use crate::{
    content::{Class, Content, Time},
    event::{Event, Happening},
    lane::{HERO, Part},
    state::{Ending, GLIMPSE_SECONDS, GLIMPSES, Minute, State},
};

/// How long the fallen keep their slots, so that no newcomer is mistaken for one of them.
const FALLEN_MS: u32 = 2000;

/// Opens the battle for `deed`, and passes on what happens in it.
pub(crate) fn fight(
    content: &Content,
    state: &mut State,
    sink: &mut Sink<Event>,
    deed: impl FnOnce(&mut Fight),
) {
    let State { run, lane, battle, fate } = state;
    let (tick, listening) = (run.tick, sink.is_on());
    let mut laws = Laws::new(content, run, lane, listening);
    let mut pass_on = |_, event| sink.emit(|| Event { what: Happening::Combat(event), tick });
    let observer = listening.then_some(&mut pass_on as &mut dyn Observer);
    let mut fight = battle.open(&content.book, &mut laws, lane, &mut fate.combat, observer);
    deed(&mut fight);
    judge(&mut fight);
    drop(fight);
    laws.into_news().for_each(|what| sink.emit(|| Event { what, tick }));
}

pub(crate) fn tick(content: &Content, state: &mut State, sink: &mut Sink<Event>) {
    waves::call(content, state, sink);
    skirmish(content, state, sink);
}

/// Lets a tick pass among those who are on the lane already.
pub(crate) fn skirmish(content: &Content, state: &mut State, sink: &mut Sink<Event>) {
    state.run.tick += 1;
    fight(content, state, sink, |fight| {
        fight.tick();
        march::hero(fight);
        march::allies(fight);
        ground::strike(fight);
        march::monsters(fight);
        recharge(fight);
        sweep(fight);
        take_stock(fight);
    });
    if state.run.ending.is_none() && content.minute_at(state.run.tick) as usize >= state.run.minutes.len() {
        state.run.minutes.push(Minute::default());
    }
}

fn recharge(fight: &mut Fight) {
    let passed = fight.stats(HERO)[Stat::Recharge].of(fight.rules.content.tick_ms.into());
    for held in &mut fight.rules.run.cards {
        held.cooldown_ms = (i64::from(held.cooldown_ms) - passed).max(0) as u32;
    }
}

/// Frees the slots of the fallen, and of summons whose time is up, once none of their ground is left to strike.
fn sweep(fight: &mut Fight) {
    let (now, wait) = (fight.rules.run.tick, FALLEN_MS / fight.rules.content.tick_ms);
    for who in fight.space.slots().skip(1) {
        let Some(body) = fight.space.get(who) else { continue };
        let is_due = body.fell.map(|fell| fell + wait).or(body.leaves).is_some_and(|due| due <= now);
        if is_due && fight.rules.run.marks.iter().all(|mark| mark.source != who) {
            fight.dismiss(who);
            fight.space.place(who, None);
        }
    }
}

fn take_stock(fight: &mut Fight) {
    let (hp, max_hp, crowd) = (fight.fighter(HERO).hp, fight.max_hp(HERO), fight.rules.crowd);
    let minute = fight.rules.run.minute();
    minute.danger = minute.danger.max((max_hp - hp) * 100 / max_hp);
    minute.crowd = minute.crowd.max(crowd as i64);
    let (content, run) = (fight.rules.content, &mut *fight.rules.run);
    let next_glimpse = Time { seconds: GLIMPSE_SECONDS * (run.opening.len() as u32 + 1) };
    if run.opening.len() < GLIMPSES && run.tick == content.tick_at(next_glimpse) {
        run.opening.push(run.so_far(hp, max_hp, crowd));
    }
}

/// Ends the run if it is decided. A boss and a hero that fall together make a win.
fn judge(fight: &mut Fight) {
    if fight.rules.run.ending.is_some() {
        return;
    }
    let content = fight.rules.content;
    let is_fallen_boss = |who: Slot| {
        let body = fight.space[who];
        body.part == Part::Monster && body.fell.is_some() && content.monsters[body.kind].class == Class::Boss
    };
    let ending = if fight.rules.slain.iter().any(|&who| fight.space.get(who).is_some() && is_fallen_boss(who))
    {
        Ending::Won
    } else if !fight.fighter(HERO).is_alive() {
        Ending::Slain
    } else if fight.rules.run.tick >= content.tick_at(content.rules.overrun_at) {
        Ending::Overrun
    } else {
        return;
    };
    fight.rules.run.ending = Some(ending);
    fight.rules.tell(|| Happening::Ended { ending });
}
