//! The screen of equipment and the bag.

use reliquary_frontend_api::{Role, Widget};
use reliquary_pack::Id;

use super::{Painter, camp::or_else, sheet::tooltip};
use crate::{content::GearSlot, rules::Command};

impl Painter<'_> {
    fn item_entry(&self, key: String, id: Id, count: u32) -> Widget {
        let item = &self.content.items[id];
        let name = if count > 1 { format!("{} × {count}", item.name) } else { item.name.clone() };
        let entry = Widget::entry(key, name).art(&item.art).role(self.content.item_role(item));
        entry
            .value(item.slot().map_or("", GearSlot::name))
            .children([Widget::text(self.content.item_rules(item))])
    }

    /// An item's tooltip, with what it would replace.
    pub(super) fn compared(&self, id: Id) -> Vec<Widget> {
        let item = &self.content.items[id];
        let mut detail = tooltip(&self.content.item_article(item));
        let worn = item.slot().and_then(|slot| self.journey.hero.gear.get(&slot)).filter(|&&worn| worn != id);
        detail.extend(
            worn.map(|&worn| Widget::section("In place of", [self.item_entry(String::new(), worn, 1)])),
        );
        detail
    }

    pub(super) fn items(&self) -> Vec<Widget> {
        let worn = GearSlot::ALL.map(|slot| self.worn_entry(slot));
        let bag = self.journey.hero.bag.iter().map(|(item, count)| self.bag_entry(item, count));
        vec![
            Widget::heading("Items"),
            Widget::section("Equipped", [Widget::grid(worn)]),
            Widget::section("Bag", [Widget::grid(or_else(bag, "Your bag is empty."))]),
        ]
    }

    fn worn_entry(&self, slot: GearSlot) -> Widget {
        let key = slot.name().to_lowercase();
        let Some(&item) = self.journey.hero.gear.get(&slot) else {
            return Widget::entry(key.clone(), format!("No {key}")).role(Role::Muted);
        };
        let off = self.offer(Widget::button(format!("unequip-{key}"), "Take off"), Command::Unequip { slot });
        let buttons = Widget::row([off, self.drop_button(format!("drop-worn-{key}"), item)]);
        self.item_entry(key, item, 1).children([buttons])
    }

    fn bag_entry(&self, item: Id, count: u32) -> Widget {
        let (label, command) = match self.content.items[item].slot() {
            Some(_) => ("Equip", Command::Equip { item }),
            None => ("Use", Command::Use { item }),
        };
        let main = Widget::button(format!("ready-{item}"), label).detail(self.compared(item));
        let buttons =
            Widget::row([self.offer(main, command), self.drop_button(format!("drop-{item}"), item)]);
        self.item_entry(format!("bag-{item}"), item, count).children([buttons])
    }

    fn drop_button(&self, key: String, item: Id) -> Widget {
        let name = &self.content.items[item].name;
        let pay = self.content.resale(item);
        let question = format!("Drop {name} for good? The shop would pay {pay} gold for it.");
        self.asks(Widget::button(key, "Drop"), Command::Drop { item }, question)
    }
}
