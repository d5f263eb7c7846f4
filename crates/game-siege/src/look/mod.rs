//! How the game looks: its words, its scenes and its cues.

mod articles;
mod charts;
mod field;
mod hud;
mod screens;
mod show;
mod wording;

use reliquary_frontend_api::{Clock, Scene, Show, Stage};
use reliquary_game_api::{Codex, Pace, Poster, Present};

use crate::{
    Siege,
    command::Command,
    content::{CardKind, Content},
    event::Event,
    lane::{HERO, PACE},
    state::Ending,
    view::View,
};

impl Present for Siege {
    fn poster(content: &Content) -> &Poster {
        &content.poster
    }

    fn codex(content: &Content) -> Codex {
        articles::codex(content)
    }

    fn progress(view: &View<'_>) -> String {
        let Some(hero) = view.run.hero else { return "Choosing a hero".into() };
        let hero = format!("level {} {}", view.run.level, view.content.name(hero));
        match view.run.ending {
            Some(Ending::Won) => format!("Won at {}, {hero}", view.time()),
            Some(_) => format!("Fell at {}, {hero}", view.time()),
            None => format!("{}, {hero}", view.time()),
        }
    }

    fn scene(view: &View<'_>) -> Scene {
        let (content, run) = (view.content, view.run);
        if run.hero.is_none() {
            return screens::muster(content);
        }
        let mut scene =
            Scene::new(&content.poster.name, &content.poster.theme, Stage::Field(field::field(view)));
        scene.theme.art.clone_from(&view.phase().art);
        (scene.top, scene.bottom) = (hud::top(view), hud::bottom(view));
        match run.pace() {
            Pace::Running => {
                scene.clock = Some(Clock::new(content.tick_ms, true));
                scene.guide = screens::guide(view);
            }
            Pace::Waiting => scene.dialog = screens::offer(view),
            _ => scene.dialog = screens::reckoning(view),
        }
        scene
    }

    fn show(before: &View<'_>, events: &[Event], after: &View<'_>) -> Option<Show> {
        show::show(before, events, after)
    }

    fn explain(view: &View<'_>, command: &Command) -> String {
        let (content, run) = (view.content, view.run);
        match *command {
            Command::Choose { hero } => format!("Choose the {}.", content.name(hero)),
            Command::Move { to } => {
                let gap = to - view.lane.get(HERO).map_or(to, |hero| hero.x);
                match (gap.abs() + PACE / 2) / PACE {
                    0 => "Stand about where you are.".into(),
                    paces => {
                        format!("Walk {} {}.", wording::paces(paces), if gap < 0 { "left" } else { "right" })
                    }
                }
            }
            Command::Stop { .. } => "Stand still.".into(),
            Command::Use { card } => content.cards.get(card).map_or_else(String::new, |card| {
                format!(
                    "{} {}.",
                    if card.kind() == CardKind::Potion { "Use your" } else { "Fire" },
                    card.name
                )
            }),
            Command::Draw {} => "Draw cards.".into(),
            Command::Keep { slot } => run
                .offer
                .get(slot)
                .map_or_else(String::new, |&card| format!("Keep {}.", content.cards[card].name)),
            Command::Level {} => format!("Buy level {}.", run.level + 1),
        }
    }
}
