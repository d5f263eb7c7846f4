//! How runs that used a thing fared.
//!
//! A long run collects more relics than a short one, so every relic's holders win more than the average run.
//! Each pick is therefore set against the runs that held as many things of its category.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::statistics::{Absorb, Score, rounded, share};

/// A pick is flagged only if this many runs had it...
pub(crate) const FEWEST_RUNS: u64 = 30;
/// ...its win rate is this far from the expected one...
const SMALLEST_GAP: f64 = 0.05;
/// ...and the gap is this many standard errors, which chance gives one pick in two thousand.
const STANDARD_ERRORS: f64 = 3.5;

/// Scores by how many things of the category a run held.
type ByHoldings = BTreeMap<usize, Score>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Category {
    all: ByHoldings,
    picks: BTreeMap<String, ByHoldings>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outlier {
    Strong,
    Weak,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Pick {
    pub(crate) name: String,
    pub(crate) runs: u64,
    pub(crate) pick_rate: f64,
    pub(crate) win_rate: f64,
    pub(crate) interval: [f64; 2],
    pub(crate) expected_win_rate: f64,
    pub(crate) outlier: Option<Outlier>,
}

impl Pick {
    pub(crate) fn verdict(&self) -> &'static str {
        match self.outlier {
            Some(Outlier::Strong) => "strong",
            Some(Outlier::Weak) => "weak",
            None => "",
        }
    }

    pub(crate) fn gap(&self) -> f64 {
        self.win_rate - self.expected_win_rate
    }
}

impl Category {
    pub(crate) fn count(&mut self, names: BTreeSet<String>, won: bool) {
        let held = names.len();
        self.all.entry(held).or_default().count(won);
        for name in names {
            self.picks.entry(name).or_default().entry(held).or_default().count(won);
        }
    }

    /// The most picked first.
    pub(crate) fn picks(&self, runs: u64) -> Vec<Pick> {
        let mut picks = Vec::from_iter(self.picks.iter().map(|(name, own)| self.pick(name, own, runs)));
        picks.sort_by_key(|pick| std::cmp::Reverse(pick.runs));
        picks
    }

    /// The Cochran-Mantel-Haenszel test, with one stratum for each number of holdings.
    fn pick(&self, name: &str, own: &ByHoldings, runs: u64) -> Pick {
        let (mut total, mut expected, mut variance) = (Score::default(), 0.0, 0.0);
        for (held, score) in own {
            let peers = self.all.get(held).unwrap_or(score);
            let (with, all, rate) = (score.tries as f64, peers.tries as f64, peers.rate());
            total.absorb(*score);
            expected += with * rate;
            variance += with * rate * (1.0 - rate) * (all - with) / (all - 1.0).max(1.0);
        }
        let (surplus, tries) = (total.wins as f64 - expected, total.tries.max(1) as f64);
        let stands_out = total.tries >= FEWEST_RUNS
            && surplus.abs() >= SMALLEST_GAP * tries
            && surplus.abs() - 0.5 >= STANDARD_ERRORS * variance.sqrt();
        Pick {
            name: name.into(),
            runs: total.tries,
            pick_rate: rounded(share(total.tries, runs)),
            win_rate: total.rate(),
            interval: total.interval(),
            expected_win_rate: rounded(expected / tries),
            outlier: stands_out.then_some(if surplus > 0.0 { Outlier::Strong } else { Outlier::Weak }),
        }
    }
}

impl Absorb for Category {
    fn absorb(&mut self, other: Self) {
        self.all.absorb(other.all);
        self.picks.absorb(other.picks);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outliers(groups: &[(usize, &[&str], bool)]) -> Vec<(String, Outlier)> {
        let mut category = Category::default();
        for (runs, names, won) in groups {
            (0..*runs)
                .for_each(|_| category.count(names.iter().map(|name| name.to_string()).collect(), *won));
        }
        category.picks(1000).into_iter().filter_map(|pick| Some((pick.name, pick.outlier?))).collect()
    }

    #[test]
    fn what_only_survivors_collect_is_not_called_strong() {
        assert_eq!(outliers(&[(500, &["early"], false), (500, &["early", "late"], true)]), []);
    }

    #[test]
    fn a_pick_that_beats_its_alternative_is_flagged_once_there_are_enough_runs() {
        let flagged = outliers(&[(30, &["axe"], true), (30, &["twig"], false)]);
        assert_eq!(flagged, [("axe".into(), Outlier::Strong), ("twig".into(), Outlier::Weak)]);
        assert_eq!(outliers(&[(29, &["axe"], true), (29, &["twig"], false)]), []);
    }
}
