//! Brings on each wave, and rests the party after it.

use reliquary_combat::{Cast, Origin, Side, Slot, Slots};
use reliquary_effects::{Amount, Basis, Fixed, Stat};
use reliquary_rng::{Dice, Stream};
use reliquary_rounds::Encounters;

use super::{
    Beast, Expedition, GateProgress, Part,
    formulas::{Fight, change_stamina},
    recruit::recruit_monster,
    schedule::review,
};
use crate::{content::Content, rules::Event};

impl Expedition {
    /// Begins the gate's own next wave.
    pub(crate) fn begin_wave(&mut self, content: &Content, dice: &mut Stream) {
        let gate = &content.gates[self.bout.gate];
        let headcount = gate.headcount(self.bout.wave + 1, &content.gate_types[self.bout.gate_type]);
        self.begin_wave_of(content, dice, gate, headcount);
    }

    /// Begins the next wave, with up to `headcount` of these monsters.
    pub(super) fn begin_wave_of(
        &mut self,
        content: &Content,
        dice: &mut Stream,
        monsters: &impl Encounters,
        mut headcount: u32,
    ) {
        self.open(content, dice, clear_field);
        let bout = &mut self.bout;
        bout.wave += 1;
        bout.progress = GateProgress::Fighting;
        bout.ticks = 0;
        bout.marked_enemy = None;
        // The party's reactions start with the first wave.
        let mut newcomers = if bout.wave == 1 { bout.slots().collect() } else { Slots::new() };
        for (monster, place) in monsters.draw(bout.wave, &mut headcount, dice).into_iter().zip(0..) {
            let who = self.battle.enlist(&content.book, recruit_monster(content, bout, monster));
            bout.seat_beast(content, who, place, Beast::new(monster, None));
            newcomers.push(who);
        }
        self.give_head_starts(content, dice);
        self.open(content, dice, |fight| {
            fight.rules.announce(|| Event::WaveBegan { wave: fight.rules.bout.wave });
            fight.begin(newcomers);
            review(fight);
        });
    }

    /// Fills each living fighter's bar by chance, and has the beasts forget their aims.
    fn give_head_starts(&mut self, content: &Content, dice: &mut Stream) {
        let most = content.rules.fight.head_start.share();
        for who in self.bout.slots().filter(|&who| self.battle.fighter(who).is_alive()) {
            let Some(seat) = self.bout.get_mut(who) else { continue };
            seat.charge = seat.full * Fixed::from_raw(dice.between(0, most.raw()));
            if let Part::Beast(beast) = &mut seat.part {
                beast.aim = None;
            }
        }
    }
}

/// Takes away the last wave's corpses, and the fallen shadows.
fn clear_field(fight: &mut Fight<'_, '_>) {
    for who in fight.rules.bout.slots() {
        let Some(beast) = fight.rules.bout.beast(who) else { continue };
        if beast.side() == Side::Monsters || !fight.fighter(who).is_alive() {
            fight.dismiss(who);
            fight.rules.bout.unseat(who);
        }
    }
}

/// Gives the living their rest after a wave.
pub(super) fn rest(fight: &mut Fight<'_, '_>) {
    let rules = &fight.rules.content.rules.fight;
    let living: Vec<Slot> = fight.living(Side::Player).collect();
    for who in living {
        let cast = Cast::new(who, rules.rest.key, 1, Origin::Reaction);
        fight.heal(&cast, who, &Amount::of(Basis::MaxHp, rules.rest.hp.share()));
        let share = rules.rest.energy.share();
        fight.change_mana(who, fight.stats(who)[Stat::Mana] * share);
        change_stamina(fight, who, fight.stats(who)[Stat::Stamina] * share);
    }
}
