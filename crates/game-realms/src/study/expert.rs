//! The expert between fights. It judges every change to the hero by sparring with the realm's boss in its head.

use reliquary_effects::Stats;
use reliquary_rng::Stream;

use super::{
    Style,
    playout::{Matchup, Plan},
    tactics::{GOLD_PER_LIFE, best_deed, worth},
};
use crate::{
    command::Command,
    content::{Content, Item},
    fight::{Duel, Table},
    hero::{Attribute, Hero},
    journey::{Journey, Phase},
    view::View,
};

/// Fights that one rating is made of.
const SPARS: u64 = 3;
/// The share by which 100 gold of equipment must raise the rating just before the boss, to beat potions.
const BARGAIN: f64 = 0.16;
/// How much more equipment is worth for each floor on which it will still serve.
const EARLY: f64 = 0.2;
/// Under this share of HP it drinks between fights.
const HURT: f64 = 0.5;
/// Boss fights that a purchase of supplies is judged by.
const REHEARSALS: u64 = 4;
/// In bars of HP: the XP of a fight, an event, and the usual toll of a fight.
const XP_WORTH: f64 = 0.6;
const EVENT_WORTH: f64 = 0.3;
const USUAL_TOLL: f64 = 0.3;
/// Up to this many rematches wait for the boss's door, where they pay most.
const LATE_FARM: u32 = 5;

#[derive(Default)]
pub(super) struct Expert {
    /// Rematches that it fights in each realm, wise or not.
    farm: Option<u32>,
    /// Ratings that it has worked out since the last fight or event.
    remembered: Vec<(Hero, Option<Plan>, (f64, Plan))>,
    remembered_at: (u32, u32, u32),
}

impl Expert {
    pub(super) fn farming(rematches: u32) -> Self {
        Self { farm: Some(rematches), ..Self::default() }
    }
}

impl Style for Expert {
    fn decide(&mut self, content: &Content, journey: &Journey, dice: &mut Stream) -> Command {
        let moment = (journey.realm.number, journey.floors_cleared(), journey.deeds.rematches);
        if std::mem::replace(&mut self.remembered_at, moment) != moment {
            self.remembered.clear();
        }
        let mut thought = Thought { content, journey, expert: self };
        let choice = match &journey.phase {
            Phase::Fight(duel) => best_deed(content, journey, duel, dice),
            Phase::Camp(_) => thought.prepare().or_else(|| thought.rematch()).or_else(|| thought.set_out()),
            Phase::LevelUp { placed, rolled: None } => thought.train(*placed),
            Phase::Event { event, chosen: None, .. } => {
                let gains = content.events[*event].choices.iter().map(|choice| thought.gain(&choice.stats));
                best(gains.zip(0..)).map(|(_, choice)| Command::Decide { choice })
            }
            Phase::Triumph { .. } => Some(Command::Endless {}),
            _ => None,
        };
        choice.unwrap_or(Command::Continue {})
    }
}

fn best<T>(scored: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best })
}

struct Thought<'a> {
    content: &'a Content,
    journey: &'a Journey,
    expert: &'a mut Expert,
}

impl Thought<'_> {
    fn floors_left(&self) -> usize {
        usize::from(self.content.rules.map.floors) - self.journey.realm.trail.len()
    }

    /// How a hero does against the boss, with one plan or with the best: the share of the boss that it takes for
    /// each bar of its own HP. The dice are always the same, so that no change is undone by the next roll.
    fn rate(&mut self, hero: &Hero, plan: Option<Plan>) -> (f64, Plan) {
        let (content, realm) = (self.content, &self.journey.realm);
        let mut hero = Hero { gold: 0, bag: Default::default(), ..hero.clone() };
        (hero.hp, hero.mana) = hero.maxima(content);
        if let Some((.., rating)) =
            self.expert.remembered.iter().find(|(other, with, _)| *with == plan && *other == hero)
        {
            return *rating;
        }
        let Some(mut boss) = realm.rooms[realm.lair()].foe else { return (0.0, 0) };
        // The hero has growing to do before they meet, so the boss is cut down to size.
        boss.level = boss.level.saturating_sub(self.floors_left() as u32).max(1);
        let luck = Stream::new(0, "sparring");
        let duel =
            Duel::begin(&mut Table::new(content, &mut luck.clone(), None), &hero, realm, realm.lair(), boss);
        let (matchup, mut scratch) = (Matchup::new(content, &hero, &boss, |_| false), duel.battle.clone());
        let mut spar = |plan: Plan| {
            let (mut taken, mut lost) = (0.0, 0.0);
            for future in 0..SPARS {
                scratch.clone_from(&duel.battle);
                let ending = matchup.play(&mut scratch, None, plan, &luck.branch(future));
                taken += 1.0 - ending.monster_hp + ending.overkill;
                lost += 1.2 - ending.hp;
            }
            (taken / lost, plan)
        };
        let rating = match plan {
            Some(plan) => spar(plan & matchup.supports()),
            None => best(matchup.plans().map(spar)).unwrap_or_default(),
        };
        self.expert.remembered.push((hero, plan, rating));
        rating
    }

    /// By what share a change would raise the hero's rating.
    fn improvement(&mut self, change: impl FnOnce(&mut Hero)) -> f64 {
        let (hero, mut changed) = (&self.journey.hero, self.journey.hero.clone());
        let (before, plan) = self.rate(hero, None);
        change(&mut changed);
        let swapped = changed.equipped.iter().position(|id| !hero.equipped.contains(id));
        let after = match swapped.map(|slot| 1 << slot) {
            Some(bit) => {
                self.rate(&changed, Some(plan | bit)).0.max(self.rate(&changed, Some(plan & !bit)).0)
            }
            None => self.rate(&changed, Some(plan)).0,
        };
        after / before.max(1e-9) - 1.0
    }

    /// What a change of stats is worth. It is tried at three times its size, so that it stands out of the noise.
    fn gain(&mut self, change: &Stats) -> f64 {
        let content = self.content;
        self.improvement(|hero| (0..3).for_each(|_| hero.grow(content, change))) / 3.0
    }

    fn train(&mut self, placed: u8) -> Option<Command> {
        let rules = &self.content.rules.levels;
        let gains = Attribute::ALL.map(|stat| (self.gain(&stat.point(self.content)), stat));
        let (most, stat) = best(gains.into_iter())?;
        let usual = gains.iter().map(|(gain, _)| gain).sum::<f64>() / gains.len() as f64;
        let dice_win =
            usual * f64::from(rules.points_at_random.get()) > most * f64::from(rules.points_by_hand.get());
        Some(if placed == 0 && dice_win { Command::Gamble {} } else { Command::Train { stat } })
    }

    /// The next thing to equip, sell, buy or drink, if any.
    fn prepare(&mut self) -> Option<Command> {
        let (content, journey, hero) = (self.content, self.journey, &self.journey.hero);
        let legal = View { content, journey: Some(journey) }.legal();
        let changes = legal.iter().filter_map(|&command| {
            let gain = match command {
                Command::Equip { item } => self.improvement(|hero| hero.wear(content, item)),
                Command::EquipMove { r#move, instead_of } => {
                    self.improvement(|hero| hero.equip_move(r#move, instead_of))
                }
                _ => return None,
            };
            Some((gain, command))
        });
        if let Some((_, command)) = best(changes).filter(|(gain, _)| *gain > 0.005) {
            return Some(command);
        }
        if let Some((item, _)) = hero.bag.iter().find(|&(item, _)| content.items[item].slot().is_some()) {
            return Some(Command::Sell { item });
        }
        if self.floors_left() == 1 {
            self.provision(&legal)
        } else {
            self.shop(&legal).or_else(|| self.patch_up(&legal))
        }
    }

    /// Buys the equipment that is the best bargain, if any beats saving for potions.
    fn shop(&mut self, legal: &[Command]) -> Option<Command> {
        let (content, hero) = (self.content, &self.journey.hero);
        let wanted = BARGAIN / (1.0 + EARLY * self.floors_left() as f64) / 100.0;
        let bargains = legal.iter().filter_map(|&command| {
            let Command::Buy { item } = command else { return None };
            let old = hero.gear.get(&content.items[item].slot()?);
            let refund = old.map_or(0, |&old| content.rules.shop.resale.of(content.items[old].price));
            let gain = self.improvement(|hero| {
                hero.bag.add(item, 1);
                hero.wear(content, item);
            });
            (gain > 0.01).then(|| {
                (gain - wanted * (f64::from(content.items[item].price) - f64::from(refund)), command)
            })
        });
        best(bargains).filter(|(surplus, _)| *surplus > 0.0).map(|(_, command)| command)
    }

    /// Drinks the dearest healing that it has or can buy, if HP is low.
    fn patch_up(&self, legal: &[Command]) -> Option<Command> {
        let (content, hero) = (self.content, &self.journey.hero);
        let is_hurt = (hero.hp as f64) < hero.maxima(content).0 as f64 * HURT;
        let remedies = legal.iter().filter(|_| is_hurt).filter_map(|&command| match command {
            Command::Use { item } => Some((true, &content.items[item], command)),
            Command::Buy { item } => Some((false, &content.items[item], command)),
            _ => None,
        });
        let dearest = remedies
            .filter(|(_, item, _)| item.heals())
            .max_by_key(|(is_held, item, _)| (*is_held, item.price));
        dearest.map(|(.., command)| command)
    }

    /// How the fight in a room would go for a hero, on average, with one plan or with the best.
    fn rehearse(&self, hero: &Hero, room: usize, futures: u64, plan: Option<Plan>) -> f64 {
        let (content, realm, luck) = (self.content, &self.journey.realm, Stream::new(0, "rehearsal"));
        let Some(foe) = realm.rooms[room].foe else { return 0.0 };
        let is_boss = room == realm.lair();
        let duel = Duel::begin(&mut Table::new(content, &mut luck.clone(), None), hero, realm, room, foe);
        let matchup = Matchup::new(content, hero, &foe, |item| is_boss || item.heals());
        let mut scratch = duel.battle.clone();
        let average = |plan: Plan| {
            let worths = (0..futures).map(|future| {
                scratch.clone_from(&duel.battle);
                let ending = matchup.play(&mut scratch, None, plan, &luck.branch(future));
                if is_boss {
                    ending.hp - ending.monster_hp + 0.3 * f64::from(u8::from(ending.won))
                } else {
                    worth(&ending, false)
                }
            });
            worths.sum::<f64>() / futures as f64
        };
        matchup
            .plans()
            .filter(|other| plan.is_none_or(|plan| plan == *other))
            .map(average)
            .fold(f64::MIN, f64::max)
    }

    /// Spends and drinks for the boss, by rehearsing that very fight.
    fn provision(&mut self, legal: &[Command]) -> Option<Command> {
        let (content, hero, lair) = (self.content, &self.journey.hero, self.journey.realm.lair());
        let (max_hp, max_mana) = hero.maxima(content);
        let is_due = |item: &Item| {
            (item.heals() && hero.hp * 4 < max_hp * 3) || (item.gives_mana() && hero.mana + 15 < max_mana)
        };
        let drink = legal
            .iter()
            .copied()
            .find(|command| matches!(*command, Command::Use { item } if is_due(&content.items[item])));
        let plan = Some(self.rate(hero, None).1);
        drink.or_else(|| self.shop(legal)).or_else(|| {
            let futures = REHEARSALS;
            let without = self.rehearse(hero, lair, futures, plan);
            let bargains = legal.iter().filter_map(|&command| {
                let Command::Buy { item } = command else { return None };
                let (spec, mut stocked) = (&content.items[item], hero.clone());
                if spec.slot().is_some() || hero.bag.count(item) >= 9 {
                    return None;
                }
                stocked.bag.add(item, 1);
                if is_due(spec) {
                    stocked.consume(&mut Table::new(content, &mut Stream::new(0, "rehearsal"), None), item);
                }
                Some((
                    (self.rehearse(&stocked, lair, futures, plan) - without) / f64::from(spec.price.max(1)),
                    command,
                ))
            });
            best(bargains).filter(|(gain, _)| *gain > 0.0).map(|(_, command)| command)
        })
    }

    /// What the fight in a room would cost, in bars of HP.
    fn toll(&self, room: usize) -> f64 {
        let hero = &self.journey.hero;
        1.15 + hero.hp as f64 / hero.maxima(self.content).0 as f64 - self.rehearse(hero, room, 2, None)
    }

    /// The usual gold of a win, in bars of HP.
    fn purse(&self) -> f64 {
        let (least, most) = self.content.rules.rewards.gold;
        f64::from(least.midpoint(most)) / GOLD_PER_LIFE
    }

    /// What a room gives, in bars of HP.
    fn prize(&self, room: usize) -> f64 {
        self.journey.realm.rooms[room].foe.map_or(EVENT_WORTH, |foe| {
            self.purse() + XP_WORTH * f64::from(foe.level) / f64::from(self.journey.floor() + 2)
        })
    }

    /// A rematch at the boss's door, if the levels that it brings outgrow what the boss gains by it.
    fn rematch(&mut self) -> Option<Command> {
        let (content, realm, hero) = (self.content, &self.journey.realm, &self.journey.hero);
        let beaten = realm.trail.iter().filter_map(|&room| Some((room, realm.rooms[room].foe?.level)));
        if let Some(wanted) = self.expert.farm {
            let is_due = realm.rematches < wanted && (self.floors_left() == 1 || wanted > LATE_FARM);
            let scored =
                beaten.filter(|_| is_due).map(|(room, _)| (self.prize(room) - self.toll(room), room));
            return best(scored).map(|(_, room)| Command::Rematch { room });
        }
        if self.floors_left() > 1 || realm.rematches >= LATE_FARM {
            return None;
        }
        let rules = &content.rules;
        let points =
            Attribute::ALL.map(|stat| self.gain(&stat.point(content))).into_iter().fold(0.0, f64::max);
        let level = self.gain(&content.classes[hero.class].growth)
            + points * f64::from(rules.levels.points_by_hand.get());
        // The boss gains both HP and damage.
        let roused = rules.rematch.boss_growth.at(3).to_f64() - 1.0;
        let scored = beaten.map(|(room, foe_level)| {
            let mut experience = hero.experience;
            let levels = experience
                .gain(rules.rewards.xp_per_level.saturating_mul(foe_level), &rules.levels.thresholds);
            let profit = (self.purse() + rules.rest.hp.share().to_f64() - self.toll(room)) * GOLD_PER_LIFE;
            (level * f64::from(levels) + profit * BARGAIN / 100.0 - roused, room)
        });
        best(scored).filter(|(gain, _)| *gain > 0.0).map(|(_, room)| Command::Rematch { room })
    }

    /// Picks the next room. Those beyond it are judged by their prize and a usual toll.
    fn set_out(&self) -> Option<Command> {
        let realm = &self.journey.realm;
        let mut beyond = vec![0.0_f64; realm.rooms.len()];
        for (number, room) in realm.rooms.iter().enumerate().rev() {
            let onward = |&exit: &usize| {
                beyond[exit] + self.prize(exit) - realm.rooms[exit].foe.map_or(0.0, |_| USUAL_TOLL)
            };
            beyond[number] = room.exits.iter().map(onward).reduce(f64::max).unwrap_or(0.0);
        }
        let ahead = realm.ahead();
        let value = |room: usize| {
            let is_fight = ahead.len() > 1 && realm.rooms[room].foe.is_some();
            self.prize(room) + beyond[room] - if is_fight { self.toll(room) } else { 0.0 }
        };
        best(ahead.iter().map(|&room| (value(room), room))).map(|(_, room)| Command::Enter { room })
    }
}
