//! The expert's judgement of teams: which units to field, and which to collect.

use smallvec::SmallVec;

use crate::content::Content;

/// What a synergy's tier adds to the worth of each of its members, in percent.
const TIER_GAIN: [i64; 5] = [0, 19, 46, 84, 120];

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
    traits: Vec<SmallVec<[usize; 3]>>,
    is_melee: Vec<bool>,
    /// For each synergy, the gain at each number of members.
    gains: Vec<[i64; 17]>,
    favourite: Option<usize>,
}

/// The sums from which a team's score follows.
#[derive(Clone)]
struct Sums {
    /// For each synergy, its members and their worth.
    traits: SmallVec<[(usize, i64); 20]>,
    /// Copies after the first add nothing to synergies.
    copies: SmallVec<[u8; 64]>,
    melee: i64,
    score: i64,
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
            let (members, worth) = &mut sums.traits[synergy];
            sums.score -= *worth * self.gains[synergy][*members];
            *members = members.wrapping_add_signed(newcomer);
            *worth += sign * unit.worth;
            sums.score += *worth * self.gains[synergy][*members];
        }
    }

    /// The score of a team with one more unit.
    #[inline]
    fn score_with(&self, sums: &Sums, unit: Candidate, size: i64) -> i64 {
        let newcomer = usize::from(sums.copies[unit.kind] == 0);
        let mut score = sums.score + unit.worth * 100;
        for &synergy in &self.traits[unit.kind] {
            let ((members, worth), gains) = (sums.traits[synergy], &self.gains[synergy]);
            score += (worth + unit.worth) * gains[members + newcomer] - worth * gains[members];
        }
        let melee = sums.melee + i64::from(self.is_melee[unit.kind]);
        let imbalance = (size * 45 / 100 - melee).max(melee - (size * 6 + 9) / 10).max(0);
        let lacking = self.favourite.map_or(0, |origin| {
            let members =
                sums.traits[origin].0 + newcomer * usize::from(self.traits[unit.kind].contains(&origin));
            (CORE.min(size / 2) - members as i64).max(0)
        });
        score * (100 - 6 * imbalance) / (1 + lacking)
    }

    /// The best team of `size` that single swaps can reach from `start`, as indices into `candidates`.
    pub(super) fn best(&self, candidates: &[Candidate], size: usize, start: &[usize]) -> Vec<usize> {
        let mut sums = Sums {
            traits: SmallVec::from_elem((0, 0), self.gains.len()),
            copies: SmallVec::from_elem(0, self.traits.len()),
            melee: 0,
            score: 0,
        };
        let mut chosen = SmallVec::<[bool; 64]>::from_elem(false, candidates.len());
        let mut team = start[..start.len().min(size)].to_vec();
        for &index in &team {
            chosen[index] = true;
            self.count(&mut sums, candidates[index], 1);
        }
        let pick = |sums: &Sums, chosen: &[bool], size: usize| {
            let free = candidates.iter().enumerate().filter(|(index, _)| !chosen[*index]);
            free.map(|(index, &unit)| (self.score_with(sums, unit, size as i64), !index))
                .max()
                .map(|(score, at)| (score, !at))
        };
        while team.len() < size
            && let Some((_, index)) = pick(&sums, &chosen, team.len() + 1)
        {
            chosen[index] = true;
            self.count(&mut sums, candidates[index], 1);
            team.push(index);
        }
        let (size, mut settled) = (team.len(), 0);
        for seat in (0..size).cycle() {
            let sitting = team[seat];
            self.count(&mut sums, candidates[sitting], -1);
            let to_beat = self.score_with(&sums, candidates[sitting], size as i64);
            settled += 1;
            if let Some((_, better)) = pick(&sums, &chosen, size).filter(|&(score, _)| score > to_beat) {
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
        30..90 => 175 + (tenths - 30) * 4,
        _ => 470,
    };
    let cost = i64::from(cost);
    by_copies * (88 + 8 * cost + 6 * cost * cost) / 100
}
