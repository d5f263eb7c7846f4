//! What a round pays: gold, XP, and the perks of relics.

use reliquary_economy::{Gold, Income, Outcome, Purse};

use super::{RunEvent, View, apply::Executor};

/// The gold that a round pays.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pay {
    /// What it pays without relics.
    pub(crate) income: Income,
    /// The interest that relics allow beyond the usual cap.
    pub(crate) relic_interest: Gold,
    /// What relics pay whatever is held.
    pub(crate) relic_flat: Gold,
}

impl Pay {
    pub(super) fn relic_gold(&self) -> Gold {
        self.relic_interest + self.relic_flat
    }

    fn into_purse(self, purse: &mut impl Purse) {
        purse.earn(self.income.total() + self.relic_gold());
    }
}

impl View<'_> {
    /// What this round pays if it is won, or if it is lost.
    pub(crate) fn pay(&self, won: bool) -> Pay {
        let (rules, run, perks) = (&self.content.rules, self.run, self.perks());
        let outcome = match (won, rules.is_boss_round(run.round)) {
            (false, _) => Outcome::Loss,
            (true, false) => Outcome::Win,
            (true, true) => Outcome::BossWin,
        };
        let income = rules.income.income(run.round, run.gold, outcome);
        let uncapped_interest = Gold(run.gold.0 / rules.income.gold_per_interest);
        let relic_interest = (uncapped_interest - income.interest).min(perks.interest);
        Pay { income, relic_interest, relic_flat: perks.gold }
    }

    /// The most interest that a round pays, with the relics held.
    pub(crate) fn interest_cap(&self) -> Gold {
        self.content.rules.income.interest_cap + self.perks().interest
    }
}

impl Executor<'_> {
    /// Pays gold, XP and the perks of relics.
    pub(super) fn reward(&mut self, won: bool) -> Pay {
        let (rules, perks) = (&self.content.rules, self.view().perks());
        let pay = self.view().pay(won);
        pay.into_purse(&mut self.run.gold);
        let Income { base, interest, bonus } = pay.income;
        self.tell(RunEvent::IncomePaid { base, interest, bonus, relics: pay.relic_gold() });
        self.gain_xp(rules.xp.per_round.saturating_add(perks.xp.into()));
        if won {
            self.run.hp = self.run.hp.saturating_add(perks.mend.into()).min(rules.start.hp.get());
        }
        pay
    }

    pub(super) fn gain_xp(&mut self, xp: u32) {
        let levels = self.run.experience.gain(xp, &self.content.rules.xp.to_leave);
        self.tell(RunEvent::XpGained { xp });
        if levels > 0 {
            self.tell(RunEvent::LevelReached { level: self.run.experience.level });
        }
    }
}
