//! What a bot has noticed: the hero's condition, and the marked ground that it has had time to see.

use reliquary_combat::Bars;
use reliquary_effects::{Stat, Stats};
use smallvec::SmallVec;

use crate::rules::{HERO, Mark, PACE, View, length_of, stride};

/// It takes marked ground to reach this much farther than it does.
const SAFETY_MARGIN: i64 = PACE as i64 / 50;
/// How far beyond the edge of a warning it goes to stand.
const CLEARANCE: i32 = PACE / 5;
/// It counts no more than so many blows of one warning, and looks for ways out of no more than so many warnings.
const MOST_BLOWS: u8 = 4;
const MOST_WARNINGS: usize = 6;

pub(super) struct HeroState {
    pub(super) x: i32,
    pub(super) stats: Stats,
    pub(super) bars: Bars,
    /// The share of its HP that it has, shield included.
    pub(super) health: f32,
}

impl HeroState {
    pub(super) fn of(view: &View<'_>) -> Self {
        let bars = view.battle.bars(HERO);
        let health = (bars.hp as f32 + bars.shield as f32) / bars.max_hp as f32;
        Self { x: view.lane[HERO].x, stats: view.battle.stats(HERO), bars, health }
    }

    pub(super) fn range(&self) -> i32 {
        length_of(self.stats[Stat::Range])
    }
}

/// Ground that helps the hero.
pub(super) struct Haven<'a> {
    pub(super) mark: &'a Mark,
    /// One that does not heal is taken to add to the hero's damage.
    pub(super) heals: bool,
}

pub(super) struct Outlook<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) hero: &'a HeroState,
    pub(super) havens: SmallVec<[Haven<'a>; 4]>,
    warnings: SmallVec<[&'a Mark; 8]>,
}

impl<'a> Outlook<'a> {
    /// Ground that was marked in the last `delay` ticks goes unseen.
    pub(super) fn new(view: &'a View<'a>, hero: &'a HeroState, delay: u32) -> Self {
        let mut outlook = Self { view, hero, havens: SmallVec::new(), warnings: SmallVec::new() };
        for mark in view.run.marks.iter().filter(|mark| mark.since.saturating_add(delay) <= view.run.tick) {
            let ground = &view.content.grounds[mark.ground];
            if mark.hostile && !ground.helps {
                outlook.warnings.push(mark);
            } else if !mark.hostile && ground.helps {
                outlook.havens.push(Haven { mark, heals: ground.heals() });
            }
        }
        outlook
    }

    /// Where the hero will come to stand without another order.
    pub(super) fn going(&self) -> i32 {
        self.view.lane.walkable(self.view.run.destination.unwrap_or(self.hero.x))
    }

    /// How many blows of marked ground land on a hero that sets off for `to` now.
    pub(super) fn blows(&self, to: i32) -> u32 {
        self.warnings.iter().map(|mark| self.blows_of(mark, to)).sum()
    }

    fn blows_of(&self, mark: &Mark, to: i32) -> u32 {
        let View { content, run, .. } = self.view;
        let stride = i64::from(stride(&self.hero.stats, content.tick_ms));
        let first = i64::from(mark.strikes.saturating_sub(run.tick));
        let every = i64::from(content.ticks(content.grounds[mark.ground].every));
        let lands = |blow: &i64| {
            let walked = stride * (first + blow * every);
            let x = i64::from(self.hero.x) + i64::from(to - self.hero.x).clamp(-walked, walked);
            (x - i64::from(mark.x)).abs() <= i64::from(mark.radius) + SAFETY_MARGIN
        };
        (0..i64::from(mark.left.unwrap_or(1).min(MOST_BLOWS))).filter(lands).count() as u32
    }

    /// The edges of the warnings, where the hero is just safe.
    pub(super) fn escapes(&self) -> impl Iterator<Item = i32> {
        self.warnings.iter().take(MOST_WARNINGS).flat_map(|mark| {
            let clear = mark.radius + CLEARANCE;
            [mark.x - clear, mark.x + clear]
        })
    }
}
