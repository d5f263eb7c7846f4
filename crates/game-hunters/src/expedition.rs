//! What passes between the town and a gate: setting out, the haul, and coming home.

use reliquary_economy::Purse;
use reliquary_game_api::Sink;
use reliquary_items::Bag;
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use crate::{
    content::Content,
    delve::{Delve, Stage},
    event::Event,
    run::Run,
    town::{Occasion, Report},
};

impl Run {
    pub(crate) fn set_out(&mut self, content: &Content, gate: Id, gate_type: Id, sink: &mut Sink<Event>) {
        self.town.report = None;
        self.town.scouted = Some(gate);
        let mut delve = Delve::new(content, &self.town, gate, gate_type);
        delve.keep_log();
        if let Some(member) = self.spokesperson() {
            delve.note(format!("{}: “{}”", content.members[member].name, content.members[member].cry));
        }
        self.delve = Some(delve);
        self.in_gate(content, sink, |delve, dice| delve.begin_wave(content, dice));
    }

    /// The companions take turns to have their say.
    fn spokesperson(&self) -> Option<Id> {
        let companions = &self.town.companions;
        companions.get((self.town.attempts() as usize).checked_rem(companions.len())?).copied()
    }

    /// Does something in the gate, if the party is in one, and rolls the loot of a wave that it ends.
    pub(crate) fn in_gate(
        &mut self,
        content: &Content,
        sink: &mut Sink<Event>,
        deed: impl FnOnce(&mut Delve, &mut Stream),
    ) {
        let Some(delve) = &mut self.delve else { return };
        let waves_won = delve.bout.waves_won();
        deed(delve, &mut self.combat_dice);
        delve.take_events().into_iter().for_each(|event| sink.emit(|| event));
        if delve.bout.waves_won() > waves_won {
            gather(content, delve, &mut self.loot_dice);
        }
    }

    pub(crate) fn come_home(&mut self, content: &Content, sink: &mut Sink<Event>) {
        let speaker = self.spokesperson();
        let Some(Delve { bout, haul, gold, .. }) = self.delve.take() else { return };
        let (town, gate) = (&mut self.town, &content.gates[bout.gate]);
        let cleared = bout.stage == Stage::Cleared;
        sink.emit(|| Event::Returned { gate: bout.gate, cleared });
        let occasion = match bout.stage {
            Stage::Cleared => Occasion::Cleared(bout.gate),
            Stage::Defeated => Occasion::Defeated(bout.gate),
            _ => Occasion::Withdrew(bout.gate),
        };
        let mut report = Report::new(occasion, speaker);
        if bout.stage != Stage::Defeated {
            town.gold.earn(gold);
            report.gold = gold;
            town.stow(content, &haul, &mut report, sink);
        }
        let slain = bout
            .slain
            .iter()
            .map(|(kind, count)| i64::from(content.monsters[kind].xp).saturating_mul(count.into()));
        let xp =
            (gate.reward * content.gate_types[bout.gate_type].reward).of(slain.fold(0, i64::saturating_add));
        town.award_xp(content, xp.try_into().unwrap_or(u32::MAX), &mut report, sink);
        town.advance_quests(content, &bout.slain, cleared.then_some((gate.rank, bout.gate_type)));
        town.count_attempt(bout.gate, cleared, bout.total_ticks);
        town.shadows = bout.shadows;
        if cleared {
            for member in town.companions.clone() {
                town.raise_trust(content, member, content.rules.trust.per_win, &mut report, sink);
            }
            town.clear_rank(content, gate.rank, &mut report);
        }
        town.report = Some(report);
    }
}

fn gather(content: &Content, delve: &mut Delve, dice: &mut impl Dice) {
    let (gate, gate_type) = (&content.gates[delve.bout.gate], &content.gate_types[delve.bout.gate_type]);
    let is_boss = delve.bout.stage == Stage::Cleared;
    let tables =
        [(&gate.loot, true), (&gate.boss_loot, is_boss), (&gate.rare_loot, is_boss && gate_type.rare)];
    for (table, _) in tables.into_iter().filter(|&(_, rolled)| rolled) {
        for _ in 0..gate_type.loot_rolls {
            let drops: Bag = table.roll(dice);
            drops.iter().for_each(|(item, count)| delve.haul.add(item, count));
        }
    }
    delve.gold.earn(gate_type.reward.of(gate.gold.into()).try_into().unwrap_or(u32::MAX));
}
