//! Checks and carries out the commands of the town.

use reliquary_economy::Purse;
use reliquary_game_api::{Refusal, Sink};
use reliquary_pack::{Catalog, Id};

use super::{Hunter, QuestState, Town};
use crate::{
    command::{Command, GearSlot, Screen},
    content::{Content, Item, ItemKind},
    event::Event,
    view::{known, require},
};

impl Town {
    pub(crate) fn check(&self, content: &Content, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Visit { .. } => Ok(()),
            Command::Select { hunter } => self.present(content, hunter).map(drop),
            Command::Scout { gate } => known(&content.gates, gate, "gate").map(drop),
            Command::Close {} => require(self.report.is_some(), "There is no report to put away."),
            Command::Talk { member } => self.member(content, member).map(drop),
            Command::Train { .. } => require(
                self.hunters.first().is_some_and(|hero| hero.points(content) > 0),
                "You have no attribute points. Each level brings more.",
            ),
            Command::Equip { hunter, item, slot } => self.check_equip(content, hunter, item, slot),
            Command::Unequip { hunter, slot } => {
                require(self.present(content, hunter)?.gear.contains_key(&slot), "That slot is empty.")
            }
            Command::Craft { recipe } => self.check_craft(content, recipe),
            Command::Sell { item } => require(
                self.held(&content.items, item)?.kind != ItemKind::Blueprint,
                "Blueprints cannot be sold.",
            ),
            Command::Accept { quest } | Command::Report { quest } => {
                self.check_quest(content, quest, matches!(command, Command::Accept { .. }))
            }
            Command::Invite { member } => {
                let name = &self.member(content, member)?.name;
                require(!self.companions.contains(&member), format_args!("{name} is in the party already."))?;
                let has_room = self.companions.len() + 1 < content.rules.party_size.into();
                require(has_room, "The party is full. Leave somebody at home first.")
            }
            Command::Bench { member } => {
                let name = &self.member(content, member)?.name;
                require(self.companions.contains(&member), format_args!("{name} is not in the party."))
            }
            Command::Favour { shadow } | Command::Release { shadow } => {
                require(self.shadows.position(shadow).is_some(), "No stored shadow has that number.")
            }
            Command::Enter { gate, gate_type } => {
                known(&content.gates, gate, "gate")?;
                known(&content.gate_types, gate_type, "gate type")?;
                self.admits(content, gate)
            }
            _ => Err(Refusal::new("That can be done only inside a gate.")),
        }
    }

    /// The hero, or a member who has joined.
    pub(crate) fn present(&self, content: &Content, id: Id) -> Result<&Hunter, Refusal> {
        let hunter =
            self.hunter(id).ok_or_else(|| Refusal::new(format_args!("There is no hunter called {id}.")))?;
        match content.members.get(id) {
            Some(member) if !self.has_joined(content, id) => Err(Refusal::new(format_args!(
                "{} will see you when rank {} opens.",
                member.name, member.joins
            ))),
            _ => Ok(hunter),
        }
    }

    fn member(&self, content: &Content, id: Id) -> Result<&Hunter, Refusal> {
        known(&content.members, id, "guild member")?;
        self.present(content, id)
    }

    pub(crate) fn held<'a>(&self, items: &'a Catalog<Item>, id: Id) -> Result<&'a Item, Refusal> {
        let item = known(items, id, "item")?;
        require(self.inventory.count(id) > 0, format_args!("There is no {} in the inventory.", item.name))?;
        Ok(item)
    }

    fn check_equip(
        &self,
        content: &Content,
        hunter: Id,
        id: Id,
        slot: Option<GearSlot>,
    ) -> Result<(), Refusal> {
        let (hunter, item) = (self.present(content, hunter)?, self.held(&content.items, id)?);
        require(item.kind.is_equipment(), format_args!("{} cannot be worn.", item.name))?;
        let fits = slot.is_none_or(|slot| slot.kind() == item.kind);
        require(fits, format_args!("{} does not go in that slot.", item.name))?;
        let is_new = hunter.gear.values().all(|&worn| worn != id);
        require(is_new, format_args!("{} wears {} already.", hunter.name, item.name))
    }

    fn check_craft(&self, content: &Content, id: Id) -> Result<(), Refusal> {
        let recipe = known(&content.recipes, id, "recipe")?;
        if let Some(blueprint) = recipe.blueprint {
            let name = &content.items[blueprint].name;
            require(self.inventory.count(blueprint) > 0, format_args!("That needs the blueprint {name}."))?;
        }
        for (item, needed) in recipe.materials.iter() {
            let (name, held) = (&content.items[item].name, self.inventory.count(item));
            require(held >= needed, format_args!("That needs {needed} {name}, and you have {held}."))?;
        }
        self.gold.afford(recipe.gold).map_err(Refusal::new)
    }

    fn check_quest(&self, content: &Content, id: Id, accepting: bool) -> Result<(), Refusal> {
        let quest = known(&content.quests, id, "quest")?;
        let giver = self.present(content, quest.giver)?;
        Err(Refusal::new(match (self.quest_state(content, id), accepting) {
            (QuestState::Offered, true) | (QuestState::Ready, false) => return Ok(()),
            (QuestState::Finished, _) => "That quest is finished.".into(),
            (QuestState::Active(_) | QuestState::Ready, true) => {
                "You have accepted that quest already.".into()
            }
            (QuestState::Active(done), _) => {
                format!("That quest is at {done} of {}.", quest.objective.count())
            }
            (QuestState::Distrusted(needed), true) => {
                format!("That needs {needed} trust, and {} has {}.", giver.name, giver.trust)
            }
            (QuestState::After(first), true) => format!("Finish {} first.", content.quests[first].name),
            _ => "You have not accepted that quest.".into(),
        }))
    }

    /// Carries out the town's part of a checked command.
    pub(crate) fn apply(&mut self, content: &Content, command: &Command, sink: &mut Sink<Event>) {
        self.report = None;
        match *command {
            Command::Create { ref name, class } => self.found(content, name, class),
            Command::Visit { screen } => self.screen = screen,
            Command::Select { hunter } => (self.selected, self.screen) = (hunter, Screen::Hub),
            Command::Scout { gate } => (self.scouted, self.screen) = (Some(gate), Screen::Gates),
            Command::Talk { member } => {
                let goes_on = self.addressed == member && self.screen == Screen::Guild;
                self.change(member, |hunter| {
                    hunter.lines_spoken = hunter.lines_spoken.wrapping_add(goes_on.into())
                });
                (self.addressed, self.screen) = (member, Screen::Guild);
            }
            Command::Train { attribute } => *self.hunters[0].trained.entry(attribute).or_default() += 1,
            Command::Equip { hunter, item, slot } => {
                let slot = slot.or_else(|| self.hunter(hunter)?.slot_for(content.items[item].kind));
                self.inventory.take(item, 1);
                slot.into_iter().for_each(|slot| self.dress(hunter, slot, Some(item)));
                sink.emit(|| Event::Equipped { hunter, item });
            }
            Command::Unequip { hunter, slot } => self.dress(hunter, slot, None),
            Command::Craft { recipe } => {
                let recipe = &content.recipes[recipe];
                self.gold.pay(recipe.gold);
                for (item, count) in recipe.materials.iter() {
                    self.inventory.take(item, count);
                }
                self.inventory.add(recipe.makes, recipe.count.get().into());
                self.crafted = self.crafted.saturating_add(1);
                sink.emit(|| Event::Crafted { item: recipe.makes });
            }
            Command::Sell { item } => {
                let gold = content.rules.resale.of(content.items[item].price);
                self.inventory.take(item, 1);
                self.gold.earn(gold);
                sink.emit(|| Event::Sold { item, gold });
            }
            Command::Accept { quest } => {
                self.active_quests.insert(quest, 0);
                sink.emit(|| Event::QuestAccepted { quest });
            }
            Command::Report { quest } => self.finish_quest(content, quest, sink),
            Command::Invite { member } => self.companions.push(member),
            Command::Bench { member } => self.companions.retain(|&companion| companion != member),
            Command::Favour { shadow } => {
                let position = self.shadows.position(shadow).unwrap_or(0);
                self.shadows.stored[..=position].rotate_right(1);
            }
            Command::Release { shadow } => self.shadows.stored.retain(|stored| stored.number != shadow),
            Command::PlayOn {} => self.plays_on = true,
            Command::SetMode { hunter, mode } => self.change(hunter, |hunter| hunter.mode = mode),
            Command::SetPause { on } => self.pauses = on,
            Command::Use { item, .. } => drop(self.inventory.take(item, 1)),
            _ => {}
        }
    }

    fn change(&mut self, hunter: Id, change: impl FnOnce(&mut Hunter)) {
        self.hunter_mut(hunter).map(change);
    }

    /// Fills or empties a slot. What was in it returns to the inventory.
    fn dress(&mut self, hunter: Id, slot: GearSlot, item: Option<Id>) {
        let Some(hunter) = self.hunter_mut(hunter) else { return };
        let old = hunter.gear.remove(&slot);
        hunter.gear.extend(item.map(|item| (slot, item)));
        old.into_iter().for_each(|old| self.inventory.add(old, 1));
    }
}
