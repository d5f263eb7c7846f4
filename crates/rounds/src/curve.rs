//! How things grow from stage to stage.

use std::num::NonZeroU32;

use reliquary_effects::Fixed;
use schemars::JsonSchema;
use serde::Deserialize;

/// A factor that compounds with each stage.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "Fixed")]
pub struct Growth(Fixed);

impl Growth {
    /// The multiplier at a stage. It is 1 at stage 1.
    pub fn at(self, stage: u32) -> Fixed {
        self.0.pow(stage.saturating_sub(1))
    }
}

impl TryFrom<Fixed> for Growth {
    type Error = String;

    fn try_from(factor: Fixed) -> Result<Self, String> {
        if factor > Fixed::ZERO {
            Ok(Self(factor))
        } else {
            Err(format!("a growth factor of {factor} is not above 0"))
        }
    }
}

/// How many monsters a stage has.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Headcount {
    /// The number to start from.
    base: u32,
    /// For each number here, one more joins every so many stages.
    one_more_every: Vec<NonZeroU32>,
    /// The most that there can be.
    pub at_most: u32,
}

impl Headcount {
    /// The number at a stage.
    pub fn at(&self, stage: u32) -> u32 {
        self.one_more_every
            .iter()
            .map(|&every| stage / every)
            .fold(self.base, u32::saturating_add)
            .min(self.at_most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_starts_at_one_and_compounds() {
        let growth: Growth = reliquary_pack::parse("1.5").unwrap();
        assert_eq!([1, 3].map(|stage| growth.at(stage)), [Fixed::ONE, Fixed::percent(225)]);
    }

    #[test]
    fn a_headcount_rises_by_each_of_its_periods_up_to_its_cap() {
        let count: Headcount =
            reliquary_pack::parse("{ base: 2, one_more_every: [5, 17], at_most: 16 }").unwrap();
        assert_eq!([1, 5, 17, 54, 99].map(|stage| count.at(stage)), [2, 3, 6, 15, 16]);
    }
}
