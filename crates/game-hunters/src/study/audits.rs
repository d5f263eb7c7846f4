//! The audits: that the content has the promised shape, and that all of it does something.

use reliquary_economy::Gold;
use reliquary_effects::Fixed;
use reliquary_game_api::{Audit, Staged, liveness};
use reliquary_rng::Stream;

use super::{reach, staging};
use crate::{
    Hunters,
    content::{Attribute, Bond, Content, ItemKind, Rank, SkillsAround, Tier},
    rules::Setup,
};

const CLASSES: usize = 6;
const SKILLS_PER_CLASS: usize = 4;
const GATE_TYPES: usize = 3;
const FEWEST_MEMBERS: usize = 8;
const FEWEST_EQUIPMENT_RECIPES: usize = 18;

pub(super) fn all(content: &Content) -> Vec<Audit> {
    let mut all = counts(content);
    all.extend([gate_types(content), reach::audit(content), liveness::<Hunters>(content)]);
    all
}

/// Sends one party into one gate as each type.
pub(crate) fn gate_types(content: &Content) -> Audit {
    let mut seen = Vec::new();
    let mut failures = Vec::new();
    for (id, gate_type) in content.gate_types.iter() {
        let setup = Setup { gate_type: id, ..staging::any_setup(content, 0) };
        let outcome = Hunters::fight(content, &setup, Stream::new(0, "combat"));
        let effect = (outcome, gate_type.reward, gate_type.loot_rolls, gate_type.rare);
        match seen.iter().find(|(_, other)| *other == effect) {
            Some((twin, _)) => failures.push(format!("a {id} gate plays and pays as a {twin} gate does")),
            None => seen.push((id, effect)),
        }
    }
    Audit::new("no two types of gate play and pay alike", failures).exercising(seen.iter().map(|(id, _)| id))
}

fn unless(holds: bool, failure: String) -> Option<String> {
    (!holds).then_some(failure)
}

pub(crate) fn counts(content: &Content) -> Vec<Audit> {
    vec![classes(content), interactions(content), gates(content), members(content), recipes(content)]
}

fn classes(content: &Content) -> Audit {
    let count = content.classes.len();
    let short = content.classes.iter().filter_map(|(id, class)| {
        unless(class.skills.len() == SKILLS_PER_CLASS, format!("{id} has {} skills", class.skills.len()))
    });
    let idle = Attribute::ALL.into_iter().filter_map(|attribute| {
        let adds = content.rules.attributes.get(&attribute);
        let matters = adds.is_some_and(|adds| adds.iter().any(|(_, value)| value > Fixed::ZERO));
        unless(matters, format!("{} raises no stat", attribute.name()))
    });
    let failures =
        unless(count == CLASSES, format!("there are {count} classes")).into_iter().chain(short).chain(idle);
    Audit::new("6 classes of 4 skills, and 5 attributes that matter", failures)
}

fn interactions(content: &Content) -> Audit {
    let mut failures = Vec::new();
    for (id, class) in content.classes.iter() {
        let status = class.interaction.status;
        let SkillsAround { givers, seekers } = content.skills_around(class, status);
        let is_real = givers.iter().any(|giver| seekers.iter().any(|seeker| seeker != giver));
        failures
            .extend(unless(is_real, format!("no skill of {id} looks for the {status} that another gives")));
        for (other, rival) in content.classes.iter().filter(|&(other, _)| other != id) {
            let is_own = content.skills_around(rival, status).seekers.is_empty();
            failures.extend(unless(is_own, format!("{other} shares the interaction of {id}")));
        }
    }
    Audit::new("each class has an interaction between its skills that no other has", failures)
}

fn gates(content: &Content) -> Audit {
    let mut failures = Vec::new();
    for (id, gate) in content.gates.iter() {
        let sharing = content.gates.values().filter(|other| other.boss == gate.boss).count();
        failures.extend(unless(sharing == 1, format!("{id} shares its boss")));
        let grows = gate.waves.is_sorted() && content.rules.fight.wave_growth.at(2) > Fixed::ONE;
        failures
            .extend(unless(grows && !gate.waves.is_empty(), format!("the waves of {id} do not grow harder")));
        failures.extend(unless(!gate.rare_loot.drops().is_empty(), format!("{id} has no rare drops")));
        for kind in [ItemKind::Material, ItemKind::Blueprint, ItemKind::Component] {
            let mut drops = gate.loot.drops().iter().chain(gate.boss_loot.drops());
            let found = drops.any(|drop| content.items[drop.item].kind == kind);
            failures.extend(unless(found, format!("{id} drops no {}", kind.name().to_lowercase())));
        }
    }
    let might =
        |rank| content.public_gates().filter(|(_, gate)| gate.rank == rank).map(|(_, gate)| gate.might).min();
    failures.extend(unless(
        Rank::ALL.map(might).is_sorted_by(|a, b| a < b),
        "the ranks do not grow harder".into(),
    ));
    let types = content.gate_types.len();
    failures.extend(unless(types == GATE_TYPES, format!("there are {types} types of gate")));
    Audit::new(
        "ranks E to S in 3 types, each gate with growing waves, a boss of its own and full loot",
        failures,
    )
}

fn members(content: &Content) -> Audit {
    let count = content.members.len();
    let mut failures = Vec::from_iter(unless(count >= FEWEST_MEMBERS, format!("there are {count} members")));
    for (id, member) in content.members.iter() {
        for (tier, name) in [(Tier::Simple, "simple"), (Tier::Advanced, "advanced")] {
            let has = content.quests_of(id).any(|(_, quest)| quest.tier == tier);
            failures.extend(unless(has, format!("{id} has no {name} quest")));
        }
        let is_stranger = member.trust < content.rules.trust.simple_quests;
        failures.extend(unless(is_stranger, format!("{id} starts above the first tier of trust")));
    }
    let any = |is_kind: fn(Bond) -> bool| content.members.values().any(|member| is_kind(member.bond));
    failures.extend(unless(any(|bond| matches!(bond, Bond::Skill(_))), "no bond is a special skill".into()));
    failures.extend(unless(any(|bond| matches!(bond, Bond::Joint(_))), "no bond is a joint ability".into()));
    failures.extend(unless(any(|bond| matches!(bond, Bond::Gate(_))), "no bond is an exclusive gate".into()));
    Audit::new("8 or more members, each with simple and advanced quests, and all 3 kinds of bond", failures)
}

fn recipes(content: &Content) -> Audit {
    let made =
        |kind| content.recipes.values().filter(|recipe| content.items[recipe.makes].kind == kind).count();
    let kinds = [ItemKind::Weapon, ItemKind::Armour, ItemKind::Accessory];
    let count: usize = kinds.map(made).iter().sum();
    let missing = kinds
        .into_iter()
        .filter_map(|kind| unless(made(kind) > 0, format!("no {} can be made", kind.name())));
    let free = content
        .recipes
        .iter()
        .filter_map(|(id, recipe)| unless(recipe.gold > Gold::ZERO, format!("{id} costs no gold")));
    let few = unless(count >= FEWEST_EQUIPMENT_RECIPES, format!("there are {count} recipes for equipment"));
    Audit::new(
        "18 or more recipes for weapons, armour and accessories",
        few.into_iter().chain(missing).chain(free),
    )
}
