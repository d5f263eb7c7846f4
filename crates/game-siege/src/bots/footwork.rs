//! Where to stand. The expert imagines the next few seconds for a handful of places, and walks to the best.
//!
//! Gains and costs are all in shares of the hero's HP.

use reliquary_combat::Slot;
use reliquary_effects::{Fixed, Flag, Stat, Stats};
use smallvec::SmallVec;

use super::{outlook::Outlook, routine::Walk};
use crate::{
    content::Class,
    rules::{PACE, length_of, stride},
};

/// How far ahead it looks: so many steps of so many seconds.
const STEPS: usize = 6;
const STEP_SECONDS: f32 = 0.5;
/// The places that it always tries, in tenths of a pace from the hero.
const NEARBY_TENTHS: [i32; 7] = [0, -12, 12, -30, 30, -60, 60];
/// The least gain for which it walks, and for which it walks before it does anything else.
const WORTH_A_WALK: f32 = 0.006;
const URGENT: f32 = 0.13;

/// It minds only the monsters that are nearest to reaching it.
const MOST_THREATS: usize = 14;
/// A monster is helpless if it channels for more than so many ticks yet, or is stunned this near to striking.
const LONG_CHANNEL_TICKS: u32 = 5;
const STUN_NOTICED_WITHIN: i32 = 3 * PACE;
/// The share of its speed and its harm that a helpless monster is expected to have.
const HELPLESS_SHARE: f32 = 0.5;
/// The share of a blow that is added for a monster that comes into reach with its attack ready.
const FIRST_BLOW_SHARE: f32 = 0.5;
/// Covers the rounding of a monster that has walked just into reach.
const REACH_TOLERANCE: f32 = 1.0;

/// How good it is to attack each sort of monster. A caster is a special or an elite that reaches this far.
const PLAIN_WORTH: f32 = 1.0;
const BOSS_WORTH: f32 = 1.6;
const CASTER_WORTH: f32 = 1.8;
const CASTER_REACH: i32 = 3 * PACE;

/// What it expects a post to heal in a second, or to add to its damage.
const POST_HEALS: f32 = 0.02;
const POST_ADDS: f32 = 0.25;
/// With this share of its HP, it has no use for healing.
const UNHURT: f32 = 0.97;
/// What it expects a blow from marked ground to cost.
const COST_OF_A_BLOW: f32 = 0.5;

/// The share of its HP below which it wants the healing post: on an empty lane, and in a fight.
const WOUNDED_AT_PEACE: f32 = 0.85;
const WOUNDED_IN_A_FIGHT: f32 = 0.45;
/// The cost of each pace by which it ends up short of the post that it wants, or of a monster that needs killing.
const PULL_OF_HEALING_POST: f32 = 0.01;
const PULL_OF_OTHER_POST: f32 = 0.003;
const PULL_OF_PREY: f32 = 0.02;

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

type Threats = SmallVec<[Threat; MOST_THREATS]>;

/// The monster that the hero would attack.
#[derive(Clone, Copy)]
struct Nearest {
    gap: f32,
    worth: f32,
}

impl Nearest {
    const NOBODY: Self = Self { gap: f32::MAX, worth: 0.0 };
}

/// A better place than the one where the hero is going, if there is one.
pub(super) fn best_walk(outlook: &Outlook<'_>) -> Option<Walk> {
    let forecast = Forecast::new(outlook);
    let scored = forecast.places().map(|to| (forecast.score(to), to));
    let (best, to) = scored.max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    let gain = best - forecast.score(outlook.going());
    (gain > WORTH_A_WALK).then_some(Walk { to, urgent: gain > URGENT })
}

fn float(number: Fixed) -> f32 {
    number.to_f64() as f32
}

/// How far somebody walks in one step of the forecast.
fn step_length(stats: &Stats) -> f32 {
    stride(stats, 1000) as f32 * STEP_SECONDS
}

fn threats(outlook: &Outlook<'_>) -> Threats {
    let Outlook { view, hero, .. } = outlook;
    let content = view.content;
    let reach_of = |kind| length_of(content.monsters[kind].stats[Stat::Range]);
    let mut near: SmallVec<[_; 64]> =
        view.lane.foes().map(|(who, body)| ((body.x - hero.x).abs() - reach_of(body.kind), who)).collect();
    let scale = f32::from(content.rules.defence_scale.get());
    let mitigated = float(content.courage(near.len())) * scale / (scale + float(hero.stats[Stat::Armour]));
    let harm_per_attack = mitigated / hero.bars.max_hp as f32;
    if near.len() > MOST_THREATS {
        near.select_nth_unstable(MOST_THREATS);
        near.truncate(MOST_THREATS);
        near.sort_unstable();
    }
    near.into_iter().map(|(to_go, who)| threat(outlook, who, to_go, harm_per_attack)).collect()
}

/// Judges a monster that has `to_go` before the hero is in its reach.
fn threat(outlook: &Outlook<'_>, who: Slot, to_go: i32, harm_per_attack: f32) -> Threat {
    let view = outlook.view;
    let body = &view.lane[who];
    let monster = &view.content.monsters[body.kind];
    let is_channelling = body.busy_until > view.run.tick.saturating_add(LONG_CHANNEL_TICKS);
    let is_stunned =
        body.standing && to_go < STUN_NOTICED_WITHIN && view.battle.fighter(who).is(Flag::Stunned);
    let vigour = if is_channelling || is_stunned { HELPLESS_SHARE } else { 1.0 };
    let blow = float(monster.stats[Stat::Attack]) * harm_per_attack * vigour;
    let reach = length_of(monster.stats[Stat::Range]);
    Threat {
        x: body.x as f32,
        stride: step_length(&monster.stats) * vigour,
        reach: reach as f32,
        harm: blow * float(monster.stats[Stat::AttackSpeed]) * STEP_SECONDS,
        first_blow: if to_go > 0 { blow * FIRST_BLOW_SHARE } else { 0.0 },
        worth: match monster.class {
            Class::Boss => BOSS_WORTH,
            Class::Special | Class::Elite if reach > CASTER_REACH => CASTER_WORTH,
            _ => PLAIN_WORTH,
        },
    }
}

/// Moves the threats a step toward a hero at `x`. Returns the harm that they do, and the nearest of them.
#[inline]
fn close_in(threats: &mut [Threat], x: f32) -> (f32, Nearest) {
    let mut harm = 0.0;
    let mut nearest = Nearest::NOBODY;
    for threat in threats {
        let gap_before = (x - threat.x).abs();
        let closed = (gap_before - threat.reach).max(0.0).min(threat.stride);
        let gap = gap_before - closed;
        threat.x += closed.copysign(x - threat.x);
        if gap <= threat.reach + REACH_TOLERANCE {
            harm += threat.harm + threat.first_blow;
            threat.first_blow = 0.0;
        }
        if gap < nearest.gap {
            nearest = Nearest { gap, worth: threat.worth };
        }
    }
    (harm, nearest)
}

/// What is the same for every place that the expert tries.
struct Forecast<'a, 'view> {
    outlook: &'a Outlook<'view>,
    threats: Threats,
    /// What harm is multiplied by, which grows with the hero's wounds.
    fear: f32,
    /// What a second of attacking is worth.
    boldness: f32,
    /// How far the hero walks in a step, and how far it attacks.
    stride: f32,
    range: f32,
    /// The share of its attacks that the hero loses while it walks.
    lost_by_walking: f32,
}

impl<'a, 'view> Forecast<'a, 'view> {
    fn new(outlook: &'a Outlook<'view>) -> Self {
        let Outlook { view, hero, .. } = outlook;
        let temper = &view.content.bots.temper;
        let wounds = 1.0 - hero.health.min(1.0);
        Self {
            outlook,
            threats: threats(outlook),
            fear: 1.0 + float(temper.caution) * wounds * wounds,
            boldness: float(temper.boldness.share()),
            stride: step_length(&hero.stats),
            range: hero.range() as f32,
            lost_by_walking: 1.0 - float(view.content.rules.walking_attack_speed.share()),
        }
    }

    /// The places to try: those nearby, the helpful ground, just past the nearest prey, and out of each warning.
    fn places(&self) -> impl Iterator<Item = i32> {
        let outlook = self.outlook;
        let here = outlook.hero.x;
        let nearby = NEARBY_TENTHS.map(|tenths| here + tenths * PACE / 10);
        let havens = outlook.havens.iter().map(|haven| haven.mark.x + haven.mark.radius / 2);
        let prey =
            self.threats.iter().filter(|threat| threat.worth > PLAIN_WORTH).map(|threat| threat.x as i32);
        let past_prey = prey.min_by_key(|x| (x - here).abs()).map(|x| x + (x - here).signum() * PACE);
        let places = nearby.into_iter().chain(havens).chain(past_prey).chain(outlook.escapes());
        places.map(|to| outlook.view.lane.walkable(to))
    }

    /// How well the next seconds go for a hero that walks to `to`.
    fn score(&self, to: i32) -> f32 {
        let Outlook { hero, havens, .. } = self.outlook;
        let mut threats = Threats::from_slice(&self.threats);
        let mut x = hero.x as f32;
        let mut score = -(self.outlook.blows(to) as f32) * COST_OF_A_BLOW * self.fear;
        let mut last_nearest = Nearest::NOBODY;
        for _ in 0..STEPS {
            let step = (to as f32 - x).max(-self.stride).min(self.stride);
            x += step;
            let (mut harm, nearest) = close_in(&mut threats, x);
            let mut attacking = if nearest.gap <= self.range { nearest.worth } else { 0.0 };
            attacking *= 1.0 - self.lost_by_walking * step.abs() / self.stride.max(1.0);
            for haven in havens.iter().filter(|haven| haven.mark.covers(x as i32)) {
                if !haven.heals {
                    attacking *= 1.0 + POST_ADDS;
                } else if hero.health < UNHURT {
                    harm -= POST_HEALS * STEP_SECONDS;
                }
            }
            score += attacking * self.boldness * STEP_SECONDS - harm * self.fear;
            last_nearest = nearest;
        }
        score - self.cost_afterwards(to, last_nearest)
    }

    /// Beyond the steps that it imagines, it wants to be near the post that it needs and near its prey.
    fn cost_afterwards(&self, to: i32, nearest: Nearest) -> f32 {
        let Outlook { hero, havens, .. } = self.outlook;
        let wounded_below = if self.threats.is_empty() { WOUNDED_AT_PEACE } else { WOUNDED_IN_A_FIGHT };
        let is_wounded = hero.health < wounded_below;
        let post = havens.iter().find(|haven| haven.mark.is_post() && haven.heals == is_wounded);
        let from_post = post.map_or(0, |post| ((to - post.mark.x).abs() - post.mark.radius / 2).max(0));
        let pull_of_post = if is_wounded { PULL_OF_HEALING_POST } else { PULL_OF_OTHER_POST };
        let from_prey = if nearest.worth > PLAIN_WORTH { (nearest.gap - self.range).max(0.0) } else { 0.0 };
        (from_post as f32 * pull_of_post + from_prey * PULL_OF_PREY) / PACE as f32
    }
}
