//! The expert's handling of items: what to combine, and who holds what.

use std::cmp::Reverse;

use reliquary_effects::{Basis, Clauses, Effect, Stat};
use reliquary_items::Forge;
use reliquary_pack::Id;

use super::worth;
use crate::{
    content::{Content, Item, UnitKind},
    rules::{Command, View, VisibleRun},
};

/// A melee unit with more HP than this for each point of attack is there to take blows.
const TANK_HP_AN_ATTACK: i64 = 13;
/// What units of each sort want from items.
const TANK: Leaning = Leaning { attacks: 2, spells: 4, survival: 10 };
const BRAWLER: Leaning = Leaning { attacks: 9, spells: 4, survival: 6 };
const SHOOTER: Leaning = Leaning { attacks: 10, spells: 4, survival: 2 };
const CASTER: Leaning = Leaning { attacks: 5, spells: 10, survival: 2 };

/// While there are hands for all items, two are combined only if they agree this well.
const LEAST_AGREEMENT: i64 = 2;
/// Effects come with tier 1, so basics get this much on top of their agreement, and always combine first.
const BONUS_FOR_BASICS: i64 = 10;

/// How much something is about attacks, about spells, and about staying alive.
#[derive(Clone, Copy, Default)]
struct Leaning {
    attacks: i64,
    spells: i64,
    survival: i64,
}

impl Leaning {
    fn agreement(self, other: Self) -> i64 {
        self.attacks * other.attacks + self.spells * other.spells + self.survival * other.survival
    }

    fn total(self) -> i64 {
        self.attacks + self.spells + self.survival
    }

    /// Counts the basics inside an item by what they give.
    fn of_item(content: &Content, item: &Item) -> Self {
        if let Some(parts) = item.parts {
            let [one, other] = parts.map(|part| Self::of_item(content, &content.items[part]));
            return Self {
                attacks: one.attacks + other.attacks,
                spells: one.spells + other.spells,
                survival: one.survival + other.survival,
            };
        }
        match item.stats.add.iter().chain(item.stats.boost.iter()).next() {
            Some((Stat::Hp | Stat::Armour | Stat::MagicResist, _)) => Self { survival: 1, ..Self::default() },
            Some((Stat::Magic | Stat::StartMana | Stat::ManaOnAttack, _)) => {
                Self { spells: 1, ..Self::default() }
            }
            _ => Self { attacks: 1, ..Self::default() },
        }
    }

    fn of_unit(unit: &UnitKind) -> Self {
        if unit.is_melee() {
            let is_tank = unit.stats[Stat::Hp] > unit.stats[Stat::Attack] * TANK_HP_AN_ATTACK;
            if is_tank { TANK } else { BRAWLER }
        } else if skill_grows_with_attack(unit) {
            SHOOTER
        } else {
            CASTER
        }
    }
}

fn skill_grows_with_attack(unit: &UnitKind) -> bool {
    let mut grows = false;
    unit.skill.visit(&mut |effect| {
        if let Effect::Damage { amount, .. } = effect {
            grows |= amount.terms().iter().any(|(basis, _)| *basis == Basis::Attack);
        }
    });
    grows
}

pub(super) struct ItemPlanner {
    /// By the positions in their catalogs.
    item_leanings: Vec<Leaning>,
    unit_leanings: Vec<Leaning>,
    plan: Plan,
    /// The items, and the id and the star of each fielded unit, that the plan was made for.
    items: Vec<Id>,
    bearers: Vec<(u32, u8)>,
}

enum Plan {
    Combine(Id, Id),
    /// Each item with the unit that is to hold it.
    Hold(Vec<(u32, Id)>),
}

/// A fielded unit, while items are shared out.
struct Bearer {
    id: u32,
    leaning: Leaning,
    worth: i64,
    free_hands: u8,
}

impl ItemPlanner {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            item_leanings: content.items.values().map(|item| Leaning::of_item(content, item)).collect(),
            unit_leanings: content.units.values().map(Leaning::of_unit).collect(),
            plan: Plan::Hold(Vec::new()),
            items: Vec::new(),
            bearers: Vec::new(),
        }
    }

    /// The next step toward the best use of all items. Unequipping is free, so it plans as if none were held.
    pub(super) fn step(&mut self, view: View<'_>) -> Option<Command> {
        let run = view.run;
        let mut items: Vec<_> = run.spare_items().chain(run.worn_items().map(|(_, item)| item)).collect();
        items.sort_unstable();
        let bearers: Vec<_> = run.fielded().map(|(id, unit)| (id, unit.star)).collect();
        if items != self.items || bearers != self.bearers {
            self.plan = self.best_pair(view, &items).unwrap_or_else(|| self.share_out(view, &items));
            self.items = items;
            self.bearers = bearers;
        }
        match self.plan {
            Plan::Combine(item, with) => Some(toward_combining(run, item, with)),
            Plan::Hold(ref holdings) => toward_holding(run, holdings),
        }
    }

    fn leaning(&self, content: &Content, item: Id) -> Leaning {
        content.items.position(item).map_or_else(Leaning::default, |index| self.item_leanings[index])
    }

    /// Combines items that lean the same way, and any that can once there are more items than hands.
    fn best_pair(&self, view: View<'_>, items: &[Id]) -> Option<Plan> {
        let content = view.content;
        let parts: Vec<_> = items.iter().copied().filter(|&item| content.items[item].tier < 2).collect();
        let mut best = None;
        for (index, &one) in parts.iter().enumerate() {
            for &other in &parts[..index] {
                if content.recipes.combine(one, other).is_some() {
                    best = best.max(Some((self.pair_score(content, one, other), one, other)));
                }
            }
        }
        let (score, one, other) = best?;
        let hands = view.run.fielded().count() * usize::from(content.rules.items.per_unit);
        (score >= LEAST_AGREEMENT || items.len() > hands).then_some(Plan::Combine(one, other))
    }

    fn pair_score(&self, content: &Content, one: Id, other: Id) -> i64 {
        let bonus = if content.items[one].tier == 0 { BONUS_FOR_BASICS } else { 0 };
        self.leaning(content, one).agreement(self.leaning(content, other)) + bonus
    }

    /// Gives each item to the unit that gains most by it, or of equals the oldest. The items with the most basics
    /// in them go first, and among those the most single-minded.
    fn share_out(&self, view: View<'_>, items: &[Id]) -> Plan {
        let content = view.content;
        let mut bearers = Vec::from_iter(view.run.fielded().map(|(id, unit)| Bearer {
            id,
            leaning: self.unit_leanings[content.unit_index(unit.unit)],
            worth: worth::of_copies(content.units[unit.unit].cost, unit.copies()),
            free_hands: content.rules.items.per_unit,
        }));
        let mut items: Vec<_> = items.iter().map(|&item| (item, self.leaning(content, item))).collect();
        items.sort_by_key(|&(_, leaning)| Reverse((leaning.total(), leaning.agreement(leaning))));

        let mut holdings = Vec::new();
        for (item, leaning) in items {
            let with_room = bearers.iter_mut().filter(|bearer| bearer.free_hands > 0);
            let gain = |bearer: &Bearer| bearer.worth * bearer.leaning.agreement(leaning);
            let Some(best) = with_room.max_by_key(|bearer| (gain(bearer), Reverse(bearer.id))) else { break };
            best.free_hands -= 1;
            holdings.push((best.id, item));
        }
        Plan::Hold(holdings)
    }
}

/// Combines the two, once both are in the inventory.
fn toward_combining(run: &VisibleRun, item: Id, with: Id) -> Command {
    let needed = if item == with { 2 } else { 1 };
    let missing = [item, with].into_iter().find(|&item| run.inventory.count(item) < needed);
    match run.worn_items().find(|&(_, worn)| Some(worn) == missing) {
        Some((id, item)) => Command::Unequip { id, item },
        None => Command::Combine { item, with },
    }
}

/// Takes off what is on the wrong unit, and then puts on what is missing.
fn toward_holding(run: &VisibleRun, holdings: &[(u32, Id)]) -> Option<Command> {
    let mut missing = holdings.to_vec();
    for (id, item) in run.worn_items() {
        let Some(index) = missing.iter().position(|&holding| holding == (id, item)) else {
            return Some(Command::Unequip { id, item });
        };
        missing.swap_remove(index);
    }
    missing.first().map(|&(id, item)| Command::Equip { id, item })
}
