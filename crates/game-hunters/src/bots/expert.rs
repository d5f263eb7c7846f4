//! The expert.

use reliquary_game_api::{Bot, Sight, Step};
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::{fight, gates, items, party, rehearsal, town};
use crate::{
    Hunters,
    rules::{Battlefield, Command, FightView, View},
};

/// Rehearses gates and hard turns with dice of its own, and courts every member for their quests.
pub(super) struct Expert {
    /// The hero's class. Without one, it draws lots.
    pub(super) class: Option<Id>,
}

impl Bot<Hunters> for Expert {
    fn decide(&mut self, sight: &Sight<'_, Hunters>, dice: &mut Stream) -> Step<Command> {
        let view = &sight.view();
        let reaction = fight::reaction_ticks(view.content, view.content.rules.lab.expert_reaction_ms);
        let Some(fight) = view.fight() else { return Step::Command(self.in_town(view, reaction, dice)) };
        fight::step(view, fight, sight.pace(), reaction, |who| {
            let habit = fight::habit(view, fight, who)?;
            if !is_hard(view, fight) {
                return Some(habit);
            }
            Some(rehearsal::best_turn(view, fight, who, habit, reaction, dice))
        })
    }
}

impl Expert {
    fn in_town(&self, view: &View<'_>, reaction: u32, dice: &mut Stream) -> Command {
        town::formality(view, self.class, dice)
            .or_else(|| town::quest(view))
            .or_else(|| town::training(view))
            .or_else(|| party::change(view))
            .or_else(|| items::outfit(view))
            .or_else(|| items::upgrade(view))
            .or_else(|| items::supplies(view))
            .unwrap_or_else(|| gates::rehearsed(view, reaction, dice).enter())
    }
}

/// Only a boss of the highest open rank is worth rehearsing each turn for.
fn is_hard(view: &View<'_>, fight: FightView<'_>) -> bool {
    let bout = fight.bout();
    view.content.gates[bout.gate].rank >= view.town.open_rank() && bout.is_boss_wave(view.content)
}
