//! What a player may know.

use reliquary_combat::{Battle, Slot};
use reliquary_effects::Stat;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    content::{Class, Content, Phase, Time},
    lane::{Body, HERO, Lane, Part, length_of},
    state::{Run, State},
};

/// The run without its dice, and without the monsters that have yet to come in.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) run: &'a Run,
    pub(crate) lane: &'a Lane,
    pub(crate) battle: &'a Battle,
}

impl<'a> View<'a> {
    pub(crate) fn of(content: &'a Content, state: &'a State) -> Self {
        Self { content, run: &state.run, lane: &state.lane, battle: &state.battle }
    }

    pub(crate) fn time(&self) -> Time {
        self.content.time_at(self.run.tick)
    }

    pub(crate) fn phase(&self) -> &'a Phase {
        &self.content.phases[self.content.phase_at(self.run.tick)]
    }

    pub(crate) fn boss(&self) -> Option<(Slot, &'a Body)> {
        self.lane.foes().find(|(_, body)| self.content.monsters[body.kind].class == Class::Boss)
    }

    fn fighter(&self, who: Slot, body: &Body) -> Value {
        let (bars, stats, book) = (self.battle.bars(who), self.battle.stats(who), &self.content.book);
        let statuses = self.battle.statuses(book, who).into_iter().filter(|borne| borne.waits.is_none());
        json!({
            "slot": who,
            "kind": body.kind,
            "x": body.x,
            "row": body.row,
            "hp": bars.hp,
            "max_hp": bars.max_hp,
            "shield": bars.shield,
            "attack": stats[Stat::Attack].floor(),
            "defence": stats[Stat::Armour].floor(),
            "speed": stats[Stat::Speed].floor(),
            "range": length_of(stats[Stat::Range]),
            "statuses": Vec::from_iter(statuses.map(|borne| book.cause(borne.key))),
        })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let run = self.run;
        let monsters = self.lane.foes().map(|(who, body)| self.fighter(who, body));
        let allies =
            self.lane.bodies().filter(|(_, body)| matches!(body.part, Part::Companion | Part::Summon));
        json!({
            "tick": run.tick,
            "seconds": self.time().seconds,
            "phase": self.phase().name,
            "ending": run.ending,
            "lane": self.lane.length,
            "hero": self.lane.get(HERO).map(|body| self.fighter(HERO, body)),
            "destination": run.destination,
            "level": run.level,
            "gold": run.gold,
            "level_price": self.level_price(),
            "draw_price": self.content.rules.draw.price,
            "cards": run.cards,
            "offer": run.offer,
            "monsters": Vec::from_iter(monsters),
            "allies": Vec::from_iter(allies.map(|(who, body)| self.fighter(who, body))),
            "marks": run.marks,
            "kills": run.kills,
            "draws": run.draws,
            "minutes": run.minutes,
        })
        .serialize(serializer)
    }
}
