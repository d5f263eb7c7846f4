//! Brings on each wave, and rests the party after it.

use reliquary_combat::{Cast, Origin, Recruit, Side, Slot, Slots};
use reliquary_effects::{Amount, Basis, Fixed, Stat};
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};
use reliquary_rounds::Encounters;

use super::{
    Bout, Delve, Part, Seat, Stage,
    bout::Beast,
    clock::review,
    referee::{Melee, change_stamina},
};
use crate::{content::Content, event::Event};

impl Delve {
    pub(crate) fn begin_wave(&mut self, content: &Content, dice: &mut Stream) {
        self.open(content, dice, |fight| {
            for who in fight.rules.bout.slots() {
                if fight
                    .rules
                    .bout
                    .beast(who)
                    .is_some_and(|beast| beast.side() == Side::Monsters || !fight.fighter(who).is_alive())
                {
                    fight.dismiss(who);
                    fight.rules.bout.unseat(who);
                }
            }
        });
        let bout = &mut self.bout;
        (bout.wave, bout.stage, bout.ticks, bout.marked_enemy) = (bout.wave + 1, Stage::Fighting, 0, None);
        let mut newcomers: Slots = bout.slots().filter(|_| bout.wave == 1).collect();
        for (monster, place) in draw(content, bout, dice) {
            let who = self.battle.enlist(&content.book, recruit_monster(content, bout, monster));
            let beast = Beast::new(monster, None);
            bout.seat(
                who,
                Seat::new(content, &monster_name(content, bout, &beast), place, Part::Beast(beast)),
            );
            newcomers.push(who);
        }
        for who in bout.slots() {
            if let Some(seat) = bout.get_mut(who).filter(|_| self.battle.fighter(who).is_alive()) {
                let head_start = dice.between(0, content.rules.fight.head_start.share().raw());
                seat.charge = seat.full * Fixed::from_raw(head_start);
                if let Part::Beast(beast) = &mut seat.part {
                    beast.aim = None;
                }
            }
        }
        self.open(content, dice, |fight| {
            fight.rules.announce(|| Event::WaveBegan { wave: fight.rules.bout.wave });
            fight.begin(newcomers);
            review(fight);
        });
    }
}

/// The monsters of the present wave with their places, the boss first.
fn draw(content: &Content, bout: &Bout, dice: &mut Stream) -> impl Iterator<Item = (Id, u8)> + use<> {
    let gate = &content.gates[bout.gate];
    let boss = (bout.wave == gate.last_wave()).then_some(gate.boss);
    let mut budget = gate.headcount(bout.wave, &content.gate_types[bout.gate_type]) as u32;
    budget -= u32::from(boss.is_some());
    boss.into_iter().chain(gate.monsters.draw(bout.wave, &mut budget, dice)).zip(0..)
}

/// A monster as strong as the gate, its type and the wave make it.
pub(super) fn recruit_monster(content: &Content, bout: &Bout, id: Id) -> Recruit {
    let (monster, of_type) = (&content.monsters[id], content.gate_types[bout.gate_type].stats);
    let might = content.gates[bout.gate].might * content.rules.fight.wave_growth.at(bout.wave) * of_type;
    let mut stats = monster.stats.clone();
    for (stat, factor) in [(Stat::Hp, might), (Stat::Attack, might), (Stat::Armour, of_type)] {
        stats[stat] = Fixed::whole((stats[stat] * factor).floor());
    }
    let mut recruit = Recruit::new(id, Side::Monsters, stats);
    recruit.phases = monster.phase_keys.first().copied();
    recruit
}

/// A name that nobody else on the field has, so that the log can tell them apart.
pub(super) fn monster_name(content: &Content, bout: &Bout, beast: &Beast) -> String {
    let kind = &content.monsters[beast.monster].name;
    let plain = if beast.shadow.is_some() { format!("{kind} (shadow)") } else { kind.clone() };
    let is_free = |name: &String| bout.seated().all(|(_, seat)| *seat.name != **name);
    let mut names = [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain} {number}")));
    names.find(is_free).unwrap_or_default()
}

/// Gives the living their rest after a wave.
pub(super) fn rest(fight: &mut Melee<'_, '_>) {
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
