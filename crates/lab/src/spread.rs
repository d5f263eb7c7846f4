//! The spread of a value over runs, in bounded memory.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::statistics::{Absorb, rounded};

/// A value over runs. The mean, least and greatest are exact; percentiles keep four significant digits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub(crate) struct Metric {
    pub(crate) mean: f64,
    pub(crate) min: f64,
    pub(crate) p5: f64,
    /// The lower one of two middle values.
    pub(crate) median: f64,
    pub(crate) p95: f64,
    pub(crate) max: f64,
}

/// A histogram of values rounded to `DIGITS` significant digits, so it stops growing however many it counts.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spread<const DIGITS: u32> {
    pub(crate) count: u64,
    sum: i128,
    ends: Option<(i64, i64)>,
    buckets: BTreeMap<i64, u64>,
}

impl<const DIGITS: u32> Spread<DIGITS> {
    pub(crate) fn count(&mut self, value: i64) {
        let digits = value.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        let width = 10_i64.pow(digits.saturating_sub(DIGITS));
        let bucket = value.saturating_add(value.signum() * (width / 2)) / width * width;
        *self.buckets.entry(bucket).or_default() += 1;
        self.add(1, value.into(), Some((value, value)));
    }

    fn add(&mut self, count: u64, sum: i128, ends: Option<(i64, i64)>) {
        self.count.absorb(count);
        self.sum = self.sum.saturating_add(sum);
        self.ends = self.ends.into_iter().chain(ends).reduce(|own, new| (own.0.min(new.0), own.1.max(new.1)));
    }

    /// The summary, where `unit` counted values make 1.
    pub(crate) fn metric(&self, unit: f64) -> Metric {
        let (least, greatest) = self.ends.unwrap_or_default();
        let percentile = |percent: u64| {
            let (rank, mut seen) = (self.count.saturating_mul(percent).div_ceil(100), 0);
            let bucket = self.buckets.iter().find(|(_, count)| {
                seen.absorb(**count);
                seen >= rank
            });
            bucket.map_or(greatest, |(value, _)| *value.min(&greatest)).max(least) as f64 / unit
        };
        Metric {
            mean: rounded(self.sum as f64 / self.count.max(1) as f64 / unit),
            min: least as f64 / unit,
            p5: percentile(5),
            median: percentile(50),
            p95: percentile(95),
            max: greatest as f64 / unit,
        }
    }
}

impl<const DIGITS: u32> Absorb for Spread<DIGITS> {
    fn absorb(&mut self, other: Self) {
        self.add(other.count, other.sum, other.ends);
        self.buckets.absorb(other.buckets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spread(values: impl IntoIterator<Item = i64>) -> Spread<4> {
        let mut spread = Spread::default();
        values.into_iter().for_each(|value| spread.count(value));
        spread
    }

    #[test]
    fn percentiles_are_nearest_ranks() {
        let expected = Metric { mean: 50.5, min: 1.0, p5: 5.0, median: 50.0, p95: 95.0, max: 100.0 };
        assert_eq!(spread(1..=100).metric(1.0), expected);
    }

    #[test]
    fn many_values_share_few_buckets() {
        let spread = spread(100_000..200_000);
        assert_eq!((spread.buckets.len(), spread.metric(1.0).median), (1001, 150_000.0));
    }

    #[test]
    fn the_largest_values_do_not_overflow() {
        let metric = spread([i64::MIN, i64::MAX, i64::MAX]).metric(1.0);
        assert_eq!((metric.min, metric.max), (i64::MIN as f64, i64::MAX as f64));
    }
}
