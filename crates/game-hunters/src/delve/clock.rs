//! Real time: bars fill, fighters act, and decision windows open and close.

use reliquary_combat::{Side, Slot};
use reliquary_effects::{Fixed, Flag, Stat};
use reliquary_rng::{Dice, Stream};
use smallvec::SmallVec;

use super::{Delve, Stage, Survey, Tactics, bout::Window, orders::use_skill, referee::Melee, waves::rest};
use crate::{content::Content, event::Event};

impl Delve {
    pub(crate) fn tick(&mut self, content: &Content, dice: &mut Stream) {
        self.open(content, dice, tick);
    }

    /// Lets up to `ticks` pass, and stops early when the wave ends or a window has been open for `patience`.
    pub(crate) fn run(&mut self, content: &Content, dice: &mut Stream, ticks: u32, patience: u32) {
        self.open(content, dice, |fight| {
            for _ in 0..ticks {
                let bout = &fight.rules.bout;
                if bout.stage != Stage::Fighting || bout.window.is_some_and(|it| it.open_for >= patience) {
                    break;
                }
                tick(fight);
            }
        });
    }
}

fn tick(fight: &mut Melee<'_, '_>) {
    let rules = &fight.rules.content.rules.fight;
    pass_time(fight);
    for who in fight.rules.bout.slots() {
        if fight.rules.stirred {
            review(fight);
        }
        let bout = &fight.rules.bout;
        if bout.stage == Stage::Fighting && is_up(fight, who) && !bout.asks(who) {
            act(fight, who);
        }
    }
    if fight.rules.stirred {
        review(fight);
    }
    if fight.rules.bout.stage != Stage::Fighting {
        return;
    }
    if fight.rules.bout.ticks >= rules.ticks(rules.wave_limit_ms) {
        return end(fight, Stage::Defeated, Event::Defeated { timed_out: true });
    }
    attend_window(fight);
}

/// Moves every clock and bar on. While a window is open, the party's move slowly and the monsters' do not.
fn pass_time(fight: &mut Melee<'_, '_>) {
    let bout = &mut *fight.rules.bout;
    (bout.ticks, bout.total_ticks) = (bout.ticks + 1, bout.total_ticks + 1);
    let mut party_pace = Fixed::ONE;
    if let Some(window) = &mut bout.window {
        window.open_for += 1;
        party_pace = fight.rules.content.rules.fight.slow_motion.share();
    }
    bout.party_time += party_pace;
    let party_steps = bout.party_time >= Fixed::ONE;
    if party_steps {
        bout.party_time += -Fixed::ONE;
    }
    for who in bout.slots() {
        let is_monster = fight.fighter(who).side == Side::Monsters;
        if fight.fighter(who).is_alive() && (is_monster || party_steps) {
            fight.end_turn(who);
        }
        if fight.fighter(who).can_act() {
            let speed = fight.stats(who)[Stat::Speed];
            if let Some(seat) = fight.rules.bout.get_mut(who) {
                seat.charge =
                    (seat.charge + if is_monster { speed } else { speed * party_pace }).min(seat.full);
            }
        }
    }
}

fn is_up(fight: &Melee<'_, '_>, who: Slot) -> bool {
    fight.rules.bout.get(who).is_some_and(|seat| seat.is_ready()) && fight.fighter(who).can_act()
}

/// Takes the turn of a monster, a shadow, or a hunter who follows a mode.
fn act(fight: &mut Melee<'_, '_>, who: Slot) {
    let content = fight.rules.content;
    fight.rules.stirred = true;
    if let Some(beast) = fight.rules.bout.beast(who) {
        let (deed, aim) = (beast.next_move(content), beast.aim);
        fight.rules.bout.get_mut(who).into_iter().for_each(|seat| seat.move_on(content));
        if !fight.fighter(who).is(Flag::Silenced) {
            fight.perform(who, deed.key, 1, aim);
        } else if let Some(target) = aim {
            fight.attack(who, target);
        }
    } else if let Some(order) = fight.instinct(who) {
        use_skill(fight, who, order);
    }
}

/// Closes a window whose hunter cannot use it, and opens one for the next who is waiting.
fn attend_window(fight: &mut Melee<'_, '_>) {
    let bout = &fight.rules.bout;
    let waits = |who: &Slot| is_up(fight, *who) && bout.asks(*who);
    if bout.window.is_some_and(|window| waits(&window.who)) {
        return;
    }
    let next = [bout.controlled].into_iter().chain(bout.hunters().map(|(who, _)| who)).find(waits);
    fight.rules.bout.window = next.map(|who| Window { who, open_for: 0 });
    if let Some(who) = next {
        fight.rules.announce(|| Event::WindowOpened { who });
    }
}

/// Deals with what the last action left: a side that is down, lost control, and aims at the dead.
pub(super) fn review(fight: &mut Melee<'_, '_>) {
    fight.rules.stirred = false;
    for who in fight.rules.bout.slots() {
        if fight.rules.bout.get(who).is_some_and(|seat| seat.place.is_none()) {
            fight.dismiss(who);
            fight.rules.bout.unseat(who);
        }
    }
    if fight.rules.bout.stage != Stage::Fighting {
        return;
    }
    let Some(first_standing) = fight.standing_hunters().next() else {
        return end(fight, Stage::Defeated, Event::Defeated { timed_out: false });
    };
    let (controlled, marked) = (fight.rules.bout.controlled, fight.rules.bout.marked_enemy);
    if !fight.fighter(controlled).is_alive() {
        let next = fight.standing_hunters().find(|&who| who > controlled);
        fight.rules.bout.controlled = next.unwrap_or(first_standing);
    }
    if fight.living(Side::Monsters).next().is_none() {
        let bout = &fight.rules.bout;
        let boss = bout.wave == fight.rules.content.gates[bout.gate].last_wave();
        end(fight, if boss { Stage::Cleared } else { Stage::Lull }, Event::WaveCleared { boss });
        if !boss {
            rest(fight);
        }
        return;
    }
    if !marked.is_some_and(|who| fight.fighter(who).is_targetable()) {
        fight.rules.bout.marked_enemy = fight.highest_threat();
    }
    for who in fight.rules.bout.slots() {
        if fight.fighter(who).is_alive() && fight.rules.bout.beast(who).is_some() {
            let aim = take_aim(fight, who);
            fight.rules.bout.beast_mut(who).into_iter().for_each(|beast| beast.aim = aim);
        }
    }
}

fn end(fight: &mut Melee<'_, '_>, stage: Stage, event: Event) {
    let bout = &mut *fight.rules.bout;
    bout.stage = stage;
    bout.window = None;
    bout.marked_enemy = None;
    bout.marked_ally = None;
    fight.rules.announce(|| event);
    // No time passes between waves, so a stun would keep its bearer from items and extractions.
    for who in fight.rules.bout.slots() {
        fight.rules.bout.keep_turn(who, false);
        fight.free(who);
    }
}

/// Whom a beast's next move is for. A monster keeps to its choice, so that the player can answer it.
fn take_aim(fight: &mut Melee<'_, '_>, who: Slot) -> Option<Slot> {
    let (content, bout) = (fight.rules.content, &fight.rules.bout);
    if fight.fighter(who).is(Flag::Taunted)
        && let Some(taunter) = fight.taunter(who)
    {
        return Some(taunter);
    }
    if fight.fighter(who).side == Side::Player {
        let doomed = content.grave_mark().and_then(|mark| fight.enemies().find(|&it| fight.has(it, mark)));
        return doomed.or(bout.marked_enemy);
    }
    if let Some(kept) = bout.beast(who)?.aim.filter(|&aim| fight.fighter(aim).is_targetable()) {
        return Some(kept);
    }
    let notice = |prey| bout.hunter(prey).map_or(1, |hunter| content.classes[hunter.class].notice.into());
    let prey = fight.living(Side::Player).filter(|&prey| fight.fighter(prey).is_targetable());
    let prey: SmallVec<[(Slot, u64); 8]> = prey.map(|prey| (prey, notice(prey))).collect();
    fight.dice.weighted(prey.iter().map(|&(_, notice)| notice)).map(|index| prey[index].0)
}
