//! The one authority on what is allowed. It needs nothing but the view, so scenes and bots ask it too.

use reliquary_combat::Fighter;
use reliquary_economy::Purse;
use reliquary_effects::Flag;
use reliquary_game_api::{Refusal, require};
use reliquary_pack::Id;

use super::{
    Command, Hero, Journey, Phase, Screen, View,
    fight::{Duel, HERO, Obstacle, obstacle},
};
use crate::content::{Content, Item, Move};

type Verdict = Result<(), Refusal>;

const STUNNED: &str = "You are stunned, and can only wait.";

impl View<'_> {
    pub(crate) fn check(&self, command: &Command) -> Verdict {
        let content = self.content;
        let Some(journey) = self.journey else {
            let Command::Choose { class } = *command else {
                return Err(Refusal::new("Choose a class first."));
            };
            return require(
                content.classes.get(class).is_some(),
                format_args!("There is no class called {class}."),
            );
        };
        match (&journey.phase, *command) {
            (Phase::Fallen(_), _) => Err(Refusal::new("The run is over.")),
            (_, Command::Choose { .. }) => Err(Refusal::new("You have already chosen a class.")),
            (Phase::Fight(duel), _) => in_fight(content, &journey.hero, duel, command),
            (Phase::Camp(screen), _) => in_camp(content, journey, *screen, command),
            (Phase::Rewards(..), Command::EquipMove { .. } | Command::Equip { .. }) => {
                in_camp(content, journey, Screen::Map, command)
            }
            (
                Phase::Rewards(..)
                | Phase::Event { chosen: Some(_), .. }
                | Phase::LevelUp { rolled: Some(_), .. },
                _,
            ) => require(*command == Command::Continue {}, "Continue first."),
            (Phase::LevelUp { .. }, Command::Train { .. }) | (Phase::Triumph { .. }, Command::Endless {}) => {
                Ok(())
            }
            (Phase::LevelUp { placed, .. }, Command::Gamble {}) => {
                require(*placed == 0, "You have begun to place this level's points by hand.")
            }
            (Phase::LevelUp { .. }, _) => Err(Refusal::new("Place the points of your new level first.")),
            (Phase::Event { event, .. }, Command::Decide { choice }) => {
                require(choice < content.events[*event].choices.len(), "This event has no such choice.")
            }
            (Phase::Event { .. }, _) => Err(Refusal::new("Make your choice first.")),
            (Phase::Triumph { .. }, _) => {
                Err(Refusal::new("This realm is conquered. Only the next one is left."))
            }
        }
    }
}

fn item_called(content: &Content, id: Id) -> Result<&Item, Refusal> {
    content.items.get(id).ok_or_else(|| Refusal::new(format_args!("There is no item called {id}.")))
}

fn in_bag<'c>(content: &'c Content, hero: &Hero, id: Id) -> Result<&'c Item, Refusal> {
    let item = item_called(content, id)?;
    require(hero.bag.count(id) > 0, format_args!("You have no {} in your bag.", item.name)).map(|()| item)
}

fn consumable<'c>(content: &'c Content, hero: &Hero, id: Id) -> Result<&'c Item, Refusal> {
    let item = in_bag(content, hero, id)?;
    require(item.slot().is_none(), format_args!("{} is equipped, not used.", item.name)).map(|()| item)
}

fn in_fight(content: &Content, hero: &Hero, duel: &Duel, command: &Command) -> Verdict {
    let fighter = duel.battle.fighter(HERO);
    match *command {
        Command::Act { r#move } => {
            require(hero.equipped.contains(&r#move), "That move is not equipped.")?;
            let spec = &content.moves[r#move];
            can_pay_for(&fighter, spec)?;
            // A free move is never refused, so that there is always something to do.
            let level = hero.skill(content, r#move).level;
            let is_worth_it = spec.is_free() || duel.would_matter(content, spec.key, level);
            require(is_worth_it, format_args!("{} would do nothing now.", spec.name))
        }
        Command::Use { item } => {
            let item = consumable(content, hero, item)?;
            require(!fighter.is(Flag::Stunned), STUNNED)?;
            require(
                duel.would_matter(content, item.key, 1),
                format_args!("{} would be wasted now.", item.name),
            )
        }
        Command::Wait {} => require(fighter.is(Flag::Stunned), "Only the stunned may wait."),
        _ => Err(Refusal::new("Not in the middle of a fight.")),
    }
}

fn can_pay_for(hero: &Fighter, spec: &Move) -> Verdict {
    let Move { name, cost, .. } = spec;
    let Some(obstacle) = obstacle(hero, spec) else { return Ok(()) };
    Err(Refusal::new(match obstacle {
        Obstacle::Stunned => STUNNED.into(),
        Obstacle::Silenced => "You are silenced, and cannot spend mana.".into(),
        Obstacle::Mana => format!("{name} costs {} mana, and you have {}.", cost.mana, hero.mana.floor()),
        Obstacle::Hp => format!("{name} costs {} HP, which would take your last.", cost.hp),
    }))
}

fn in_camp(content: &Content, journey: &Journey, showing: Screen, command: &Command) -> Verdict {
    let Journey { hero, realm, shop, .. } = journey;
    match *command {
        Command::Enter { room } => require(realm.ahead().contains(&room), "No path leads there from here."),
        Command::Rematch { room } => {
            require(realm.trail.contains(&room), "You have not beaten that room.")?;
            require(realm.rooms[room].foe.is_some(), "An event happens only once.")
        }
        Command::Visit { screen } => require(screen != showing, "You are already there."),
        Command::EquipMove { r#move, instead_of } => can_equip_move(content, hero, r#move, instead_of),
        Command::UnequipMove { r#move } => can_put_aside(content, hero, r#move, None),
        Command::Equip { item: id } => {
            let item = in_bag(content, hero, id)?;
            require(item.slot().is_some(), format_args!("{} is used, not equipped.", item.name))?;
            require(hero.gear.values().all(|&worn| worn != id), "You already have one equipped.")
        }
        Command::Unequip { slot } => require(hero.gear.contains_key(&slot), "That slot is empty."),
        Command::Use { item } => can_use_in_camp(content, hero, item),
        Command::Drop { item } | Command::Sell { item } => {
            require(hero.owns(item), format_args!("You have no {}.", item_called(content, item)?.name))
        }
        Command::Buy { item } => can_buy(content, shop, item, &hero.gold),
        Command::Act { .. } | Command::Wait {} => Err(Refusal::new("You are not in a fight.")),
        Command::Train { .. } | Command::Gamble {} => Err(Refusal::new("You have no points to place.")),
        Command::Endless {} => Err(Refusal::new("Beat the boss of this realm first.")),
        Command::Choose { .. } | Command::Continue {} | Command::Decide { .. } => {
            Err(Refusal::new("Choose a room on the map."))
        }
    }
}

fn can_use_in_camp(content: &Content, hero: &Hero, id: Id) -> Verdict {
    let item = consumable(content, hero, id)?;
    require(item.heals() || item.gives_mana(), format_args!("{} works only in a fight.", item.name))?;
    let (max_hp, max_mana) = hero.maxima(content);
    let helps = (item.heals() && hero.hp < max_hp) || (item.gives_mana() && hero.mana < max_mana);
    require(helps, format_args!("{} would be wasted now.", item.name))
}

fn can_buy(content: &Content, equipment: &[Id], id: Id, purse: &impl Purse) -> Verdict {
    let item = item_called(content, id)?;
    let is_on_offer = item.slot().is_none() || equipment.contains(&id);
    require(is_on_offer, format_args!("The shop has no {}.", item.name))?;
    purse.afford(item.price).map_err(Refusal::new)
}

fn can_equip_move(content: &Content, hero: &Hero, new: Id, instead_of: Option<Id>) -> Verdict {
    require(hero.known.contains_key(&new), "You do not know that move.")?;
    require(!hero.equipped.contains(&new), "That move is already equipped.")?;
    let slots = content.rules.moves.slots;
    let has_room = hero.equipped.len() < slots.into();
    match instead_of {
        Some(old) => can_put_aside(content, hero, old, Some(new)),
        None => require(has_room, format_args!("Only {slots} moves fit. Name one to put aside.")),
    }
}

fn can_put_aside(content: &Content, hero: &Hero, old: Id, new: Option<Id>) -> Verdict {
    require(hero.equipped.contains(&old), "That move is not equipped.")?;
    let mut kept = hero.equipped.iter().copied().filter(|&id| id != old).chain(new);
    let name = &content.moves[old].name;
    require(
        kept.any(|id| content.moves[id].is_free()),
        format_args!("{name} is your last free move. Keep one, or you could be left with nothing to do."),
    )
}
