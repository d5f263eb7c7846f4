//! What a run counts as it goes, for the charts and the lab.

use reliquary_combat::Bars;
use serde::{Deserialize, Serialize};

use super::Run;
use crate::content::{Content, Time};

/// The time from one sample of a run's opening to the next, and how many are taken.
pub(crate) const SAMPLE_SECONDS: u32 = 10;
const SAMPLES: usize = 18;

/// What happened in one minute, for the charts.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Minute {
    pub(crate) gold: i64,
    pub(crate) damage: i64,
    pub(crate) hp_lost: i64,
    /// The greatest share of its HP that the hero lacked, in per cent.
    pub(crate) danger: i64,
    /// The most monsters at once.
    pub(crate) crowd: i64,
}

/// The share of its HP that the hero lacks, in per cent.
fn danger(hero: Bars) -> i64 {
    (hero.max_hp - hero.hp) * 100 / hero.max_hp
}

impl Run {
    /// The minute that is passing.
    pub(super) fn minute(&mut self) -> &mut Minute {
        current(&mut self.minutes)
    }

    /// The sum of one figure over all minutes.
    pub(crate) fn total(&self, figure: fn(&Minute) -> i64) -> i64 {
        self.minutes.iter().map(figure).fold(0, i64::saturating_add)
    }

    /// The sums of all minutes, with the danger and the crowd of this moment.
    pub(crate) fn so_far(&self, hero: Bars, crowd: usize) -> Minute {
        Minute {
            gold: self.total(|minute| minute.gold),
            damage: self.total(|minute| minute.damage),
            hp_lost: self.total(|minute| minute.hp_lost),
            danger: danger(hero),
            crowd: crowd as i64,
        }
    }
}

pub(super) fn current(minutes: &mut [Minute]) -> &mut Minute {
    minutes.last_mut().expect("a run starts with its first minute")
}

/// Notes the danger and the crowd of this tick.
pub(super) fn note_tick(content: &Content, run: &mut Run, hero: Bars, crowd: usize) {
    let minute = run.minute();
    minute.danger = minute.danger.max(danger(hero));
    minute.crowd = minute.crowd.max(crowd as i64);
    let next_sample = Time { seconds: SAMPLE_SECONDS * (run.opening.len() as u32 + 1) };
    if run.opening.len() < SAMPLES && run.tick == content.tick_at(next_sample) {
        run.opening.push(run.so_far(hero, crowd));
    }
}

/// Starts to count a new minute, if one has begun.
pub(super) fn turn_over(content: &Content, run: &mut Run) {
    if run.ending.is_none() && content.minute_at(run.tick) as usize >= run.minutes.len() {
        run.minutes.push(Minute::default());
    }
}
