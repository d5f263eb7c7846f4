//! The fight loop: who acts on which tick, and what each chooses to do.

use std::ops::RangeInclusive;

use reliquary_combat::{Battle, Event, Fight, Grid, Key, Observer, Rules, Side, Slot, Space, Square, ones};
use reliquary_effects::{Fixed, Flag, Stat};
use reliquary_rng::Stream;

use super::{Log, Muster, TICK_MS, Verdict, referee::Referee};

/// The wheel's length. A longer wait goes round it again.
const WHEEL: u32 = 64;
/// How long a fighter with nothing to do waits before it looks again.
const IDLE_TICKS: u32 = 3;
const TICKS_A_SECOND: u32 = 1000 / TICK_MS;

/// Who acts when. Fighters that are waiting cost nothing.
struct Schedule {
    /// For each tick, modulo the wheel's length, a bit for each slot that may be due.
    wheel: [u64; WHEEL as usize],
    plans: [Plan; Grid::SLOTS],
    step: u32,
    cast: u32,
    fastest: Fixed,
}

#[derive(Clone, Copy, Default)]
struct Plan {
    due: u32,
    /// The milliseconds by which its attacks are ahead of its attack speed.
    owed: u32,
    skill: Option<Key>,
}

fn slots(bits: u64) -> impl Iterator<Item = Slot> {
    ones(bits).map(|index| Slot(index as u16))
}

impl Muster<'_> {
    /// Plays the fight, keeping its events.
    pub(crate) fn record(&self, dice: Stream) -> (Log, Verdict) {
        let mut log = Log::new();
        let verdict = self.fight(dice, Some(&mut |tick, event| log.push((tick, event))));
        (log, verdict)
    }

    /// Plays the fight to its end.
    pub(crate) fn fight(&self, dice: Stream, observer: Option<&mut dyn Observer>) -> Verdict {
        self.play(dice, observer, None)
    }

    /// The margin of a fight that is stopped once that is outside `undecided`, which is looked at every two seconds.
    pub(crate) fn spar(&self, dice: Stream, undecided: RangeInclusive<i64>) -> i64 {
        self.play(dice, None, Some(undecided)).margin
    }

    fn play(
        &self,
        mut dice: Stream,
        observer: Option<&mut dyn Observer>,
        undecided: Option<RangeInclusive<i64>>,
    ) -> Verdict {
        let (book, rules, lineup) = (self.book, &self.content.rules.fight, self.lineup);
        let mut schedule = Schedule {
            wheel: [0; _],
            plans: [Plan::default(); _],
            step: rules.step_time.ticks(TICK_MS),
            cast: rules.cast_time.ticks(TICK_MS),
            fastest: rules.fastest_attack_speed,
        };
        let mut referee = Referee {
            muster: self,
            ramp: Fixed::ONE,
            living: [0; 2],
            arrivals: 0,
            halving: u64::from(rules.halving_resistance.get()) * Fixed::ONE.raw() as u64,
            mana_when_wounded: rules.mana_when_wounded,
        };
        let mut grid = Grid::default();
        let mut battle = Battle::new(book, lineup.headcount() + Referee::SUMMON_ROOM);
        self.entrants().for_each(|entrant| {
            let side = entrant.recruit.side;
            let who = battle.enlist(book, entrant.recruit);
            grid.put(who, Square::new(entrant.cell.x, entrant.cell.y).unwrap_or_default());
            referee.living[side as usize] |= 1 << who.0;
            schedule.plans[who.index()].skill = entrant.skill;
            // First moves are spread over a few ticks, so that crowds do not move in lockstep.
            schedule.wait(who, 0, 1 + u32::from(who.0) % IDLE_TICKS);
        });
        let own = referee.living;
        let observer = observer.map(|observer| observer as &mut dyn Observer);
        let fight = &mut battle.open(book, &mut referee, &mut grid, &mut dice, observer);
        fight.begin(slots(own[0] | own[1]));

        let (timeout, ramp_from) = (rules.timeout.ticks(TICK_MS), rules.ramp_from.ticks(TICK_MS));
        let monsters = own[Side::Monsters as usize];
        let mut unit_ticks = 0;
        // Summoned monsters fade with the last of the round's own.
        let both_stand = |referee: &Referee| {
            referee.standing(Side::Player) != 0 && referee.standing(Side::Monsters) & monsters != 0
        };
        while both_stand(fight.rules) && fight.now() < timeout {
            unit_ticks += u64::from((fight.rules.living[0] | fight.rules.living[1]).count_ones());
            let now = fight.now() + 1;
            if now % (2 * TICKS_A_SECOND) == 0
                && undecided.as_ref().is_some_and(|margins| !margins.contains(&margin(fight, own)))
            {
                break;
            }
            if now >= ramp_from && (now - ramp_from) % TICKS_A_SECOND == 0 {
                fight.rules.ramp += rules.ramp_per_second;
            }
            fight.tick();
            for who in slots(std::mem::take(&mut schedule.wheel[(now % WHEEL) as usize])) {
                let due = schedule.plans[who.index()].due;
                if due == now && fight.fighter(who).is_alive() {
                    let ticks = schedule.act(fight, who);
                    schedule.wait(who, now, ticks);
                } else if due > now {
                    schedule.wait(who, now, due - now);
                }
            }
            for who in slots(std::mem::take(&mut fight.rules.arrivals)) {
                schedule.wait(who, now, schedule.cast);
            }
        }

        let alive = fight.rules.standing(Side::Monsters) & monsters;
        let held = |who: Slot| fight.fighter(who).hp.saturating_add(fight.fighter(who).shield);
        Verdict {
            won: alive == 0 && !lineup.units.is_empty(),
            timed_out: both_stand(fight.rules),
            survivors: alive.count_ones(),
            fallen: (monsters & !alive).checked_shr(monsters.trailing_zeros()).unwrap_or(0),
            ticks: fight.now(),
            unit_ticks,
            left: fight.rules.living.map(|side| slots(side).map(held).fold(0, i64::saturating_add)),
            margin: margin(fight, own),
        }
    }
}

impl Schedule {
    #[inline]
    fn wait(&mut self, who: Slot, now: u32, ticks: u32) {
        let due = now.saturating_add(ticks.max(1));
        self.plans[who.index() % Grid::SLOTS].due = due;
        self.wheel[(due % WHEEL) as usize] |= 1 << who.0;
    }

    /// Lets a fighter cast, attack or step, and returns the ticks that this takes.
    #[inline]
    fn act(&mut self, fight: &mut Fight<'_, Referee<'_>>, who: Slot) -> u32 {
        let fighter = fight.fighter(who);
        if fighter.is(Flag::Stunned) {
            return 1;
        }
        let range = fight.stats(who)[Stat::Range].floor().clamp(1, 8) as u32;
        let taunter = if fighter.is(Flag::Taunted) { fight.taunter(who) } else { None };
        let is_foe = |other: &Slot| {
            fight.fighter(*other).is_targetable() && fight.fighter(*other).side != fighter.side
        };
        let Some(mut target) =
            taunter.or(fighter.target.filter(is_foe)).or_else(|| nearest(fight, who, range))
        else {
            return IDLE_TICKS;
        };
        if fight.space.distance(who, target) > range {
            fight.aim_at(who, Some(target));
            if walk(fight, who, target, range) {
                return self.step;
            }
            // It cannot get there, so it turns to whom it can reach.
            let Some(other) = nearest(fight, who, range) else { return IDLE_TICKS };
            target = other;
            if fight.space.distance(who, target) > range {
                fight.aim_at(who, Some(target));
                return if walk(fight, who, target, range) { self.step } else { IDLE_TICKS };
            }
        }

        let (fighter, stats) = (fight.fighter(who), fight.stats(who));
        let plan = &mut self.plans[who.index() % Grid::SLOTS];
        let mana = stats[Stat::Mana];
        if fighter.mana >= mana
            && let Some(skill) = plan.skill
            && mana > Fixed::ZERO
            && !fighter.is(Flag::Silenced)
        {
            let rank = fighter.rank;
            fight.change_mana(who, -mana);
            fight.perform(who, skill, rank, Some(target));
            return self.cast;
        }
        if fighter.is(Flag::Disarmed) || stats[Stat::AttackSpeed] == Fixed::ZERO {
            return 1;
        }
        let speed = stats[Stat::AttackSpeed].min(self.fastest).raw().clamp(1, u32::MAX.into()) as u32;
        let millis = 1000 * Fixed::ONE.raw() as u32 / speed + plan.owed;
        plan.owed = millis % TICK_MS;
        fight.change_mana(who, stats[Stat::ManaOnAttack]);
        fight.attack(who, target);
        millis / TICK_MS
    }
}

/// See [`Verdict::margin`]. Summons do not count.
fn margin(fight: &Fight<'_, Referee<'_>>, sides: [u64; 2]) -> i64 {
    let [player, monsters] = sides.map(|side| {
        let (hp, full) = slots(side)
            .fold((0, 0), |(hp, full), who| (hp + fight.fighter(who).hp, full + fight.max_hp(who)));
        Fixed::ratio(hp, full.max(1)).raw()
    });
    player - monsters
}

/// The enemy that a fighter can have in range soonest.
fn nearest(fight: &Fight<'_, Referee<'_>>, who: Slot, range: u32) -> Option<Slot> {
    let enemies = slots(fight.rules.standing(fight.fighter(who).side.opposite()));
    let in_sight = enemies.filter(|&enemy| !fight.fighter(enemy).is(Flag::Hidden));
    fight.space.nearest(who, range, fight.space.squares_of(in_sight))
}

#[inline]
fn walk(fight: &mut Fight<'_, Referee<'_>>, who: Slot, target: Slot, range: u32) -> bool {
    let walked = !fight.fighter(who).is(Flag::Rooted) && fight.space.approach(who, target, range);
    if walked {
        fight.tell(move |fight| Event::Moved { who, to: fight.space.spot(who), leap: false, forced: false });
    }
    walked
}
