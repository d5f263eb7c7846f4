//! Where to stand. The expert imagines the next few seconds for a handful of places, and walks to the best.

use reliquary_combat::Bars;
use reliquary_effects::{Flag, Stat, Stats};
use smallvec::SmallVec;

use super::Player;
use crate::{
    content::Class,
    lane::{HERO, PACE, length_of},
    play::stride,
    state::Mark,
    view::View,
};

/// How far ahead it looks: so many steps of so many seconds.
const STEPS: usize = 6;
const STEP_SECONDS: f32 = 0.5;
/// It minds only the monsters that are nearest to reaching it.
const MOST_THREATS: usize = 14;

/// What it reckons a post to heal in a second, or to add to its damage.
const POST_HEALS: f32 = 0.02;
const POST_ADDS: f32 = 0.25;
/// What it reckons a blow from marked ground to cost, as a share of its HP.
const COST_OF_A_BLOW: f32 = 0.5;

/// The hero's condition.
pub(super) struct Standing {
    pub(super) x: i32,
    pub(super) stats: Stats,
    pub(super) bars: Bars,
    /// The share of its HP that it has, shield included.
    pub(super) health: f32,
}

impl Standing {
    pub(super) fn of(view: &View<'_>) -> Self {
        let (stats, bars) = (view.battle.stats(HERO), view.battle.bars(HERO));
        let health = (bars.hp as f32 + bars.shield as f32) / bars.max_hp as f32;
        Self { x: view.lane[HERO].x, stats, bars, health }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) to: i32,
    /// Whether it cannot wait for another order.
    pub(super) urgent: bool,
}

/// A monster, as the player can judge it from the codex.
#[derive(Clone, Copy)]
struct Threat {
    x: f32,
    /// How far it walks in a step.
    stride: f32,
    reach: f32,
    /// The share of the hero's HP that it takes in a step, and with its first blow.
    harm: f32,
    first_blow: f32,
    /// How much better it is to attack this one than fodder.
    worth: f32,
}

/// What the bot has noticed.
struct Outlook<'a> {
    view: &'a View<'a>,
    hero: &'a Standing,
    threats: SmallVec<[Threat; MOST_THREATS]>,
    warnings: SmallVec<[&'a Mark; 8]>,
    /// Helpful ground, and whether each heals.
    havens: SmallVec<[(&'a Mark, bool); 4]>,
}

impl<'a> Outlook<'a> {
    fn new(view: &'a View<'a>, hero: &'a Standing, delay: u32) -> Self {
        let (content, run) = (view.content, view.run);
        let noticed = run.marks.iter().filter(|mark| mark.since.saturating_add(delay) <= run.tick);
        let (mut warnings, mut havens) = (SmallVec::new(), SmallVec::new());
        for mark in noticed {
            let ground = &content.grounds[mark.ground];
            match (mark.hostile, ground.helps) {
                (true, false) => warnings.push(mark),
                (false, true) => havens.push((mark, ground.heals())),
                _ => {}
            }
        }
        Self { view, hero, threats: SmallVec::new(), warnings, havens }
    }

    fn notice_monsters(&mut self) {
        let (view, hero, content) = (self.view, self.hero, self.view.content);
        let reach_of = |kind| length_of(content.monsters[kind].stats[Stat::Range]);
        let mut near: SmallVec<[_; 64]> =
            view.lane.foes().map(|(who, it)| ((it.x - hero.x).abs() - reach_of(it.kind), who)).collect();
        let scale = f32::from(content.rules.defence_scale.get());
        let felt = content.courage(near.len()).to_f64() as f32 * scale
            / (scale + hero.stats[Stat::Armour].to_f64() as f32)
            / hero.bars.max_hp as f32;
        if near.len() > MOST_THREATS {
            near.select_nth_unstable(MOST_THREATS);
            near.truncate(MOST_THREATS);
            near.sort_unstable();
        }
        for (short, who) in near {
            let body = &view.lane[who];
            let monster = &content.monsters[body.kind];
            let stat = |stat| monster.stats[stat].to_f64() as f32;
            let helpless = body.busy > view.run.tick.saturating_add(5)
                || (body.standing && short < 3 * PACE && view.battle.fighter(who).is(Flag::Stunned));
            let blow = stat(Stat::Attack) * felt * if helpless { 0.5 } else { 1.0 };
            let reach = length_of(monster.stats[Stat::Range]);
            self.threats.push(Threat {
                x: body.x as f32,
                stride: stride(&monster.stats, 1000) as f32 * STEP_SECONDS * if helpless { 0.5 } else { 1.0 },
                reach: reach as f32,
                harm: blow * stat(Stat::AttackSpeed) * STEP_SECONDS,
                first_blow: if short > 0 { blow / 2.0 } else { 0.0 },
                worth: match monster.class {
                    Class::Boss => 1.6,
                    Class::Special | Class::Elite if reach > 3 * PACE => 1.8,
                    _ => 1.0,
                },
            });
        }
    }

    /// How many blows of marked ground land on a hero that sets off for `to` now.
    fn blows(&self, to: i32) -> u32 {
        let (content, now, hero) = (self.view.content, self.view.run.tick, self.hero);
        let stride = i64::from(stride(&hero.stats, content.tick_ms));
        let blows_of = |mark: &&Mark| {
            let every = i64::from(content.ticks(content.grounds[mark.ground].every));
            let lands = |blow: &i64| {
                let walked = stride * (i64::from(mark.strikes.saturating_sub(now)) + blow * every);
                let x = i64::from(hero.x) + i64::from(to - hero.x).clamp(-walked, walked);
                (x - i64::from(mark.x)).abs() <= i64::from(mark.radius) + 20
            };
            (0..i64::from(mark.left.unwrap_or(1).min(4))).filter(lands).count() as u32
        };
        self.warnings.iter().map(blows_of).sum()
    }

    /// How well the next seconds go for a hero that walks to `to`, in shares of its HP.
    fn prospects(&self, to: i32) -> f32 {
        let (content, hero) = (self.view.content, self.hero);
        let wounds = 1.0 - hero.health.min(1.0);
        let temper = &content.tactics.temper;
        let fear = 1.0 + temper.caution.to_f64() as f32 * wounds * wounds;
        let worth_of_attacking = temper.boldness.share().to_f64() as f32;
        let pace = stride(&hero.stats, 1000) as f32 * STEP_SECONDS;
        let range = length_of(hero.stats[Stat::Range]) as f32;
        let slowed = 1.0 - content.rules.walking_attack_speed.share().to_f64() as f32;
        let (mut threats, mut x) =
            (SmallVec::<[Threat; MOST_THREATS]>::from_slice(&self.threats), hero.x as f32);
        let mut score = -(self.blows(to) as f32) * COST_OF_A_BLOW * fear;
        let mut nearest = (f32::MAX, 0.0);
        for _ in 0..STEPS {
            let step = (to as f32 - x).max(-pace).min(pace);
            x += step;
            let mut harm = 0.0;
            nearest = (f32::MAX, 0.0);
            for threat in &mut threats {
                let gap = (x - threat.x).abs();
                let closed = (gap - threat.reach).max(0.0).min(threat.stride);
                threat.x += closed.copysign(x - threat.x);
                if gap - closed <= threat.reach + 1.0 {
                    harm += threat.harm + std::mem::take(&mut threat.first_blow);
                }
                if gap - closed < nearest.0 {
                    nearest = (gap - closed, threat.worth);
                }
            }
            let mut attacking = if nearest.0 <= range { nearest.1 } else { 0.0 };
            attacking *= 1.0 - slowed * step.abs() / pace.max(1.0);
            for (_, heals) in self.havens.iter().filter(|(mark, _)| mark.covers(x as i32)) {
                if !heals {
                    attacking *= 1.0 + POST_ADDS;
                } else if hero.health < 0.97 {
                    harm -= POST_HEALS * STEP_SECONDS;
                }
            }
            score += attacking * worth_of_attacking * STEP_SECONDS - harm * fear;
        }
        // Beyond the horizon: be near a caster that needs killing, and near the post that is needed.
        let wounded = hero.health < if self.threats.is_empty() { 0.85 } else { 0.45 };
        let post = self.havens.iter().find(|(mark, heals)| mark.left.is_none() && *heals == wounded);
        let from_post = post.map_or(0.0, |(mark, _)| ((to - mark.x).abs() - mark.radius / 2).max(0) as f32);
        let from_prey = if nearest.1 > 1.0 { (nearest.0 - range).max(0.0) } else { 0.0 };
        score - (from_post * if wounded { 0.01 } else { 0.003 } + from_prey * 0.02) / PACE as f32
    }

    /// The edges of the warnings, where the hero is just safe.
    fn escapes(&self) -> impl Iterator<Item = i32> {
        self.warnings.iter().take(6).flat_map(|mark| [-1, 1].map(|side| mark.x + side * (mark.radius + 200)))
    }
}

impl Player {
    /// A better place than the one where the hero is going, if there is one.
    pub(super) fn plan(&self, view: &View<'_>, hero: &Standing, delay: u32) -> Option<Plan> {
        let mut outlook = Outlook::new(view, hero, delay);
        let going = view.lane.walkable(view.run.destination.unwrap_or(hero.x));
        if !self.expert {
            return amble(&outlook, going);
        }
        outlook.notice_monsters();
        let near = [0, -12, 12, -30, 30, -60, 60].map(|tenths| hero.x + tenths * PACE / 10);
        let posts = outlook.havens.iter().map(|(mark, _)| mark.x + mark.radius / 2);
        let casters =
            outlook.threats.iter().filter(|threat| threat.worth > 1.0).map(|threat| threat.x as i32);
        let caster = casters.min_by_key(|x| (x - hero.x).abs()).map(|x| x + (x - hero.x).signum() * PACE);
        let places = near
            .into_iter()
            .chain(posts)
            .chain(caster)
            .chain(outlook.escapes())
            .map(|to| view.lane.walkable(to));
        let (best, to) = places.map(|to| (outlook.prospects(to), to)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let gain = best - outlook.prospects(going);
        (gain > 0.006).then_some(Plan { to, urgent: gain > 0.13 })
    }
}

/// The casual player steps out of warnings, goes to heal when badly hurt, and otherwise keeps to the other post.
fn amble(outlook: &Outlook<'_>, going: i32) -> Option<Plan> {
    let (hero, lane) = (outlook.hero, outlook.view.lane);
    if outlook.blows(going) > 0 {
        let safe = outlook.escapes().map(|to| lane.walkable(to)).filter(|&to| outlook.blows(to) == 0);
        return safe.min_by_key(|to| (to - hero.x).abs()).map(|to| Plan { to, urgent: true });
    }
    let post = |healing| outlook.havens.iter().find(|(_, heals)| *heals == healing).map(|(mark, _)| *mark);
    let resting = post(true).is_some_and(|ward| ward.covers(hero.x)) && hero.health < 0.8;
    let range = length_of(hero.stats[Stat::Range]);
    let to = match lane.nearest_foe(hero.x) {
        Some((who, gap)) if gap > range && lane[who].standing => lane[who].x,
        _ if resting => return None,
        _ if hero.health < 0.45 => post(true)?.x,
        Some((_, gap)) if gap <= range => hero.x,
        _ => post(false)?.x,
    };
    let to = lane.walkable(to);
    ((to - going).abs() > PACE / 2 && outlook.blows(to) == 0).then_some(Plan { to, urgent: false })
}
