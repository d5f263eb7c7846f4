//! The expert's choices that change stats for good: the points of a level, and events.

use super::{best, expert::Planner};
use crate::{
    content::{Attribute, RoomEvent},
    rules::Command,
};

impl Planner<'_> {
    /// Places a point where it gains most, unless the dice's greater number of points is worth more on average.
    pub(super) fn train(&mut self, placed: u8) -> Option<Command> {
        let rules = &self.content.rules.levels;
        let points = self.worth_of_points();
        let (most, stat) = best(points.into_iter())?;
        let mean = points.iter().map(|(worth, _)| worth).sum::<f64>() / points.len() as f64;
        let at_random = mean * f64::from(rules.points_at_random.get());
        let by_hand = most * f64::from(rules.points_by_hand.get());
        Some(if placed == 0 && at_random > by_hand { Command::Gamble {} } else { Command::Train { stat } })
    }

    pub(super) fn decide(&mut self, event: &RoomEvent) -> Option<Command> {
        let worths = event.choices.iter().map(|choice| self.worth_of_stats(&choice.stats));
        best(worths.zip(0..)).map(|(_, choice)| Command::Decide { choice })
    }

    /// By what share a level would raise the hero's rating, with its points well placed.
    pub(super) fn worth_of_level(&mut self) -> f64 {
        let content = self.content;
        let best_point = self.worth_of_points().into_iter().map(|(worth, _)| worth).fold(0.0, f64::max);
        let growth = self.worth_of_stats(&content.classes[self.journey.hero.class].growth);
        growth + best_point * f64::from(content.rules.levels.points_by_hand.get())
    }

    fn worth_of_points(&mut self) -> [(f64, Attribute); Attribute::ALL.len()] {
        Attribute::ALL.map(|stat| (self.worth_of_stats(&stat.point(self.content)), stat))
    }
}
