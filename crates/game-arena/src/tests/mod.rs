//! The arena's tests, and what they share.

mod audits;
mod balance;
mod fights;
mod gear;
mod laws;
mod pages;
mod rounds;
mod screens;
mod shop;

use std::sync::LazyLock;

use reliquary_game_api::{Game, Sink, Step, play};
use reliquary_pack::Id;
use serde_json::Value;

use crate::{
    Arena,
    content::Content,
    run::{Cell, Command, Event, Note, Place, Run, Unit, View},
};

static BUILT_IN: LazyLock<Content> = LazyLock::new(|| content_with(&[]));

fn load(changes: &[&str]) -> Result<Content, String> {
    let mut pack = Arena::pack();
    changes.iter().try_for_each(|change| pack.set(change)).map_err(|problems| problems.to_string())?;
    pack.read(Arena::load).map(|loaded| loaded.content).map_err(|problems| problems.to_string())
}

fn content_with(changes: &[&str]) -> Content {
    load(changes).unwrap_or_else(|problems| panic!("{problems}"))
}

fn id(text: &str) -> Id {
    text.parse().unwrap()
}

/// A run that a test can set up by hand.
struct Trial<'a> {
    content: &'a Content,
    run: Run,
}

impl<'a> Trial<'a> {
    fn new() -> Self {
        Self::of(&BUILT_IN)
    }

    fn of(content: &'a Content) -> Self {
        let mut run = Arena::start(content, 7);
        run.table.gold = 100;
        Self { content, run }
    }

    fn view(&self) -> View<'_> {
        Arena::view(self.content, &self.run)
    }

    fn json(&self) -> Value {
        serde_json::to_value(self.view()).unwrap()
    }

    fn own(&mut self, unit: &str, star: u8, place: Place) -> u32 {
        self.run.table.units.add(Unit { unit: id(unit), star, place, items: Default::default() })
    }

    fn bench(&mut self, unit: &str, star: u8) -> u32 {
        self.own(unit, star, Place::Bench(self.run.table.free_bench_slot(9).unwrap()))
    }

    fn field(&mut self, unit: &str, star: u8, x: u8, y: u8) -> u32 {
        self.own(unit, star, Place::Board(Cell { x, y }))
    }

    fn unit(&self, id: u32) -> &Unit {
        self.run.table.units.get(id).unwrap()
    }

    /// The notes that a command causes, or the refusal, which must have changed nothing.
    fn send(&mut self, command: Command) -> Result<Vec<Note>, String> {
        let (before, mut sink) = (serde_json::to_string(&self.run).unwrap(), Sink::on());
        if let Err(refusal) = play::<Arena>(self.content, &mut self.run, &Step::Command(command), &mut sink) {
            assert_eq!(serde_json::to_string(&self.run).unwrap(), before);
            return Err(refusal.to_string());
        }
        let note = |event| if let Event::Table(note) = event { Some(note) } else { None };
        Ok(sink.into_events().into_iter().filter_map(note).collect())
    }

    fn buy(&mut self, unit: &str) -> Result<Vec<Note>, String> {
        self.run.table.shop[0] = Some(id(unit));
        self.send(Command::Buy { slot: 0 })
    }

    fn equip(&mut self, unit: u32, item: &str) -> Result<Vec<Note>, String> {
        self.run.table.inventory.add(id(item), 1);
        self.send(Command::Equip { id: unit, item: id(item) })
    }

    fn fight(&mut self) -> Vec<Note> {
        self.send(Command::Fight {}).unwrap()
    }

    /// Loses rounds, at no cost, until this one is next.
    fn skip_to(&mut self, round: u32) {
        let (hp, gold, experience) = (self.run.table.hp, self.run.table.gold, self.run.table.experience);
        while self.run.table.round < round {
            self.fight();
            let table = &mut self.run.table;
            (table.hp, table.gold, table.experience, table.offer) = (hp, gold, experience, Vec::new());
        }
    }
}
