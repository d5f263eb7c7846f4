//! The expert in a fight: it tries each command in many imagined futures, and takes the one that ends best.

use reliquary_rng::{Dice, Stream};

use super::{
    is_hp_under,
    playout::{Ending, Matchup},
};
use crate::{
    content::Content,
    rules::{
        Command, Journey,
        fight::{Duel, Plan, Turn},
    },
};

/// One round of trying all candidates and dropping the worst.
struct Pass {
    /// How many futures each candidate gets.
    futures: u64,
    /// How many commands go on to the next pass.
    survivors: usize,
}

const PASSES: [Pass; 4] = [
    Pass { futures: 1, survivors: 4 },
    Pass { futures: 2, survivors: 3 },
    Pass { futures: 3, survivors: 2 },
    Pass { futures: 6, survivors: 1 },
];
/// Against a boss it imagines this many times the futures.
const CARE_AGAINST_BOSS: u64 = 2;
/// Under this share of HP, in percent, it thinks of using consumables against a mere monster.
const DESPERATE_PERCENT: i64 = 50;

/// A command, and the plan to follow after it.
struct Candidate {
    command: Command,
    plan: Plan,
    /// Summed over all its futures so far.
    worth: f64,
}

pub(super) fn best_turn(
    content: &Content,
    journey: &Journey,
    duel: &Duel,
    dice: &mut Stream,
) -> Option<Command> {
    let hero = &journey.hero;
    let is_boss = content.monsters[duel.foe.monster].is_boss;
    let worth = if is_boss { Ending::worth_against_boss } else { Ending::worth_against_monster };
    let care = if is_boss { CARE_AGAINST_BOSS } else { 1 };
    let mut matchup = Matchup::new(content, hero, duel, |item| is_boss || item.heals());

    let may_use_items = is_boss || is_hp_under(content, hero, DESPERATE_PERCENT);
    let mut commands = journey.view(content).legal();
    commands.retain(|command| may_use_items || !matches!(command, Command::Use { .. }));
    let with_plans = |command| matchup.plans().map(move |plan| Candidate { command, plan, worth: 0.0 });
    let mut candidates = Vec::from_iter(commands.into_iter().flat_map(with_plans));

    for pass in PASSES {
        if candidates.iter().all(|candidate| candidate.command == candidates[0].command) {
            break;
        }
        for _ in 0..pass.futures * care {
            // All candidates meet the same future, so that luck favours none.
            let luck = Stream::new(dice.below(u64::MAX), "");
            for candidate in &mut candidates {
                let turn = Turn::of(content, hero, &candidate.command);
                candidate.worth += worth(&matchup.play(Some(turn), candidate.plan, &luck));
            }
        }
        candidates = best_commands(candidates, pass.survivors);
    }
    candidates.first().map(|candidate| candidate.command)
}

/// The best `count` commands, each with its best plan alone, and the best first.
fn best_commands(mut candidates: Vec<Candidate>, count: usize) -> Vec<Candidate> {
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut kept = Vec::<Candidate>::new();
    for candidate in candidates {
        if kept.len() < count && kept.iter().all(|other| other.command != candidate.command) {
            kept.push(candidate);
        }
    }
    kept
}
