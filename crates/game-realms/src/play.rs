//! Carries out commands that have passed the check.

use std::collections::BTreeSet;

use reliquary_economy::Purse;
use reliquary_effects::Stats;
use reliquary_game_api::Sink;
use reliquary_pack::Id;
use reliquary_rng::Dice;

use crate::{
    command::{Command, Screen},
    content::Content,
    event::Event,
    fight::{Deed, Duel, HERO, Mind, Table},
    hero::{Attribute, Hero},
    journey::{Deeds, Journey, Phase, State, Streams},
    ledger::Ledger,
    log::Log,
    map::Realm,
};

const ON_THE_MAP: Phase = Phase::Camp(Screen::Map);

pub(crate) fn apply(content: &Content, state: &mut State, command: &Command, sink: &mut Sink<Event>) {
    if let Command::Choose { class } = *command {
        state.journey = Some(Journey {
            hero: Hero::new(content, class),
            realm: lay_out(content, &state.dice, 1),
            phase: ON_THE_MAP,
            shop: Vec::new(),
            untrained: 0,
            met: BTreeSet::new(),
            deeds: Deeds::default(),
            ledger: Ledger::new(&content.classes[class]),
            log: Log::default(),
        });
    }
    let Some(journey) = &mut state.journey else { return };
    let mut play = Play { content, dice: &mut state.dice, journey, events: Vec::new() };
    play.command(command);
    let events = play.events;
    journey.ledger.enter(command, &events);
    for event in events {
        journey.record(content, &event);
        sink.emit(|| event);
    }
}

/// The bosses come in an order of the run's own, and then come round again.
fn lay_out(content: &Content, dice: &Streams, number: u32) -> Realm {
    let mut bosses: Vec<_> = content.bosses().collect();
    dice.map.branch(0).shuffle(&mut bosses);
    let boss = bosses[(number - 1) as usize % bosses.len()];
    Realm::generate(content, number, boss, &mut dice.map.branch(number.into()))
}

/// One command under way.
pub(crate) struct Play<'a> {
    pub(crate) content: &'a Content,
    pub(crate) dice: &'a mut Streams,
    pub(crate) journey: &'a mut Journey,
    pub(crate) events: Vec<Event>,
}

impl Play<'_> {
    fn command(&mut self, command: &Command) {
        let (content, hero) = (self.content, &mut self.journey.hero);
        match *command {
            Command::Choose { .. } => self.arrive(),
            Command::Endless {} => {
                self.journey.realm = lay_out(content, self.dice, self.journey.realm.number.saturating_add(1));
                self.arrive();
            }
            Command::Enter { room } => self.enter(room),
            Command::Rematch { room } => {
                self.journey.realm.rematches += 1;
                self.journey.deeds.rematches += 1;
                self.enter(room);
            }
            Command::Use { item } if matches!(self.journey.phase, Phase::Camp(_)) => {
                self.events.push(Event::ItemUsed { item });
                hero.consume(&mut Table::new(content, &mut self.dice.combat, Some(&mut self.events)), item);
            }
            Command::Act { .. } | Command::Use { .. } | Command::Wait {} => self.fight(command),
            Command::Continue {} => self.move_on(),
            Command::Train { stat } => self.train(stat),
            Command::Gamble {} => self.gamble(),
            Command::Decide { choice } => self.decide(choice),
            Command::Visit { screen } => self.journey.phase = Phase::Camp(screen),
            Command::EquipMove { r#move, instead_of } => {
                hero.equip_move(r#move, instead_of);
                self.events.extend(instead_of.map(|r#move| Event::MoveEquipped { r#move, equipped: false }));
                self.events.push(Event::MoveEquipped { r#move, equipped: true });
            }
            Command::UnequipMove { r#move } => {
                hero.equipped.retain(|&id| id != r#move);
                self.events.push(Event::MoveEquipped { r#move, equipped: false });
            }
            Command::Equip { item } => {
                hero.wear(content, item);
                self.events.push(Event::ItemEquipped { item, equipped: true });
            }
            Command::Unequip { slot } => {
                self.events
                    .extend(hero.gear.get(&slot).map(|&item| Event::ItemEquipped { item, equipped: false }));
                hero.take_off(content, slot);
            }
            Command::Drop { item } => {
                hero.part_with(content, item);
                self.events.push(Event::Discarded { item });
            }
            Command::Buy { item } => {
                let price = content.items[item].price;
                hero.gold.pay(price);
                hero.bag.add(item, 1);
                self.journey.shop.retain(|&offer| offer != item);
                self.events.push(Event::Bought { item, price });
            }
            Command::Sell { item } => {
                let price = content.rules.shop.resale.of(content.items[item].price);
                hero.part_with(content, item);
                hero.gold.earn(price);
                self.events.push(Event::Sold { item, price });
            }
        }
    }

    fn arrive(&mut self) {
        self.journey.phase = ON_THE_MAP;
        self.events.push(Event::RealmEntered { realm: self.journey.realm.number });
        self.restock();
    }

    /// New stock comes with each floor. It is never what the hero already has.
    pub(crate) fn restock(&mut self) {
        let mut stock: Vec<_> =
            self.content.equipment().filter(|&item| !self.journey.hero.owns(item)).collect();
        self.dice.shop.shuffle(&mut stock);
        stock.truncate(self.content.rules.shop.offers.into());
        stock.sort_by_key(|&item| self.content.items[item].price);
        self.journey.shop = stock;
    }

    fn enter(&mut self, room: usize) {
        let Journey { hero, realm, .. } = &*self.journey;
        let Some(foe) = realm.rooms[room].foe else {
            let event = self.draw_event();
            self.events.push(Event::EventMet { event });
            self.journey.phase = Phase::Event { room, event, chosen: None };
            return;
        };
        let environment = realm.rooms[room].environment;
        self.events.push(Event::FightBegan { monster: foe.monster, level: foe.level, environment });
        let mut table = Table::new(self.content, &mut self.dice.combat, Some(&mut self.events));
        let duel = Duel::begin(&mut table, hero, realm, room, foe);
        self.settle(duel);
    }

    fn draw_event(&mut self) -> Id {
        let met = &mut self.journey.met;
        if met.len() >= self.content.events.len() {
            met.clear();
        }
        let fresh: Vec<_> = self.content.events.ids().filter(|event| !met.contains(event)).collect();
        let event = fresh[self.dice.events.below(fresh.len() as u64) as usize];
        met.insert(event);
        event
    }

    fn fight(&mut self, command: &Command) {
        let Journey { hero, phase, deeds, .. } = &mut *self.journey;
        let Phase::Fight(mut duel) = std::mem::replace(phase, ON_THE_MAP) else { return };
        if let Command::Use { item } = *command {
            hero.bag.take(item, 1);
        }
        deeds.turns = deeds.turns.saturating_add(1);
        self.events.push(Event::TurnBegan { turn: duel.turn() });
        let (deed, mind) = (Deed::of(self.content, hero, command), Mind::new(self.content, &duel.foe));
        let mut instinct = self.dice.instinct(deeds.wins, duel.turn());
        Table::new(self.content, &mut self.dice.combat, Some(&mut self.events))
            .open(&mut duel.battle, |bout| bout.round(deed, &mind, &mut instinct));
        self.settle(duel);
    }

    /// Lets the fight go on, or ends it.
    fn settle(&mut self, mut duel: Duel) {
        let outcome = Table::new(self.content, &mut self.dice.combat, None)
            .open(&mut duel.battle, |bout| bout.outcome());
        self.journey.hero.leave(self.content, &duel.battle);
        if outcome == Some(false) && duel.battle.fighter(HERO).is_alive() {
            self.events.push(Event::Collapsed);
        }
        self.events.extend(outcome.map(|won| Event::FightEnded { won }));
        self.journey.phase = match outcome {
            None => Phase::Fight(duel),
            Some(true) => {
                let spoils = self.reward(&duel);
                Phase::Rewards(duel, spoils)
            }
            Some(false) => {
                self.journey.hero.hp = 0;
                Phase::Fallen(duel)
            }
        };
    }

    /// Goes to whatever needs the player next.
    fn move_on(&mut self) {
        let Journey { realm, untrained, phase, .. } = &mut *self.journey;
        *phase = if *untrained > 0 {
            Phase::LevelUp { placed: 0, rolled: None }
        } else if realm.trail.last() == Some(&realm.lair()) {
            Phase::Triumph { wins: realm.number == u32::from(self.content.rules.map.bosses_to_win.get()) }
        } else {
            ON_THE_MAP
        };
    }

    pub(crate) fn grow(&mut self, by: &Stats) {
        self.journey.hero.grow(self.content, by);
        self.events.push(Event::StatsChanged { by: Box::new(by.clone()) });
    }

    fn train(&mut self, attribute: Attribute) {
        self.grow(&attribute.point(self.content));
        if let Phase::LevelUp { placed, .. } = &mut self.journey.phase {
            *placed += 1;
            if *placed >= self.content.rules.levels.points_by_hand.get() {
                self.journey.untrained -= 1;
                self.move_on();
            }
        }
    }

    fn gamble(&mut self) {
        let mut gain = Stats::default();
        for _ in 0..self.content.rules.levels.points_at_random.get() {
            let attribute = Attribute::ALL[self.dice.training.below(Attribute::ALL.len() as u64) as usize];
            gain[attribute.stat()] += attribute.point(self.content)[attribute.stat()];
        }
        self.grow(&gain);
        self.journey.untrained -= 1;
        self.journey.phase = Phase::LevelUp { placed: 0, rolled: Some(Box::new(gain)) };
    }

    fn decide(&mut self, choice: usize) {
        let Phase::Event { room, event, .. } = self.journey.phase else { return };
        let choice = &self.content.events[event].choices[choice];
        self.grow(&choice.stats);
        self.journey.phase = Phase::Event { room, event, chosen: Some(choice.label.clone()) };
        self.journey.clear(self.content, room);
        self.restock();
    }
}
