//! What each of the monster's moves threatens before the hero has chosen. The hero's choice changes the monster's
//! mood and its targets, so this is gathered from the answers to every choice that the hero has.

use super::{Answer, RoundPreview, Skill, preview::rounded_but_not_to_zero};

pub(crate) struct Threat<'a> {
    pub(crate) skill: Skill<'a>,
    /// The odds in percent, after the choice that makes it least likely and the one that makes it most.
    pub(crate) least_odds: u64,
    pub(crate) most_odds: u64,
    /// The mean of the odds, which is 0 only if no choice can bring this answer.
    pub(crate) odds: u64,
    /// The worst that it could do.
    pub(crate) worst: &'a Answer<'a>,
    /// Whether some choice would make it deal less than that.
    pub(crate) can_be_softened: bool,
}

/// The threat of each move. There is none if every choice decides the fight.
pub(crate) fn threats<'a>(rounds: &'a [RoundPreview<'a>]) -> Vec<Threat<'a>> {
    let answered = Vec::from_iter(rounds.iter().filter(|round| !round.answers.is_empty()));
    let Some(first) = answered.first() else { return Vec::new() };
    // Every round lists the monster's moves in the same order.
    let skills = first.answers.iter().filter_map(|answer| answer.skill).enumerate();
    let threat = |(index, skill): (usize, _)| {
        Threat::of(skill, &Vec::from_iter(answered.iter().map(|round| &round.answers[index])))
    };
    skills.filter_map(threat).collect()
}

impl<'a> Threat<'a> {
    /// Sums up what one move would do after each of the hero's choices.
    fn of(skill: Skill<'a>, answers: &[&'a Answer<'a>]) -> Option<Self> {
        let odds = answers.iter().map(|answer| answer.odds);
        let worst = *answers.iter().max_by_key(|it| (it.odds > 0, it.can_kill, it.preview.damage))?;
        Some(Self {
            skill,
            least_odds: odds.clone().min()?,
            most_odds: odds.clone().max()?,
            odds: rounded_but_not_to_zero(odds.sum(), answers.len() as u64),
            worst,
            can_be_softened: answers.iter().any(|it| it.odds > 0 && it.preview.damage < worst.preview.damage),
        })
    }
}
