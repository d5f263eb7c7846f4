//! A command in words, for hints and replays.

use super::wording::paces;
use crate::rules::{Command, HERO, PACE, View};

pub(super) fn command(view: &View<'_>, command: &Command) -> String {
    let View { content, run, .. } = view;
    match *command {
        Command::Choose { hero } => format!("Choose the {}.", content.name(hero)),
        Command::Move { to } => walk(view, to),
        Command::Stop { .. } => "Stand still.".into(),
        Command::Use { card } => match content.cards.get(card) {
            Some(card) if card.is_potion() => format!("Use your {}.", card.name),
            Some(card) => format!("Fire {}.", card.name),
            None => String::new(),
        },
        Command::Draw {} => "Draw cards.".into(),
        Command::Keep { slot } => match run.offer.get(slot) {
            Some(&card) => format!("Keep {}.", content.cards[card].name),
            None => String::new(),
        },
        Command::Level {} => format!("Buy level {}.", run.level + 1),
    }
}

fn walk(view: &View<'_>, to: i32) -> String {
    let gap = to - view.lane.get(HERO).map_or(to, |hero| hero.x);
    let whole_paces = (gap.abs() + PACE / 2) / PACE;
    if whole_paces == 0 {
        return "Stand about where you are.".into();
    }
    format!("Walk {} {}.", paces(whole_paces), if gap < 0 { "left" } else { "right" })
}
