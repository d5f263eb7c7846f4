//! What a pack must get right before it can be played.

use std::{fmt::Display, ops::RangeInclusive};

use reliquary_effects::{Bundle, Clauses, Effect, Fixed, Stat, Stats};
use reliquary_pack::{Id, Reader};
use reliquary_rng::Stream;
use reliquary_rounds::Encounters;

use super::{Bond, ItemKind, MOST_HUNTERS, MOST_MONSTERS, MOST_SHADOWS, Rank, Special, Tables};
use crate::{
    command::Mode,
    town::{hero_id, name_fault},
};

/// Checks that every id stands for something.
pub(super) fn references(tables: &Tables, reader: &mut Reader) {
    let mut check = |stem: &str, noun: &str, keys: &[&str], ids: Vec<Id>, warn: bool| {
        let unused = reader.references(keys, noun, ids);
        reader.unused(stem, unused.into_iter().filter(|_| warn));
    };
    let statuses = ["status", "has", "target_has", "rules.shadows.mark"];
    check("statuses", "status", &statuses, tables.statuses.ids().collect(), true);
    let skills = ["classes.*.skills", "classes.*.free", "members.*.bond.skill", "members.*.bond.joint"];
    check("skills", "skill", &skills, tables.skills.ids().collect(), true);
    check("moves", "move", &["monsters.*.moves"], tables.moves.ids().collect(), true);
    check(
        "monsters",
        "monster",
        &["monster", "creature", "gates.*.boss"],
        tables.monsters.ids().collect(),
        true,
    );
    let items = ["item", "items", "makes", "materials", "blueprint"];
    check("items", "item", &items, tables.items.ids().collect(), true);
    check("guilds", "guild", &["members.*.guild"], tables.guilds.ids().collect(), true);
    check("classes", "class", &["members.*.class"], tables.classes.ids().collect(), false);
    check("gates", "gate", &["members.*.bond.gate"], tables.gates.ids().collect(), false);
    check("gate_types", "gate type", &["gate_type"], tables.gate_types.ids().collect(), false);
    let members = ["quests.*.giver", "rules.start.party", "guide.mentor"];
    check("members", "member", &members, tables.members.ids().collect(), false);
}

/// Checks the values that would make no sense. The references are sound by now.
pub(super) fn values(tables: &Tables, reader: &mut Reader) {
    rules(tables, reader);
    people(tables, reader);
    gates(tables, reader);
    items(tables, reader);
    summons(tables, reader);
}

fn within<T: PartialOrd + Display>(
    reader: &mut Reader,
    path: impl Display,
    value: T,
    range: RangeInclusive<T>,
) {
    let message = format_args!("{value} is not between {} and {}", range.start(), range.end());
    reader.require(range.contains(&value), path, message);
}

fn factor(reader: &mut Reader, path: impl Display, value: Fixed) {
    within(reader, path, value, Fixed::percent(1)..=Fixed::whole(10_000));
}

fn none_negative(reader: &mut Reader, path: impl Display, stats: &Stats) {
    reader.require(stats.changed().all(|(_, value)| value >= Fixed::ZERO), path, "no stat may be negative");
}

fn has_repeats(ids: &[Id]) -> bool {
    ids.iter().enumerate().any(|(index, id)| ids[..index].contains(id))
}

fn rules(tables: &Tables, reader: &mut Reader) {
    let rules = &tables.rules;
    within(reader, "rules.party_size", rules.party_size, 1..=MOST_HUNTERS);
    within(reader, "rules.fight.tick_ms", rules.fight.tick_ms, 20..=500);
    within(reader, "rules.fight.bar_ms", rules.fight.bar_ms, 500..=60_000);
    within(reader, "rules.fight.wave_limit_ms", rules.fight.wave_limit_ms, 1_000..=600_000);
    within(reader, "rules.fight.halving_defence", rules.fight.halving_defence, 1..=1_000_000);
    within(reader, "rules.shadows.stored", rules.shadows.stored, 1..=24);
    within(reader, "rules.shadows.fielded", rules.shadows.fielded, 1..=MOST_SHADOWS);
    factor(reader, "rules.shadows.strength", rules.shadows.strength);
    factor(reader, "rules.shadows.boss_hp", rules.shadows.boss_hp);
    within(reader, "rules.lab.attempts", rules.lab.attempts, 1..=1_000);
    reader.require(rules.base[Stat::Speed] > Fixed::ZERO, "rules.base.speed", "hunters need speed to act");
    none_negative(reader, "rules.base", &rules.base);
    let rising = rules.trust.thresholds().is_sorted_by(|a, b| a < b) && rules.trust.bond <= rules.trust.most;
    reader.require(
        rising,
        "rules.trust",
        "simple_quests, advanced_quests and bond must rise from 1 to `most`",
    );
    if let Some(fault) = name_fault(&rules.start.name, rules.longest_name) {
        reader.error("rules.start.name", fault);
    }
    let party = &rules.start.party;
    let fits = party.len() < rules.party_size.into();
    reader.require(fits, "rules.start.party", "with the hero, this is more than `party_size`");
    reader.require(!has_repeats(party), "rules.start.party", "a member is listed twice");
    for (index, &member) in party.iter().enumerate() {
        let early = tables.members[member].joins == Rank::E;
        reader.require(early, format_args!("rules.start.party.{index}"), "this member joins after rank E");
    }
}

fn people(tables: &Tables, reader: &mut Reader) {
    reader.require(!tables.classes.is_empty(), "classes", "there must be at least one class");
    for (id, class) in tables.classes.iter() {
        let free = &tables.skills[class.free];
        let is_free = free.cost() == 0 && free.cooldown == 0 && free.purpose == super::Purpose::Strike;
        reader.require(
            is_free,
            format_args!("classes.{id}.free"),
            "it must be a strike with no cost or cooldown",
        );
        reader.require(
            !has_repeats(&class.skills),
            format_args!("classes.{id}.skills"),
            "a skill is listed twice",
        );
        let alone = class.repertoire().all(|skill| tables.skills[skill].partner.is_none());
        reader.require(alone, format_args!("classes.{id}.skills"), "a joint ability can only be a bond");
        reader.require(class.mode != Mode::Manual, format_args!("classes.{id}.mode"), "it cannot be manual");
        within(reader, format_args!("classes.{id}.notice"), class.notice, 1..=100);
        for (attribute, &growth) in &class.growth {
            let path = format!("classes.{id}.growth.{}", attribute.name().to_lowercase());
            within(reader, path, growth, Fixed::ZERO..=Fixed::whole(1_000));
        }
    }
    for (id, member) in tables.members.iter() {
        reader.require(
            id != hero_id(),
            format_args!("members.{id}"),
            "this id stands for the player's hunter",
        );
        within(reader, format_args!("members.{id}.trust"), member.trust, 0..=tables.rules.trust.most);
        let talks = member.talk.iter().all(|lines| !lines.is_empty());
        reader.require(talks, format_args!("members.{id}.talk"), "each tier needs at least one line");
        let path = format!("members.{id}.bond");
        match member.bond {
            Bond::Skill(skill) if tables.skills[skill].partner.is_some() => {
                reader.error(path, "a skill with a `partner` goes under `joint`");
            }
            Bond::Skill(skill) if tables.classes[member.class].repertoire().any(|known| known == skill) => {
                reader.error(path, "the member's class has this skill already");
            }
            Bond::Joint(skill) if tables.skills[skill].partner.is_none() => {
                reader.error(path, "a joint ability needs a `partner` action");
            }
            Bond::Skill(_) => {}
            bond => reader.require(tables.bonded(bond) == Some(id), path, "another member has this bond"),
        }
    }
}

fn gates(tables: &Tables, reader: &mut Reader) {
    reader.require(!tables.gate_types.is_empty(), "gate_types", "there must be at least one type of gate");
    for rank in Rank::ALL {
        let exists = tables.public_gates().any(|(_, gate)| gate.rank == rank);
        reader.require(exists, "gates", format_args!("rank {rank} has no gate that is open to everybody"));
    }
    for (id, gate_type) in tables.gate_types.iter() {
        let enemies = Fixed::ONE..=Fixed::whole(MOST_MONSTERS.into());
        within(reader, format_args!("gate_types.{id}.enemies"), gate_type.enemies, enemies);
        factor(reader, format_args!("gate_types.{id}.stats"), gate_type.stats);
        factor(reader, format_args!("gate_types.{id}.reward"), gate_type.reward);
        factor(reader, format_args!("gate_types.{id}.level_times"), gate_type.level_times);
    }
    for (id, gate) in tables.gates.iter() {
        factor(reader, format_args!("gates.{id}.might"), gate.might);
        factor(reader, format_args!("gates.{id}.reward"), gate.reward);
        let is_boss = tables.monsters[gate.boss].is_boss();
        reader.require(is_boss, format_args!("gates.{id}.boss"), "a boss needs at least one phase");
        reader.require(gate.waves.len() <= 20, format_args!("gates.{id}.waves"), "there can be 20 at most");
        for wave in 1..gate.last_wave().min(21) {
            let path = format!("gates.{id}.waves.{}", wave - 1);
            let mut budget = gate.waves[wave as usize - 1].into();
            let is_empty = gate.monsters.draw(wave, &mut budget, &mut Stream::new(0, "check")).is_empty();
            reader.require(!is_empty, &path, "no monster can come in this wave");
        }
        for (index, spawn) in gate.monsters.spawns().iter().enumerate() {
            let message = "a wave is a number of monsters, so `cost` does not apply";
            reader.require(spawn.cost.get() == 1, format_args!("gates.{id}.monsters.{index}.cost"), message);
        }
        for gate_type in tables.gate_types.values() {
            let most = (1..=gate.last_wave()).map(|wave| gate.headcount(wave, gate_type)).max().unwrap_or(0);
            let name = &gate_type.name;
            let message =
                format_args!("a {name} gate would have {most} monsters at once, and {MOST_MONSTERS} fit");
            reader.require(most <= MOST_MONSTERS.into(), format_args!("gates.{id}.waves"), message);
        }
    }
    for (id, monster) in tables.monsters.iter() {
        reader.require(!monster.moves.is_empty(), format_args!("monsters.{id}.moves"), "it needs a move");
        none_negative(reader, format_args!("monsters.{id}.stats"), &monster.stats);
        for (stat, name) in [(Stat::Hp, "hp"), (Stat::Speed, "speed")] {
            let path = format_args!("monsters.{id}.stats.{name}");
            reader.require(
                monster.stats[stat] >= Fixed::ONE,
                path,
                format_args!("{name} must be at least 1"),
            );
        }
        let falling = monster.phases.is_sorted_by(|a, b| a.at > b.at);
        reader.require(
            falling,
            format_args!("monsters.{id}.phases"),
            "each must begin at less HP than the last",
        );
    }
    for (id, deed) in tables.moves.iter() {
        within(reader, format_args!("moves.{id}.time"), deed.time, Fixed::percent(10)..=Fixed::whole(10));
    }
}

fn items(tables: &Tables, reader: &mut Reader) {
    for (id, item) in tables.items.iter() {
        let is_worn = !item.attributes.is_empty() || item.grants != Bundle::default();
        let message = "equipment, and nothing else, has `attributes` or `grants`";
        reader.require(is_worn == item.kind.is_equipment(), format_args!("items.{id}.kind"), message);
        let is_used = item.usage.is_some() == (item.kind == ItemKind::Consumable);
        reader.require(
            is_used,
            format_args!("items.{id}.kind"),
            "a consumable, and nothing else, has a `use`",
        );
    }
    for (id, recipe) in tables.recipes.iter() {
        let costs = !recipe.materials.is_empty() && recipe.materials.iter().all(|(_, count)| count > 0);
        reader.require(
            costs,
            format_args!("recipes.{id}.materials"),
            "it needs at least one of each material",
        );
    }
}

/// A summons from the party would do nothing, although its tooltip said otherwise.
fn summons(tables: &Tables, reader: &mut Reader) {
    let mut check = |path: String, clauses: &dyn Clauses<Special>| {
        let mut calls = false;
        clauses.visit(&mut |effect| calls |= matches!(effect, Effect::Summon { .. }));
        reader.require(!calls, path, "only monsters can `summon`; hunters have `special: raise`");
    };
    for (id, skill) in tables.skills.iter() {
        check(format!("skills.{id}.action"), &skill.action);
        skill.partner.iter().for_each(|half| check(format!("skills.{id}.partner"), half));
    }
    for (id, item) in tables.items.iter() {
        check(format!("items.{id}.grants"), &item.grants);
        item.usage.iter().for_each(|usage| check(format!("items.{id}.use"), &usage.action));
    }
    check("rules.shadows.grants".into(), &tables.rules.shadows.grants);
}
