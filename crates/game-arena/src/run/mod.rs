//! A run: its state, and how commands change it.

mod board;
mod check;
mod command;
mod encounter;
mod history;
mod round;
mod shop;
mod table;
mod undo;
mod validate;
mod view;

pub(crate) use command::{Command, Event, Note, Posting};
pub(crate) use encounter::enemies;
use history::History;
use reliquary_economy::Experience;
use reliquary_game_api::{Pace, Sink};
use reliquary_pool::Pool;
use reliquary_rng::Stream;
use serde::{Deserialize, Serialize};
pub(crate) use table::{Cell, Enemy, Held, LastFight, Place, Rank, TOP_STAR, Table, Unit, copies};
pub(crate) use view::View;

use crate::content::Content;

const RECENT_NOTES: usize = 12;

/// A run of Relic Arena.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    pub(crate) table: Table,
    secrets: Secrets,
}

/// What the player must not know.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Secrets {
    shop: Stream,
    loot: Stream,
    relics: Stream,
    /// Branched for each round.
    rounds: Stream,
    /// Branched for each fight.
    combat: Stream,
    /// For each item that this round can drop, which of its monsters carries it.
    carriers: Vec<usize>,
}

/// One command at work on a run.
struct Turn<'a> {
    content: &'a Content,
    table: &'a mut Table,
    secrets: &'a mut Secrets,
    sink: &'a mut Sink<Event>,
}

impl Run {
    pub(crate) fn start(content: &Content, seed: u64) -> Self {
        let rules = &content.rules;
        let tier = |cost| cost as usize - 1;
        let stock =
            content.units.iter().map(|(id, unit)| (id, tier(unit.cost), rules.shop.copies[tier(unit.cost)]));
        let mut table = Table {
            pace: Pace::Waiting,
            round: 0,
            hp: rules.start.hp.get(),
            gold: rules.start.gold,
            experience: Experience::at(rules.start.level.get()),
            pool: Pool::new(stock),
            shop: vec![None; rules.shop.slots.into()],
            locked: false,
            units: Default::default(),
            turrets: Vec::new(),
            inventory: Default::default(),
            pity: Default::default(),
            relics: Vec::new(),
            offer: Vec::new(),
            enemies: Vec::new(),
            wanted: Vec::new(),
            forecast: true,
            history: History::default(),
            last: None,
            recent: Default::default(),
        };
        let [shop, loot, relics, rounds, combat] =
            ["shop", "loot", "relics", "rounds", "combat"].map(|name| Stream::new(seed, name));
        let mut secrets = Secrets { shop, loot, relics, rounds, combat, carriers: Vec::new() };
        let mut turn = Turn { content, table: &mut table, secrets: &mut secrets, sink: &mut Sink::off() };
        turn.enter_round(1);
        turn.deal();
        Self { table, secrets }
    }

    pub(crate) fn apply(&mut self, content: &Content, command: &Command, sink: &mut Sink<Event>) {
        let mut turn = Turn { content, table: &mut self.table, secrets: &mut self.secrets, sink };
        match *command {
            Command::Buy { slot } => turn.buy(slot.into()),
            Command::Sell { id } => turn.sell(id),
            Command::Reroll {} => return turn.reroll(),
            Command::BuyXp {} => return turn.buy_xp(),
            Command::Lock { locked } => turn.table.locked = locked,
            Command::Place { id, x, y } => turn.put(id, Place::Board(Cell { x, y })),
            Command::Bench { id, slot } => turn.put(id, Place::Bench(slot)),
            Command::MoveTurret { turret, x, y } => turn.move_turret(turret.into(), Cell { x, y }),
            Command::Arrange { ref units, ref turrets } => turn.arrange(units, turrets),
            Command::Equip { id, item } => return turn.equip(id, item),
            Command::Unequip { id, item } => return turn.unequip(id, item),
            Command::Combine { item, with } => return turn.combine(item, with),
            Command::ChooseRelic { relic } => turn.choose_relic(relic),
            Command::Plan { ref units } => {
                turn.table.wanted = content.units.ids().filter(|id| units.contains(id)).collect()
            }
            Command::Forecast { on } => turn.table.forecast = on,
            Command::Fight {} => turn.fight(),
        }
        turn.settle_turrets();
    }
}

impl Turn<'_> {
    fn note(&mut self, note: Note) {
        self.sink.emit(|| Event::Table(note.clone()));
        if note.is_news() {
            self.table.recent.truncate(RECENT_NOTES - 1);
            self.table.recent.push_front(note);
        }
    }

    fn view(&self) -> View<'_> {
        View { content: self.content, table: self.table }
    }
}
