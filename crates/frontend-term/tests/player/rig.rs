//! A host that shows one scene, and notes the commands that it is sent.

use std::sync::{Arc, Mutex};

use ratatui::{
    buffer::Buffer,
    crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind},
    layout::Rect,
};
use reliquary_frontend_api::{
    Action, GameInfo, Home, Host, HostError, NewRun, Page, Reply, Run, RunSummary, Scene, Screen, Show,
    Stage, Theme, Widget,
};
use reliquary_frontend_term::Player;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// Changes the scene in answer to a command.
type Script = fn(&mut Scene, &Value);

#[derive(Clone)]
struct Fixed {
    scene: Scene,
    script: Script,
    show: Option<Show>,
    sent: Arc<Mutex<Vec<Value>>>,
}

fn absent<T>() -> Result<T, HostError> {
    Err(HostError::NotFound("There is no such thing.".into()))
}

impl Host for Fixed {
    fn home(&self) -> Result<Home, HostError> {
        let (mut home, mut game) = (Home::default(), GameInfo::default());
        game.id = "toy".into();
        home.games.push(game);
        Ok(home)
    }

    fn start(&self, _: &NewRun) -> Result<Box<dyn Run>, HostError> {
        Ok(Box::new(self.clone()))
    }

    fn open(&self, _: &str) -> Result<Box<dyn Run>, HostError> {
        Ok(Box::new(self.clone()))
    }

    fn delete(&self, _: &str) -> Result<(), HostError> {
        absent()
    }

    fn export(&self, _: &str) -> Result<String, HostError> {
        absent()
    }

    fn import(&self, _: &[u8]) -> Result<RunSummary, HostError> {
        absent()
    }

    fn draw(&self, _: &str) -> Result<String, HostError> {
        absent()
    }
}

impl Run for Fixed {
    fn summary(&self) -> RunSummary {
        RunSummary::default()
    }

    fn send(&mut self, _: Option<&Value>) -> Result<Reply, HostError> {
        absent()
    }

    fn act(&mut self, command: Option<&Value>) -> Result<Screen, HostError> {
        let mut screen = Screen::default();
        match command {
            Some(command) if command["do"] == "hint" => {
                screen.hint = Some((json!({ "do": "wave" }), "Wave.".into()))
            }
            Some(command) if command["do"] == "fail" => {
                return Err(HostError::Storage("The disk is full.".into()));
            }
            Some(command) if command["do"] == "panic" => panic!("The toy broke."),
            Some(command) => {
                self.sent.lock().unwrap().push(command.clone());
                (self.script)(&mut self.scene, command);
                screen.show = self.show.clone();
                screen.undo = (command["do"] == "sell").then(|| "Sell Pawn.".into());
            }
            None => {}
        }
        screen.scene = self.scene.clone();
        Ok(screen)
    }

    fn page(&self, request: &Value) -> Result<Page, HostError> {
        Ok(vec![Widget::text(format!("Page {}", request["page"]))].into())
    }

    fn answer(&self, _: &str) -> Result<Value, HostError> {
        absent()
    }
}

pub(crate) struct Rig {
    pub(crate) player: Player,
    pub(crate) size: (u16, u16),
    sent: Arc<Mutex<Vec<Value>>>,
}

pub(crate) fn button(name: &str) -> Widget {
    Widget::button(name, name).action(Action::send(json!({ "do": name })))
}

pub(crate) fn scene(stage: Stage) -> Scene {
    Scene::new("Toy", &Theme::default(), stage)
}

pub(crate) fn panel(widgets: impl IntoIterator<Item = Widget>) -> Scene {
    scene(Stage::Panel { widgets: widgets.into_iter().collect() })
}

/// Answers every command with the same scene.
#[cfg(target_os = "linux")]
pub(crate) fn host(scene: Scene) -> Arc<dyn Host> {
    Arc::new(Fixed { scene, script: |_, _| {}, show: None, sent: Arc::default() })
}

impl Rig {
    /// Every command is answered with the same scene, after `show`.
    pub(crate) fn new(scene: Scene, show: Option<Show>) -> Self {
        Self::scripted(scene, show, |_, _| {})
    }

    /// Every command is answered with the scene as `script` leaves it.
    pub(crate) fn scripted(scene: Scene, show: Option<Show>, script: Script) -> Self {
        let host = Fixed { scene, script, show, sent: Arc::default() };
        let sent = host.sent.clone();
        Self { player: Player::new(Arc::new(host), "toy", Some(1), None).unwrap(), size: (100, 30), sent }
    }

    pub(crate) fn screen(&mut self) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.player.draw(&mut buffer);
        let lines = buffer.content.chunks(self.size.0.max(1).into()).map(|cells| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                line += if line.width() <= column { cell.symbol() } else { "" };
            }
            format!("{}\n", line.trim_end())
        });
        lines.collect()
    }

    pub(crate) fn press(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        keys.into_iter().for_each(|key| self.player.handle(&Event::Key(KeyEvent::from(key))));
    }

    /// Presses each key after a look at the screen.
    pub(crate) fn press_slowly(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        for key in keys {
            self.wait(1200);
            self.press([key]);
        }
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.press(text.chars().map(KeyCode::Char));
    }

    /// Does something with the mouse on the first place that shows these words.
    pub(crate) fn mouse(&mut self, kind: MouseEventKind, words: &str) {
        let screen = self.screen();
        let place =
            screen.lines().zip(0..).find_map(|(line, row)| Some((line.split_once(words)?.0.width(), row)));
        let (column, row) = place.unwrap_or_else(|| panic!("no {words} in\n{screen}"));
        self.player.handle(&Event::Mouse(MouseEvent {
            kind,
            column: column as u16,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    pub(crate) fn wait(&mut self, ms: u32) {
        self.screen();
        for _ in 0..ms / 20 {
            self.player.pass(20);
        }
    }

    /// The names of the commands sent since the last call, without the passing of time.
    pub(crate) fn commands(&self) -> Vec<Value> {
        self.sent().iter().map(|command| command["do"].clone()).filter(|name| name != "advance").collect()
    }

    /// The commands sent since the last call.
    pub(crate) fn sent(&self) -> Vec<Value> {
        std::mem::take(&mut self.sent.lock().unwrap())
    }
}
