//! The one authority on what is allowed.

use reliquary_economy::{Progression, Purse, Shortfall};
use reliquary_game_api::Pace;
use reliquary_items::Forge;
use reliquary_pack::Id;

use super::{Cell, Command, Place, Posting, Unit, View};

/// Why a command is refused.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum Refused {
    #[error("This run is over.")]
    RunOver,
    #[error("{0}")]
    Gold(Shortfall),
    #[error("There is no such shop slot.")]
    NoShopSlot,
    #[error("That shop slot is empty.")]
    EmptyShopSlot,
    #[error("Your bench is full.")]
    BenchFull,
    #[error("There is no such bench slot.")]
    NoBenchSlot,
    #[error("You are at the top level.")]
    TopLevel,
    #[error("You have no unit with the id {0}.")]
    NoUnit(u32),
    #[error("There is no unit called {0}.")]
    NoKind(Id),
    #[error("Your side of the board is columns 0 to 7 of rows 4 to 7.")]
    NotYourCell,
    #[error("At level {0} you can field {0} units. Buy XP to field more.")]
    BoardFull(u32),
    #[error("You have no such turret.")]
    NoTurret,
    #[error("A layout may name each unit and each cell only once.")]
    Repeated,
    #[error("You have no {0} in your inventory.")]
    NotInInventory(String),
    #[error("That takes two of {0}, and you have one.")]
    OnlyOne(String),
    #[error("That unit has no {0}.")]
    NotWorn(String),
    #[error("That unit holds {0} items already, and this one completes no recipe.")]
    HandsFull(u8),
    #[error("{0} and {1} make nothing together.")]
    NoRecipe(String, String),
    #[error("That relic is not on offer.")]
    NotOffered,
    #[error("Choose a relic first.")]
    RelicFirst,
}

fn require(holds: bool, otherwise: impl FnOnce() -> Refused) -> Result<(), Refused> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

impl View<'_> {
    pub(crate) fn check(&self, command: &Command) -> Result<(), Refused> {
        let (table, rules) = (self.table, &self.content.rules);
        require(table.pace == Pace::Waiting, || Refused::RunOver)?;
        let afford = |price| table.gold.afford(price).map_err(Refused::Gold);
        let level = table.experience.level;
        match *command {
            Command::Buy { slot } => {
                let card = table.shop.get(usize::from(slot)).ok_or(Refused::NoShopSlot)?;
                let kind = card.ok_or(Refused::EmptyShopSlot)?;
                afford(self.content.units[kind].cost)?;
                let fits = table.free_bench_slot(rules.bench).is_some() || table.star_if_bought(kind) > 1;
                require(fits, || Refused::BenchFull)
            }
            Command::Sell { id } => self.unit(id).map(drop),
            Command::Reroll {} => afford(rules.shop.reroll),
            Command::BuyXp {} => {
                rules.xp.to_leave.to_leave(level).ok_or(Refused::TopLevel)?;
                afford(rules.xp.price)
            }
            Command::Lock { .. } | Command::Forecast { .. } => Ok(()),
            Command::Place { id, x, y } => {
                let (unit, cell) = (self.unit(id)?, Cell { x, y });
                require(cell.is_players(), || Refused::NotYourCell)?;
                let joins = unit.cell().is_none() && table.unit_at(Place::Board(cell)).is_none();
                require(!joins || table.fielded().count() < level as usize, || Refused::BoardFull(level))
            }
            Command::Bench { id, slot } => {
                self.unit(id).and(require(slot < rules.bench, || Refused::NoBenchSlot))
            }
            Command::MoveTurret { turret, x, y } => {
                require(usize::from(turret) < table.turrets.len(), || Refused::NoTurret)?;
                require(Cell { x, y }.is_players(), || Refused::NotYourCell)
            }
            Command::Arrange { ref units, ref turrets } => self.check_layout(units, turrets),
            Command::Equip { id, item } => {
                let unit = self.unit(id)?;
                self.in_inventory(item)?;
                let room = rules.items.per_unit;
                unit.items
                    .with(item, room.into(), &self.content.recipes)
                    .map(drop)
                    .ok_or(Refused::HandsFull(room))
            }
            Command::Unequip { id, item } => require(self.unit(id)?.items.items().contains(&item), || {
                Refused::NotWorn(self.item_name(item))
            }),
            Command::Combine { item, with } => {
                self.in_inventory(item).and(self.in_inventory(with))?;
                require(item != with || table.inventory.count(item) > 1, || {
                    Refused::OnlyOne(self.item_name(item))
                })?;
                let made = self.content.recipes.combine(item, with);
                require(made.is_some(), || Refused::NoRecipe(self.item_name(item), self.item_name(with)))
            }
            Command::ChooseRelic { relic } => {
                require(table.offer.iter().any(|offered| offered.relic == relic), || Refused::NotOffered)
            }
            Command::Plan { ref units } => units
                .iter()
                .try_for_each(|&unit| self.content.units.get(unit).map(drop).ok_or(Refused::NoKind(unit))),
            Command::Fight {} => require(table.offer.is_empty(), || Refused::RelicFirst),
        }
    }

    fn check_layout(&self, units: &[Posting], turrets: &[Cell]) -> Result<(), Refused> {
        let level = self.table.experience.level;
        require(units.len() <= level as usize, || Refused::BoardFull(level))?;
        let mut taken = 0u64;
        for cell in units.iter().map(|posting| posting.cell()).chain(turrets.iter().copied()) {
            require(cell.is_players(), || Refused::NotYourCell)?;
            let bit = 1 << (cell.y * 8 + cell.x);
            require(taken & bit == 0, || Refused::Repeated)?;
            taken |= bit;
        }
        for (index, posting) in units.iter().enumerate() {
            self.unit(posting.id)?;
            require(units[..index].iter().all(|earlier| earlier.id != posting.id), || Refused::Repeated)?;
        }
        let benched = self.table.units.iter().count() - units.len();
        require(benched <= self.content.rules.bench.into(), || Refused::BenchFull)
    }

    fn unit(&self, id: u32) -> Result<&Unit, Refused> {
        self.table.units.get(id).ok_or(Refused::NoUnit(id))
    }

    fn in_inventory(&self, item: Id) -> Result<(), Refused> {
        require(self.table.inventory.count(item) > 0, || Refused::NotInInventory(self.item_name(item)))
    }

    fn item_name(&self, id: Id) -> String {
        self.content.items.get(id).map_or_else(|| id.to_string(), |item| item.name.clone())
    }

    /// Every command that changes the game. Whole layouts, the planner and the forecast switch are left out.
    pub(crate) fn legal(&self) -> Vec<Command> {
        let table = self.table;
        let mut commands = vec![Command::Fight {}, Command::Reroll {}, Command::BuyXp {}];
        commands.push(Command::Lock { locked: !table.locked });
        commands.extend(table.offer.iter().map(|offered| Command::ChooseRelic { relic: offered.relic }));
        commands.extend((0..table.shop.len() as u8).map(|slot| Command::Buy { slot }));
        let items = table.inventory.iter().map(|(item, _)| item);
        for item in items.clone() {
            let makes = |with: &Id| item <= *with && self.content.recipes.combine(item, *with).is_some();
            commands.extend(items.clone().filter(makes).map(|with| Command::Combine { item, with }));
        }
        for (id, unit) in table.units.iter() {
            commands.push(Command::Sell { id });
            commands.extend(items.clone().map(|item| Command::Equip { id, item }));
            let worn = unit.items.items();
            let distinct = worn.iter().enumerate().filter(|(index, item)| !worn[..*index].contains(item));
            commands.extend(distinct.map(|(_, &item)| Command::Unequip { id, item }));
            let cells = Cell::preferred(true).filter(|&cell| Some(cell) != unit.cell());
            commands.extend(cells.map(|Cell { x, y }| Command::Place { id, x, y }));
            let slots = (0..self.content.rules.bench).filter(|&slot| unit.place != Place::Bench(slot));
            commands.extend(slots.map(|slot| Command::Bench { id, slot }));
        }
        for (turret, at) in (0..).zip(&table.turrets) {
            let cells = Cell::preferred(true).filter(|cell| cell != at);
            commands.extend(cells.map(|Cell { x, y }| Command::MoveTurret { turret, x, y }));
        }
        commands.retain(|command| self.check(command).is_ok());
        commands
    }
}
