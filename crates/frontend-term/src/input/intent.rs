//! Keeps input for the screen that the player saw.
//!
//! Two rules do that. A control that a scene has just brought does nothing until it has been on screen for a moment.
//! And the same key, or a click on the same place, does not go on to a different control at once. What stays as it
//! was, such as a button that rerolls, answers as fast as it is used.

use std::{collections::HashMap, rc::Rc};

use ratatui::crossterm::event::KeyCode;
use reliquary_frontend_api::{Action, Scene, Widget};

use crate::session::Session;

/// How long a new control is on screen before it can have been seen and chosen.
const NOTICING_MS: u64 = 350;
/// Two presses within this time may be one slip of the finger.
const DOUBLE_MS: u64 = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gesture {
    Key(KeyCode),
    Click(i32, i32),
}

impl Gesture {
    /// A hand moves the pointer a little between two clicks.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Click(x, y), Self::Click(other_x, other_y)) => x.abs_diff(other_x) <= 1 && y == other_y,
            _ => self == other,
        }
    }
}

/// What a control is to the player: its key, its label and the kind of thing that it does.
#[derive(PartialEq, Eq, Hash)]
struct Meaning(String, String, String);

impl Meaning {
    fn of(widget: &Widget) -> Option<Self> {
        let verb = match widget.action.as_ref()? {
            Action::Send { command, .. } => command["do"].as_str().unwrap_or_default(),
            _ => "",
        };
        Some(Self(widget.key.clone(), widget.label.clone(), verb.into()))
    }
}

#[derive(Default)]
pub(crate) struct Intent {
    /// The scene that `controls` are of, and whether a show was playing on it.
    watched: Option<(Rc<Scene>, bool)>,
    /// When each control can first be used; `None` until it has been drawn.
    controls: HashMap<Meaning, Option<u64>>,
    /// The last gesture that used a control, the id of that, and the time.
    last: Option<(Gesture, String, u64)>,
}

impl Intent {
    /// Takes note of the controls of the scene that is up. Those under a page are remembered.
    pub(crate) fn watch(&mut self, scene: Rc<Scene>, session: Option<&Session>) {
        let is_showing = session.is_some_and(Session::is_showing);
        // The first screen replaces none that input could be meant for.
        let from = self.watched.is_none().then_some(0);
        match &self.watched {
            // What a show plays on is out of date, and what follows it is a new turn, however alike they look.
            Some((_, was_showing)) if *was_showing != is_showing => self.controls.clear(),
            Some((watched, _)) if Rc::ptr_eq(watched, &scene) => return,
            _ => {}
        }
        let mut present = HashMap::new();
        scene.walk(&mut |widget| {
            present.extend(Meaning::of(widget).map(|meaning| {
                let known = self.controls.get(&meaning).copied();
                (meaning, known.unwrap_or(from))
            }));
        });
        if !session.is_some_and(Session::has_page) {
            self.controls.clear();
        }
        self.controls.extend(present);
        self.watched = Some((scene, is_showing));
    }

    /// The scene has reached the screen.
    pub(crate) fn drawn(&mut self, now: u64) {
        self.controls.values_mut().for_each(|from| _ = from.get_or_insert(now + NOTICING_MS));
    }

    /// The player has turned to something else, so the last gesture can be made again with a new aim.
    pub(crate) fn turn_from(&mut self, gesture: Gesture) {
        self.last.take_if(|(last, ..)| !last.is_like(gesture));
    }

    /// Whether the player can have meant this gesture for the control with this id. If so, that is noted.
    pub(crate) fn admit(&mut self, gesture: Gesture, id: &str, widget: Option<&Widget>, now: u64) -> bool {
        let has_slipped = self.last.as_ref().is_some_and(|(last, control, then)| {
            last.is_like(gesture) && control != id && now - then < DOUBLE_MS
        });
        if has_slipped || widget.is_some_and(|widget| !self.has_seen(widget, now)) {
            return false;
        }
        self.last = Some((gesture, id.into(), now));
        true
    }

    /// A control that is held is undone by letting go, and must answer at once.
    pub(crate) fn has_seen(&self, widget: &Widget, now: u64) -> bool {
        let from = Meaning::of(widget).and_then(|meaning| self.controls.get(&meaning));
        let is_new = from.is_some_and(|from| from.is_none_or(|from| now < from));
        widget.release.is_some() || !is_new
    }
}
