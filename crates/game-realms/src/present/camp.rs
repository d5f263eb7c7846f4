//! The screens between fights: the map, moves, items and the shop.

use reliquary_frontend_api::{Kind, Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::{Painter, codex::move_role, sheet::tooltip, tip, words::price};
use crate::{
    command::{Command, Screen},
    content::{GearSlot, Item},
    fight::Skill,
};

impl Painter<'_> {
    pub(super) fn camp(&self, screen: Screen) -> Scene {
        let land = self.content.land(self.journey.realm.number);
        let stage = match screen {
            Screen::Map => Stage::Graph(self.chart()),
            Screen::Moves => Stage::Panel { widgets: self.moves() },
            Screen::Items => Stage::Panel { widgets: self.items() },
            Screen::Shop => Stage::Panel { widgets: self.shop() },
        };
        let mut scene = self.scene(&land.name, &land.art, stage);
        scene.left = self.hero_sheet();
        scene.bottom = self.camp_bar(screen);
        if screen == Screen::Map {
            let advice = Widget::text("Point at a room to scout it.").role(Role::Muted);
            scene.right = vec![Widget::new(Kind::Inspector, "").key("scout").children([advice, self.log()])];
            scene.guide = vec![
                tip(
                    "room-0",
                    "Pick a glowing room. Every monster that you beat teaches you one of its moves.",
                ),
                tip(
                    "scout",
                    "Point at any room to scout it. Start with the boss at the far end, and build for it.",
                ),
                tip(
                    "visit-shop",
                    "Wounds carry over, and one defeat ends the run. The shop restocks on each floor.",
                ),
            ];
        }
        scene
    }

    fn camp_bar(&self, showing: Screen) -> Vec<Widget> {
        let hero = &self.journey.hero;
        let affordable =
            self.journey.shop.iter().filter(|&&item| self.refusal(Command::Buy { item }).is_none());
        let notes = [
            (0, ""),
            (hero.spare_moves().count(), "spare"),
            (self.spare_gear().count(), "spare"),
            (affordable.count(), "affordable"),
        ];
        let looks = [("map tan", "q"), ("book crimson", "w"), ("chest", "e"), ("coin gold", "r")];
        let tabs =
            Screen::ALL.into_iter().zip(looks).zip(notes).map(|((screen, (art, hotkey)), (count, note))| {
                let key = format!("visit-{}", screen.name().to_lowercase());
                let button =
                    Widget::button(key, screen.name()).art(art).hotkey(hotkey).marked(screen == showing);
                let button = if count > 0 { button.value(format!("{count} {note}")) } else { button };
                if screen == showing { button } else { self.sends(button, Command::Visit { screen }) }
            });
        [Widget::row(tabs)].into_iter().chain(self.belt()).collect()
    }

    fn spare_gear(&self) -> impl Iterator<Item = Id> {
        let held = self.journey.hero.bag.iter().map(|(item, _)| item);
        held.filter(|&item| self.refusal(Command::Equip { item }).is_none())
    }

    /// The consumables, to use with one click.
    pub(super) fn belt(&self) -> Option<Widget> {
        let bag = &self.journey.hero.bag;
        let held = self.content.consumables().filter(|&item| bag.count(item) > 0);
        let tiles: Vec<_> = held
            .map(|item| {
                let tile = self.content.item_tile(format!("use-{item}"), item, bag.count(item));
                let tile = self.sends(tile, Command::Use { item });
                if tile.disabled.is_none() { tile.detail(self.use_preview(item)) } else { tile }
            })
            .collect();
        (!tiles.is_empty()).then(|| Widget::section("", [Widget::row(tiles)]).key("belt"))
    }

    fn move_entry(&self, Skill { id, level, spec }: Skill<'_>) -> Widget {
        let entry = Widget::entry(format!("move-{id}"), &spec.name).art(&spec.art).role(move_role(spec));
        let does = self.content.describer(Some(level)).action(&spec.action);
        entry.value(format!("Level {level} · {}", price(spec.cost))).children([Widget::text(does)])
    }

    /// A button for each place that a spare move could take.
    pub(super) fn places_for(&self, id: Id) -> Widget {
        let (content, hero) = (self.content, &self.journey.hero);
        if hero.equipped.len() < content.rules.moves.slots.into() {
            let button = Widget::button(format!("equip-{id}"), "Equip");
            return Widget::row([self.sends(button, Command::EquipMove { r#move: id, instead_of: None })]);
        }
        let swaps = hero.skills(content).map(|old| {
            let button = Widget::button(format!("swap-{id}-{}", old.id), old.title()).art(&old.spec.art);
            self.sends(
                button.detail(old.tooltip(content)),
                Command::EquipMove { r#move: id, instead_of: Some(old.id) },
            )
        });
        Widget::row([Widget::text("Equip in place of").role(Role::Muted)].into_iter().chain(swaps))
    }

    fn moves(&self) -> Vec<Widget> {
        let (content, hero) = (self.content, &self.journey.hero);
        let equipped = hero.skills(content).map(|skill| {
            let aside = Widget::button(format!("aside-{}", skill.id), "Put aside");
            self.move_entry(skill)
                .children([Widget::row([self.sends(aside, Command::UnequipMove { r#move: skill.id })])])
        });
        let spare = hero
            .spare_moves()
            .map(|id| self.move_entry(hero.skill(content, id)).children([self.places_for(id)]));
        let title =
            format!("Equipped: {} of {}, one of them free", hero.equipped.len(), content.rules.moves.slots);
        vec![
            Widget::heading("Moves"),
            Widget::section(title, [Widget::grid(equipped)]),
            Widget::section("Known", or_else(spare, "Each win teaches you one of the monster's moves.")),
        ]
    }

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

    fn items(&self) -> Vec<Widget> {
        let hero = &self.journey.hero;
        let drop = |key: String, item| {
            let Item { name, price, .. } = &self.content.items[item];
            let pay = self.content.rules.shop.resale.of(*price);
            let question = format!("Drop {name} for good? The shop would pay {pay} gold for it.");
            self.asks(Widget::button(key, "Drop"), Command::Drop { item }, question)
        };
        let worn = GearSlot::ALL.map(|slot| {
            let key = slot.name().to_lowercase();
            let Some(&item) = hero.gear.get(&slot) else {
                return Widget::entry(key.clone(), format!("No {key}")).role(Role::Muted);
            };
            let off =
                self.sends(Widget::button(format!("unequip-{key}"), "Take off"), Command::Unequip { slot });
            let buttons = Widget::row([off, drop(format!("drop-worn-{key}"), item)]);
            self.item_entry(key, item, 1).children([buttons])
        });
        let bag = hero.bag.iter().map(|(item, count)| {
            let (label, command) = match self.content.items[item].slot() {
                Some(_) => ("Equip", Command::Equip { item }),
                None => ("Use", Command::Use { item }),
            };
            let main = self
                .sends(Widget::button(format!("ready-{item}"), label).detail(self.compared(item)), command);
            let buttons = Widget::row([main, drop(format!("drop-{item}"), item)]);
            self.item_entry(format!("bag-{item}"), item, count).children([buttons])
        });
        vec![
            Widget::heading("Items"),
            Widget::section("Equipped", [Widget::grid(worn)]),
            Widget::section("Bag", [Widget::grid(or_else(bag, "Your bag is empty."))]),
        ]
    }

    fn shop(&self) -> Vec<Widget> {
        let (content, hero) = (self.content, &self.journey.hero);
        let equipment = self.journey.shop.iter().map(|&id| {
            let item = &content.items[id];
            let card =
                Widget::card(format!("buy-{id}"), &item.name).art(&item.art).role(content.item_role(item));
            let card = card
                .value(format!("{} gold", item.price))
                .children(item.slot().map(|slot| Widget::row([Widget::tag(slot.name())])))
                .children([Widget::text(content.item_rules(item))]);
            self.sends(card.detail(self.compared(id)), Command::Buy { item: id })
        });
        let priced = |verb: &str, id: Id, gold| {
            let item = &content.items[id];
            Widget::button(format!("{verb}-{id}"), &item.name)
                .art(&item.art)
                .value(gold)
                .detail(self.compared(id))
        };
        let supplies = content
            .consumables()
            .map(|item| self.sends(priced("buy", item, content.items[item].price), Command::Buy { item }));
        let spare = hero.bag.iter().map(|(item, _)| {
            self.sends(
                priced("sell", item, content.rules.shop.resale.of(content.items[item].price)),
                Command::Sell { item },
            )
        });
        let to_equip = self.spare_gear().map(|item| {
            let button =
                Widget::button(format!("ready-{item}"), format!("Equip {}", content.items[item].name));
            self.sends(button.detail(self.compared(item)), Command::Equip { item })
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
}

/// The widgets, or a remark if there are none.
fn or_else(widgets: impl Iterator<Item = Widget>, remark: &str) -> Vec<Widget> {
    let widgets: Vec<_> = widgets.collect();
    if widgets.is_empty() { vec![Widget::text(remark).role(Role::Muted)] } else { widgets }
}
