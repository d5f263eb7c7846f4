//! What each of the monster's moves threatens before the hero has chosen. The hero's deed changes the monster's
//! mood and its targets, so this is gathered from the answers to every deed that the hero could choose.

use super::{Answer, Prospect, Skill};

pub(crate) struct Threat<'a> {
    pub(crate) skill: Skill<'a>,
    /// The odds in percent, after the deed that makes it least likely and the one that makes it most.
    pub(crate) least_odds: u64,
    pub(crate) most_odds: u64,
    /// The mean of the odds, which is 0 only if no deed can bring this answer.
    pub(crate) odds: u64,
    /// The worst that it could do.
    pub(crate) worst: &'a Answer<'a>,
    /// Whether some deed would make it deal less than that.
    pub(crate) can_be_softened: bool,
}

/// The threat of each move. There is none if every deed decides the fight.
pub(crate) fn threats<'a>(prospects: &[&'a Prospect<'a>]) -> Vec<Threat<'a>> {
    let answered = Vec::from_iter(prospects.iter().filter(|prospect| !prospect.answers.is_empty()));
    let moves = answered.first().into_iter().flat_map(|prospect| &prospect.answers).filter_map(|it| it.skill);
    let threat = |(index, skill)| {
        let answers = answered.iter().map(|prospect| -> &'a Answer<'a> { &prospect.answers[index] });
        let odds = answers.clone().map(|answer| answer.odds);
        let (total, count) = (odds.clone().sum::<u64>(), answered.len() as u64);
        let worst = answers.clone().max_by_key(|it| (it.odds > 0, it.can_kill, it.preview.damage))?;
        Some(Threat {
            skill,
            least_odds: odds.clone().min()?,
            most_odds: odds.max()?,
            odds: ((total + count / 2) / count).max(total.min(1)),
            worst,
            can_be_softened: answers
                .clone()
                .any(|it| it.odds > 0 && it.preview.damage < worst.preview.damage),
        })
    };
    moves.enumerate().filter_map(threat).collect()
}
