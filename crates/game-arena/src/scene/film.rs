//! Events as cues: whole fights, and the small flourishes of the table.

use std::collections::BTreeMap;

use reliquary_combat::{self as combat, Side, Slot, Spot};
use reliquary_effects::{Area, Fixed};
use reliquary_frontend_api::{Cue, Motion, Role, Show, Sound, Stage, Token, Widget};
use reliquary_game_api::stagecraft::{self, token_key};
use reliquary_rng::Stream;

use super::{board, frame, freeze, panels, words};
use crate::{
    content::Content,
    fight::{Lineup, Muster, TICK_MS, Verdict},
    run::{Event, Note, Rank, View},
};

/// A pause before the first move.
const OPENING_MS: u32 = 500;
/// Swings and missiles start this long before they land.
const FLIGHT_MS: u32 = 200;
const CLOSING_MS: u32 = 1300;

pub(super) fn of_events(before: View<'_>, events: &[Event], after: View<'_>) -> Option<Show> {
    let mut show = Show::default();
    for event in events {
        let Event::Table(note) = event else { continue };
        let word = |id: &u32, text: String| Cue::Word { token: format!("unit-{id}"), text, role: Role::Gold };
        let sound = match note {
            Note::FightBegan { .. } => {
                let last = after.table.last.as_ref()?;
                return Some(replay(
                    before,
                    &last.lineup,
                    last.dice.clone(),
                    &words::spoils(after.content, last),
                ));
            }
            Note::Merged { id, star, .. } => {
                show.add(0, word(id, "★".repeat((*star).into())));
                Sound::Upgrade
            }
            Note::Bought { .. } | Note::Sold { .. } | Note::XpGained { .. } => Sound::Coin,
            Note::Rerolled => Sound::Shuffle,
            Note::Combined { .. } | Note::LevelReached { .. } | Note::RelicChosen { .. } => Sound::Upgrade,
            _ => Sound::Place,
        };
        show.add(0, Cue::Sound { sound });
    }
    (!show.cues.is_empty()).then_some(show)
}

/// A whole fight, in the frame of `view`. `spoils` goes under the closing banner.
pub(super) fn replay(view: View<'_>, lineup: &Lineup, dice: Stream, spoils: &str) -> Show {
    let content = view.content;
    let muster = Muster::new(content, lineup);
    let (log, verdict) = muster.record(dice);
    let mut field = board::empty(content, |widget, _| widget);
    field.tokens = board::fighters(&muster);
    field.tokens.extend(board::onlookers(view, &muster));
    let mut scene = frame(view, &muster, Stage::Field(field));
    scene.right = vec![panels::inspector(Some(panels::opponents(content, lineup)))];
    scene.guide = words::guide(view);
    for region in [&mut scene.left, &mut scene.bottom] {
        freeze(region, "The fight is on.");
    }

    let mut film = Film { content, show: Show::default(), spots: BTreeMap::new() };
    for (entrant, slot) in muster.entrants().zip(0..) {
        film.spots.insert(
            Slot(slot),
            (Spot { x: entrant.cell.x.into(), y: entrant.cell.y.into() }, entrant.recruit.side),
        );
    }
    if let Some(boss) = lineup.enemies.iter().find(|enemy| enemy.rank == Rank::Boss) {
        let (text, caption) =
            (content.monsters[boss.monster].name.clone(), format!("Round {}", lineup.round));
        film.show.add(0, Cue::Banner { text, caption, role: Role::Enemy });
        film.show.add(0, Cue::Sound { sound: Sound::Alarm });
    }
    let moment = |tick| OPENING_MS + tick * TICK_MS;
    log.iter().for_each(|(tick, event)| film.add(moment(*tick), event));
    let ramp = content.rules.fight.ramp_from.ticks(TICK_MS);
    if verdict.ticks > ramp && content.rules.fight.ramp_per_second > Fixed::ZERO {
        let (text, caption) = ("Overtime".into(), "All damage rises with each second".into());
        film.show.add(moment(ramp), Cue::Banner { text, caption, role: Role::Warning });
    }

    let (text, role, sound) = match verdict {
        Verdict { won: true, .. } => ("Victory", Role::Good, Sound::Victory),
        Verdict { timed_out: true, .. } => ("Out of time", Role::Bad, Sound::Defeat),
        _ => ("Defeat", Role::Bad, Sound::Defeat),
    };
    let (mut show, end) = (film.show, moment(verdict.ticks) + 2 * FLIGHT_MS);
    show.add(end, Cue::Banner { text: text.into(), caption: spoils.into(), role });
    show.add(end, Cue::Sound { sound });
    (show.scene, show.length_ms) = (Some(Box::new(scene)), end + CLOSING_MS);
    show
}

struct Film<'a> {
    content: &'a Content,
    show: Show,
    spots: BTreeMap<Slot, (Spot, Side)>,
}

impl Film<'_> {
    fn add(&mut self, start: u32, event: &combat::Event) {
        use combat::Event::{Attacked, Cast, Moved, Reached, Revived, Summoned};
        let lands = start + FLIGHT_MS;
        let point = |spot: &Spot| board::point(spot.x, spot.y);
        match event {
            Attacked { source, target } => {
                let ((from, side), (to, _)) = (self.spots[source], self.spots[target]);
                let (token, target) = (token_key(*source), token_key(*target));
                let role = if side == Side::Player { Role::Ally } else { Role::Enemy };
                let cue = match from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) {
                    ..=1 => Cue::Strike { token, target },
                    _ => Cue::Projectile { from: token, target, ms: FLIGHT_MS, role, art: None },
                };
                self.show.add(start, cue);
            }
            Reached { source, area, targets, .. } => self.reach(start, *source, *area, targets),
            Moved { who, to, leap, .. } => {
                self.spots.entry(*who).and_modify(|(spot, _)| *spot = *to);
                let step = self.content.rules.fight.step_time.ticks(TICK_MS) * TICK_MS;
                let (ms, motion) = if *leap { (300, Motion::Leap) } else { (step, Motion::Walk) };
                self.show.add(start, Cue::Move { token: token_key(*who), to: point(to), ms, motion });
            }
            Summoned { who, identity, side, at, bars, .. } => {
                self.spots.insert(*who, (*at, *side));
                let article = super::articles::creature(self.content, &self.content.creatures[identity.kind]);
                let role = if *side == Side::Player { Role::Ally } else { Role::Enemy };
                let widget = Widget::tile(token_key(*who), &article.name).art(&article.art).role(role);
                let mut token = Token::new(widget.detail(article.detail()), point(at));
                (token.scale, token.vitals) = (0.8, Some(stagecraft::vitals(*bars)));
                self.show.add(lands, Cue::Spawn { token: Box::new(token) });
            }
            Revived { who, at, .. } => {
                self.spots.entry(*who).and_modify(|(spot, _)| *spot = *at);
                self.show.add(lands, Cue::Revive { token: token_key(*who), at: point(at) });
            }
            _ => {}
        }
        let at = if matches!(event, Cast { .. }) { start } else { lands };
        stagecraft::cues(event).into_iter().for_each(|cue| self.show.add(at, cue));
    }

    /// Draws the shape of a skill: a chain of beams, one long beam, a burst on the ground, or missiles.
    fn reach(&mut self, start: u32, source: Slot, area: Option<Area>, targets: &[Slot]) {
        let (origin, side) = self.spots[&source];
        let helps = targets.first().is_some_and(|target| self.spots[target].1 == side);
        let role = match (helps, side) {
            (true, _) => Role::Good,
            (false, Side::Player) => Role::Magic,
            (false, Side::Monsters) => Role::Enemy,
        };
        let beam = |from: Slot, to: Slot| Cue::Beam { from: token_key(from), target: token_key(to), role };
        let spot = |who: &Slot| self.spots[who].0;
        let points = || targets.iter().map(spot).map(|spot| board::point(spot.x, spot.y)).collect::<Vec<_>>();
        let missile = |to: &Slot| Cue::Projectile {
            from: token_key(source),
            target: token_key(*to),
            ms: FLIGHT_MS,
            role,
            art: None,
        };
        let cues = match area {
            Some(Area::Chain(_)) => {
                [source].iter().chain(targets).zip(targets).map(|(&from, &to)| beam(from, to)).collect()
            }
            Some(Area::Line(_)) => {
                let far = targets
                    .iter()
                    .max_by_key(|who| spot(who).x.abs_diff(origin.x) + spot(who).y.abs_diff(origin.y));
                far.map(|&far| beam(source, far))
                    .into_iter()
                    .chain([Cue::Burst { points: points(), radius: 0.45, role }])
                    .collect()
            }
            Some(Area::Circle(cells)) => {
                vec![Cue::Burst { points: points()[..1].to_vec(), radius: f32::from(cells) + 0.5, role }]
            }
            None if targets.len() <= 3 => targets.iter().filter(|&&who| who != source).map(missile).collect(),
            _ => vec![Cue::Burst { points: points(), radius: 0.6, role }],
        };
        let at =
            |cue: &Cue| if matches!(cue, Cue::Projectile { .. }) { start } else { start + FLIGHT_MS / 2 };
        cues.into_iter().for_each(|cue| self.show.add(at(&cue), cue));
    }
}
