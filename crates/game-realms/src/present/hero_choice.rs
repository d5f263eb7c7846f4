//! The first screen of a run.

use reliquary_frontend_api::{Action, Scene, Stage, Widget};
use reliquary_pack::Id;

use crate::{
    content::{Attribute, Content},
    rules::{Command, Hero},
};

/// Later classes have no key.
const LAST_HOTKEY: u32 = 9;

pub(super) fn scene(content: &Content) -> Scene {
    let cards = content.classes.ids().zip(1..).map(|(id, number): (Id, u32)| {
        let card = class_card(content, id);
        if number <= LAST_HOTKEY { card.hotkey(number.to_string()) } else { card }
    });
    let widgets = vec![Widget::heading("Choose your hero").value(&content.poster.blurb), Widget::row(cards)];
    Scene::new(&content.poster.name, &content.poster.theme, Stage::Panel { widgets })
}

fn class_card(content: &Content, id: Id) -> Widget {
    let class = &content.classes[id];
    let hero = Hero::new(content, id);
    let stats = hero.stats(content);
    let figures = Attribute::ALL.map(|it| Widget::stat(it.name(), stats[it.stat()]));
    let moves = hero
        .skills(content)
        .map(|skill| skill.dress(content, Widget::tile(format!("{id}-{}", skill.id), &skill.spec.name)));
    let items = class
        .items
        .iter()
        .enumerate()
        .map(|(index, &item)| content.item_tile(format!("{id}-item-{index}"), item, 1));
    let card = Widget::card(format!("class-{id}"), &class.name).art(&class.art).children([
        Widget::text(&class.lore),
        Widget::grid(figures.into_iter().chain([Widget::stat("Gold", class.gold)])),
        Widget::row(moves),
        Widget::row(items),
    ]);
    card.action(Action::send(Command::Choose { class: id }))
}
