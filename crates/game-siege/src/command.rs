//! What a player can do, and when.

use reliquary_economy::{Gold, Progression, Purse};
use reliquary_effects::{Flag, Target};
use reliquary_game_api::Refusal;
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Action, CardKind},
    lane::{HERO, PACE},
    play::{drawable, would_matter},
    view::View,
};

/// An order from the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Starts the run with this hero.
    Choose { hero: Id },
    /// Walks to a place, in thousandths of a pace from the wall.
    Move { to: i32 },
    /// Stops walking. With `to`, only if that is where the hero is walking, so that letting go of one key does
    /// not cancel another.
    Stop {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<i32>,
    },
    /// Fires a skill, or drinks a potion.
    Use { card: Id },
    /// Buys an offer of cards. Time stands until one is kept.
    Draw {},
    /// Keeps the card at this place in the offer, counted from 0.
    Keep { slot: usize },
    /// Buys a level.
    Level {},
}

fn require(holds: bool, otherwise: impl ToString) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(otherwise)) }
}

impl View<'_> {
    pub(crate) fn check(&self, command: &Command) -> Result<(), Refusal> {
        let (content, run) = (self.content, self.run);
        require(run.ending.is_none(), "The run is over.")?;
        match *command {
            Command::Choose { hero } => {
                require(run.hero.is_none(), "You have chosen your hero already.")?;
                require(content.heroes.get(hero).is_some(), format_args!("There is no hero called {hero}."))
            }
            _ if run.hero.is_none() => Err(Refusal::new("Choose a hero first.")),
            Command::Keep { slot } => {
                require(!run.offer.is_empty(), "No cards are on offer. Draw first.")?;
                require(slot < run.offer.len(), format_args!("Keep slot 0 to {}.", run.offer.len() - 1))
            }
            // A key may be let go of after the offer has opened.
            Command::Stop { .. } => Ok(()),
            _ if !run.offer.is_empty() => Err(Refusal::new("Keep one of the cards first.")),
            Command::Move { to } => {
                let length = self.lane.length;
                require((0..=length).contains(&to), format_args!("The lane runs from 0 to {length}."))
            }
            Command::Use { card } => self.check_use(card),
            Command::Draw {} => {
                require(
                    drawable(content, run, self.battle).next().is_some(),
                    "There is no card left that you could take.",
                )?;
                self.afford(content.rules.draw.price)
            }
            Command::Level {} => match self.level_price() {
                Some(price) => self.afford(price),
                None => Err(Refusal::new("Your hero is at the highest level.")),
            },
        }
    }

    pub(crate) fn level_price(&self) -> Option<Gold> {
        self.content.rules.level.price.to_leave(self.run.level)
    }

    fn afford(&self, price: Gold) -> Result<(), Refusal> {
        self.run.gold.afford(price).map_err(Refusal::new)
    }

    fn check_use(&self, id: Id) -> Result<(), Refusal> {
        let held = self.run.held(id).ok_or_else(|| Refusal::new(format_args!("You hold no card {id}.")))?;
        let (card, hero) = (&self.content.cards[id], self.battle.fighter(HERO));
        let name = &card.name;
        let action = card.action().ok_or_else(|| Refusal::new(format_args!("{name} works by itself.")))?;
        require(!hero.is(Flag::Stunned), "You are stunned.")?;
        if card.kind() == CardKind::Potion {
            require(held.doses > 0, format_args!("You have no {name} left."))?;
        } else {
            require(held.cooldown_ms == 0, format_args!("{name} is still recharging."))?;
            require(!hero.is(Flag::Silenced), "You cannot use skills just now.")?;
        }
        require(self.has_target(action), format_args!("No monster is within reach of {name}."))?;
        require(would_matter(self, held), format_args!("{name} would be wasted now."))
    }

    /// Whether an action would reach anybody, so that no cooldown or dose is spent on thin air.
    pub(crate) fn has_target(&self, action: &Action) -> bool {
        use Target::{AllAllies, Itself, NearestAlly, StrongestAlly, WeakestAlly};
        let reach = action.within.map_or(i64::MAX, |paces| i64::from(paces) * i64::from(PACE));
        matches!(action.target, Itself | AllAllies | WeakestAlly | StrongestAlly | NearestAlly)
            || self.lane.nearest_foe(self.lane[HERO].x).is_some_and(|(_, gap)| i64::from(gap) <= reach)
    }

    /// The middle of each pace of the lane. Any other place on it is accepted too.
    pub(crate) fn places(&self) -> impl Iterator<Item = i32> + use<> {
        (PACE / 2..self.lane.length).step_by(PACE as usize)
    }

    pub(crate) fn legal(&self) -> Vec<Command> {
        let heroes = self.content.heroes.ids().map(|hero| Command::Choose { hero });
        let keeps = (0..self.run.offer.len()).map(|slot| Command::Keep { slot });
        let uses = self.run.cards.iter().map(|held| Command::Use { card: held.card });
        let moves = self.places().map(|to| Command::Move { to });
        let stop = self.run.destination.map(|_| Command::Stop { to: None });
        let all = heroes.chain(keeps).chain([Command::Draw {}, Command::Level {}]).chain(uses).chain(moves);
        all.chain(stop).filter(|command| self.check(command).is_ok()).collect()
    }
}
