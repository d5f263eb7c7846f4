//! Controls that are held down.
//!
//! Most terminals never say that a key was let go. They do repeat a key that is down, so there a control is held
//! until the repeats stop.

use ratatui::crossterm::event::KeyCode;
use reliquary_frontend_api::{Action, Widget};

use super::Player;

/// A little over the usual wait before a key starts to repeat.
const FIRST_REPEAT_MS: u32 = 520;
const NEXT_REPEAT_MS: u32 = 140;

#[derive(Default)]
pub(super) struct Grip {
    /// The last is the one at work. The others take over again when it is let go.
    held: Vec<Held>,
    /// Whether the terminal has been seen to report releases.
    pub(super) has_releases: bool,
}

struct Held {
    /// `None` for the mouse's button.
    key: Option<KeyCode>,
    press: Action,
    release: Action,
    left_ms: Option<u32>,
}

impl Grip {
    pub(super) fn is_held_by(&self, key: Option<KeyCode>) -> bool {
        self.held.iter().any(|held| held.key == key)
    }

    pub(super) fn renew(&mut self) {
        if let Some(Held { left_ms: Some(left), .. }) = self.held.last_mut() {
            *left = NEXT_REPEAT_MS;
        }
    }

    /// Lets time pass, and says whether the repeats have stopped.
    pub(super) fn lapses(&mut self, ms: u32) -> bool {
        let Some(Held { left_ms: Some(left), .. }) = self.held.last_mut() else { return false };
        *left = left.saturating_sub(ms);
        *left == 0
    }
}

impl Player {
    /// Keeps hold of a control that is about to be used, if it is of the kind that is held.
    pub(super) fn hold(&mut self, widget: &Widget, key: Option<KeyCode>) {
        let (Some(press), Some(release), None) = (&widget.action, &widget.release, &widget.disabled) else {
            return;
        };
        // A key stops repeating when another is pressed, so nothing would tell when it is let go.
        if let Some(timed) = self.grip.held.pop_if(|held| held.left_ms.is_some()) {
            self.send_quietly(&timed.release);
        }
        // Even terminals that report releases leave out that of Enter.
        let is_timed = key.is_some_and(|key| !self.grip.has_releases || key == KeyCode::Enter);
        let left_ms = is_timed.then_some(FIRST_REPEAT_MS);
        self.grip.held.push(Held { key, press: press.clone(), release: release.clone(), left_ms });
    }

    /// Lets go of what this key holds, or with `None` the mouse.
    pub(super) fn release(&mut self, key: Option<KeyCode>) {
        if self.grip.held.last().is_some_and(|held| held.key == key) {
            self.release_last();
        }
        self.grip.held.retain(|held| held.key != key);
    }

    /// Lets go of the control that is at work, and goes back to the one that is still held under it.
    pub(super) fn release_last(&mut self) {
        let Some(held) = self.grip.held.pop() else { return };
        self.send_quietly(&held.release);
        if let Some(press) = self.grip.held.last().map(|under| under.press.clone()) {
            self.send_quietly(&press);
        }
    }

    /// Lets go of everything.
    pub(crate) fn let_go(&mut self) {
        if let Some(held) = std::mem::take(&mut self.grip.held).pop() {
            self.send_quietly(&held.release);
        }
    }

    /// Sends without closing what has opened since, and keeps quiet if it comes too late.
    fn send_quietly(&mut self, action: &Action) {
        match (action, &mut self.session) {
            (Action::Send { command, .. }, Some(session)) => drop(session.act(command)),
            (_, Some(_)) => self.perform(action),
            _ => {}
        }
    }
}
