//! The strongest player that we can write. Each decision follows from the view alone; what it keeps between
//! decisions only saves it working the same thing out twice.

use reliquary_economy::{Gold, Progression};
use reliquary_game_api::{Bot, Sight, Step};
use reliquary_rng::Stream;

use super::{
    gear::Quartermaster,
    layout,
    team::{Candidate, Judge, worth},
    trial::Trial,
};
use crate::{
    Arena,
    content::Content,
    fight::{Fielded, Lineup},
    run::{Cell, Command, TOP_STAR, Unit, View, copies},
};

/// How many shops ahead it looks when it judges which units it can collect.
const HORIZON: i64 = 130;

pub(super) struct Expert {
    judge: Judge,
    dreamer: Judge,
    costs: Vec<Gold>,
    quartermaster: Quartermaster,
    /// The owned units and the level that `aims` were worked out for.
    aimed_at: (Vec<(u32, u8)>, u32),
    aims: Aims,
    /// A lineup in the usual formation, and the formation chosen for it.
    formation: Option<(Lineup, Lineup)>,
}

#[derive(Default)]
struct Aims {
    /// The units to field, oldest first.
    board: Vec<u32>,
    /// For each kind in the roster, how many copies are owned, and how much one more is wanted.
    kinds: Vec<(u32, i64)>,
}

impl Bot<Arena> for Expert {
    fn decide(&mut self, sight: &Sight<'_, Arena>, _: &mut Stream) -> Step<Command> {
        let view = sight.view();
        self.take_aim(view);
        let command = choose_relic(view)
            .or_else(|| self.shop(view))
            .or_else(|| spend(view))
            .or_else(|| self.field(view))
            .or_else(|| self.quartermaster.step(view))
            .or_else(|| self.position(view));
        Step::Command(command.unwrap_or(Command::Fight {}))
    }
}

impl Expert {
    pub(super) fn new(content: &Content, origin: Option<usize>) -> Self {
        Self {
            judge: Judge::new(content, origin, false),
            dreamer: Judge::new(content, origin, true),
            costs: content.units.values().map(|unit| unit.cost).collect(),
            quartermaster: Quartermaster::new(content),
            aimed_at: (Vec::new(), 0),
            aims: Aims::default(),
            formation: None,
        }
    }

    /// Picks the best board among the units owned, and the team to collect among all.
    fn take_aim(&mut self, view: View<'_>) {
        let (content, table, level) = (view.content, view.table, view.table.experience.level);
        let owned = table.units.iter().map(|(id, unit)| (id, unit.star));
        if self.aimed_at.1 == level && self.aimed_at.0.iter().copied().eq(owned.clone()) {
            return;
        }
        self.aimed_at = (owned.collect(), level);
        let mut held = vec![0; self.costs.len()];
        let units: Vec<_> = (table.units.iter())
            .map(|(_, unit)| {
                let kind = content.unit_index(unit.unit);
                held[kind] += unit.copies();
                Candidate { kind, worth: worth(self.costs[kind], i64::from(unit.copies()) * 10) }
            })
            .collect();
        let board = self.judge.best(&units, level as usize, &[]);

        let next_level = (level + 1).min(content.rules.xp.to_leave.top());
        let odds = content.rules.odds_at(level);
        let mut kinds_at = vec![0; odds.len()];
        self.costs.iter().for_each(|&cost| kinds_at[cost as usize - 1] += 1);
        let cards = HORIZON * table.shop.len() as i64;
        let prospects: Vec<_> = (self.costs.iter().zip(&held).enumerate())
            .map(|(kind, (&cost, &held))| {
                let tier = cost as usize - 1;
                let to_come = cards * i64::from(odds[tier]) / (10 * kinds_at[tier]);
                Candidate { kind, worth: worth(cost, i64::from(held) * 10 + to_come * 6 / 10) }
            })
            .collect();
        let mut start: Vec<_> = board.iter().map(|&index| units[index].kind).collect();
        start.sort_unstable();
        start.dedup();
        let dream = self.dreamer.best(&prospects, next_level as usize, &start);
        let goal = self.judge.best(&prospects, next_level as usize, &dream);

        let mut kinds: Vec<_> = held.iter().map(|&held| (held, 0)).collect();
        for &kind in start.iter().filter(|&&kind| held[kind] < copies(2)) {
            kinds[kind].1 = 50;
        }
        for &kind in &goal {
            let cost = i64::from(self.costs[kind]);
            kinds[kind].1 = match held[kind] {
                ..3 => 400 + 10 * cost,
                held if held < copies(TOP_STAR) => 20 * i64::from(held) + 30 * cost,
                _ => 0,
            };
        }
        let mut board: Vec<_> = board.iter().map(|&index| self.aimed_at.0[index].0).collect();
        board.sort_unstable();
        self.aims = Aims { board, kinds };
    }

    /// Buys what it wants, selling what it wants less to make room.
    fn shop(&self, view: View<'_>) -> Option<Command> {
        let (content, table) = (view.content, view.table);
        let want = |unit: &Unit| self.aims.kinds[content.unit_index(unit.unit)].1;
        let spare = || table.units.iter().filter(|(id, _)| !self.aims.board.contains(id));
        let is_short = table.units.iter().count() < table.experience.level as usize;
        let cards = (0..).zip(&table.shop).filter_map(|(slot, card)| {
            let kind = content.unit_index((*card)?);
            let (cost, (_, wanted)) = (self.costs[kind], self.aims.kinds[kind]);
            (cost <= table.gold && (wanted > 0 || is_short)).then_some((wanted + i64::from(cost), slot))
        });
        if let Some((wanted, slot)) = cards.max() {
            if view.check(&Command::Buy { slot }).is_ok() {
                return Some(Command::Buy { slot });
            }
            if let Some(field) = self.field(view) {
                return Some(field);
            }
            let least = spare().min_by_key(|(_, unit)| want(unit) * i64::from(unit.copies()));
            if let Some((id, _)) =
                least.filter(|(_, unit)| want(unit) * i64::from(unit.copies()) + 10 < wanted)
            {
                return Some(Command::Sell { id });
            }
        }
        let earns_interest = table.gold < full_interest(view);
        spare().find(|(_, unit)| earns_interest && want(unit) == 0).map(|(id, _)| Command::Sell { id })
    }

    fn field(&self, view: View<'_>) -> Option<Command> {
        if view.table.fielded().map(|(id, _)| id).eq(self.aims.board.iter().copied()) {
            return None;
        }
        let anywhere = Cell { x: 0, y: Cell::BACK_ROW };
        let units = self
            .aims
            .board
            .iter()
            .filter_map(|&id| Some(Fielded::new(id, view.table.units.get(id)?, anywhere)));
        let lineup = Lineup { units: units.collect(), turrets: Vec::new(), ..view.lineup() };
        Some(layout::usual(view.content, &lineup).arrangement())
    }

    fn position(&mut self, view: View<'_>) -> Option<Command> {
        let lineup = view.lineup();
        let usual = layout::usual(view.content, &lineup);
        if self.formation.as_ref().is_none_or(|(known, _)| *known != usual) {
            let best = layout::best(view.content, &usual);
            self.formation = Some((usual, best));
        }
        self.formation.as_ref().filter(|(_, best)| *best != lineup).map(|(_, best)| best.arrangement())
    }
}

/// The gold at which interest is at its cap.
fn full_interest(view: View<'_>) -> Gold {
    let income = &view.content.rules.income;
    let cap = income.interest_cap.saturating_add(view.content.perks(&view.table.relics).interest.into());
    cap.saturating_mul(income.gold_per_interest.get())
}

/// Puts what it holds beyond its savings into levels, then into rerolls. It dips into them when near death.
fn spend(view: View<'_>) -> Option<Command> {
    let (table, rules) = (view.table, &view.content.rules);
    let is_losing = table.history.iter().rev().take(2).any(|fought| !fought.won);
    let savings = match table.hp {
        _ if table.round + 1 >= rules.rounds.count => 0,
        ..=20 if is_losing => 0,
        21..=45 if is_losing => full_interest(view) / 2,
        _ => full_interest(view),
    };
    let spare = table.gold.saturating_sub(savings);
    if rules.xp.to_leave.to_leave(table.experience.level).is_some() {
        return (spare >= rules.xp.price).then_some(Command::BuyXp {});
    }
    // Free rerolls would never end, and a last coin buys no card.
    let price = rules.shop.reroll;
    (price > 0 && spare >= price && table.gold > price).then_some(Command::Reroll {})
}

/// Tries each relic on offer against the coming monsters, made as strong as they will be late in the chapter.
/// One that falls well behind is dropped, and the rest fight on.
fn choose_relic(view: View<'_>) -> Option<Command> {
    /// After each fight, the lead in ten-thousandths of a team's HP that luck is unlikely to explain.
    const LEADS: [i64; 4] = [2_000, 1_000, 500, 0];
    let (content, table) = (view.content, view.table);
    let rounds_left = i64::from(content.rules.rounds.count - table.round);
    let trials = table.offer.iter().map(|&offered| {
        let mut lineup = view.lineup();
        lineup.relics.push(offered);
        lineup.round += content.rules.rounds.per_chapter.get();
        let perks = content.relics[offered.relic].perks;
        let gold_a_round = i64::from(perks.gold) + i64::from(perks.interest) / 2 + 2 * i64::from(perks.mend);
        (offered.relic, gold_a_round * rounds_left * 8, Trial::new(lineup))
    });
    let mut trials: Vec<_> = trials.collect();
    for lead in LEADS {
        if trials.len() > 1 {
            trials.iter_mut().for_each(|(.., trial)| trial.fight(content, i64::MIN..=i64::MAX));
            let best = trials.iter().map(|(_, perks, trial)| perks + trial.margin()).max()?;
            trials.retain(|(_, perks, trial)| perks + trial.margin() + lead >= best);
        }
    }
    trials.last().map(|&(relic, ..)| Command::ChooseRelic { relic })
}
