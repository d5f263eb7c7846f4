//! How the game looks: its words, its scenes and its cues.

mod build;
mod charts;
mod codex;
mod ending;
mod explain;
mod field;
mod guide;
mod hero_choice;
mod hud;
mod offer;
mod show;
mod wording;

use reliquary_frontend_api::{Action, Clock, Scene, Show, Stage, Widget};
use reliquary_game_api::{Codex, Pace, Poster, Present, stagecraft};

use crate::{
    Siege,
    content::Content,
    rules::{Command, Ending, Event, View},
};

impl Present for Siege {
    fn poster(content: &Content) -> &Poster {
        &content.poster
    }

    fn codex(content: &Content) -> Codex {
        codex::codex(content)
    }

    fn progress(view: &View<'_>) -> String {
        let Some(hero) = view.run.hero else { return "Choosing a hero".into() };
        let hero = format!("level {} {}", view.run.level, view.content.name(hero));
        match view.run.ending {
            Some(Ending::Won) => format!("Won at {}, {hero}", view.time()),
            Some(Ending::Slain | Ending::Overrun) => format!("Fell at {}, {hero}", view.time()),
            None => format!("{}, {hero}", view.time()),
        }
    }

    fn scene(view: &View<'_>) -> Scene {
        if view.run.hero.is_none() { hero_choice::scene(view.content) } else { lane_scene(view) }
    }

    fn show(before: &View<'_>, events: &[Event], after: &View<'_>) -> Option<Show> {
        show::show(before, events, after)
    }

    fn explain(view: &View<'_>, command: &Command) -> String {
        explain::command(view, command)
    }
}

/// The lane, under the offer or the end screen while time stands.
fn lane_scene(view: &View<'_>) -> Scene {
    let content = view.content;
    let mut scene = Scene {
        top: hud::top(view),
        bottom: hud::bottom(view),
        ..Scene::new(&content.poster.name, &content.poster.theme, Stage::Field(field::field(view)))
    };
    scene.theme.art.clone_from(&view.phase().art);
    match view.run.pace() {
        Pace::Running => {
            scene.clock = Some(Clock::new(content.tick_ms, true));
            scene.guide = guide::steps(view);
        }
        Pace::Waiting => scene.dialog = offer::dialog(view),
        Pace::Won | Pace::Lost => scene.dialog = ending::dialog(view),
    }
    scene
}

/// A control that sends a command, or says why it cannot.
fn checked(view: &View<'_>, widget: Widget, command: Command) -> Widget {
    stagecraft::offer(widget, command, view.check(&command))
}

/// One of a row of cards to choose from. The first nine have a digit for their key.
fn numbered(card: Widget, index: usize, command: Command) -> Widget {
    let card = card.action(Action::send(command));
    if index < 9 { card.hotkey((index + 1).to_string()) } else { card }
}
