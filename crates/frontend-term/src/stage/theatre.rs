//! The tokens as cues have left them, and the effects in the air. Time here is the show's own, in milliseconds.

use std::collections::VecDeque;

use reliquary_frontend_api::{Cue, Point, Role, Stage, TimedCue, Token, short_number};

const LUNGE_MS: u64 = 160;
const FLASH_MS: u64 = 120;
const BURST_MS: u64 = 280;
const FLOAT_MS: u64 = 650;
const BANNER_MS: u64 = 1400;
/// How long a token stays after it falls or leaves the scene, so that its last blow can be seen.
const PARTING_MS: u64 = 350;

pub(super) struct Actor {
    pub(super) token: Token,
    /// Where it is travelling from, and when it sets out and arrives.
    journey: (Point, u64, u64),
    /// Which way it lunges, and until when.
    pub(super) lunge: (i32, u64),
    pub(super) flashes_until: u64,
    pub(super) fell_at: Option<u64>,
    /// When the scene stopped listing it.
    left_at: Option<u64>,
}

impl Actor {
    fn new(token: Token) -> Self {
        Self {
            journey: (token.at, 0, 0),
            token,
            lunge: (0, 0),
            flashes_until: 0,
            fell_at: None,
            left_at: None,
        }
    }

    pub(super) fn at(&self, now: u64) -> Point {
        let (from, start, end) = self.journey;
        between(from, self.token.at, share(now, start, end))
    }

    fn travel(&mut self, to: Point, now: u64, ms: u32) {
        (self.journey, self.token.at) = ((self.at(now), now, now + u64::from(ms)), to);
    }
}

pub(super) fn share(now: u64, start: u64, end: u64) -> f32 {
    if now >= end { 1.0 } else { now.saturating_sub(start) as f32 / (end - start) as f32 }
}

pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

pub(super) enum Shape {
    Bolt(Point, Point),
    Beam(Point, Point),
    Burst(Point, f32),
    /// Words over a token, and the amount that they stand for.
    Floater {
        token: String,
        words: String,
        amount: f64,
    },
    Banner(String, String),
}

pub(super) struct Effect {
    pub(super) shape: Shape,
    pub(super) role: Role,
    pub(super) start: u64,
    pub(super) end: u64,
}

#[derive(Default)]
pub(crate) struct Theatre {
    pub(super) now: u64,
    actors: Vec<Actor>,
    pub(super) effects: Vec<Effect>,
    queue: VecDeque<(u64, Cue)>,
    busy_until: u64,
}

impl Theatre {
    /// Takes the tokens of a new scene. Those already on stage glide to their places.
    pub(crate) fn cast(&mut self, stage: &Stage, glide_ms: u32) {
        let tokens = match stage {
            Stage::Field(field) => field.tokens.as_slice(),
            Stage::Graph(graph) => &graph.nodes,
            _ => &[],
        };
        let mut old = std::mem::take(&mut self.actors);
        for token in tokens {
            let mut actor = Actor::new(token.clone());
            if let Some(place) = old.iter().position(|actor| actor.token.widget.key == token.widget.key) {
                let before = old.swap_remove(place);
                (actor.lunge, actor.flashes_until) = (before.lunge, before.flashes_until);
                actor.journey = (before.at(self.now), self.now, self.now + u64::from(glide_ms));
            }
            self.actors.push(actor);
        }
        let leaving = old.into_iter().filter(|_| glide_ms > 0);
        self.actors.extend(leaving.map(|actor| Actor { left_at: actor.left_at.or(Some(self.now)), ..actor }));
    }

    pub(crate) fn play(&mut self, cues: Vec<TimedCue>) {
        self.queue.extend(cues.into_iter().map(|timed| (self.now + u64::from(timed.at_ms), timed.cue)));
        self.queue.make_contiguous().sort_by_key(|(due, _)| *due);
        self.pass(0);
    }

    pub(crate) fn stop(&mut self) {
        self.queue.clear();
        self.effects.clear();
    }

    /// Lets time pass, and says whether anything was moving.
    pub(crate) fn pass(&mut self, ms: u32) -> bool {
        let (was_busy, until) =
            (self.now <= self.busy_until || !self.queue.is_empty(), self.now + u64::from(ms));
        while let Some((due, cue)) = self.queue.pop_front_if(|(due, _)| *due <= until) {
            self.now = due.max(self.now);
            self.busy_until = self.now + BANNER_MS;
            self.act(cue);
        }
        self.now = until;
        self.effects.retain(|effect| effect.end > until);
        self.actors.retain(|actor| actor.left_at.is_none_or(|left| left + PARTING_MS > until));
        was_busy
    }

    /// Those that can be seen, from the back to the front.
    pub(super) fn actors(&self) -> Vec<&Actor> {
        let is_seen = |actor: &&Actor| match actor.fell_at {
            Some(fell) => fell + PARTING_MS > self.now,
            None => actor.left_at.is_none(),
        };
        let mut actors = Vec::from_iter(self.actors.iter().filter(is_seen));
        // The player's own and the large must not be lost in a crowd.
        let rank = |actor: &Actor| {
            (
                actor.fell_at.is_none(),
                actor.token.widget.role == Role::Ally,
                actor.token.scale >= super::token::LARGE,
            )
        };
        actors.sort_by(|a, b| rank(a).cmp(&rank(b)).then(a.token.at.y.total_cmp(&b.token.at.y)));
        actors
    }

    pub(super) fn actor(&self, key: &str) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.token.widget.key == key)
    }

    fn actor_mut(&mut self, key: &str) -> Option<&mut Actor> {
        self.actors.iter_mut().find(|actor| actor.token.widget.key == key)
    }

    fn place(&self, key: &str) -> Option<Point> {
        Some(self.actor(key)?.at(self.now))
    }

    fn add(&mut self, shape: Shape, role: Role, ms: u64) {
        self.effects.push(Effect { shape, role, start: self.now, end: self.now + ms });
    }

    /// A token has one floater at a time, so that they never pile up.
    fn float(&mut self, token: String, words: String, amount: f64, role: Role) {
        self.effects
            .retain(|effect| !matches!(&effect.shape, Shape::Floater { token: own, .. } if *own == token));
        self.add(Shape::Floater { token, words, amount }, role, FLOAT_MS);
    }

    /// Amounts of one kind that come close together are added up.
    fn count(&mut self, token: String, amount: f64, role: Role, big: bool) {
        let earlier = self.effects.iter().find_map(|effect| match &effect.shape {
            Shape::Floater { token: own, amount, .. } if *own == token && effect.role == role => {
                Some(*amount).filter(|_| self.now < effect.start + FLASH_MS)
            }
            _ => None,
        });
        let amount = amount + earlier.unwrap_or(0.0);
        let sign = if is_damage(role) { "-" } else { "+" };
        let words =
            format!("{sign}{}{}", short_number(amount.abs().round() as i64), if big { "!" } else { "" });
        self.float(token, words, amount, role);
    }

    /// `None` if the cue names a token that is absent.
    fn act(&mut self, cue: Cue) -> Option<()> {
        let now = self.now;
        match cue {
            Cue::Move { token, to, ms, .. } => self.actor_mut(&token)?.travel(to, now, ms),
            Cue::Strike { token, target } => {
                let (aim, actor) = (self.place(&target)?, self.actor_mut(&token)?);
                actor.lunge = (if aim.x < actor.token.at.x { -1 } else { 1 }, now + LUNGE_MS);
            }
            Cue::Projectile { from, target, ms, role, .. } => {
                self.add(Shape::Bolt(self.place(&from)?, self.place(&target)?), role, ms.into());
            }
            Cue::Beam { from, target, role } => {
                self.add(Shape::Beam(self.place(&from)?, self.place(&target)?), role, BURST_MS)
            }
            Cue::Burst { points, radius, role } => {
                points.into_iter().for_each(|point| self.add(Shape::Burst(point, radius), role, BURST_MS));
            }
            Cue::Cast { token, name, .. } => self.float(token, name, 0.0, Role::Primary),
            Cue::Word { token, text, role } => self.float(token, text, 0.0, role),
            Cue::Number { token, amount, role, big } => {
                if is_damage(role) {
                    self.actor_mut(&token)?.flashes_until = now + FLASH_MS;
                }
                self.count(token, amount, role, big);
            }
            Cue::Vitals { token, vitals } => self.actor_mut(&token)?.token.vitals = Some(vitals),
            Cue::Status { token, status } => {
                let statuses = &mut self.actor_mut(&token)?.token.statuses;
                statuses.retain(|other| other.key != status.key);
                statuses.push(*status);
            }
            Cue::StatusEnd { token, key } => {
                self.actor_mut(&token)?.token.statuses.retain(|status| status.key != key)
            }
            Cue::Death { token } => self.actor_mut(&token)?.fell_at = Some(now),
            Cue::Revive { token, at } => {
                let actor = self.actor_mut(&token)?;
                actor.fell_at = None;
                actor.travel(at, now, 0);
            }
            Cue::Spawn { token } => {
                self.actors.retain(|actor| actor.token.widget.key != token.widget.key);
                self.actors.push(Actor::new(*token));
            }
            Cue::Banner { text, caption, role } => {
                self.effects.retain(|effect| !matches!(effect.shape, Shape::Banner(..)));
                self.add(Shape::Banner(text, caption), role, BANNER_MS);
            }
            _ => {}
        }
        Some(())
    }
}

fn is_damage(role: Role) -> bool {
    matches!(role, Role::Physical | Role::Magic | Role::Pure | Role::Bad)
}
