//! A fight as the JSON view shows it.

use reliquary_combat::{Bars, Side, Slot};
use reliquary_economy::Gold;
use reliquary_effects::Fixed;
use reliquary_items::Bag;
use reliquary_pack::Id;
use serde::Serialize;

use super::{Part, Scan, Stage, Survey, bout::Window};
use crate::town::Shadow;

#[derive(Serialize)]
pub(crate) struct Summary<'a> {
    gate: Id,
    gate_type: Id,
    wave: u32,
    stage: Stage,
    ticks: u32,
    controlled: Slot,
    window: Option<Window>,
    marked_enemy: Option<Slot>,
    marked_ally: Option<Slot>,
    fighters: Vec<Combatant<'a>>,
    shadows: &'a [Shadow],
    haul: &'a Bag,
    gold: Gold,
}

#[derive(Serialize)]
struct Combatant<'a> {
    number: Slot,
    name: &'a str,
    side: Side,
    #[serde(flatten)]
    bars: Bars,
    /// How full its action bar is, from 0 to 1.
    bar: Fixed,
    threat: i64,
    statuses: Vec<&'a str>,
    next_move: Option<&'a str>,
    #[serde(flatten)]
    part: &'a Part,
}

impl<'a> Summary<'a> {
    pub(crate) fn of(scan: Scan<'a>) -> Self {
        let Scan { content, delve } = scan;
        let (bout, book) = (&delve.bout, &content.book);
        let fighters = bout.seated().map(|(who, seat)| Combatant {
            number: who,
            name: &seat.name,
            side: seat.side(),
            bars: delve.battle.bars(who),
            bar: seat.fill(),
            threat: scan.threat(who),
            statuses: delve
                .battle
                .statuses(book, who)
                .iter()
                .map(|it| book.cause(it.key).id.as_str())
                .collect(),
            next_move: seat.beast().map(|beast| book.cause(beast.next_move(content).key).id.as_str()),
            part: &seat.part,
        });
        Self {
            gate: bout.gate,
            gate_type: bout.gate_type,
            wave: bout.wave,
            stage: bout.stage,
            ticks: bout.ticks,
            controlled: bout.controlled,
            window: bout.window,
            marked_enemy: bout.marked_enemy,
            marked_ally: bout.marked_ally,
            fighters: fighters.collect(),
            shadows: &bout.shadows.stored,
            haul: &delve.haul,
            gold: delve.gold,
        }
    }
}
