//! What each key does. Text boxes come first, then the game's hotkeys, then the frontend's.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use reliquary_frontend_api::Widget;

use super::Player;
use crate::{
    controls::{in_reach, with_hotkey},
    draw::spot::Target,
    input::Gesture,
    tool::Tool,
};

/// What Russian and French keyboards type with the keys that hotkeys are named after.
const OTHER_LAYOUTS: [(&str, &str); 2] =
    [("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"), ("&é\"'(è_çà", "123457890")];

/// The name by which scenes and tools know a key.
fn hotkey(code: KeyCode) -> String {
    match code {
        KeyCode::Char(' ') => "space".into(),
        KeyCode::Char('=') => "+".into(),
        KeyCode::Char(letter) => letter.to_lowercase().map(in_usual_layout).collect(),
        KeyCode::Enter => "enter".into(),
        other => other.to_string().to_lowercase(),
    }
}

fn in_usual_layout(letter: char) -> char {
    let mut pairs = OTHER_LAYOUTS.iter().flat_map(|(typed, usual)| typed.chars().zip(usual.chars()));
    pairs.find(|(typed, _)| *typed == letter).map_or(letter, |(_, usual)| usual)
}

impl Player {
    /// Sorts presses from releases and repeats.
    pub(super) fn key(&mut self, key: KeyEvent) {
        if key.kind == KeyEventKind::Release {
            self.grip.has_releases = true;
            self.repeats.release(key);
            return self.release(Some(key.code));
        }
        if self.grip.is_held_by(Some(key.code)) {
            return self.grip.renew();
        }
        if let Some(earlier) = self.repeats.interrupted_by(key) {
            self.press(earlier);
            self.lay_out();
        }
        if self.may_repeat(key) || self.repeats.admit(key, self.now_ms) {
            self.press(key);
        }
    }

    /// Whether a key only types, looks about, or works a control that is held.
    fn may_repeat(&self, KeyEvent { code, modifiers, .. }: KeyEvent) -> bool {
        use KeyCode::{BackTab, Backspace, Char, Down, Left, PageDown, PageUp, Right, Tab, Up};
        match (code, self.hotkey_widget(&hotkey(code))) {
            (Char(_), _) if self.attention.is_typing() => {
                // Control with Alt is how Windows reports AltGr, which types letters.
                modifiers.contains(KeyModifiers::CONTROL) == modifiers.contains(KeyModifiers::ALT)
            }
            (_, Some(widget)) => widget.release.is_some(),
            (Left | Right | Up | Down | Tab | BackTab | PageUp | PageDown | Backspace, _) => true,
            (code, _) => matches!(code, Char('[' | ']' | '+' | '=' | '-')),
        }
    }

    pub(super) fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) {
        let (control, alt) =
            (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
        self.intent.turn_from(Gesture::Key(code));
        match code {
            KeyCode::Char('c') if control => self.has_left = true,
            _ if !self.attention.fits => self.has_left |= code == KeyCode::Char('q'),
            KeyCode::Char('u') if control => self.attention.clear_text(),
            _ if control && !alt && hotkey(code) == "z" => self.use_tool(Tool::Undo),
            _ if control && !alt => {}
            _ if alt && !control => self.tool_key(code),
            KeyCode::Char(letter) if self.attention.is_typing() => self.attention.type_in(Some(letter)),
            KeyCode::Backspace => self.attention.type_in(None),
            _ => {
                self.notice = None;
                self.command_key(code);
            }
        }
    }

    fn command_key(&mut self, code: KeyCode) {
        let (name, focus, gesture) = (hotkey(code), self.attention.focus.clone(), Gesture::Key(code));
        let own =
            self.hotkey_widget(&name).filter(|_| code != KeyCode::Enter || !self.attention.takes_enter());
        if let Some(widget) = own {
            if self.means(gesture, &widget.key, Some(&widget)) {
                self.hold(&widget, Some(code));
                self.use_widget(&widget);
            }
            return;
        }
        let has_tempo = self.session.as_ref().is_some_and(|session| session.tempo().is_some());
        match code {
            KeyCode::Char(' ') if has_tempo && self.overlay.is_empty() && self.scene().dialog.is_empty() => {
                if self.means(gesture, &Tool::Pause.id(), None) {
                    self.use_tool(Tool::Pause);
                }
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                let Some(spot) = focus.filter(|spot| self.means(gesture, &spot.id, spot.widget())) else {
                    return;
                };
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
            KeyCode::Esc => self.escape(),
            _ if name == "i" => {
                focus.iter().flat_map(|spot| spot.widget()).for_each(|it| self.attention.select(it))
            }
            _ if self.attention.game_keys.contains(&name) => {}
            _ => self.tool_key(code),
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

    fn tool_key(&mut self, code: KeyCode) {
        let name = hotkey(code);
        if let Some((tool, ..)) = self.tools().into_iter().find(|(_, hotkey, _)| *hotkey == name)
            && self.means(Gesture::Key(code), &tool.id(), None)
        {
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
        let details = attention.subject.iter().filter(|_| attention.preview().is_none());
        let details = details.flat_map(|widget| &widget.detail);
        with_hotkey(details, hotkey).or_else(drawn).or_else(|| with_hotkey(in_reach(&scene), hotkey)).cloned()
    }
}
