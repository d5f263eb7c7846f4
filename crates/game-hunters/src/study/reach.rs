//! Proves that every quest, recipe and trust reward can be reached, by opening all that can be until nothing more does.

use std::collections::{BTreeMap, BTreeSet};

use reliquary_effects::Fixed;
use reliquary_game_api::Audit;
use reliquary_pack::Id;

use crate::content::{Bond, Content, Gate, Objective, Rank};

#[derive(Default, Clone, PartialEq)]
struct Reached {
    gates: BTreeSet<Id>,
    monsters: BTreeSet<Id>,
    /// The most of each item that can be had. `u32::MAX` for what can be had again and again.
    items: BTreeMap<Id, u32>,
    quests: BTreeSet<Id>,
    recipes: BTreeSet<Id>,
    bonds: BTreeSet<Id>,
}

pub(crate) fn audit(content: &Content) -> Audit {
    let mut reached = Reached::default();
    loop {
        let further = reached.widened(content);
        if further == reached {
            break;
        }
        reached = further;
    }
    let items = reached.items.keys().copied().collect();
    let guilds = reached.bonds.iter().map(|&member| content.members[member].guild).collect();
    let catalogs: [(&str, Vec<Id>, &BTreeSet<Id>); 6] = [
        ("quest", content.quests.ids().collect(), &reached.quests),
        ("recipe", content.recipes.ids().collect(), &reached.recipes),
        ("trust reward of", content.members.ids().collect(), &reached.bonds),
        ("guild", content.guilds.ids().collect(), &guilds),
        ("gate", content.gates.ids().collect(), &reached.gates),
        ("item", content.items.ids().collect(), &items),
    ];
    let failures = catalogs.iter().flat_map(|(noun, all, found)| {
        all.iter()
            .filter(|id| !found.contains(id))
            .map(move |id| format!("the {noun} {id} cannot be reached"))
    });
    let seen = catalogs.iter().flat_map(|(.., found)| found.iter().copied());
    Audit::new("every quest, recipe, trust reward, guild, gate and item can be reached", failures)
        .exercising(seen)
}

impl Reached {
    /// All that one more round of play opens.
    fn widened(&self, content: &Content) -> Self {
        let mut next = Self { items: content.rules.start.items.iter().collect(), ..self.clone() };
        for (id, gate) in content.gates.iter() {
            if content.bonded(Bond::Gate(id)).is_none_or(|member| self.bonds.contains(&member)) {
                next.enter(content, id, gate);
            }
        }
        for (member, _) in content.members.iter() {
            next.befriend(content, member);
        }
        for (id, recipe) in content.recipes.iter() {
            let has = |(item, count)| self.items.get(&item).is_some_and(|&most| most >= count);
            if recipe.materials.iter().chain(recipe.blueprint.map(|blueprint| (blueprint, 1))).all(has) {
                next.recipes.insert(id);
                next.items.insert(recipe.makes, u32::MAX);
            }
        }
        next
    }

    fn enter(&mut self, content: &Content, id: Id, gate: &Gate) {
        self.gates.insert(id);
        let waves = 1..gate.last_wave() + u32::from(gate.escort > 0);
        let spawns = waves.flat_map(|wave| gate.monsters.at(wave)).filter(|spawn| spawn.at_most != Some(0));
        self.monsters.extend(spawns.map(|spawn| spawn.monster).chain([gate.boss]));
        for gate_type in content.gate_types.values().filter(|gate_type| gate_type.loot_rolls > 0) {
            let rare = gate.rare_loot.drops().iter().filter(|_| gate_type.rare);
            let drops = gate.loot.drops().iter().chain(gate.boss_loot.drops()).chain(rare);
            let possible = drops.filter(|drop| drop.chance.share() > Fixed::ZERO && drop.count != (0, 0));
            self.items.extend(possible.map(|drop| (drop.item, u32::MAX)));
        }
    }

    /// Wins at a member's side as often as it helps, and does their quests in order.
    fn befriend(&mut self, content: &Content, member: Id) {
        let rules = &content.rules;
        let fights_beside = rules.trust.per_win > 0 && rules.party_size > 1;
        let mut trust = if fights_beside { rules.trust.most } else { content.members[member].trust };
        for (id, quest) in content.quests_of(member) {
            let is_possible = match quest.objective {
                Objective::Slay { monster, .. } => self.monsters.contains(&monster),
                Objective::Clear { rank, .. } => self.highest_rank(content) >= Some(rank),
            };
            if !is_possible || trust < rules.trust.needed_for(quest.tier) {
                break;
            }
            self.quests.insert(id);
            trust = trust.saturating_add(quest.rewards.trust);
            for (item, count) in quest.rewards.items.iter() {
                let most = self.items.entry(item).or_default();
                *most = most.saturating_add(count);
            }
        }
        if trust >= rules.trust.bond {
            self.bonds.insert(member);
        }
    }

    fn highest_rank(&self, content: &Content) -> Option<Rank> {
        self.gates.iter().map(|&gate| content.gates[gate].rank).max()
    }
}
