//! Turns events into animations and sounds.

use reliquary_combat::{Event as Combat, Slot};
use reliquary_effects::DamageKind;
use reliquary_frontend_api::{Cue, Role, Show, Sound};
use reliquary_game_api::stagecraft::{self, damage_role, token_key};

use super::field::position;
use crate::{
    content::Content,
    delve::{Scan, Survey},
    event::Event,
    view::View,
};

/// The time between the blows of one tick, so that a double strike is seen as two.
const BEAT_MS: u32 = 70;
/// The time that a lunge or a spell takes to land.
const FLIGHT_MS: u32 = 110;

pub(super) fn show(view: &View<'_>, events: &[Event]) -> Show {
    let (mut show, mut now) = (Show::default(), 0);
    for event in events {
        match view.scan() {
            Some(scan) => in_gate(&mut show, &mut now, scan, event),
            None => sound(event).into_iter().for_each(|sound| show.add(0, Cue::Sound { sound })),
        }
    }
    show.cues.dedup_by(|a, b| a == b && matches!(a.cue, Cue::Sound { .. }));
    show
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Crafted { .. } | Event::LevelGained { .. } | Event::QuestFinished { .. } => Sound::Upgrade,
        Event::Equipped { .. } | Event::QuestAccepted { .. } => Sound::Place,
        Event::Sold { .. } | Event::Looted { .. } => Sound::Coin,
        _ => return None,
    })
}

fn in_gate(show: &mut Show, now: &mut u32, scan: Scan<'_>, event: &Event) {
    let (content, bout) = (scan.content, scan.bout());
    let word = |who: &Slot, text: &str, role| Cue::Word { token: token_key(*who), text: text.into(), role };
    let banner =
        |text: &str, caption: &str, role| Cue::Banner { text: text.into(), caption: caption.into(), role };
    let burst = |who: &Slot, radius, role| Cue::Burst {
        points: Vec::from_iter(bout.get(*who).map(|seat| position(scan, seat))),
        radius,
        role,
    };
    let cues = match event {
        Event::Combat(Combat::Damaged { source, target, cause, kind, critical, .. }) => {
            let is_lingering = cause.id.starts_with("status.");
            if !is_lingering {
                show.add(*now, delivery(content, *source, *target, &cause.id, *kind));
            }
            if *critical {
                show.add(*now + FLIGHT_MS, burst(target, 0.7, damage_role(*kind)));
            }
            landing(event)
        }
        Event::Combat(Combat::Healed { source, target, .. }) if source != target => {
            show.add(
                *now,
                Cue::Beam { from: token_key(*source), target: token_key(*target), role: Role::Health },
            );
            landing(event)
        }
        Event::Combat(Combat::Dodged { source, target }) => {
            show.add(*now, Cue::Strike { token: token_key(*source), target: token_key(*target) });
            landing(event)
        }
        Event::Combat(Combat::Cast { source, cause }) => {
            // A monster's move has been on show under it all along.
            let cast = Cue::Cast { token: token_key(*source), name: cause.name.clone(), art: None };
            return bout.hunter(*source).into_iter().for_each(|_| show.add(*now, cast.clone()));
        }
        Event::Combat(Combat::Summoned { who, .. }) => vec![burst(who, 0.9, Role::Epic)],
        Event::Combat(Combat::Revived { who, .. }) => {
            vec![burst(who, 0.9, Role::Health), word(who, "Revived", Role::Good)]
        }
        Event::Combat(Combat::Died { who, .. }) => vec![burst(who, 0.6, Role::Muted)],
        Event::Combat(_) => landing(event),
        Event::WaveBegan { wave } if *wave == content.gates[bout.gate].last_wave() => {
            let boss = &content.monsters[content.gates[bout.gate].boss];
            vec![banner(&boss.name, "Boss", Role::Enemy), Cue::Sound { sound: Sound::Alarm }]
        }
        Event::WaveBegan { wave } => vec![banner(&format!("Wave {wave}"), "", Role::Plain)],
        Event::WindowOpened { .. } => vec![Cue::Sound { sound: Sound::Place }],
        Event::Interrupted { target, .. } => {
            vec![word(target, "Interrupted", Role::Gold), burst(target, 0.9, Role::Gold)]
        }
        Event::Extraction { source, target, success, .. } => {
            let (text, role) =
                if *success { ("Shadow taken", Role::Epic) } else { ("It resists", Role::Muted) };
            vec![
                Cue::Beam { from: token_key(*target), target: token_key(*source), role },
                word(target, text, role),
            ]
        }
        Event::WaveCleared { boss: true } => {
            vec![banner("Gate cleared", "", Role::Good), Cue::Sound { sound: Sound::Victory }]
        }
        Event::Defeated { timed_out } => {
            let caption = if *timed_out { "The gate has closed" } else { "" };
            vec![banner("Defeated", caption, Role::Bad), Cue::Sound { sound: Sound::Defeat }]
        }
        _ => Vec::new(),
    };
    let is_blow = cues.iter().any(|cue| matches!(cue, Cue::Number { .. }));
    cues.into_iter().for_each(|cue| show.add(*now + FLIGHT_MS, cue));
    *now = (*now + BEAT_MS * u32::from(is_blow)).min(5 * BEAT_MS);
}

/// The numbers and words of an event. Bars and statuses need no cues, since the next scene has them.
fn landing(event: &Event) -> Vec<Cue> {
    let Event::Combat(event) = event else { return Vec::new() };
    let mut cues = stagecraft::cues(event);
    cues.retain(|cue| matches!(cue, Cue::Number { .. } | Cue::Word { .. } | Cue::Banner { .. }));
    cues
}

/// A lunge for a weapon, and the skill's own icon in flight for a spell.
fn delivery(content: &Content, source: Slot, target: Slot, cause: &str, kind: DamageKind) -> Cue {
    let (from, target) = (token_key(source), token_key(target));
    if kind != DamageKind::Magic {
        return Cue::Strike { token: from, target };
    }
    let art = cause.split_once('.').and_then(|(sort, id)| match (sort, id.parse().ok()?) {
        ("move", id) => content.moves.get(id).map(|deed| deed.art.clone()),
        (_, id) => content.skills.get(id).map(|skill| skill.art.clone()),
    });
    Cue::Projectile { from, target, ms: FLIGHT_MS + BEAT_MS, role: Role::Magic, art }
}
