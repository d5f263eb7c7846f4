//! Events as cues. Scenes arrive often enough to carry places, bars and statuses, so cues add only the blows.

use reliquary_combat::{Event as Combat, Slot};
use reliquary_effects::{Area, Target};
use reliquary_frontend_api::{Cue, Role, Show, Sound};
use reliquary_game_api::stagecraft::{cues, token_key};

use super::field::{ground_at, looks};
use crate::{
    content::Class,
    event::{Event, Happening},
    lane::{Body, HERO, Part},
    state::Ending,
    view::View,
};

/// Of a long advance, only the end is shown.
const LONGEST_MS: u32 = 1500;
const FLIGHT_MS: u32 = 170;
/// The most numbers that rise from monsters in one show. More could not be read.
const MOST_NUMBERS: usize = 16;
/// How long the last blow is left on screen before the reckoning.
const LAST_BLOW_MS: u32 = 1600;

struct Director<'a> {
    before: &'a View<'a>,
    after: &'a View<'a>,
    show: Show,
    numbers: usize,
}

pub(super) fn show(before: &View<'_>, events: &[Event], after: &View<'_>) -> Option<Show> {
    let tick_ms = after.content.tick_ms;
    let first = (before.run.tick + 1).max(after.run.tick.saturating_sub(LONGEST_MS / tick_ms));
    let mut director = Director { before, after, show: Show::default(), numbers: 0 };
    for event in events.iter().filter(|event| event.tick + 1 >= first) {
        director.stage(event.tick.saturating_sub(first) * tick_ms, &event.what);
    }
    Some(director.show).filter(|show| !show.cues.is_empty())
}

impl Director<'_> {
    fn body(&self, who: Slot) -> Option<Body> {
        self.after.lane.get(who).or(self.before.lane.get(who)).copied()
    }

    fn add(&mut self, at: u32, cues: impl IntoIterator<Item = Cue>) {
        cues.into_iter().for_each(|cue| self.show.add(at, cue));
    }

    fn stage(&mut self, at: u32, what: &Happening) {
        let content = self.after.content;
        let word = |who: Slot, text: String, role| Cue::Word { token: token_key(who), text, role };
        let sound = |sound| Cue::Sound { sound };
        let banner = |text: &str, caption: &str, role| Cue::Banner {
            text: text.into(),
            caption: caption.into(),
            role,
        };
        match what {
            Happening::Combat(event) => self.stage_blow(at, event),
            Happening::PhaseOpened { phase, .. } => {
                let phase = &content.phases[*phase];
                self.add(
                    at,
                    [banner(
                        &phase.name,
                        &phase.caption,
                        if phase.alarm { Role::Bad } else { Role::Primary },
                    )],
                );
                self.add(at, phase.alarm.then(|| sound(Sound::Alarm)));
            }
            Happening::Spawned { monster, .. } if content.monsters[*monster].class == Class::Elite => {
                self.add(at, [sound(Sound::Alarm)]);
            }
            Happening::Paid { who, gold } => self.add(at, [word(*who, format!("+{gold}"), Role::Money)]),
            Happening::GroundStruck { ground, x, hostile } => {
                let ground = &content.grounds[*ground];
                let role = if *hostile {
                    Role::Bad
                } else if ground.helps {
                    Role::Good
                } else {
                    Role::Magic
                };
                self.add(
                    at,
                    [Cue::Burst { points: vec![ground_at(*x)], radius: ground.radius.to_f64() as f32, role }],
                );
            }
            Happening::Interrupted { who, .. } => {
                self.add(at, [word(*who, "Interrupted".into(), Role::Good)])
            }
            Happening::Offered { .. } => self.add(at, [sound(Sound::Shuffle)]),
            Happening::Kept { rank, .. } => {
                self.add(at, [sound(if *rank > 1 { Sound::Upgrade } else { Sound::Place })])
            }
            Happening::Levelled { level } => {
                self.add(at, [sound(Sound::Upgrade), word(HERO, format!("Level {level}"), Role::Experience)]);
                self.add(at, self.burst_around(HERO, 1.2, Role::Experience));
            }
            Happening::Ended { ending } => {
                self.show.length_ms = at + LAST_BLOW_MS;
                match ending {
                    Ending::Won => self.add(at, [banner("Victory", "", Role::Good), sound(Sound::Victory)]),
                    _ => self.add(at, [banner("Defeat", "", Role::Bad), sound(Sound::Defeat)]),
                }
            }
            _ => {}
        }
    }

    fn burst_around(&self, who: Slot, radius: f32, role: Role) -> Option<Cue> {
        Some(Cue::Burst { points: vec![ground_at(self.body(who)?.x)], radius, role })
    }

    fn stage_blow(&mut self, at: u32, event: &Combat) {
        let content = self.after.content;
        match event {
            Combat::Attacked { source, target } => {
                let Some(body) = self.body(*source) else { return };
                let (from, target) = (token_key(*source), token_key(*target));
                let role = if body.part == Part::Monster { Role::Enemy } else { Role::Ally };
                let cue = match looks(content, &body) {
                    (.., None) => Cue::Strike { token: from, target },
                    (.., art) => Cue::Projectile { from, target, ms: FLIGHT_MS, role, art: art.cloned() },
                };
                self.show.add(at, cue);
            }
            Combat::Cast { source, cause } => {
                let card = cause.id.strip_prefix("card.").and_then(|id| content.cards.get(id.parse().ok()?));
                let art = card.map(|card| card.art.clone());
                self.show.add(at, Cue::Cast { token: token_key(*source), name: cause.name.clone(), art });
            }
            Combat::Reached { source, cause, area, targets } if !cause.id.starts_with("ground.") => {
                self.stage_reach(at, *source, &cause.id, *area, targets);
            }
            Combat::Summoned { who, .. } | Combat::Revived { who, .. } => {
                self.add(at, self.burst_around(*who, 0.6, Role::Epic));
            }
            Combat::StatusApplied { .. } | Combat::StatusEnded { .. } | Combat::BarsChanged { .. } => {}
            // The run's own phase announces a boss as it comes in.
            Combat::PhaseBegan { who, .. } if self.before.lane.get(*who).is_none() => {}
            Combat::Damaged { target, .. }
            | Combat::Healed { target, .. }
            | Combat::Shielded { target, .. } => {
                self.numbers += usize::from(*target != HERO);
                if *target == HERO || self.numbers <= MOST_NUMBERS {
                    let numbers = cues(event).into_iter().filter(|cue| matches!(cue, Cue::Number { .. }));
                    self.add(at + FLIGHT_MS / 2, numbers);
                }
            }
            _ => self.add(at, cues(event)),
        }
    }

    /// Shows the shape of a skill or a reaction.
    fn stage_reach(&mut self, at: u32, source: Slot, cause: &str, area: Option<Area>, targets: &[Slot]) {
        let (Some(caster), Some(&first)) = (self.body(source), targets.first()) else { return };
        let role = match caster.part {
            Part::Monster if first == HERO => return,
            Part::Monster => Role::Good,
            _ if cause.starts_with("hero.") && area.is_none() => return,
            _ => Role::Magic,
        };
        let beam = |from: Slot, to: Slot| Cue::Beam { from: token_key(from), target: token_key(to), role };
        let gap = |who: &&Slot| self.body(**who).map_or(0, |body| (body.x - caster.x).abs());
        let card = cause.strip_prefix("card.").and_then(|id| self.after.content.cards.get(id.parse().ok()?));
        let action = card.and_then(|card| card.action());
        let all_round =
            action.and_then(|action| action.within.filter(|_| action.target == Target::AllEnemies));
        let cues = match (area, all_round) {
            (_, Some(paces)) => Vec::from_iter(self.burst_around(source, paces as f32, role)),
            (Some(Area::Circle(paces)), _) => Vec::from_iter(self.burst_around(first, paces.into(), role)),
            (Some(Area::Line(_)), _) => vec![beam(source, *targets.iter().max_by_key(gap).unwrap_or(&first))],
            (Some(Area::Cone(paces)), _) => {
                Vec::from_iter(self.burst_around(first, f32::from(paces) / 2.0, Role::Physical))
            }
            (Some(Area::Chain(_)), _) => {
                let opening = action.map(|_| beam(source, first));
                opening.into_iter().chain(targets.windows(2).map(|pair| beam(pair[0], pair[1]))).collect()
            }
            _ => targets.iter().filter(|&&who| who != source).take(4).map(|&who| beam(source, who)).collect(),
        };
        self.add(at, cues);
    }
}
