//! Spends each wave's budget, and lets its monsters in a few at a time.

use reliquary_game_api::Sink;
use reliquary_pack::Id;
use reliquary_rng::Dice;
use reliquary_rounds::Encounters;

use super::send_in;
use crate::{
    content::{Class, Content},
    event::{Event, Happening},
    state::State,
};

/// About how long a wave takes to file in.
const FILING_MS: usize = 2500;

pub(super) fn call(content: &Content, state: &mut State, sink: &mut Sink<Event>) {
    let (tick, fate) = (state.run.tick, &mut state.fate);
    let index = content.phase_at(tick);
    let phase = &content.phases[index];
    let (into, most) = (tick - content.tick_at(phase.from), usize::from(content.rules.monsters.at_most));
    if into == 0 {
        fate.budget = 0;
    }
    if into % content.ticks(phase.every) == 0 && fate.coming.len() < most {
        let growth = u32::from(phase.budget.more) * content.time_at(into).seconds / 60;
        fate.budget = fate.budget.saturating_add(u32::from(phase.budget.first) + growth);
        let wave = phase.spawns.draw(content.minute_at(tick), &mut fate.budget, &mut fate.waves);
        fate.coming.splice(..0, wave);
    }
    if into == 0 {
        sink.emit(|| Event { what: Happening::PhaseOpened { phase: index, name: phase.name.clone() }, tick });
        for &id in &phase.opens_with {
            admit(content, state, id, sink);
        }
    }
    if !state.fate.coming.is_empty() {
        let due = state.fate.coming.len() * content.tick_ms as usize / FILING_MS + usize::from(tick % 2 == 0);
        for _ in 0..due.min(most.saturating_sub(state.lane.foes().count())) {
            if let Some(id) = state.fate.coming.pop() {
                admit(content, state, id, sink);
            }
        }
    }
}

/// A boss takes the middle row. The others never follow each other in one row, so that each can be seen.
fn admit(content: &Content, state: &mut State, id: Id, sink: &mut Sink<Event>) {
    let (rows, fate) = (state.lane.rows, &mut state.fate);
    fate.row = if content.monsters[id].class == Class::Boss {
        rows / 2
    } else {
        (fate.row + fate.waves.between(1, (rows / 2).into()) as u8) % rows
    };
    let row = fate.row;
    send_in(content, state, id, state.lane.length, row, sink);
}
