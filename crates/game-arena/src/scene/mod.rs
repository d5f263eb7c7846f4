//! How the arena looks: its scenes, its fights as cues, and the pages beside a run.

mod articles;
mod board;
mod counter;
mod ending;
mod film;
mod foresight;
mod inspect;
mod panels;
mod planner;
mod recap;
mod warnings;
mod words;

#[cfg(test)]
pub(crate) use recap::sentences;
use reliquary_frontend_api::{Action, Page, Role, Scene, Show, Stage, Widget};
use reliquary_game_api::{Codex, Pace, Poster, Present};
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Arena,
    content::Content,
    fight::Muster,
    run::{Cell, Command, Event, View},
};

/// A page beside the run.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "page", rename_all = "snake_case")]
enum Side {
    /// The plan so far, which reaches the run only when it is saved.
    Planner {
        units: Vec<Id>,
    },
    Recap,
    Replay,
    /// `board` differs whenever the forecast would, so that frontends ask again.
    Forecast {
        board: String,
    },
    Suggest,
    Sandbox(Sandbox),
}

/// The last fight, rearranged. The request holds all of its state, so the run is not touched.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Sandbox {
    /// The cells of the player's pieces; empty for those of the real fight.
    layout: Vec<Cell>,
    /// A piece that is being moved, and where to.
    piece: Option<usize>,
    to: Option<Cell>,
    /// How many sandbox fights there have been, which picks the dice of the next.
    takes: u32,
    fight: bool,
}

impl Present for Arena {
    fn poster(content: &Content) -> &Poster {
        &content.poster
    }

    fn codex(content: &Content) -> Codex {
        articles::codex(content)
    }

    fn progress(view: &View<'_>) -> String {
        format!("Round {} · {} HP", view.table.round, view.table.hp)
    }

    fn scene(view: &View<'_>) -> Scene {
        let lineup = view.lineup();
        let muster = Muster::new(view.content, &lineup);
        let mut scene = frame(*view, &muster, Stage::Field(board::preparation(*view, &muster)));
        scene.right = panels::right(*view, &lineup);
        if view.table.pace != Pace::Waiting {
            scene.dialog = ending::summary(*view);
        } else if !view.table.offer.is_empty() {
            scene.dialog = ending::relic_choice(*view);
        } else {
            scene.guide = words::guide(*view);
        }
        scene
    }

    fn show(before: &View<'_>, events: &[Event], after: &View<'_>) -> Option<Show> {
        film::of_events(*before, events, *after)
    }

    fn explain(view: &View<'_>, command: &Command) -> String {
        words::command(*view, command)
    }

    fn page(view: &View<'_>, request: &Value) -> Option<Page> {
        let (view, last) = (*view, view.table.last.as_ref());
        Some(match Side::deserialize(request).ok()? {
            Side::Planner { units } => planner::scene(view, &units).into(),
            Side::Recap => recap::scene(view, last?).into(),
            Side::Replay => {
                let (lineup, spoils) = (&last?.lineup, words::spoils(view.content, last?));
                let mut show = film::replay(view, lineup, last?.dice.clone(), &format!("Replay · {spoils}"));
                show.scene.iter_mut().for_each(|scene| set_aside(scene, "Replay", lineup.round));
                show.into()
            }
            Side::Forecast { .. } => foresight::forecast(view).into(),
            Side::Suggest => foresight::suggestion(view).into(),
            Side::Sandbox(sandbox) => foresight::sandbox(view, last?, &sandbox)?,
        })
    }
}

/// The regions that stay put round the board, so that nothing jumps when a fight or a page takes its place.
fn frame(view: View<'_>, muster: &Muster<'_>, stage: Stage) -> Scene {
    let content = view.content;
    let mut scene = Scene::new(&content.poster.name, &content.poster.theme, stage);
    scene.top = panels::top(muster);
    scene.left = panels::left(view, muster);
    scene.bottom = counter::bottom(view);
    scene
}

/// Marks a scene that looks like the run, but only shows an earlier round of it.
fn set_aside(scene: &mut Scene, name: &str, round: u32) {
    scene.title = format!("{name} of round {round}");
    let note = Widget::text("Nothing here changes your run.");
    scene.top.insert(
        0,
        Widget::stat(name, format!("Round {round}"))
            .key("aside")
            .art("eye_icon")
            .role(Role::Warning)
            .detail([note]),
    );
    scene.top.retain(|widget| widget.key != "round");
    scene.guide.clear();
    for region in [&mut scene.left, &mut scene.bottom] {
        freeze(region, "Go back to the run first.");
    }
}

/// The buttons that lead to the pages about the last fight. `place` keeps their keys apart from those elsewhere.
fn last_fight_buttons(place: &str) -> [Widget; 3] {
    let button = |label: &str, side| {
        Widget::button(format!("{place}{}", label.to_lowercase()), label).action(Action::open(side))
    };
    [
        button("Recap", Side::Recap).hotkey("r"),
        button("Replay", Side::Replay),
        button("Sandbox", Side::Sandbox(Sandbox::default())),
    ]
}

/// Makes a widget send a command, or say why it cannot.
fn sending(widget: Widget, view: View<'_>, command: &Command) -> Widget {
    widget.action(Action::send(command)).disabled(view.check(command).err())
}

/// Leaves widgets to be looked at, but not used.
fn freeze(widgets: &mut [Widget], reason: &str) {
    for widget in widgets {
        if widget.action.is_some() {
            (widget.disabled, widget.hotkey) = (Some(reason.into()), None);
        }
        (widget.drag, widget.accepts) = (None, Vec::new());
        freeze(&mut widget.children, reason);
        freeze(&mut widget.detail, reason);
    }
}
