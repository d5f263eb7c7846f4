//! Counts fielded units, and gives the synergies that they make active.
//!
//! Knows units and traits only by number, and nothing of what a synergy does.

use smallvec::SmallVec;

/// Knows what a team's units add up to.
pub trait Synergies {
    /// Every trait that at least one of these units has, in order. Copies of one unit count once.
    fn count(&self, units: impl IntoIterator<Item = usize>) -> Counts;
}

/// The traits of a team.
pub type Counts = SmallVec<[Count; 24]>;

/// How far a team has come with one trait.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// Which trait.
    pub synergy: usize,
    /// How many different units have it.
    pub units: u32,
    /// How many of its thresholds that reaches. At 0 it is not active.
    pub tier: usize,
}

/// The traits of each unit, and the thresholds of each trait.
#[derive(Debug, Clone, Default)]
pub struct Roster {
    traits_of: Vec<Vec<usize>>,
    thresholds: Vec<Vec<u32>>,
}

impl Roster {
    /// A roster in which unit `u` has the traits `traits_of[u]`, and trait `t` has the thresholds `thresholds[t]`.
    pub fn new(traits_of: Vec<Vec<usize>>, thresholds: Vec<Vec<u32>>) -> Self {
        Self { traits_of, thresholds }
    }

    /// The traits of a unit.
    pub fn traits_of(&self, unit: usize) -> &[usize] {
        &self.traits_of[unit]
    }
}

impl Synergies for Roster {
    fn count(&self, units: impl IntoIterator<Item = usize>) -> Counts {
        let mut seen = SmallVec::<[usize; 16]>::new();
        let mut counts = SmallVec::<[u32; 32]>::from_elem(0, self.thresholds.len());
        for unit in units {
            if !seen.contains(&unit) {
                seen.push(unit);
                self.traits_of[unit].iter().for_each(|&synergy| counts[synergy] += 1);
            }
        }
        let counted = counts.iter().enumerate().filter(|&(_, &units)| units > 0);
        let tier = |synergy: usize, units| {
            self.thresholds[synergy].iter().filter(|&&needed| units >= needed).count()
        };
        counted.map(|(synergy, &units)| Count { synergy, units, tier: tier(synergy, units) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_count_once_and_both_classes_count() {
        let roster = Roster::new(vec![vec![0], vec![0, 1], vec![2]], vec![vec![2, 4]; 3]);
        let counts = [Count { synergy: 0, units: 2, tier: 1 }, Count { synergy: 1, units: 1, tier: 0 }];
        assert_eq!(roster.count([1, 0, 1, 1]).as_slice(), counts);
    }
}
