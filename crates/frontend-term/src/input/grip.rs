//! Controls that are held down.
//!
//! Most terminals never say that a key was let go. They do repeat a key that is down, so there a control is held
//! until the repeats stop.

use ratatui::crossterm::event::KeyCode;
use reliquary_frontend_api::{Action, Widget};

use crate::Player;

/// A little over the usual wait before a key starts to repeat.
const FIRST_REPEAT_MS: u32 = 520;
const NEXT_REPEAT_MS: u32 = 140;

#[derive(Default)]
pub(crate) struct Grip {
    held: Option<Held>,
    /// Whether the terminal has been seen to report releases.
    pub(super) has_releases: bool,
}

struct Held {
    /// `None` for the mouse's button.
    key: Option<KeyCode>,
    release: Action,
    left_ms: Option<u32>,
}

impl Grip {
    pub(super) fn is_held_by(&self, key: Option<KeyCode>) -> bool {
        self.held.as_ref().is_some_and(|held| held.key == key)
    }

    pub(super) fn renew(&mut self) {
        if let Some(Held { left_ms: Some(left), .. }) = &mut self.held {
            *left = NEXT_REPEAT_MS;
        }
    }

    /// Lets time pass, and says whether the repeats have stopped.
    pub(crate) fn lapses(&mut self, ms: u32) -> bool {
        let Some(Held { left_ms: Some(left), .. }) = &mut self.held else { return false };
        *left = left.saturating_sub(ms);
        *left == 0
    }
}

impl Player {
    /// Keeps hold of a control that is about to be used, if it is of the kind that is held.
    pub(super) fn hold(&mut self, widget: &Widget, key: Option<KeyCode>) {
        let Some(release) = widget.release.clone().filter(|_| widget.disabled.is_none()) else { return };
        self.let_go();
        // Even terminals that report releases leave out that of Enter.
        let is_timed = key.is_some_and(|key| !self.grip.has_releases || key == KeyCode::Enter);
        self.grip.held = Some(Held { key, release, left_ms: is_timed.then_some(FIRST_REPEAT_MS) });
    }

    /// Sends the release without closing what has opened since, and keeps quiet if it comes too late.
    pub(crate) fn let_go(&mut self) {
        match (self.grip.held.take().map(|held| held.release), &mut self.session) {
            (Some(Action::Send { command, .. }), Some(session)) => drop(session.act(&command)),
            (Some(action), Some(_)) => self.perform(&action),
            _ => {}
        }
    }
}
