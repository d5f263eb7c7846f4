//! Which commands are allowed, and why the others are refused.

use reliquary_effects::{Flag, Target};
use reliquary_game_api::{Refusal, require};
use reliquary_pack::Id;

use super::{Command, HERO, PACE, View, cards, shop};
use crate::content::{Action, CardKind};

impl View<'_> {
    pub(crate) fn check(&self, command: &Command) -> Result<(), Refusal> {
        require(self.run.ending.is_none(), "The run is over.")?;
        match *command {
            Command::Choose { hero } => self.check_choose(hero),
            _ if self.run.hero.is_none() => Err(Refusal::new("Choose a hero first.")),
            Command::Keep { slot } => self.check_keep(slot),
            // A key may be let go of after the offer has opened.
            Command::Stop { .. } => Ok(()),
            _ if !self.run.offer.is_empty() => Err(Refusal::new("Keep one of the cards first.")),
            Command::Move { to } => self.check_move(to),
            Command::Use { card } => self.check_use(card),
            Command::Draw {} => self.check_draw(),
            Command::Level {} => self.check_level(),
        }
    }

    fn check_choose(&self, hero: Id) -> Result<(), Refusal> {
        require(self.run.hero.is_none(), "You have chosen your hero already.")?;
        require(self.content.heroes.get(hero).is_some(), format_args!("There is no hero called {hero}."))
    }

    fn check_keep(&self, slot: usize) -> Result<(), Refusal> {
        let offer = &self.run.offer;
        require(!offer.is_empty(), "No cards are on offer. Draw first.")?;
        require(slot < offer.len(), format_args!("Keep slot 0 to {}.", offer.len() - 1))
    }

    fn check_move(&self, to: i32) -> Result<(), Refusal> {
        let length = self.lane.length;
        require((0..=length).contains(&to), format_args!("The lane runs from 0 to {length}."))
    }

    fn check_draw(&self) -> Result<(), Refusal> {
        let is_any_left = cards::drawable(self.content, self.run, self.battle).next().is_some();
        require(is_any_left, "There is no card left that you could take.")?;
        shop::afford(&self.run.gold, self.content.rules.draw.price)
    }

    fn check_level(&self) -> Result<(), Refusal> {
        let price = self.level_price().ok_or_else(|| Refusal::new("Your hero is at the highest level."))?;
        shop::afford(&self.run.gold, price)
    }

    fn check_use(&self, id: Id) -> Result<(), Refusal> {
        let held = self.run.held(id).ok_or_else(|| Refusal::new(format_args!("You hold no card {id}.")))?;
        let card = &self.content.cards[id];
        let name = &card.name;
        let action = card.action().ok_or_else(|| Refusal::new(format_args!("{name} works by itself.")))?;
        let hero = self.battle.fighter(HERO);
        require(!hero.is(Flag::Stunned), "You are stunned.")?;
        if card.kind() == CardKind::Potion {
            require(held.doses > 0, format_args!("You have no {name} left."))?;
        } else {
            require(held.cooldown_ms == 0, format_args!("{name} is still recharging."))?;
            require(!hero.is(Flag::Silenced), "You cannot use skills just now.")?;
        }
        require(self.has_target(action), format_args!("No monster is within reach of {name}."))?;
        require(cards::would_matter(self, held), format_args!("{name} would be wasted now."))
    }

    /// Whether an action would reach anybody, so that no cooldown or dose is spent on thin air.
    pub(crate) fn has_target(&self, action: &Action) -> bool {
        use Target::{AllAllies, Itself, NearestAlly, StrongestAlly, WeakestAlly};
        let reach = action.within.map_or(i64::MAX, |paces| i64::from(paces) * i64::from(PACE));
        matches!(action.target, Itself | AllAllies | WeakestAlly | StrongestAlly | NearestAlly)
            || self.lane.nearest_foe(self.lane[HERO].x).is_some_and(|(_, gap)| i64::from(gap) <= reach)
    }
}
