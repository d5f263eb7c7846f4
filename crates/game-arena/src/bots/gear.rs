//! The expert's handling of items: what to combine, and who holds what.

use reliquary_effects::{Basis, Clauses, Effect, Stat};
use reliquary_items::Forge;
use reliquary_pack::Id;

use super::team::worth;
use crate::{
    content::{Content, Item, UnitKind},
    run::{Command, View},
};

/// How much something is about attacks, about spells, and about staying alive.
type Leaning = [i64; 3];

fn agreement(one: Leaning, other: Leaning) -> i64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Counts the basics inside an item by what they give.
fn item_leaning(content: &Content, item: &Item) -> Leaning {
    if let Some([one, other]) =
        item.parts.map(|parts| parts.map(|part| item_leaning(content, &content.items[part])))
    {
        return std::array::from_fn(|index| one[index] + other[index]);
    }
    match item.stats.add.iter().chain(item.stats.boost.iter()).next() {
        Some((Stat::Hp | Stat::Armour | Stat::MagicResist, _)) => [0, 0, 1],
        Some((Stat::Magic | Stat::StartMana | Stat::ManaOnAttack, _)) => [0, 1, 0],
        _ => [1, 0, 0],
    }
}

fn unit_leaning(unit: &UnitKind) -> Leaning {
    let mut strikes = false;
    unit.skill.visit(&mut |effect| {
        if let Effect::Damage { amount, .. } = effect {
            strikes |= amount.terms().iter().any(|(basis, _)| *basis == Basis::Attack);
        }
    });
    let is_tank = unit.stats[Stat::Hp] > unit.stats[Stat::Attack] * 13;
    match (unit.is_melee(), is_tank, strikes) {
        (true, true, _) => [2, 4, 10],
        (true, false, _) => [9, 4, 6],
        (false, _, true) => [10, 4, 2],
        (false, _, false) => [5, 10, 2],
    }
}

pub(super) struct Quartermaster {
    items: Vec<Leaning>,
    units: Vec<Leaning>,
    /// The last plan, with the items and bearers that it was made for.
    plan: (Vec<Id>, Vec<(u32, u8)>, Plan),
}

enum Plan {
    Combine(Id, Id),
    Hold(Vec<(u32, Id)>),
}

impl Quartermaster {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            items: content.items.values().map(|item| item_leaning(content, item)).collect(),
            units: content.units.values().map(unit_leaning).collect(),
            plan: (Vec::new(), Vec::new(), Plan::Hold(Vec::new())),
        }
    }

    /// The next step toward the best use of all items. Unequipping is free, so it plans as if none were held.
    pub(super) fn step(&mut self, view: View<'_>) -> Option<Command> {
        let table = view.table;
        let worn =
            table.units.iter().flat_map(|(id, unit)| unit.items.items().iter().map(move |&item| (id, item)));
        let loose = table.inventory.iter().flat_map(|(item, count)| (0..count).map(move |_| item));
        let mut items: Vec<_> = loose.chain(worn.clone().map(|(_, item)| item)).collect();
        items.sort_unstable();
        let bearers: Vec<_> = table.fielded().map(|(id, unit)| (id, unit.star)).collect();
        if (&items, &bearers) != (&self.plan.0, &self.plan.1) {
            let plan = self.best_pair(view, &items).unwrap_or_else(|| self.share_out(view, &items));
            self.plan = (items, bearers, plan);
        }
        match self.plan.2 {
            Plan::Combine(item, with) => {
                let needed = 1 + u32::from(item == with);
                let missing = [item, with].into_iter().find(|&item| table.inventory.count(item) < needed);
                Some(match worn.into_iter().find(|&(_, item)| Some(item) == missing) {
                    Some((id, item)) => Command::Unequip { id, item },
                    None => Command::Combine { item, with },
                })
            }
            Plan::Hold(ref holdings) => {
                let mut owed = holdings.clone();
                for (id, item) in worn {
                    match owed.iter().position(|&holding| holding == (id, item)) {
                        Some(index) => drop(owed.swap_remove(index)),
                        None => return Some(Command::Unequip { id, item }),
                    }
                }
                owed.first().map(|&(id, item)| Command::Equip { id, item })
            }
        }
    }

    fn leaning(&self, content: &Content, item: Id) -> Leaning {
        content.items.position(item).map_or([0; 3], |index| self.items[index])
    }

    /// Combines items that lean the same way, and any that can once there are more items than hands.
    fn best_pair(&self, view: View<'_>, items: &[Id]) -> Option<Plan> {
        let content = view.content;
        let hands = view.table.fielded().count() * usize::from(content.rules.items.per_unit);
        let parts: Vec<_> = items.iter().copied().filter(|&item| content.items[item].tier < 2).collect();
        let pairs = parts
            .iter()
            .enumerate()
            .flat_map(|(index, &one)| parts[..index].iter().map(move |&other| (one, other)));
        let scored = pairs.filter(|&(one, other)| content.recipes.combine(one, other).is_some()).map(
            |(one, other)| {
                let [a, b] = [one, other].map(|item| self.leaning(content, item));
                // Effects come with tier 1, so basics always combine.
                (agreement(a, b) + 10 * i64::from(content.items[one].tier == 0), one, other)
            },
        );
        let (_, one, other) = scored.max().filter(|&(score, ..)| score >= 2 || items.len() > hands)?;
        Some(Plan::Combine(one, other))
    }

    fn share_out(&self, view: View<'_>, items: &[Id]) -> Plan {
        let content = view.content;
        let mut hands: Vec<_> = (view.table.fielded())
            .map(|(id, unit)| {
                let worth = worth(content.units[unit.unit].cost, i64::from(unit.copies()) * 10);
                (
                    id,
                    self.units[content.unit_index(unit.unit)].map(|share| share * worth),
                    content.rules.items.per_unit,
                )
            })
            .collect();
        let mut items: Vec<_> = items.iter().map(|&item| (item, self.leaning(content, item))).collect();
        items.sort_by_key(|&(_, leaning)| -agreement(leaning, leaning) - 100 * leaning.iter().sum::<i64>());
        let holdings = items.into_iter().filter_map(|(item, leaning)| {
            let open = hands.iter_mut().filter(|(.., free)| *free > 0);
            let (id, _, free) = open.max_by_key(|(id, wants, _)| (agreement(*wants, leaning), !*id))?;
            *free -= 1;
            Some((*id, item))
        });
        Plan::Hold(holdings.collect())
    }
}
