//! Fighting a round, and all that follows: drops, losses, income, relics and the next round.

use reliquary_combat::Observer;
use reliquary_economy::{Income, Outcome, Purse};
use reliquary_effects::Fixed;
use reliquary_game_api::Pace;
use reliquary_pack::Id;
use reliquary_rng::Dice;

use super::{Event, Held, LastFight, Note, Turn, enemies, history::Fought};
use crate::{
    content::Grade,
    fight::{Muster, Verdict},
};

impl Turn<'_> {
    pub(super) fn enter_round(&mut self, round: u32) {
        let rules = &self.content.rules;
        self.table.round = round;
        self.table.enemies = enemies(self.content, &self.secrets.rounds, round);
        let weights = if rules.is_boss_round(round) { &rules.drops.boss } else { &rules.drops.normal };
        let loot = &mut self.secrets.loot;
        let carried = loot.weighted(weights.iter().map(|&weight| weight.into())).unwrap_or(0);
        self.secrets.carriers =
            (0..carried).map(|_| loot.below(self.table.enemies.len() as u64) as usize).collect();
    }

    pub(super) fn fight(&mut self) {
        self.field_bench();
        let (rules, round, lineup) = (&self.content.rules, self.table.round, self.view().lineup());
        let dice = self.secrets.combat.branch(self.table.history.len() as u64);
        let muster = Muster::new(self.content, &lineup);
        self.sink.emit(|| Event::Table(Note::FightBegan { round, fighters: muster.kinds() }));
        let listening = self.sink.is_on();
        let mut observer = |tick, event| self.sink.emit(|| Event::Fight { tick, event });
        let verdict = muster.fight(dice.clone(), listening.then_some(&mut observer as &mut dyn Observer));
        let Verdict { won, survivors, timed_out, .. } = verdict;

        let drops = self.loot(&verdict);
        let hp_lost = verdict.hp_lost(rules, round).min(self.table.hp);
        self.table.hp -= hp_lost;
        self.note(Note::FightEnded { round, won, survivors, timed_out, hp_lost });

        let is_last = round == rules.rounds.count;
        let is_over = self.table.hp == 0 || (won && is_last);
        let (income, relic_gold) = if is_over { Default::default() } else { self.reward(won) };
        let (hp, gold) = (self.table.hp, self.table.gold);
        self.table.history.push(Fought { round, won, timed_out, hp, gold });
        self.table.last = Some(LastFight { lineup, dice, won, hp_lost, income, relic_gold, drops });
        if is_over {
            self.table.pace = if won { Pace::Won } else { Pace::Lost };
            return self.note(Note::RunEnded { won });
        }
        if !is_last {
            if rules.is_boss_round(round) && rules.relics.enabled {
                self.offer_relics(won);
            }
            self.enter_round(round + 1);
        }
        if !std::mem::take(&mut self.table.locked) {
            self.deal();
        }
    }

    /// Drops what the fallen monsters carried. Those of a round that is fought again carry only what is left.
    fn loot(&mut self, verdict: &Verdict) -> Vec<Id> {
        let rules = &self.content.rules.drops;
        let favour = if self.table.round < rules.pity_before_round { rules.pity_weight } else { 0 };
        let dropped = self.secrets.carriers.extract_if(.., |carrier| verdict.fell(*carrier)).count();
        let draw = |_| self.table.pity.draw(&self.content.basics, favour, &mut self.secrets.loot);
        let drops: Vec<_> = (0..dropped).filter_map(draw).collect();
        for &item in &drops {
            self.table.inventory.add(item, 1);
            self.note(Note::ItemDropped { item });
        }
        drops
    }

    /// Pays gold, XP and relics' perks. Returns the income, and the gold that relics added.
    fn reward(&mut self, won: bool) -> (Income, u32) {
        let (rules, perks) = (&self.content.rules, self.content.perks(&self.table.relics));
        let (income, relics) = self.view().income(match (won, rules.is_boss_round(self.table.round)) {
            (false, _) => Outcome::Loss,
            (true, false) => Outcome::Win,
            (true, true) => Outcome::BossWin,
        });
        self.table.gold.earn(income.total().saturating_add(relics));
        self.note(Note::IncomePaid {
            base: income.base,
            interest: income.interest,
            bonus: income.bonus,
            relics,
        });
        self.gain_xp(rules.xp.per_round.saturating_add(perks.xp.into()));
        if won {
            self.table.hp = self.table.hp.saturating_add(perks.mend.into()).min(rules.start.hp.get());
        }
        (income, relics)
    }

    fn offer_relics(&mut self, won: bool) {
        let rules = &self.content.rules.relics;
        let chapter = self.content.rules.chapter(self.table.round) as usize;
        let might =
            rules.might[chapter.min(rules.might.len()) - 1] * if won { Fixed::ONE } else { rules.after_loss };
        let is_new = |id: &Id| self.table.relics.iter().all(|held| held.relic != *id);
        let mut relics: Vec<_> = self.content.relics.ids().filter(is_new).collect();
        self.secrets.relics.shuffle(&mut relics);
        // The other grade fills the offer when this one has run out.
        let grade = if won { Grade::Greater } else { Grade::Lesser };
        relics.sort_by_key(|&id| self.content.relics[id].grade != grade);
        relics.truncate(rules.offered.into());
        self.table.offer = relics.iter().map(|&relic| Held { relic, might }).collect();
        self.note(Note::RelicsOffered { relics });
    }

    pub(super) fn choose_relic(&mut self, relic: Id) {
        let offer = std::mem::take(&mut self.table.offer);
        self.table.relics.extend(offer.into_iter().find(|offered| offered.relic == relic));
        self.note(Note::RelicChosen { relic });
    }
}
