//! Turns the events of one command into an animation.

use reliquary_combat::{Cause, Event as Combat, Slot};
use reliquary_frontend_api::{Cue, Role, Show, Sound};
use reliquary_game_api::stagecraft::{self, damage_role, token_key};
use reliquary_pack::Id;

use super::{codex::move_role, fight::place};
use crate::{
    content::{Content, Move},
    rules::{Event, fight::HERO},
};

/// From a move's name to its launch.
const WIND_UP_MS: u32 = 200;
const LUNGE_MS: u32 = 110;
const FLIGHT_MS: u32 = 240;
/// Between two numbers.
const BEAT_MS: u32 = 170;
/// Between two turns.
const BREATH_MS: u32 = 280;
const FALL_MS: u32 = 750;
/// A blow of this share of max HP, in percent, is drawn as a heavy one.
const HEAVY_PERCENT: i64 = 25;
const BURST_RADIUS: f32 = 0.9;

struct Director<'a> {
    content: &'a Content,
    show: Show,
    now: u32,
}

/// A round plays on the scene that is on screen. Anything else plays on the scene that it leads to.
pub(super) fn show(content: &Content, was_fighting: bool, events: &[Event]) -> Option<Show> {
    let mut director = Director { content, show: Show::default(), now: 0 };
    for event in events {
        match event {
            Event::Combat(event) if was_fighting => director.combat(event),
            _ => director.other(event, was_fighting),
        }
    }
    director.show.length_ms = if was_fighting { director.now + BEAT_MS } else { 0 };
    Some(director.show).filter(|show| !show.cues.is_empty())
}

/// The id of the content behind a cause, if it is of the sort that `prefix` marks.
fn named(cause: &Cause, prefix: &str) -> Option<Id> {
    cause.id.strip_prefix(prefix)?.parse().ok()
}

impl<'a> Director<'a> {
    fn cue(&mut self, cue: Cue, pause_ms: u32) {
        self.show.add(self.now, cue);
        self.now += pause_ms;
    }

    fn word(&mut self, who: Slot, text: String, role: Role) {
        self.cue(Cue::Word { token: token_key(who), text, role }, BEAT_MS);
    }

    fn breathe(&mut self) {
        self.now += if self.now > 0 { BREATH_MS } else { 0 };
    }

    fn other(&mut self, event: &Event, was_fighting: bool) {
        let content = self.content;
        let sound = match event {
            Event::RealmEntered { realm } => {
                let text = content.land(*realm).name.clone();
                let caption = format!("Realm {realm}");
                return self.cue(Cue::Banner { text, caption, role: Role::Primary }, 0);
            }
            Event::FightBegan { monster, level, .. } if content.monsters[*monster].is_boss => {
                let text = content.monsters[*monster].name.clone();
                let caption = format!("Boss, level {level}");
                self.cue(Cue::Banner { text, caption, role: Role::Enemy }, 0);
                Sound::Alarm
            }
            Event::HpPaid { who, hp } => return self.word(*who, format!("−{hp} HP"), Role::Bad),
            Event::TurnLost { who } => {
                self.breathe();
                return self.word(*who, "Stunned".into(), Role::Warning);
            }
            Event::Collapsed => return self.cue(Cue::Death { token: token_key(HERO) }, FALL_MS),
            Event::FightEnded { won: true } => Sound::Victory,
            Event::FightEnded { won: false } => Sound::Defeat,
            Event::StatsChanged { .. } if !was_fighting => Sound::Upgrade,
            Event::Bought { .. } | Event::Sold { .. } => Sound::Coin,
            Event::ItemEquipped { .. } | Event::MoveEquipped { equipped: true, .. } => Sound::Place,
            _ => return,
        };
        self.cue(Cue::Sound { sound }, 0);
    }

    fn spec(&self, cause: &Cause) -> Option<&'a Move> {
        self.content.moves.get(named(cause, "move.")?)
    }

    fn combat(&mut self, event: &Combat) {
        match event {
            Combat::Cast { source, cause } => {
                self.breathe();
                let art = self.spec(cause).map(|spec| spec.art.clone());
                self.cue(Cue::Cast { token: token_key(*source), name: cause.name.clone(), art }, WIND_UP_MS);
            }
            Combat::Reached { source, cause, targets, .. } => {
                for target in targets.iter().filter(|target| *target != source) {
                    self.launch(*source, *target, cause);
                }
            }
            Combat::Damaged { source, target, cause, kind, amount, critical, bars, .. } => {
                let role = damage_role(*kind);
                let big = *critical || amount.saturating_mul(100) / bars.max_hp >= HEAVY_PERCENT;
                self.lead_up_to_damage(*source, *target, cause);
                if big {
                    self.cue(Cue::Burst { points: vec![place(*target)], radius: BURST_RADIUS, role }, 0);
                }
                self.cue(Cue::Vitals { token: token_key(*target), vitals: stagecraft::vitals(*bars) }, 0);
                self.cue(
                    Cue::Number { token: token_key(*target), amount: *amount as f64, role, big },
                    BEAT_MS,
                );
            }
            Combat::StatusDelayed { target, status, .. } => {
                self.word(*target, format!("Soon {}", status.name), Role::Muted);
            }
            Combat::StatusApplied { target, status, .. } => {
                self.usual_cues(event);
                self.word(*target, status.name.clone(), if status.harmful { Role::Bad } else { Role::Good });
            }
            _ => {
                self.usual_cues(event);
                self.now += match event {
                    Combat::Died { .. } | Combat::PhaseBegan { .. } => FALL_MS,
                    Combat::Healed { .. } | Combat::Shielded { .. } | Combat::Dodged { .. } => BEAT_MS,
                    _ => 0,
                };
            }
        }
    }

    fn usual_cues(&mut self, event: &Combat) {
        for cue in stagecraft::cues(event) {
            self.cue(cue, 0);
        }
    }

    /// A blow lunges, a spell has already flown, and what comes from no move waits a beat.
    fn lead_up_to_damage(&mut self, source: Slot, target: Slot, cause: &Cause) {
        match self.spec(cause) {
            Some(spec) if spec.is_spell => {}
            Some(_) => {
                self.cue(Cue::Strike { token: token_key(source), target: token_key(target) }, LUNGE_MS)
            }
            None => self.now += BEAT_MS,
        }
    }

    /// Sends a spell, a curse or a thrown thing across. Blows lunge as they land instead.
    fn launch(&mut self, source: Slot, target: Slot, cause: &Cause) {
        let item = named(cause, "item.").and_then(|id| self.content.items.get(id));
        let (art, role) = match (self.spec(cause), item) {
            (Some(spec), _) if move_role(spec) != Role::Physical => (&spec.art, move_role(spec)),
            (_, Some(item)) if item.slot().is_none() => (&item.art, Role::Pure),
            _ => return,
        };
        let from = token_key(source);
        let target = token_key(target);
        let art = Some(art.clone());
        self.cue(Cue::Projectile { from, target, ms: FLIGHT_MS, role, art }, FLIGHT_MS);
    }
}
