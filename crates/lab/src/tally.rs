//! Everything that is kept of many runs. No part grows with their number.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    picks::Category,
    spread::Spread,
    statistics::{Absorb, Pairs, Score},
    subject::{Ending, Outcome},
};

/// Metrics are counted in hundredths.
pub(crate) const METRIC_UNIT: f64 = 100.0;
/// How many of the best and of the worst runs are named.
const NAMED_RUNS: usize = 3;

/// One run. The order of the fields ranks runs from worst to best.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Example {
    pub(crate) won: bool,
    pub(crate) progress: u32,
    pub(crate) seed: String,
    pub(crate) killer: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) score: Score,
    pub(crate) stalled: u64,
    /// Runs by the progress at which they ended.
    pub(crate) endings: BTreeMap<u32, Score>,
    pub(crate) fights: BTreeMap<u32, Score>,
    pub(crate) killers: BTreeMap<String, u64>,
    pub(crate) metrics: BTreeMap<String, Spread<4>>,
    pub(crate) timelines: BTreeMap<String, BTreeMap<u32, Spread<2>>>,
    pub(crate) picks: BTreeMap<String, Category>,
    /// The worst and the best runs.
    pub(crate) examples: BTreeSet<Example>,
    /// Against the experiment's first pack.
    pub(crate) pairs: Pairs,
}

impl Tally {
    pub(crate) fn count(&mut self, outcome: Outcome) {
        let (won, record) = (outcome.won(), outcome.record);
        self.score.count(won);
        self.endings.entry(record.progress).or_default().count(won);
        let killer = match outcome.ending {
            Ending::Won => None,
            Ending::Lost => record.killer,
            Ending::Stalled => {
                self.stalled += 1;
                Some("(the step limit)".into())
            }
        };
        if let Some(killer) = &killer {
            *self.killers.entry(killer.clone()).or_default() += 1;
        }
        for (progress, won) in record.fights {
            self.fights.entry(progress).or_default().count(won);
        }
        let own = record.metrics.into_iter().filter(|(name, value)| *name != "progress" && value.is_finite());
        for (name, value) in own.chain([("progress", record.progress.into())]) {
            self.metrics.entry(name.into()).or_default().count((value * METRIC_UNIT).round() as i64);
        }
        for (name, values) in record.timelines {
            let timeline = self.timelines.entry(name.into()).or_default();
            for (index, value) in (1_u32..).zip(values) {
                timeline.entry(index.saturating_mul(record.timeline_step.max(1))).or_default().count(value);
            }
        }
        let mut picks = BTreeMap::<_, BTreeSet<_>>::new();
        for (category, name) in record.picks {
            picks.entry(category).or_default().insert(name);
        }
        for (category, names) in picks {
            self.picks.entry(category.into()).or_default().count(names, won);
        }
        self.keep([Example { won, progress: record.progress, seed: outcome.seed.to_string(), killer }]);
    }

    fn keep(&mut self, examples: impl IntoIterator<Item = Example>) {
        self.examples.extend(examples);
        self.examples = self.worst().chain(self.best()).collect();
    }

    pub(crate) fn worst(&self) -> impl Iterator<Item = Example> {
        self.examples.iter().take(NAMED_RUNS).cloned()
    }

    pub(crate) fn best(&self) -> impl Iterator<Item = Example> {
        self.examples.iter().rev().take(NAMED_RUNS).cloned()
    }
}

impl Absorb for Tally {
    fn absorb(&mut self, other: Self) {
        self.score.absorb(other.score);
        self.stalled.absorb(other.stalled);
        self.endings.absorb(other.endings);
        self.fights.absorb(other.fights);
        self.killers.absorb(other.killers);
        self.metrics.absorb(other.metrics);
        self.timelines.absorb(other.timelines);
        self.picks.absorb(other.picks);
        self.pairs.absorb(other.pairs);
        self.keep(other.examples);
    }
}

/// One tally for each pack of an experiment.
impl Absorb for Vec<Tally> {
    fn absorb(&mut self, other: Self) {
        self.resize_with(self.len().max(other.len()), Tally::default);
        self.iter_mut().zip(other).for_each(|(own, other)| own.absorb(other));
    }
}
