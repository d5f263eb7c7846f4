//! Plays a fight to its end by rule of thumb, on the real rules and with the bot's own dice.

use reliquary_combat::Battle;
use reliquary_effects::Flag;
use reliquary_rng::Stream;
use smallvec::SmallVec;

use crate::{
    content::{Content, Item, Tag},
    fight::{Bout, Deed, HERO, MONSTER, Mind, Skill, Table, obstacle},
    hero::Hero,
    map::Foe,
};

/// A bit for each equipped move that is to be kept up, or used to heal, although another would hit harder.
pub(super) type Plan = u8;

/// One hero against one monster.
pub(super) struct Matchup<'c> {
    content: &'c Content,
    skills: SmallVec<[Skill<'c>; 6]>,
    /// The consumables that it may use, with how many there are.
    supplies: SmallVec<[(&'c Item, u32); 6]>,
    mind: Mind<'c>,
}

/// How a playout ended.
pub(super) struct Ending {
    pub(super) won: bool,
    /// Shares of the maximum that are left.
    pub(super) hp: f64,
    pub(super) mana: f64,
    pub(super) monster_hp: f64,
    /// The price of the consumables that were used.
    pub(super) spent: f64,
    /// By how much of the monster's max HP the last blow was more than enough.
    pub(super) overkill: f64,
}

impl<'c> Matchup<'c> {
    /// The hero uses only those consumables that `may_use` accepts.
    pub(super) fn new(content: &'c Content, hero: &Hero, foe: &Foe, may_use: impl Fn(&Item) -> bool) -> Self {
        let held = hero.bag.iter().map(|(item, count)| (&content.items[item], count));
        let supplies = held.filter(|(item, _)| item.slot().is_none() && may_use(item)).collect();
        Self { content, skills: hero.skills(content).collect(), supplies, mind: Mind::new(content, foe) }
    }

    /// The moves that a plan has to say something about.
    pub(super) fn supports(&self) -> Plan {
        let is_support =
            |skill: &Skill<'_>| !skill.spec.leaves.is_empty() || skill.spec.tags.contains(&Tag::Heal);
        self.skills.iter().zip(0..).map(|(skill, bit)| u8::from(is_support(skill)) << bit).sum()
    }

    /// Every plan.
    pub(super) fn plans(&self) -> impl Iterator<Item = Plan> + use<> {
        let supports = self.supports();
        (0..=supports).filter(move |plan| plan & !supports == 0)
    }

    /// Plays `first`, if given, and then follows the plan to the end.
    pub(super) fn play(
        &self,
        battle: &mut Battle,
        mut first: Option<Deed<'c>>,
        plan: Plan,
        luck: &Stream,
    ) -> Ending {
        let (mut dice, mut instinct, mut supplies) = (luck.branch(0), luck.clone(), self.supplies.clone());
        Table::new(self.content, &mut dice, None).open(battle, |bout| {
            let (mut spent, mut overkill) = (0.0, 0.0);
            while bout.outcome().is_none() {
                let deed = first.take().unwrap_or_else(|| self.choose(bout, plan, &supplies));
                if let Deed::Item(key) = deed
                    && let Some((item, count)) = supplies.iter_mut().find(|(item, _)| item.key == key)
                {
                    (*count, spent) = (count.saturating_sub(1), spent + f64::from(item.price));
                }
                let before = bout.life(MONSTER);
                bout.round(deed, &self.mind, &mut instinct);
                if let (Some(true), Deed::Move(skill)) = (bout.outcome(), deed) {
                    overkill = (bout.damage(HERO, &skill) - before).max(0) as f64;
                }
            }
            let (hero, monster) = (bout.fight.bars(HERO), bout.fight.bars(MONSTER));
            Ending {
                won: bout.outcome() == Some(true),
                hp: hero.hp as f64 / hero.max_hp as f64,
                mana: hero.mana as f64 / hero.max_mana.max(1) as f64,
                monster_hp: monster.hp as f64 / monster.max_hp as f64,
                spent,
                overkill: overkill / monster.max_hp as f64,
            }
        })
    }

    fn choose(&self, bout: &mut Bout<'_>, plan: Plan, supplies: &[(&Item, u32)]) -> Deed<'c> {
        if bout.fight.fighter(HERO).is(Flag::Stunned) {
            return Deed::Nothing;
        }
        let (bars, life) = (bout.fight.bars(HERO), bout.life(MONSTER));
        let (mut hardest, mut support) = (None::<(i64, Skill<'c>)>, None);
        for (&skill, bit) in self.skills.iter().zip(0..) {
            if obstacle(bout.fight.fighter(HERO), skill.spec).is_some() {
                continue;
            }
            let damage = bout.damage(HERO, &skill).min(life);
            // Of two that kill, the cheaper.
            if hardest.is_none_or(|(most, other)| {
                damage > most || (damage == most && skill.spec.cost.mana < other.spec.cost.mana)
            }) {
                hardest = Some((damage, skill));
            }
            if plan >> bit & 1 == 1 && !bout.is_active(HERO, skill.spec) {
                let is_needed = !skill.spec.tags.contains(&Tag::Heal) || bars.hp * 10 < bars.max_hp * 6;
                support = support.or(is_needed.then_some(skill));
            }
        }
        let Some((damage, hardest)) = hardest else { return Deed::Nothing };
        if damage >= life {
            return Deed::Move(hardest);
        }
        let is_due = |item: &Item| match (item.heals(), item.gives_mana()) {
            (true, _) => bars.hp * 10 < bars.max_hp * 4,
            (_, true) => bars.mana < 10 && life > damage * 4,
            // What is thrown finishes a fight, and what is drunk for strength opens one.
            _ if item.own_effects().is_empty() => life < damage * 3,
            _ => bout.fight.now() <= 1,
        };
        match supplies.iter().find(|(item, count)| *count > 0 && is_due(item)) {
            Some((item, _)) => Deed::Item(item.key),
            None => Deed::Move(support.filter(|_| life > damage * 2).unwrap_or(hardest)),
        }
    }
}
