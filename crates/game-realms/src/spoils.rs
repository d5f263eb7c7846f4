//! What a win brings.

use reliquary_economy::{Gold, Purse};
use reliquary_pack::Id;
use reliquary_rng::Dice;

use crate::{
    event::Event,
    fight::Duel,
    journey::Spoils,
    map::{Foe, roll},
    play::Play,
};

impl Play<'_> {
    pub(crate) fn reward(&mut self, duel: &Duel) -> Spoils {
        let (content, foe) = (self.content, &duel.foe);
        let (monster, rules) = (&content.monsters[foe.monster], &content.rules.rewards);
        self.journey.deeds.wins += 1;
        let is_rematch = self.journey.realm.trail.contains(&duel.room);
        if !is_rematch {
            self.journey.clear(content, duel.room);
        }

        let xp = rules.xp_per_level.saturating_mul(foe.level);
        let found = self.dice.loot.between(rules.gold.0.into(), rules.gold.1.into());
        let gold = Gold::try_from(if monster.is_boss { rules.boss_gold.of(found) } else { found })
            .unwrap_or(Gold::MAX);
        self.journey.hero.gold.earn(gold);
        self.events.push(Event::Rewarded { xp, gold });

        let taught = monster.moves[self.dice.loot.below(monster.moves.len() as u64) as usize];
        let lesson = self.journey.hero.learn(content, taught, foe.move_level(content));
        self.events.push(Event::MoveTaught {
            r#move: taught,
            level: self.journey.hero.known[&taught],
            lesson,
        });

        let loot = self.loot(foe);
        self.gain(xp);
        self.rest();
        let rose = is_rematch && self.rise(duel);
        if !is_rematch {
            self.restock();
        }
        Spoils { xp, gold, taught, lesson, loot, rose }
    }

    fn loot(&mut self, foe: &Foe) -> Vec<Id> {
        let monster = &self.content.monsters[foe.monster];
        let mut loot = monster.loot.roll(&mut self.dice.loot);
        if let Some(worn) = foe.wears.filter(|&worn| monster.is_boss && loot.count(worn) == 0) {
            loot.add(worn, 1);
        }
        for (item, count) in loot.iter() {
            self.journey.hero.bag.add(item, count);
            self.events.push(Event::ItemDropped { item, count });
        }
        loot.iter().map(|(item, _)| item).collect()
    }

    fn gain(&mut self, xp: u32) {
        let hero = &mut self.journey.hero;
        let (before, growth) = (hero.experience.level, &self.content.classes[hero.class].growth);
        let levels = hero.experience.gain(xp, &self.content.rules.levels.thresholds);
        self.journey.untrained += levels;
        for level in before + 1..=before + levels {
            self.events.push(Event::LevelGained { level });
            self.grow(growth);
        }
    }

    fn rest(&mut self) {
        let (hero, rest) = (&mut self.journey.hero, &self.content.rules.rest);
        let ((max_hp, max_mana), hp, mana) = (hero.maxima(self.content), hero.hp, hero.mana);
        hero.restore(self.content, rest.hp.share().of(max_hp), rest.mana.share().of(max_mana));
        self.events.push(Event::Rested { hp: hero.hp - hp, mana: hero.mana - mana });
    }

    fn rise(&mut self, duel: &Duel) -> bool {
        let rises = roll(&mut self.dice.loot, self.content.rules.rematch.rise_chance);
        if rises && let Some(foe) = &mut self.journey.realm.rooms[duel.room].foe {
            foe.level = foe.level.saturating_add(1);
            self.events.push(Event::MonsterRose { monster: foe.monster, level: foe.level });
        }
        rises
    }
}
