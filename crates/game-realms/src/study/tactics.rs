//! The expert in a fight: it tries each deed in many imagined futures, and takes the one that ends best.

use reliquary_rng::{Dice, Stream};

use super::playout::{Ending, Matchup, Plan};
use crate::{
    command::Command,
    content::Content,
    fight::{Deed, Duel},
    journey::Journey,
    view::View,
};

/// For each pass: how many futures each candidate gets, and how many deeds go on to the next.
const PASSES: [(u64, usize); 4] = [(1, 4), (2, 3), (3, 2), (6, 1)];
/// The gold that a full bar of HP is worth between fights.
pub(super) const GOLD_PER_LIFE: f64 = 120.0;

/// What an ending is worth, in bars of HP.
pub(super) fn worth(ending: &Ending, is_boss: bool) -> f64 {
    match (ending.won, is_boss) {
        (false, _) => -1.0 - ending.monster_hp,
        (true, true) => 0.3 * ending.hp - 0.1 * ending.spent / GOLD_PER_LIFE,
        (true, false) => 1.0 + ending.hp + 0.15 * ending.mana - ending.spent / GOLD_PER_LIFE,
    }
}

pub(super) fn best_deed(
    content: &Content,
    journey: &Journey,
    duel: &Duel,
    dice: &mut Stream,
) -> Option<Command> {
    let is_boss = content.monsters[duel.foe.monster].is_boss;
    let matchup = Matchup::new(content, &journey.hero, &duel.foe, |item| is_boss || item.heals());
    let mut legal = View { content, journey: Some(journey) }.legal();
    let is_desperate = journey.hero.hp * 2 < journey.hero.maxima(content).0;
    legal.retain(|command| is_boss || is_desperate || !matches!(command, Command::Use { .. }));
    let with_plans = |command: Command| matchup.plans().map(move |plan| (0.0, command, plan));
    let mut candidates: Vec<(f64, Command, Plan)> = legal.into_iter().flat_map(with_plans).collect();
    let mut scratch = duel.battle.clone();
    for (futures, survivors) in PASSES {
        if candidates.iter().all(|(_, command, _)| *command == candidates[0].1) {
            break;
        }
        for _ in 0..futures * if is_boss { 2 } else { 1 } {
            let luck = Stream::new(dice.below(u64::MAX), "");
            for (total, command, plan) in &mut candidates {
                scratch.clone_from(&duel.battle);
                let deed = Deed::of(content, &journey.hero, command);
                *total += worth(&matchup.play(&mut scratch, Some(deed), *plan, &luck), is_boss);
            }
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Each deed goes on with its best plan alone.
        for candidate in std::mem::take(&mut candidates) {
            if candidates.len() < survivors
                && candidates.iter().all(|(_, command, _)| *command != candidate.1)
            {
                candidates.push(candidate);
            }
        }
    }
    candidates.first().map(|&(_, command, _)| command)
}
