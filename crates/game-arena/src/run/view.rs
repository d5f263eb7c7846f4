//! What a player may know, for scenes and bots, and as the JSON that programs get.

use reliquary_economy::{Gold, Income, Outcome, Progression};
use reliquary_pack::Id;
use reliquary_pool::Stock;
use reliquary_traits::Counts;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{Cell, Place, Rank, Table, Unit};
use crate::{
    content::Content,
    fight::{Fielded, Lineup, Muster},
};

/// A run without its dice.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) table: &'a Table,
}

impl View<'_> {
    /// The coming fight.
    pub(crate) fn lineup(&self) -> Lineup {
        let table = self.table;
        Lineup {
            round: table.round,
            units: table
                .units
                .iter()
                .filter_map(|(id, unit)| Some(Fielded::new(id, unit, unit.cell()?)))
                .collect(),
            turrets: table.turrets.clone(),
            relics: table.relics.clone(),
            enemies: table.enemies.clone(),
        }
    }

    pub(crate) fn synergies(&self) -> Counts {
        self.content.count_synergies(self.table.fielded().map(|(_, unit)| unit.unit), &self.table.relics)
    }

    pub(crate) fn resale(&self, unit: &Unit) -> Gold {
        self.content.rules.shop.resale.of(self.content.units[unit.unit].cost * unit.copies())
    }

    /// The free cell that suits a unit's range best.
    pub(crate) fn natural_cell(&self, unit: &Unit) -> Option<Cell> {
        self.table.free_cell(self.content.units[unit.unit].is_melee())
    }

    /// What this round would pay, and the gold that relics would add.
    pub(crate) fn income(&self, outcome: Outcome) -> (Income, Gold) {
        let (rules, perks) = (&self.content.rules.income, self.content.perks(&self.table.relics));
        let income = rules.income(self.table.round, self.table.gold, outcome);
        let beyond_cap =
            (self.table.gold / rules.gold_per_interest - income.interest).min(perks.interest.into());
        (income, beyond_cap + Gold::from(perks.gold))
    }

    fn json(&self) -> Value {
        let (Self { content, table }, lineup) = (*self, self.lineup());
        let muster = Muster::new(content, &lineup);
        let item = |&item: &Id| json!({ "item": item, "tier": content.items[item].tier });
        let unit = |(id, unit): (u32, &Unit)| {
            let slot = if let Place::Bench(slot) = unit.place { Some(slot) } else { None };
            json!({
                "id": id, "unit": unit.unit, "cost": content.units[unit.unit].cost, "star": unit.star,
                "on_board": slot.is_none(), "cell": unit.cell(), "bench_slot": slot,
                "items": unit.items.items().iter().map(item).collect::<Value>(),
            })
        };
        let card =
            |card: &Option<Id>| card.map(|unit| json!({ "unit": unit, "cost": content.units[unit].cost }));
        let enemies = table.enemies.iter().map(|enemy| {
            json!({
                "monster": enemy.monster, "hp": muster.monster(enemy).max_hp(),
                "boss": enemy.rank == Rank::Boss, "rank": enemy.rank, "cell": enemy.cell,
            })
        });
        let synergies = self.synergies().into_iter().map(|count| {
            json!({ "synergy": content.synergy_at(count.synergy).0, "units": count.units, "tier": count.tier })
        });
        let inventory = table.inventory.iter().flat_map(|(id, count)| (0..count).map(move |_| item(&id)));
        let level = table.experience.level;
        json!({
            "round": table.round, "hp": table.hp, "gold": table.gold, "level": level, "xp": table.experience.xp,
            "xp_needed": content.rules.xp.to_leave.to_leave(level),
            "shop": table.shop.iter().map(card).collect::<Value>(),
            "locked": table.locked,
            "odds": content.rules.odds_at(level),
            "units": table.units.iter().map(unit).collect::<Value>(),
            "turrets": table.turrets,
            "synergies": synergies.collect::<Value>(),
            "inventory": inventory.collect::<Value>(),
            "relics": table.relics,
            "relic_offer": table.offer,
            "pool": table.pool.left().map(|(id, left)| (id.to_string(), left.into())).collect::<Map<_, _>>(),
            "enemies": enemies.collect::<Value>(),
            "difficulty": content.growth(table.round).0,
            "field_power": muster.field_power(),
            "wanted": table.wanted,
            "forecast": table.forecast,
        })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}
