//! The shop: its stock, buying and selling.

use reliquary_economy::Purse;
use reliquary_pack::Id;
use reliquary_rng::Dice;

use super::{Event, Journey, apply::Run};
use crate::content::Content;

impl Journey {
    /// All that is for sale: the equipment that is left, and every consumable.
    pub(super) fn offers(&self, content: &Content) -> impl Iterator<Item = Id> {
        self.shop.iter().copied().chain(content.consumables())
    }
}

impl Run<'_> {
    /// New stock comes with each floor. It is never what the hero already has.
    pub(super) fn restock(&mut self) {
        let mut stock =
            Vec::from_iter(self.content.equipment().filter(|&item| !self.journey.hero.owns(item)));
        self.dice.shop.shuffle(&mut stock);
        stock.truncate(self.content.rules.shop.offers.into());
        stock.sort_by_key(|&item| self.content.items[item].price);
        self.journey.shop = stock;
    }

    pub(super) fn buy(&mut self, item: Id) {
        let hero = &mut self.journey.hero;
        self.events.push(charge(self.content, item, &mut hero.gold));
        hero.bag.add(item, 1);
        self.journey.shop.retain(|&offer| offer != item);
    }

    pub(super) fn sell(&mut self, item: Id) {
        let hero = &mut self.journey.hero;
        hero.part_with(self.content, item);
        self.events.push(refund(self.content, item, &mut hero.gold));
    }
}

fn charge(content: &Content, item: Id, purse: &mut impl Purse) -> Event {
    let price = content.items[item].price;
    purse.pay(price);
    Event::Bought { item, price }
}

fn refund(content: &Content, item: Id, purse: &mut impl Purse) -> Event {
    let price = content.resale(item);
    purse.earn(price);
    Event::Sold { item, price }
}
