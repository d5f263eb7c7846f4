//! The expert's judgement of teams: which units to field, and which to collect.

use crate::content::Content;

/// What a synergy's tier adds to the worth of each of its members, in percent.
const TIER_GAIN: [i64; 5] = [0, 15, 37, 67, 96];

/// A team that is built round an origin has at least this many of its units, once it has twice as many in all.
const CORE: i64 = 4;

/// A unit that could be in a team.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Candidate {
    /// Its place in the roster.
    pub(super) kind: usize,
    pub(super) worth: i64,
}

/// Weighs teams: the worth of their units, raised by synergies, and lowered by a thin front line.
pub(super) struct Judge {
    traits: Vec<Box<[usize]>>,
    is_melee: Vec<bool>,
    /// For each synergy, the gain at each number of members.
    gains: Vec<[i64; 18]>,
    favourite: Option<usize>,
}

/// The sums from which a team's score follows.
struct Sums {
    synergies: Vec<Members>,
    /// Copies after the first add nothing to synergies.
    copies: Vec<u8>,
    melee: i64,
    score: i64,
}

/// A team's members of one synergy.
#[derive(Clone, Copy)]
struct Members {
    count: usize,
    worth: i64,
    /// What a second copy, and what a new member, would add to the score: outright, and for each point of its worth.
    next: [(i64, i64); 2],
}

impl Members {
    fn new(count: usize, worth: i64, gains: &[i64; 18]) -> Self {
        let (now, then) = (gains[count], gains[count + 1]);
        Self { count, worth, next: [(0, now), (worth * (then - now), then)] }
    }

    fn score(&self) -> i64 {
        self.worth * self.next[0].1
    }
}

impl Judge {
    /// With a `favourite`, teams are built round that origin. A `hopeful` judge gives
    /// part of a tier's gain on the way to it, so that single swaps can lead there.
    pub(super) fn new(content: &Content, favourite: Option<usize>, hopeful: bool) -> Self {
        let gains = content.synergies.values().map(|synergy| {
            let gain_at = |members| TIER_GAIN[synergy.tier_at(members as u32).min(TIER_GAIN.len() - 1)];
            std::array::from_fn(|members| {
                let hope = if hopeful { (gain_at(members + 1) - gain_at(members)) * 2 / 5 } else { 0 };
                gain_at(members) + hope
            })
        });
        Self {
            traits: (0..content.units.len()).map(|kind| content.roster.traits_of(kind).into()).collect(),
            is_melee: content.units.values().map(|unit| unit.is_melee()).collect(),
            gains: gains.collect(),
            favourite,
        }
    }

    /// Adds a unit to a team, or with `sign` -1 takes it out.
    #[inline]
    fn count(&self, sums: &mut Sums, unit: Candidate, sign: i64) {
        sums.score += sign * unit.worth * 100;
        sums.melee += sign * i64::from(self.is_melee[unit.kind]);
        let copies = &mut sums.copies[unit.kind];
        let before = *copies;
        *copies = copies.wrapping_add_signed(sign as i8);
        let newcomer = isize::from(before == 0) - isize::from(*copies == 0);
        for &synergy in &self.traits[unit.kind] {
            let members = &mut sums.synergies[synergy];
            let (count, worth) =
                (members.count.wrapping_add_signed(newcomer), members.worth + sign * unit.worth);
            sums.score -= members.score();
            *members = Members::new(count, worth, &self.gains[synergy]);
            sums.score += members.score();
        }
    }

    /// Scores a team of `size` that lacks its last unit, with each unit that it is then asked about.
    #[inline]
    fn scorer(&self, sums: &Sums, size: usize) -> impl Fn(Candidate) -> i64 {
        let size = size as i64;
        let balance = [sums.melee, sums.melee + 1]
            .map(|melee| 100 - 6 * (size * 55 / 100 - melee).max(melee - (size * 8 + 9) / 10).max(0));
        move |unit| {
            let (traits, newcomer) = (&self.traits[unit.kind], usize::from(sums.copies[unit.kind] == 0));
            let gains = traits.iter().map(|&synergy| sums.synergies[synergy].next[newcomer]);
            let (outright, each) =
                gains.fold((sums.score, 100), |sum, gain| (sum.0 + gain.0, sum.1 + gain.1));
            let score = (outright + each * unit.worth) * balance[usize::from(self.is_melee[unit.kind])];
            let Some(origin) = self.favourite else { return score };
            let members = sums.synergies[origin].count + newcomer * usize::from(traits.contains(&origin));
            score / (1 + (CORE.min(size / 2) - members as i64).max(0))
        }
    }

    /// The best team of `size` that single swaps can reach from `start`, as indices into `candidates`.
    pub(super) fn best(&self, candidates: &[Candidate], size: usize, start: &[usize]) -> Vec<usize> {
        let mut sums = Sums {
            synergies: self.gains.iter().map(|gains| Members::new(0, 0, gains)).collect(),
            copies: vec![0; self.traits.len()],
            melee: 0,
            score: 0,
        };
        let mut chosen = vec![false; candidates.len()];
        let mut team = start[..start.len().min(size)].to_vec();
        for &index in &team {
            chosen[index] = true;
            self.count(&mut sums, candidates[index], 1);
        }
        // A team's best last unit. `sitting` keeps its seat unless another is better.
        let pick = |sums: &Sums, chosen: &[bool], size: usize, sitting: Option<usize>| {
            let score = self.scorer(sums, size);
            let free = chosen.iter().enumerate().filter(|(_, chosen)| !**chosen).map(|(index, _)| index);
            let mut best = (i64::MIN, None);
            sitting.into_iter().chain(free).for_each(|index| {
                let score = score(candidates[index]);
                if score > best.0 {
                    best = (score, Some(index));
                }
            });
            best.1
        };
        while team.len() < size
            && let Some(index) = pick(&sums, &chosen, team.len() + 1, None)
        {
            chosen[index] = true;
            self.count(&mut sums, candidates[index], 1);
            team.push(index);
        }
        let (size, mut settled) = (team.len(), 0);
        for seat in (0..size).cycle() {
            let sitting = team[seat];
            self.count(&mut sums, candidates[sitting], -1);
            settled += 1;
            if let Some(better) = pick(&sums, &chosen, size, Some(sitting)).filter(|&best| best != sitting) {
                (chosen[sitting], chosen[better], team[seat], settled) = (false, true, better, 0);
            }
            self.count(&mut sums, candidates[team[seat]], 1);
            if settled >= size {
                break;
            }
        }
        team
    }
}

/// The worth of a unit of this cost, given this many tenths of a copy. Stars raise both HP and damage, so the third
/// is worth far more than its share of either.
pub(super) fn worth(cost: u32, tenths: i64) -> i64 {
    let by_copies = match tenths {
        ..10 => tenths * 10,
        10..30 => 100 + (tenths - 10) * 75 / 20,
        30..90 => 175 + (tenths - 30) * 3,
        _ => 380,
    };
    let cost = i64::from(cost);
    by_copies * (88 + 8 * cost + 14 * cost * cost) / 100
}
