//! The audit of relics' perks. They act outside fights, so a whole round is played with each relic and without it.

use reliquary_economy::Gold;
use reliquary_effects::Fixed;
use reliquary_game_api::{Audit, Sink};
use reliquary_items::Slots;
use reliquary_pack::Id;

use crate::{
    content::{Content, Perks, TOP_STAR},
    rules::{self, Command, Held, Place, Unit},
};

/// So much is held that only its cap limits the interest.
const BANKED: Gold = Gold(1_000_000);
/// This many units of three stars win round 1.
const TEAM: u8 = 3;

pub(super) fn audit(content: &Content) -> Audit {
    let without = Figures::after_a_win(content, Vec::new());
    let mut failures = Vec::new();
    let mut at_work = Vec::new();
    for (id, relic) in content.relics.iter() {
        if relic.perks != Perks::default() {
            let faults = faults(content, id, without);
            if faults.is_empty() {
                at_work.push(id);
            }
            failures.extend(faults);
        } else if relic.grants.is_none() {
            failures.push(format!("the relic {id} grants nothing and has no perk"));
        }
    }
    Audit::new("every relic grants something or has perks, and each perk changes a round", failures)
        .exercising(at_work)
}

/// Each perk must raise its own figure, and a figure that has no perk must stay as it is.
fn faults(content: &Content, relic: Id, without: Figures) -> Vec<String> {
    let Perks { gold, xp, interest, mend, kinship } = content.relics[relic].perks;
    let with = Figures::after_a_win(content, vec![Held { relic, might: Fixed::ONE }]);
    let checks = [
        ("gold", with.gold == without.gold + gold + interest),
        ("XP", (with.level_and_xp > without.level_and_xp) == (xp > 0)),
        ("HP", (with.hp > without.hp) == (mend > 0)),
        ("count of synergies", (with.members > without.members) == (kinship > 0)),
    ];
    let failed = checks.into_iter().filter(|(_, holds)| !holds);
    failed
        .map(|(figure, _)| format!("with the relic {relic}, the {figure} is not what its perks say"))
        .collect()
}

/// All that perks can change.
#[derive(Clone, Copy)]
struct Figures {
    gold: Gold,
    level_and_xp: (u32, u32),
    hp: u32,
    /// The members of every synergy, summed.
    members: u32,
}

impl Figures {
    /// Wins round 1 with these relics, with gold in hand and with HP missing.
    fn after_a_win(content: &Content, relics: Vec<Held>) -> Self {
        let mut state = rules::start(content, 0);
        let run = &mut state.run;
        run.gold = BANKED;
        run.hp = run.hp.div_ceil(2);
        run.relics = relics;
        for (unit, slot) in content.units.ids().zip(0..TEAM) {
            run.units.add(Unit { unit, star: TOP_STAR, place: Place::Bench(slot), items: Slots::default() });
        }
        rules::apply(content, &mut state, &Command::Fight {}, &mut Sink::off());
        let run = &state.run;
        Self {
            gold: run.gold,
            level_and_xp: (run.experience.level, run.experience.xp),
            hp: run.hp,
            members: state.view(content).synergies().iter().map(|count| count.units).sum(),
        }
    }
}
