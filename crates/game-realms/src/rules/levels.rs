//! Levels, and the points that they bring.

use reliquary_effects::Stats;
use reliquary_rng::Dice;

use super::{Event, Phase, apply::Run};
use crate::content::Attribute;

impl Run<'_> {
    pub(super) fn gain_xp(&mut self, xp: u32) {
        let hero = &mut self.journey.hero;
        let growth = &self.content.classes[hero.class].growth;
        let before = hero.experience.level;
        let levels = hero.experience.gain(xp, &self.content.rules.levels.thresholds);
        self.journey.untrained += levels;
        for level in before + 1..=before + levels {
            self.events.push(Event::LevelGained { level });
            self.grow(growth);
        }
    }

    pub(super) fn grow(&mut self, by: &Stats) {
        self.journey.hero.grow(self.content, by);
        self.events.push(Event::StatsChanged { by: Box::new(by.clone()) });
    }

    pub(super) fn train(&mut self, attribute: Attribute) {
        self.grow(&attribute.point(self.content));
        if let Phase::LevelUp { placed, .. } = &mut self.journey.phase {
            *placed += 1;
            if *placed >= self.content.rules.levels.points_by_hand.get() {
                self.journey.untrained -= 1;
                self.move_on();
            }
        }
    }

    pub(super) fn gamble(&mut self) {
        let mut gain = Stats::default();
        for _ in 0..self.content.rules.levels.points_at_random.get() {
            let attribute = Attribute::ALL[self.dice.training.below(Attribute::ALL.len() as u64) as usize];
            gain[attribute.stat()] += attribute.point(self.content)[attribute.stat()];
        }
        self.grow(&gain);
        self.journey.untrained -= 1;
        self.journey.phase = Phase::LevelUp { placed: 0, rolled: Some(Box::new(gain)) };
    }
}
