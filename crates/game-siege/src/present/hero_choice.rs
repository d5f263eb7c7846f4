//! The choice of a hero.

use reliquary_effects::{Fixed, Stat};
use reliquary_frontend_api::{Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::{codex, numbered, wording::paces};
use crate::{content::Content, rules::Command};

pub(super) fn scene(content: &Content) -> Scene {
    let heroes = content.heroes.ids().enumerate();
    let heroes = heroes.map(|(index, hero)| numbered(card(content, hero), index, Command::Choose { hero }));
    let heading = Widget::heading("Who holds the lane?").value(&content.poster.blurb);
    let stage = Stage::Panel { widgets: vec![heading, Widget::row(heroes)] };
    Scene::new(&content.poster.name, &content.poster.theme, stage)
}

fn card(content: &Content, id: Id) -> Widget {
    let hero = &content.heroes[id];
    let stats = &hero.stats;
    let signature = codex::card(content, hero.signature, Some(1));
    let figures = [("HP", Stat::Hp), ("Attack", Stat::Attack), ("Defence", Stat::Armour)];
    let figures = figures.into_iter().filter(|&(_, stat)| stats[stat] > Fixed::ZERO);
    let figures = figures.map(|(label, stat)| Widget::tag(format!("{label} {}", stats[stat])));
    let card = Widget::card(format!("hero-{id}"), &hero.name).art(&hero.art).role(Role::Ally);
    let card = card.value(format!("Range {}", paces(stats[Stat::Range]))).children([
        Widget::text(&hero.blurb),
        Widget::row(figures),
        Widget::text(format!("Starts with {}", signature.name)).art(&signature.art),
    ]);
    let detail = signature.detail().into_iter().chain([Widget::text(codex::knack(content, id))]);
    card.detail(detail)
}
