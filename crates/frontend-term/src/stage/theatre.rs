//! The tokens as cues have left them, and the effects in the air. Time here is the show's own, in milliseconds.

use std::collections::VecDeque;

use reliquary_frontend_api::{Cue, Point, Role, Stage, TimedCue, Token, short_number};
use slotmap::{SlotMap, new_key_type};

const LUNGE_MS: u64 = 160;
const FLASH_MS: u64 = 120;
const BURST_MS: u64 = 280;
const FLOAT_MS: u64 = 650;
const BANNER_MS: u64 = 1400;
/// How long a token stays after it falls or leaves the scene, so that its last blow can be seen.
const PARTING_MS: u64 = 350;
/// From this scale a token counts as a boss or the like.
pub(super) const LARGE: f32 = 1.3;

new_key_type! {
    /// Stays with one actor, even when the key of its token is given to another, such as the next summon.
    pub(super) struct ActorId;
}

pub(super) struct Actor {
    pub(super) token: Token,
    /// Of two that stand level, the later is drawn in front.
    order: usize,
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
    fn new(token: Token, order: usize) -> Self {
        Self {
            journey: (token.at, 0, 0),
            token,
            order,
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
    /// Words over an actor, and the amount that they stand for.
    Floater {
        over: ActorId,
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
    actors: SlotMap<ActorId, Actor>,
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
            Stage::Panel { .. } => &[],
        };
        let now = self.now;
        for actor in self.actors.values_mut() {
            actor.left_at.get_or_insert(now);
        }
        for (order, token) in tokens.iter().enumerate() {
            let fresh = Actor::new(token.clone(), order);
            match self.actor_mut(&token.widget.key) {
                Some(actor) => {
                    let journey = (actor.at(now), now, now + u64::from(glide_ms));
                    *actor =
                        Actor { journey, lunge: actor.lunge, flashes_until: actor.flashes_until, ..fresh };
                }
                None => {
                    self.actors.insert(fresh);
                }
            }
        }
        self.actors.retain(|_, actor| actor.left_at.is_none() || glide_ms > 0);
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
        self.actors.retain(|_, actor| actor.left_at.is_none_or(|left| left + PARTING_MS > until));
        was_busy
    }

    /// Those that can be seen, from the back to the front.
    pub(super) fn actors(&self) -> Vec<&Actor> {
        let is_seen = |actor: &&Actor| match actor.fell_at {
            Some(fell) => fell + PARTING_MS > self.now,
            None => actor.left_at.is_none(),
        };
        let mut actors = Vec::from_iter(self.actors.values().filter(is_seen));
        // The player's own and the large must not be lost in a crowd.
        let rank = |actor: &Actor| {
            (actor.fell_at.is_none(), actor.token.widget.role == Role::Ally, actor.token.scale >= LARGE)
        };
        actors.sort_by(|a, b| {
            rank(a).cmp(&rank(b)).then(a.token.at.y.total_cmp(&b.token.at.y)).then(a.order.cmp(&b.order))
        });
        actors
    }

    pub(super) fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.actors.get(id)
    }

    /// Who has this token key now.
    fn find(&self, key: &str) -> Option<ActorId> {
        self.actors.iter().find(|(_, actor)| actor.token.widget.key == key).map(|(id, _)| id)
    }

    fn actor_mut(&mut self, key: &str) -> Option<&mut Actor> {
        let id = self.find(key)?;
        self.actors.get_mut(id)
    }

    fn place(&self, key: &str) -> Option<Point> {
        Some(self.actors[self.find(key)?].at(self.now))
    }

    fn add(&mut self, shape: Shape, role: Role, ms: u64) {
        self.effects.push(Effect { shape, role, start: self.now, end: self.now + ms });
    }

    /// An actor has one floater at a time, so that they never pile up.
    fn float(&mut self, over: ActorId, words: String, amount: f64, role: Role) {
        self.effects
            .retain(|effect| !matches!(effect.shape, Shape::Floater { over: own, .. } if own == over));
        self.add(Shape::Floater { over, words, amount }, role, FLOAT_MS);
    }

    /// Amounts of one kind that come close together are added up.
    fn count(&mut self, over: ActorId, amount: f64, role: Role, big: bool) {
        let earlier = self.effects.iter().find_map(|effect| match &effect.shape {
            Shape::Floater { over: own, amount, .. } if *own == over && effect.role == role => {
                Some(*amount).filter(|_| self.now < effect.start + FLASH_MS)
            }
            _ => None,
        });
        let amount = amount + earlier.unwrap_or(0.0);
        let sign = if is_damage(role) { "-" } else { "+" };
        let words =
            format!("{sign}{}{}", short_number(amount.abs().round() as i64), if big { "!" } else { "" });
        self.float(over, words, amount, role);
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
            Cue::Cast { token, name, .. } => self.float(self.find(&token)?, name, 0.0, Role::Primary),
            Cue::Word { token, text, role } => self.float(self.find(&token)?, text, 0.0, role),
            Cue::Number { token, amount, role, big } => {
                if is_damage(role) {
                    self.actor_mut(&token)?.flashes_until = now + FLASH_MS;
                }
                self.count(self.find(&token)?, amount, role, big);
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
                self.actors.retain(|_, actor| actor.token.widget.key != token.widget.key);
                let order = self.actors.values().map(|actor| actor.order + 1).max().unwrap_or(0);
                self.actors.insert(Actor::new(*token, order));
            }
            Cue::Banner { text, caption, role } => {
                self.effects.retain(|effect| !matches!(effect.shape, Shape::Banner(..)));
                self.add(Shape::Banner(text, caption), role, BANNER_MS);
            }
            Cue::Sound { .. } => {}
        }
        Some(())
    }
}

fn is_damage(role: Role) -> bool {
    matches!(role, Role::Physical | Role::Magic | Role::Pure | Role::Bad)
}

#[cfg(test)]
mod tests {
    use reliquary_frontend_api::{Field, Widget};

    use super::*;

    fn wolf() -> Token {
        Token::new(Widget::text("Wolf").key("summon"), Point::new(0.0, 0.0))
    }

    fn shown_floaters(theatre: &Theatre) -> usize {
        let is_shown = |effect: &&Effect| match effect.shape {
            Shape::Floater { over, .. } => theatre.actor(over).is_some(),
            _ => false,
        };
        theatre.effects.iter().filter(is_shown).count()
    }

    #[test]
    fn a_number_stays_with_its_actor_through_a_new_scene_but_does_not_pass_to_a_successor() {
        let stage = Stage::Field(Field { tokens: vec![wolf()], ..Field::new(4.0, 4.0) });
        let mut theatre = Theatre::default();
        theatre.cast(&stage, 0);
        theatre.act(Cue::Number { token: "summon".into(), amount: 9.0, role: Role::Physical, big: false });
        theatre.cast(&stage, 100);
        assert_eq!(shown_floaters(&theatre), 1);
        theatre.act(Cue::Spawn { token: Box::new(wolf()) });
        assert_eq!(shown_floaters(&theatre), 0);
    }
}
