//! The first screen: a name and a class.

use std::cmp::Reverse;

use reliquary_frontend_api::{Action, Kind, Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::codex;
use crate::{
    content::{Class, Content},
    rules::{Command, View},
};

/// A card names the attributes that are at least this many per cent of its class's highest.
const STRONG_PERCENT: u32 = 75;

pub(super) fn scene(view: &View<'_>) -> Scene {
    let content = view.content;
    let cards = content.classes.iter().map(|(id, class)| card(content, id, class));
    let input = Kind::Input { field: "name".into(), max_length: content.rules.longest_name.into() };
    let form = Widget::new(input, "Your name, then your class")
        .key("name")
        .value(&content.rules.start.name)
        .children([Widget::row(cards)]);
    let widgets = vec![Widget::heading("The hunters' register"), Widget::text(&content.guide.welcome), form];
    Scene::new(&content.poster.name, &content.poster.theme, Stage::Panel { widgets })
}

fn card(content: &Content, id: Id, class: &Class) -> Widget {
    let attributes =
        class.attributes.iter().map(|(attribute, points)| Widget::stat(attribute.name(), points));
    let skills = class.repertoire().map(|skill| {
        let article = codex::skill(content, &content.skills[skill]);
        Widget::tile(format!("class-{id}-{skill}"), &article.name).art(&article.art).detail(article.detail())
    });
    let interaction = Widget::text(codex::interaction(content, class)).role(Role::Muted);
    Widget::card(format!("class-{id}"), &class.name)
        .art(format!("{} rank2", class.art))
        .children([strengths(class), Widget::text(&class.blurb), Widget::row(skills)])
        .detail([Widget::heading(&class.name), Widget::grid(attributes), interaction])
        .action(Action::send(Command::Create { name: content.rules.start.name.clone(), class: id }))
}

/// The attributes that a class is strong in, the highest first.
fn strengths(class: &Class) -> Widget {
    let mut attributes = Vec::from_iter(class.attributes.iter().map(|(it, &points)| (it, u32::from(points))));
    attributes.sort_by_key(|&(_, points)| Reverse(points));
    let highest = attributes.first().map_or(0, |&(_, points)| points);
    attributes.retain(|&(_, points)| points * 100 >= highest * STRONG_PERCENT);
    Widget::row(attributes.iter().map(|(attribute, _)| Widget::tag(attribute.name())))
}
