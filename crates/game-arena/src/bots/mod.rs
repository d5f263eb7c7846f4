//! Players that see only the view.

mod casual;
mod expert;
mod gear;
mod layout;
mod team;
mod trial;

use reliquary_game_api::Bot;

use crate::{
    Arena,
    content::{Content, TraitKind},
};

fn origins(content: &Content) -> impl Iterator<Item = (usize, String)> {
    let synergies = content.synergies.iter().enumerate();
    let origins = synergies.filter(|(_, (_, synergy))| synergy.kind == TraitKind::Origin);
    origins.map(|(index, (id, _))| (index, format!("expert:{id}")))
}

pub(crate) fn names(content: &Content) -> Vec<String> {
    ["casual", "expert"].map(String::from).into_iter().chain(origins(content).map(|(_, name)| name)).collect()
}

pub(crate) fn named(content: &Content, name: &str) -> Option<Box<dyn Bot<Arena>>> {
    Some(match name {
        "casual" => Box::new(casual::Casual),
        "expert" => Box::new(expert::Expert::new(content, None)),
        _ => {
            Box::new(expert::Expert::new(content, Some(origins(content).find(|(_, known)| known == name)?.0)))
        }
    })
}
