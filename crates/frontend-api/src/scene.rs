//! A whole screen as plain data.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Show, Stage, Widget};

/// Everything on screen. Regions left empty take no room.
///
/// Each frontend adds its own controls for what all games share: home, new run, seed, codex, undo, hint,
/// autoplay, help, settings, sound and speed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct Scene {
    /// What this screen is called.
    pub title: String,
    /// Its colours and backdrop.
    pub theme: Theme,
    /// A slim row above the stage.
    pub top: Vec<Widget>,
    /// A column to the left of the stage.
    pub left: Vec<Widget>,
    /// The middle, which gets all remaining room.
    pub stage: Stage,
    /// A column to the right of the stage.
    pub right: Vec<Widget>,
    /// A row under the stage.
    pub bottom: Vec<Widget>,
    /// A modal column over everything else.
    pub dialog: Vec<Widget>,
    /// Steps of a guide, shown one by one the first time that each key is met, and again in the help. The key
    /// `guide-shop` points at the widget, or else the region, called `shop`.
    pub guide: Vec<Widget>,
    /// Present while time passes: the frontend then sends `advance` at this rate.
    pub clock: Option<Clock>,
}

/// A game's look.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The page behind everything, as six hex digits.
    #[serde(deserialize_with = "colour")]
    pub background: String,
    /// Panels, as six hex digits.
    #[serde(deserialize_with = "colour")]
    pub panel: String,
    /// Highlights and the main button, as six hex digits.
    #[serde(deserialize_with = "colour")]
    pub accent: String,
    /// The art recipe of the stage's backdrop.
    pub art: String,
}

/// Frontends write these into styles, so nothing but a colour may pass.
fn colour<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    let digits = text.strip_prefix('#').unwrap_or(&text);
    if digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(digits.into());
    }
    Err(serde::de::Error::custom(format_args!(
        "`{text}` is not a colour: use six hex digits, such as \"e4572e\""
    )))
}

/// How a real-time game wants to be advanced.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct Clock {
    /// Milliseconds in one tick at normal speed.
    pub tick_ms: u32,
    /// Whether the player may choose 2× and 4×. Pausing is always offered.
    pub speeds: bool,
}

impl Clock {
    /// A clock with ticks of this length.
    pub fn new(tick_ms: u32, speeds: bool) -> Self {
        Self { tick_ms, speeds }
    }
}

/// A screen beside the run, such as a codex or a replay. Looking at it changes nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct Page {
    /// What to animate first.
    pub show: Option<Show>,
    /// What to draw. Without one, the frontend returns to where it was when the show ends.
    pub scene: Option<Scene>,
    /// What a [`Kind::Later`](crate::Kind::Later) widget is filled with.
    pub widgets: Vec<Widget>,
}

impl From<Scene> for Page {
    fn from(scene: Scene) -> Self {
        Self { scene: Some(scene), ..Self::default() }
    }
}

impl From<Show> for Page {
    fn from(show: Show) -> Self {
        Self { show: Some(show), ..Self::default() }
    }
}

impl From<Vec<Widget>> for Page {
    fn from(widgets: Vec<Widget>) -> Self {
        Self { widgets, ..Self::default() }
    }
}

impl Scene {
    /// A scene with nothing but a stage.
    pub fn new(title: impl Into<String>, theme: &Theme, stage: Stage) -> Self {
        Self { title: title.into(), theme: theme.clone(), stage, ..Self::default() }
    }

    /// Calls `visit` on every widget, however deeply it is nested.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Widget)) {
        let regions = [&self.top, &self.left, &self.right, &self.bottom, &self.dialog, &self.guide];
        regions.into_iter().flatten().chain(self.stage.widgets()).for_each(|widget| widget.walk(visit));
    }
}
