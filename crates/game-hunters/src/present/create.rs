//! The first screen: a name and a class.

use reliquary_frontend_api::{Action, Kind, Role, Scene, Stage, Widget};

use super::articles;
use crate::{command::Command, view::View};

pub(super) fn scene(view: &View<'_>) -> Scene {
    let content = view.content;
    let name = &content.rules.start.name;
    let cards = content.classes.iter().map(|(id, class)| {
        let attributes =
            class.attributes.iter().map(|(attribute, points)| Widget::stat(attribute.name(), points));
        let skills = class.repertoire().map(|skill| {
            let article = articles::skill(content, &content.skills[skill]);
            Widget::tile(format!("class-{id}-{skill}"), &article.name)
                .art(&article.art)
                .detail(article.detail())
        });
        let interaction = Widget::text(articles::interaction(content, class)).role(Role::Muted);
        let mut strongest = Vec::from_iter(class.attributes.iter());
        strongest.sort_by_key(|&(_, &points)| u16::MAX - points);
        let highest = strongest.first().map_or(0, |&(_, &points)| points);
        let strongest = strongest
            .iter()
            .filter(|&&(_, &points)| u32::from(points) * 4 >= u32::from(highest) * 3)
            .map(|(attribute, _)| Widget::tag(attribute.name()));
        Widget::card(format!("class-{id}"), &class.name)
            .art(format!("{} rank2", class.art))
            .children([Widget::row(strongest), Widget::text(&class.blurb), Widget::row(skills)])
            .detail([Widget::heading(&class.name), Widget::grid(attributes), interaction])
            .action(Action::send(Command::Create { name: name.clone(), class: id }))
    });
    let input = Kind::Input { field: "name".into(), max_length: content.rules.longest_name.into() };
    let form = Widget::new(input, "Your name, then your class")
        .key("name")
        .value(name)
        .children([Widget::row(cards)]);
    let widgets = vec![Widget::heading("The hunters' register"), Widget::text(&content.guide.welcome), form];
    Scene::new(&content.poster.name, &content.poster.theme, Stage::Panel { widgets })
}
