//! What happened, as timed cues to animate.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{Point, Role, Scene, Token, Vitals, Widget};

/// An animation of what a command caused. The result is already saved, so it may be skipped at any time.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct Show {
    /// The scene to play it on, with controls for speed, pause and skip. Without one, it plays on the scene that
    /// is on screen.
    pub scene: Option<Box<Scene>>,
    /// The cues, in order of time. Those that name an absent token are passed over.
    pub cues: Vec<TimedCue>,
    /// How long the next scene waits for it, in milliseconds. At 0 the cues play on the next scene.
    pub length_ms: u32,
}

impl Show {
    /// Adds a cue at `at_ms` from the start.
    pub fn add(&mut self, at_ms: u32, cue: Cue) {
        let place = self.cues.partition_point(|earlier| earlier.at_ms <= at_ms);
        self.cues.insert(place, TimedCue { at_ms, cue });
    }
}

/// A cue and its moment.
#[derive(Debug, Clone, PartialEq, Serialize, TS, JsonSchema)]
pub struct TimedCue {
    /// Milliseconds from the start of the show, at normal speed.
    pub at_ms: u32,
    /// What happens then.
    pub cue: Cue,
}

/// One thing to animate. `token`, `target` and `from` are keys of tokens.
#[derive(Debug, Clone, PartialEq, Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cue {
    /// A token travels to `to` in `ms`.
    Move { token: String, to: Point, ms: u32, motion: Motion },
    /// A token lunges at another.
    Strike { token: String, target: String },
    /// Something flies between two tokens in `ms`: the `art` if given, else a bolt in the role's colour.
    Projectile { from: String, target: String, ms: u32, role: Role, art: Option<String> },
    /// A ray joins two tokens for a moment.
    Beam { from: String, target: String, role: Role },
    /// A token flares as it uses the named skill.
    Cast { token: String, name: String, art: Option<String> },
    /// The ground flashes around each point.
    Burst { points: Vec<Point>, radius: f32, role: Role },
    /// An amount rises from a token. Damage roles also flash it, and a `big` one is a critical hit.
    Number { token: String, amount: f64, role: Role, big: bool },
    /// A word rises from a token.
    Word { token: String, text: String, role: Role },
    /// A token's bars change.
    Vitals { token: String, vitals: Vitals },
    /// A status icon appears on a token, in place of any with the same key.
    Status { token: String, status: Box<Widget> },
    /// The status icon with this key goes.
    StatusEnd { token: String, key: String },
    /// A token falls.
    Death { token: String },
    /// A fallen token rises at `at`.
    Revive { token: String, at: Point },
    /// A new token appears, in place of any with the same key.
    Spawn { token: Box<Token> },
    /// A headline crosses the stage.
    Banner { text: String, caption: String, role: Role },
    /// A sound plays. Hits, casts and deaths make their own.
    Sound { sound: Sound },
}

/// How a token travels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    /// On foot.
    Walk,
    /// Through the air, by choice or by force.
    Leap,
}

/// A short synthesised sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    /// Something is bought or sold.
    Coin,
    /// Cards are dealt.
    Shuffle,
    /// Something is put down or put on.
    Place,
    /// Something merges, is crafted or gains a level.
    Upgrade,
    /// A fight is won.
    Victory,
    /// A fight is lost.
    Defeat,
    /// Danger is near.
    Alarm,
}
