//! What each key does. Text boxes come first, then the game's hotkeys, then the frontend's.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use reliquary_frontend_api::Widget;

use super::{in_reach, with_hotkey};
use crate::{Player, draw::spot::Target, tools::Tool};

/// The name by which scenes and tools know a key.
fn hotkey(code: KeyCode) -> String {
    match code {
        KeyCode::Char(' ') => "space".into(),
        KeyCode::Char('=') => "+".into(),
        KeyCode::Char(letter) => letter.to_lowercase().collect(),
        KeyCode::Enter => "enter".into(),
        other => other.to_string().to_lowercase(),
    }
}

impl Player {
    pub(crate) fn key(&mut self, KeyEvent { code, modifiers, kind, .. }: KeyEvent) {
        let is_held = self.grip.is_held_by(Some(code));
        // Control with Alt is how Windows reports AltGr, which types letters.
        let (control, alt) =
            (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
        match (kind, code) {
            (KeyEventKind::Release, _) => {
                self.grip.has_releases = true;
                if is_held {
                    self.let_go();
                }
            }
            _ if is_held => self.grip.renew(),
            (_, KeyCode::Char('c')) if control => self.has_left = true,
            _ if !self.attention.fits => self.has_left |= code == KeyCode::Char('q'),
            (_, KeyCode::Char('u')) if control => self.attention.clear_text(),
            _ if control && !alt => {}
            _ if alt && !control => self.tool_key(&hotkey(code)),
            (_, KeyCode::Char(letter)) if self.attention.is_typing() => self.attention.type_in(Some(letter)),
            (_, KeyCode::Backspace) => self.attention.type_in(None),
            _ => {
                self.notice = None;
                self.command_key(code);
            }
        }
    }

    fn command_key(&mut self, code: KeyCode) {
        let (name, focus) = (hotkey(code), self.attention.focus.clone());
        let usable = focus.clone().filter(|spot| spot.is_usable(self.attention.selected.as_deref()));
        let own = self.hotkey_widget(&name).filter(|_| code != KeyCode::Enter || usable.is_none());
        if let Some(widget) = own {
            self.hold(&widget, Some(code));
            return self.use_widget(&widget);
        }
        let has_tempo = self.session.as_ref().is_some_and(|session| session.tempo().is_some());
        match code {
            KeyCode::Char(' ') if has_tempo && self.overlay.is_empty() && self.scene().dialog.is_empty() => {
                self.use_tool(Tool::Pause);
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                let Some(spot) = focus else { return };
                spot.widget().inspect(|widget| self.hold(widget, Some(code)));
                self.activate(&spot);
            }
            KeyCode::Left => self.attention.steer(-1, 0),
            KeyCode::Right => self.attention.steer(1, 0),
            KeyCode::Up => self.attention.steer(0, -1),
            KeyCode::Down => self.attention.steer(0, 1),
            KeyCode::Tab | KeyCode::BackTab => self.attention.cycle(code == KeyCode::Tab),
            KeyCode::PageUp | KeyCode::PageDown => self.attention.turn_page(code == KeyCode::PageDown),
            KeyCode::Char(bracket @ ('[' | ']')) => self.attention.change_tab(bracket == ']'),
            KeyCode::Char('/') => self.attention.seek(|spot| matches!(spot.target, Target::Text { .. })),
            KeyCode::Char('i') => {
                focus.iter().flat_map(|spot| spot.widget()).for_each(|it| self.attention.select(it))
            }
            KeyCode::Esc => self.escape(),
            _ if self.attention.game_keys.contains(&name) => {}
            _ => self.tool_key(&name),
        }
    }

    /// Leaves the innermost thing that can be left.
    fn escape(&mut self) {
        if self.overlay.is_empty() && self.attention.selected.take().is_some() {
            return;
        }
        self.attention.is_curious = false;
        self.session.iter_mut().for_each(|session| session.hint = None);
        if self.tools().iter().any(|(tool, ..)| *tool == Tool::Back) {
            self.use_tool(Tool::Back);
        } else if self.attention.is_typing() {
            self.attention.cycle(true);
        }
    }

    fn tool_key(&mut self, name: &str) {
        if let Some((tool, ..)) = self.tools().into_iter().find(|(_, hotkey, _)| *hotkey == name) {
            self.use_tool(tool);
        }
    }

    /// The game's control with this hotkey: in the details on show, on screen, or in a closed tab.
    fn hotkey_widget(&self, hotkey: &str) -> Option<Widget> {
        let (attention, scene) = (&self.attention, self.scene());
        let drawn = attention.spots.iter().filter_map(|spot| spot.widget());
        let drawn = || drawn.clone().find(|widget| widget.hotkey.as_deref() == Some(hotkey));
        if !self.overlay.is_empty() {
            return drawn().cloned();
        }
        let details = attention.selected.iter().chain(&attention.subject).flat_map(|widget| &widget.detail);
        with_hotkey(details, hotkey).or_else(drawn).or_else(|| with_hotkey(in_reach(&scene), hotkey)).cloned()
    }
}
