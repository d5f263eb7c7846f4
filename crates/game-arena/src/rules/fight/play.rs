//! Plays a fight: puts the fighters on the board, lets ticks pass, and gives the verdict.

use std::ops::RangeInclusive;

use reliquary_combat::{Battle, Event, Grid, Observer, Rules, Square};
use reliquary_rng::Stream;

use super::{
    Formulas, Recruiter, Verdict,
    formulas::{Fight, Sides, slots},
    schedule::Schedule,
    verdict::{both_sides_stand, margin},
};
use crate::content::TICK_MS;

const TICKS_A_SECOND: u32 = 1000 / TICK_MS;
/// How often a fight that may be cut short has its margin looked at.
const TICKS_BETWEEN_LOOKS: u32 = 2 * TICKS_A_SECOND;

/// A fight's events, each with its tick.
pub(crate) type Log = Vec<(u32, Event)>;

impl Recruiter<'_> {
    /// Plays the fight to its end.
    pub(crate) fn fight(&self, dice: Stream, observer: Option<&mut dyn Observer>) -> Verdict {
        self.play(dice, observer, None)
    }

    /// Plays the fight, keeping its events.
    pub(crate) fn record(&self, dice: Stream) -> (Log, Verdict) {
        let mut log = Log::new();
        let verdict = self.fight(dice, Some(&mut |tick, event| log.push((tick, event))));
        (log, verdict)
    }

    /// Plays the fight for as long as its margin is within `undecided`, and returns that margin.
    pub(crate) fn spar(&self, dice: Stream, undecided: RangeInclusive<i64>) -> i64 {
        self.play(dice, None, Some(undecided)).margin
    }

    fn play(
        &self,
        mut dice: Stream,
        observer: Option<&mut dyn Observer>,
        undecided: Option<RangeInclusive<i64>>,
    ) -> Verdict {
        let book = &self.content.book;
        let mut battle = Battle::new(book, self.setup.headcount() + Formulas::SUMMON_ROOM);
        let mut grid = Grid::default();
        let mut schedule = Schedule::new(&self.content.rules.fight);
        let starters = self.enlist(&mut battle, &mut grid, &mut schedule);

        let mut formulas = Formulas::new(self, starters);
        // The cast shortens the observer's lifetime to that of the fight.
        let observer = observer.map(|observer| observer as &mut dyn Observer);
        let fight = &mut battle.open(book, &mut formulas, &mut grid, &mut dice, observer);
        fight.begin(slots(starters.both()));
        let fighter_ticks = pass_ticks(fight, &mut schedule, starters, undecided);
        Verdict::of(fight, starters, fighter_ticks)
    }

    /// Gives each fighter its slot, its cell and its first move. Returns who they are.
    #[inline]
    fn enlist(&self, battle: &mut Battle, grid: &mut Grid, schedule: &mut Schedule) -> Sides {
        let mut starters = Sides::default();
        // On a chain of iterators `for_each` is faster than a loop.
        self.entrants().for_each(|entrant| {
            let side = entrant.recruit.side;
            let who = battle.enlist(&self.content.book, entrant.recruit);
            grid.put(who, Square::new(entrant.cell.x, entrant.cell.y).unwrap_or_default());
            schedule.enter(who, entrant.skill);
            starters.insert(side, who);
        });
        starters
    }
}

/// Goes on until a side has fallen, the time is up, or the margin has left `undecided`. Returns the living fighters
/// of each tick, summed.
#[inline]
fn pass_ticks(
    fight: &mut Fight<'_, '_>,
    schedule: &mut Schedule,
    starters: Sides,
    undecided: Option<RangeInclusive<i64>>,
) -> u64 {
    let rules = &fight.rules.recruiter.content.rules.fight;
    let timeout = rules.timeout.ticks(TICK_MS);
    let ramp_from = rules.ramp_from.ticks(TICK_MS);
    let mut fighter_ticks = 0;
    while both_sides_stand(fight, starters) && fight.now() < timeout {
        fighter_ticks += u64::from(fight.rules.living.both().count_ones());
        let now = fight.now() + 1;
        if now.is_multiple_of(TICKS_BETWEEN_LOOKS)
            && let Some(undecided) = &undecided
            && !undecided.contains(&margin(fight, starters))
        {
            break;
        }
        if now >= ramp_from && (now - ramp_from).is_multiple_of(TICKS_A_SECOND) {
            fight.rules.ramp += rules.ramp_per_second;
        }
        fight.tick();
        schedule.wake(fight, now);
    }
    fighter_ticks
}
