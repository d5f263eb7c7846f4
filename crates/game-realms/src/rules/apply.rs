//! Carries out commands that have passed the check.

use std::collections::BTreeSet;

use reliquary_game_api::Sink;
use reliquary_pack::Id;

use super::{
    Command, Event, Hero, Journey, Log, Phase, Realm, Screen, State,
    ledger::Ledger,
    state::{Streams, Totals},
};
use crate::content::{Content, GearSlot};

pub(super) const ON_THE_MAP: Phase = Phase::Camp(Screen::Map);

pub(crate) fn apply(content: &Content, state: &mut State, command: &Command, sink: &mut Sink<Event>) {
    if let Command::Choose { class } = *command {
        state.journey = Some(set_out(content, class, &state.dice));
    }
    let Some(journey) = &mut state.journey else { return };
    let mut run = Run { content, dice: &mut state.dice, journey, events: Vec::new() };
    run.carry_out(command);
    let events = run.events;
    journey.ledger.enter(command, &events);
    for event in events {
        journey.write_down(&event);
        sink.emit(|| event);
    }
}

fn set_out(content: &Content, class: Id, dice: &Streams) -> Journey {
    Journey {
        hero: Hero::new(content, class),
        realm: Realm::of_run(content, 1, &dice.map),
        phase: ON_THE_MAP,
        shop: Vec::new(),
        untrained: 0,
        met: BTreeSet::new(),
        totals: Totals::default(),
        ledger: Ledger::new(&content.classes[class]),
        log: Log::default(),
    }
}

/// A run while one command is carried out in it.
pub(super) struct Run<'a> {
    pub(super) content: &'a Content,
    pub(super) dice: &'a mut Streams,
    pub(super) journey: &'a mut Journey,
    /// What the command has led to so far. The log and the ledger need it, even if nobody else listens.
    pub(super) events: Vec<Event>,
}

impl Run<'_> {
    fn carry_out(&mut self, command: &Command) {
        match *command {
            Command::Choose { .. } => self.arrive(),
            Command::Endless {} => self.go_to_next_realm(),
            Command::Enter { room } => self.enter(room),
            Command::Rematch { room } => self.rematch(room),
            Command::Use { item } if matches!(self.journey.phase, Phase::Camp(_)) => self.use_in_camp(item),
            Command::Act { .. } | Command::Use { .. } | Command::Wait {} => self.fight_round(command),
            Command::Continue {} => self.move_on(),
            Command::Train { stat } => self.train(stat),
            Command::Gamble {} => self.gamble(),
            Command::Decide { choice } => self.decide(choice),
            Command::Visit { screen } => self.journey.phase = Phase::Camp(screen),
            Command::EquipMove { r#move, instead_of } => self.equip_move(r#move, instead_of),
            Command::UnequipMove { r#move } => self.unequip_move(r#move),
            Command::Equip { item } => self.equip(item),
            Command::Unequip { slot } => self.unequip(slot),
            Command::Drop { item } => self.discard(item),
            Command::Buy { item } => self.buy(item),
            Command::Sell { item } => self.sell(item),
        }
    }

    fn go_to_next_realm(&mut self) {
        let number = self.journey.realm.number.saturating_add(1);
        self.journey.realm = Realm::of_run(self.content, number, &self.dice.map);
        self.arrive();
    }

    fn arrive(&mut self) {
        self.journey.phase = ON_THE_MAP;
        self.events.push(Event::RealmEntered { realm: self.journey.realm.number });
        self.restock();
    }

    /// Goes to whatever needs the player next.
    pub(super) fn move_on(&mut self) {
        let Journey { realm, untrained, phase, .. } = &mut *self.journey;
        *phase = if *untrained > 0 {
            Phase::LevelUp { placed: 0, rolled: None }
        } else if realm.trail.last() == Some(&realm.boss_room()) {
            Phase::Triumph { wins: realm.number == u32::from(self.content.rules.map.bosses_to_win.get()) }
        } else {
            ON_THE_MAP
        };
    }

    fn use_in_camp(&mut self, item: Id) {
        self.events.push(Event::ItemUsed { item });
        self.journey.hero.consume(self.content, item, &mut self.dice.combat, Some(&mut self.events));
    }

    fn equip_move(&mut self, new: Id, instead_of: Option<Id>) {
        self.journey.hero.equip_move(new, instead_of);
        if let Some(old) = instead_of {
            self.events.push(Event::MoveEquipped { r#move: old, equipped: false });
        }
        self.events.push(Event::MoveEquipped { r#move: new, equipped: true });
    }

    fn unequip_move(&mut self, old: Id) {
        self.journey.hero.equipped.retain(|&id| id != old);
        self.events.push(Event::MoveEquipped { r#move: old, equipped: false });
    }

    fn equip(&mut self, item: Id) {
        self.journey.hero.wear(self.content, item);
        self.events.push(Event::ItemEquipped { item, equipped: true });
    }

    fn unequip(&mut self, slot: GearSlot) {
        if let Some(&item) = self.journey.hero.gear.get(&slot) {
            self.events.push(Event::ItemEquipped { item, equipped: false });
        }
        self.journey.hero.take_off(self.content, slot);
    }

    fn discard(&mut self, item: Id) {
        self.journey.hero.part_with(self.content, item);
        self.events.push(Event::Discarded { item });
    }
}
