//! The shop's screen.

use reliquary_economy::Gold;
use reliquary_frontend_api::Widget;
use reliquary_pack::Id;

use super::{Painter, camp::or_else};
use crate::rules::Command;

impl Painter<'_> {
    pub(super) fn shop(&self) -> Vec<Widget> {
        let content = self.content;
        let equipment = self.journey.shop.iter().map(|&item| self.equipment_card(item));
        let supplies = content.consumables().map(|item| {
            self.offer(self.priced_button("buy", item, content.items[item].price), Command::Buy { item })
        });
        let spare = self.journey.hero.bag.iter().map(|(item, _)| {
            self.offer(self.priced_button("sell", item, content.resale(item)), Command::Sell { item })
        });
        let to_equip = self.spare_gear().map(|item| {
            let button =
                Widget::button(format!("ready-{item}"), format!("Equip {}", content.items[item].name));
            self.offer(button.detail(self.compared(item)), Command::Equip { item })
        });
        vec![
            Widget::heading("Shop").value("New stock on every floor").art("merchant amber brown"),
            Widget::row(or_else(equipment, "Sold out until the next floor.")),
            Widget::section("Supplies", [Widget::row(supplies)]),
            Widget::section(
                "Sell from your bag",
                [Widget::row(or_else(spare, "Your bag is empty.")), Widget::row(to_equip)],
            ),
        ]
    }

    fn equipment_card(&self, id: Id) -> Widget {
        let item = &self.content.items[id];
        let card = Widget::card(format!("buy-{id}"), &item.name)
            .art(&item.art)
            .role(self.content.item_role(item))
            .value(format!("{} gold", item.price))
            .children(item.slot().map(|slot| Widget::row([Widget::tag(slot.name())])))
            .children([Widget::text(self.content.item_rules(item))])
            .detail(self.compared(id));
        self.offer(card, Command::Buy { item: id })
    }

    fn priced_button(&self, verb: &str, id: Id, price: Gold) -> Widget {
        let item = &self.content.items[id];
        Widget::button(format!("{verb}-{id}"), &item.name)
            .art(&item.art)
            .value(price)
            .detail(self.compared(id))
    }
}
