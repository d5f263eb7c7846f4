//! What simulated fights say about a lineup. They roll dice of their own, so they neither reveal nor alter the
//! real fight.

use std::ops::Range;

use reliquary_rng::{Dice, Stream};

use super::{Lineup, Muster};
use crate::{content::Content, run::Cell};

pub(crate) const FORECAST_FIGHTS: u32 = 200;

impl Lineup {
    /// The dice of a simulated fight. A number has the same dice for every layout, so layouts can be compared on
    /// few fights.
    pub(crate) fn trial_dice(&self, number: u32) -> Stream {
        Stream::new(self.round.into(), "forecast").branch(number.into())
    }
}

/// The sums over some simulated fights.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub(crate) fights: u32,
    pub(crate) wins: u32,
    pub(crate) hp_lost: u64,
    /// See [`super::Verdict::margin`].
    pub(crate) margin: i64,
    unit_ticks: u64,
}

impl Forecast {
    /// Plays the fights with these numbers.
    pub(crate) fn of(content: &Content, lineup: &Lineup, fights: Range<u32>) -> Self {
        let muster = Muster::new(content, lineup);
        fights.map(|number| muster.fight(lineup.trial_dice(number), None)).fold(
            Self::default(),
            |sum, verdict| Self {
                fights: sum.fights + 1,
                wins: sum.wins + u32::from(verdict.won),
                hp_lost: sum.hp_lost + u64::from(verdict.hp_lost(&content.rules, lineup.round)),
                margin: sum.margin + verdict.margin,
                unit_ticks: sum.unit_ticks + verdict.unit_ticks,
            },
        )
    }

    /// Higher is better: wins first, then the HP that losses cost, then the margin.
    pub(crate) fn merit(&self) -> (u32, std::cmp::Reverse<u64>, i64) {
        (self.wins, std::cmp::Reverse(self.hp_lost), self.margin)
    }
}

/// A layout, with the forecasts before and after it.
pub(crate) struct Suggestion {
    pub(crate) lineup: Lineup,
    pub(crate) before: Forecast,
    pub(crate) after: Forecast,
}

/// Searches for a better layout by moving one piece at a time. `None` if it finds none.
pub(crate) fn suggest(content: &Content, lineup: &Lineup) -> Option<Suggestion> {
    /// Rules read no clock, so the search is bounded by work: this many unit-ticks, or this many trials.
    const BUDGET: u64 = 14_000_000;
    const TRIALS: usize = 600;
    // The search has dice of its own, or it would pick the layouts that were lucky in the forecast.
    let (glance, look) = (1000..1004, 1004..1024);
    let pieces = lineup.layout().len();
    let cells: Vec<_> = Cell::preferred(true).collect();
    let mut dice = Stream::new(lineup.round.into(), "layouts");
    let mut best = lineup.clone();
    let mut scores = [&glance, &look].map(|fights| Forecast::of(content, &best, fights.clone()));
    let mut spent = 0;
    for _ in 0..TRIALS {
        let mut trial = best.clone();
        trial.move_piece(dice.below(pieces as u64) as usize, *dice.pick(&cells)?);
        let first = Forecast::of(content, &trial, glance.clone());
        spent += first.unit_ticks;
        if first.margin > scores[0].margin {
            let second = Forecast::of(content, &trial, look.clone());
            spent += second.unit_ticks;
            if second.margin > scores[1].margin {
                (best, scores) = (trial, [first, second]);
            }
        }
        if spent > BUDGET {
            break;
        }
    }
    let [before, after] = [lineup, &best].map(|lineup| Forecast::of(content, lineup, 0..FORECAST_FIGHTS));
    (after.merit() > before.merit()).then_some(Suggestion { lineup: best, before, after })
}
