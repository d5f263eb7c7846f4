//! Where the expert goes next: on to a room, or back for a rematch.

use super::{best, best_over, expert::Planner, items::GAIN_PER_100_GOLD, playout::GOLD_PER_HP_BAR};
use crate::rules::{Command, Foe, fight::boss_growth};

/// In bars of HP: the XP of a fight, an event, and the usual toll of a fight.
const XP_WORTH: f64 = 0.6;
const EVENT_WORTH: f64 = 0.3;
const USUAL_TOLL: f64 = 0.3;
/// A monster's XP has that full worth if its level is this much over the hero's floor.
const LEVELS_AHEAD_FOR_FULL_XP_WORTH: u32 = 2;
/// Up to this many rematches wait until the boss is next, when they pay most.
const MOST_LATE_REMATCHES: u32 = 5;
/// A rematch raises both the boss's HP and its damage, so its growth counts this many times.
const BOSS_GROWTH_COUNTS: u32 = 2;

impl Planner<'_> {
    /// Picks the room whose prize, less its toll, and with the best way on from it, is worth most.
    pub(super) fn next_room(&self) -> Option<Command> {
        let realm = &self.journey.realm;
        let beyond = self.worth_beyond_each_room();
        let ahead = realm.ahead();
        let worth = |room: usize| {
            // Where there is no choice, a rehearsal would be wasted.
            let is_rehearsed = ahead.len() > 1 && realm.rooms[room].foe.is_some();
            let toll = if is_rehearsed { self.toll(room) } else { 0.0 };
            self.prize(room) + beyond[room] - toll
        };
        best(ahead.iter().map(|&room| (worth(room), room))).map(|(_, room)| Command::Enter { room })
    }

    /// What the best way on from each room is worth, if every fight on it takes the usual toll.
    fn worth_beyond_each_room(&self) -> Vec<f64> {
        let rooms = &self.journey.realm.rooms;
        let mut beyond = vec![0.0_f64; rooms.len()];
        for (number, room) in rooms.iter().enumerate().rev() {
            let onward = |&exit: &usize| {
                let toll = if rooms[exit].foe.is_some() { USUAL_TOLL } else { 0.0 };
                beyond[exit] + self.prize(exit) - toll
            };
            beyond[number] = room.exits.iter().map(onward).reduce(f64::max).unwrap_or(0.0);
        }
        beyond
    }

    /// What a room gives, in bars of HP.
    fn prize(&self, room: usize) -> f64 {
        let Some(foe) = self.journey.realm.rooms[room].foe else { return EVENT_WORTH };
        let full_level = self.journey.floor() + LEVELS_AHEAD_FOR_FULL_XP_WORTH;
        self.usual_gold() + XP_WORTH * f64::from(foe.level) / f64::from(full_level)
    }

    /// The usual gold of a win, in bars of HP.
    fn usual_gold(&self) -> f64 {
        let (least, most) = self.content.rules.rewards.gold;
        f64::from(least.0.midpoint(most.0)) / GOLD_PER_HP_BAR
    }

    fn beaten_rooms(&self) -> impl Iterator<Item = (usize, Foe)> {
        let realm = &self.journey.realm;
        realm.trail.iter().filter_map(|&room| Some((room, realm.rooms[room].foe?)))
    }

    /// The best rematch, until this many have been fought in the realm.
    pub(super) fn forced_rematch(&self, wanted: u32) -> Option<Command> {
        let is_time = self.is_boss_next() || wanted > MOST_LATE_REMATCHES;
        if !is_time || self.journey.realm.rematches >= wanted {
            return None;
        }
        let scored = self.beaten_rooms().map(|(room, _)| (self.prize(room) - self.toll(room), room));
        best(scored).map(|(_, room)| Command::Rematch { room })
    }

    /// A rematch just before the boss, if its levels and gold raise the hero's rating more than it does the boss's.
    pub(super) fn profitable_rematch(&mut self) -> Option<Command> {
        if self.floors_left() > 1 || self.journey.realm.rematches >= MOST_LATE_REMATCHES {
            return None;
        }
        let rules = &self.content.rules;
        let level_worth = self.worth_of_level();
        let boss_gain = boss_growth(self.content, BOSS_GROWTH_COUNTS).to_f64() - 1.0;
        let scored = self.beaten_rooms().map(|(room, foe)| {
            let mut experience = self.journey.hero.experience;
            let levels = experience.gain(foe.xp(self.content), &rules.levels.thresholds);
            let gold =
                (self.usual_gold() + rules.rest.hp.share().to_f64() - self.toll(room)) * GOLD_PER_HP_BAR;
            let hero_gain = level_worth * f64::from(levels) + gold * GAIN_PER_100_GOLD / 100.0;
            (hero_gain - boss_gain, Command::Rematch { room })
        });
        best_over(0.0, scored)
    }
}
