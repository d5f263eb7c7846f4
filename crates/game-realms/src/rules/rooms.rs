//! What happens in a room: its fight, round by round, or its event.

use reliquary_pack::Id;
use reliquary_rng::Dice;
use serde::{Deserialize, Serialize};

use super::{
    Command, Event, Foe, Journey, Phase, State,
    apply::{ON_THE_MAP, Run},
    fight::{Duel, HERO, Skill, Tactics, Turn, open},
};
use crate::content::{Content, RoomEvent};

/// The choice that was made in an event.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Chosen {
    /// Counted from 0, as in the command. A choice has no id.
    Position(usize),
    /// As format 1 saved it. A migration has no content, so it cannot turn this into a position.
    Label(String),
}

impl Chosen {
    /// Its position among an event's choices, if it is one of them.
    pub(crate) fn position(&self, event: &RoomEvent) -> Option<usize> {
        match self {
            Self::Position(position) => (*position < event.choices.len()).then_some(*position),
            Self::Label(label) => event.choices.iter().position(|choice| choice.label == *label),
        }
    }
}

impl Run<'_> {
    pub(super) fn enter(&mut self, room: usize) {
        match self.journey.realm.rooms[room].foe {
            Some(foe) => self.begin_fight(room, foe),
            None => self.begin_event(room),
        }
    }

    pub(super) fn rematch(&mut self, room: usize) {
        self.journey.realm.rematches += 1;
        self.journey.totals.rematches += 1;
        self.enter(room);
    }

    fn begin_event(&mut self, room: usize) {
        let event = self.draw_event();
        self.events.push(Event::EventMet { event });
        self.journey.phase = Phase::Event { room, event, chosen: None };
    }

    /// No event comes again until all have come.
    fn draw_event(&mut self) -> Id {
        let met = &mut self.journey.met;
        if met.len() >= self.content.events.len() {
            met.clear();
        }
        let fresh = Vec::from_iter(self.content.events.ids().filter(|event| !met.contains(event)));
        let event = fresh[self.dice.events.below(fresh.len() as u64) as usize];
        met.insert(event);
        event
    }

    pub(super) fn decide(&mut self, choice: usize) {
        let Phase::Event { room, event, .. } = self.journey.phase else { return };
        self.grow(&self.content.events[event].choices[choice].stats);
        self.journey.phase = Phase::Event { room, event, chosen: Some(Chosen::Position(choice)) };
        self.journey.clear(self.content, room);
        self.restock();
    }

    fn begin_fight(&mut self, room: usize, foe: Foe) {
        let Journey { hero, realm, .. } = &*self.journey;
        let environment = realm.rooms[room].environment;
        self.events.push(Event::FightBegan { monster: foe.monster, level: foe.level, environment });
        let events = Some(&mut self.events);
        let duel = Duel::begin(self.content, hero, realm, room, foe, &mut self.dice.combat, events);
        self.settle(duel);
    }

    /// Plays the hero's turn and the monster's answer.
    pub(super) fn fight_round(&mut self, command: &Command) {
        let Journey { hero, phase, totals, .. } = &mut *self.journey;
        let Phase::Fight(mut duel) = std::mem::replace(phase, ON_THE_MAP) else { return };
        if let Command::Use { item } = *command {
            hero.bag.take(item, 1);
        }
        totals.turns = totals.turns.saturating_add(1);
        self.events.push(Event::TurnBegan { turn: duel.turn() });
        let turn = Turn::of(self.content, hero, command);
        let tactics = Tactics::new(self.content, &duel.foe);
        let mut tactics_dice = self.dice.tactics(totals.wins, duel.turn());
        open(self.content, &mut duel.battle, &mut self.dice.combat, Some(&mut self.events), |duel| {
            duel.round(turn, &tactics, &mut tactics_dice);
        });
        self.settle(duel);
    }

    /// Lets the fight go on, or ends it.
    fn settle(&mut self, mut duel: Duel) {
        let outcome =
            open(self.content, &mut duel.battle, &mut self.dice.combat, None, |duel| duel.outcome());
        self.journey.hero.take_bars_from(self.content, &duel.battle);
        self.journey.phase = match outcome {
            None => Phase::Fight(duel),
            Some(true) => self.win(duel),
            Some(false) => self.lose(duel),
        };
    }

    fn win(&mut self, duel: Duel) -> Phase {
        self.events.push(Event::FightEnded { won: true });
        let spoils = self.reward(&duel);
        Phase::Rewards(duel, spoils)
    }

    fn lose(&mut self, duel: Duel) -> Phase {
        if duel.battle.fighter(HERO).is_alive() {
            self.events.push(Event::Collapsed);
        }
        self.events.push(Event::FightEnded { won: false });
        self.journey.hero.hp = 0;
        Phase::Fallen(duel)
    }
}

impl State {
    /// The move that the monster would choose as things stand, with the dice that it will really roll this turn.
    pub(crate) fn monster_move<'c>(&self, content: &'c Content, duel: &Duel) -> Option<Skill<'c>> {
        let tactics = Tactics::new(content, &duel.foe);
        let mut tactics_dice = self.dice.tactics(self.journey.as_ref()?.totals.wins, duel.turn());
        open(content, &mut duel.battle.clone(), &mut self.dice.combat.clone(), None, |duel| {
            tactics.choose(duel, &mut tactics_dice)
        })
    }
}
