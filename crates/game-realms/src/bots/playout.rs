//! Plays a fight to its end by rule of thumb, on the real rules and with the bot's own dice.

use reliquary_combat::Battle;
use reliquary_rng::Stream;

use crate::{
    content::{Content, Item, Tag},
    rules::{
        Hero,
        fight::{Duel, HERO, MONSTER, Plan, RuleOfThumb, Supplies, Tactics, Turn, open},
    },
};

/// The gold that a full bar of HP is worth between fights.
pub(super) const GOLD_PER_HP_BAR: f64 = 120.0;
/// In bars of HP: a win over a monster, a full bar of mana after it, and any defeat.
pub(super) const WIN_WORTH: f64 = 1.0;
pub(super) const MANA_WORTH: f64 = 0.15;
const DEFEAT_WORTH: f64 = -1.0;
/// The shares of their usual worth that HP and supplies keep once the boss is beaten.
const HP_AFTER_BOSS: f64 = 0.3;
const SUPPLIES_AFTER_BOSS: f64 = 0.1;

/// One hero against one monster, from one moment of their fight.
pub(super) struct Matchup<'c> {
    content: &'c Content,
    start: &'c Battle,
    /// Where each playout is played, so that none has to allocate a battle.
    scratch: Battle,
    hero: RuleOfThumb<'c>,
    supplies: Supplies<'c>,
    monster: Tactics<'c>,
}

/// How a playout ended.
pub(super) struct Ending {
    pub(super) won: bool,
    /// Shares of the maximum that are left.
    pub(super) hp: f64,
    mana: f64,
    pub(super) monster_hp: f64,
    /// The price of the consumables that were used.
    spent: f64,
    /// By how much of the monster's max HP the last blow was more than enough.
    pub(super) overkill: f64,
}

impl<'c> Matchup<'c> {
    /// The hero uses only those consumables that `may_use` accepts.
    pub(super) fn new(
        content: &'c Content,
        hero: &Hero,
        duel: &'c Duel,
        may_use: impl Fn(&Item) -> bool,
    ) -> Self {
        Self {
            content,
            start: &duel.battle,
            scratch: duel.battle.clone(),
            hero: RuleOfThumb::new(content, hero),
            supplies: Supplies::new(content, hero, may_use),
            monster: Tactics::new(content, &duel.foe),
        }
    }

    /// The moves that a plan has to say something about.
    pub(super) fn supports(&self) -> Plan {
        self.hero.plan(|skill| !skill.spec.leaves.is_empty() || skill.spec.tags.contains(&Tag::Heal))
    }

    /// Every plan.
    pub(super) fn plans(&self) -> impl Iterator<Item = Plan> + use<> {
        let supports = self.supports();
        (0..=supports).filter(move |plan| plan & !supports == 0)
    }

    /// Plays `first`, if given, and then follows the plan to the end.
    pub(super) fn play(&mut self, mut first: Option<Turn<'c>>, plan: Plan, luck: &Stream) -> Ending {
        let mut tactics_dice = luck.clone();
        let mut supplies = self.supplies.clone();
        self.scratch.clone_from(self.start);
        open(self.content, &mut self.scratch, &mut luck.branch(0), None, |duel| {
            let mut spent = 0.0;
            let mut overkill = 0.0;
            while duel.outcome().is_none() {
                let turn = first.take().unwrap_or_else(|| self.hero.choose(duel, plan, &supplies));
                spent += supplies.spend(turn).map_or(0.0, f64::from);
                let life_before = duel.life(MONSTER);
                duel.round(turn, &self.monster, &mut tactics_dice);
                if let (Some(true), Turn::Move(skill)) = (duel.outcome(), turn) {
                    overkill = (duel.damage(HERO, &skill) - life_before).max(0) as f64;
                }
            }
            let hero = duel.fight.bars(HERO);
            let monster = duel.fight.bars(MONSTER);
            Ending {
                won: duel.outcome() == Some(true),
                hp: hero.hp as f64 / hero.max_hp as f64,
                mana: hero.mana as f64 / hero.max_mana.max(1) as f64,
                monster_hp: monster.hp as f64 / monster.max_hp as f64,
                spent,
                overkill: overkill / monster.max_hp as f64,
            }
        })
    }
}

/// What an ending is worth, in bars of HP.
impl Ending {
    pub(super) fn worth_against_monster(&self) -> f64 {
        if !self.won {
            return self.worth_as_defeat();
        }
        WIN_WORTH + self.hp + MANA_WORTH * self.mana - self.spent / GOLD_PER_HP_BAR
    }

    pub(super) fn worth_against_boss(&self) -> f64 {
        if !self.won {
            return self.worth_as_defeat();
        }
        HP_AFTER_BOSS * self.hp - SUPPLIES_AFTER_BOSS * self.spent / GOLD_PER_HP_BAR
    }

    /// A near miss is the better defeat, since other dice may turn it.
    fn worth_as_defeat(&self) -> f64 {
        DEFEAT_WORTH - self.monster_hp
    }
}
