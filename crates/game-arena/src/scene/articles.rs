//! What is said about each piece of content. The codex and the tooltips both come from here.

use reliquary_effects::{Bundle, Clauses, Effect, Fixed, Stat, Stats};
use reliquary_frontend_api::Role;
use reliquary_game_api::{Article, Codex};
use reliquary_pack::Id;

use crate::content::{Content, Creature, Grade, Item, Monster, Relic, Synergy, TraitKind, UnitKind};

pub(super) fn cost_role(cost: u32) -> Role {
    [Role::Common, Role::Uncommon, Role::Rare, Role::Epic, Role::Legendary][(cost as usize).clamp(1, 5) - 1]
}

pub(super) fn tier_role(tier: usize) -> Role {
    [Role::Muted, Role::Bronze, Role::Silver, Role::Gold, Role::Prismatic][tier.min(4)]
}

pub(super) fn trait_names(content: &Content, unit: &UnitKind) -> String {
    unit.traits().map(|id| content.synergies[id].name.as_str()).collect::<Vec<_>>().join(" · ")
}

fn stat_line(stats: &Stats) -> String {
    let shown = [Stat::Hp, Stat::Attack, Stat::AttackSpeed, Stat::Range, Stat::Armour, Stat::MagicResist];
    let figures = shown.map(|stat| format!("{} {}", stats[stat], stat.name()));
    figures.join(", ") + "."
}

/// A line for each creature that `content` summons.
pub(super) fn summons(
    content: &Content,
    clauses: &impl Clauses<reliquary_effects::NoSpecial>,
) -> Vec<String> {
    let mut lines = Vec::new();
    clauses.visit(&mut |effect| {
        if let Effect::Summon { creature, .. } = effect {
            let article = self::creature(content, &content.creatures[*creature]);
            lines.push(format!("{}, before it grows: {}", article.name, article.lines.join(" ")));
        }
    });
    lines
}

pub(super) fn skill_line(content: &Content, unit: &UnitKind, stats: &Stats, star: Option<u8>) -> String {
    format!(
        "{} ({} mana): {}",
        unit.skill.name,
        stats[Stat::Mana].floor(),
        content.words(star).action(&unit.skill)
    )
}

pub(super) fn unit(content: &Content, unit: &UnitKind) -> Article {
    let subtitle = format!("{} gold · {}", unit.cost, trait_names(content, unit));
    let lines = vec![skill_line(content, unit, &unit.stats, None), stat_line(&unit.stats)];
    Article::new(&unit.name, subtitle, &unit.art, lines).role(cost_role(unit.cost))
}

pub(super) fn synergy(content: &Content, id: Id, synergy: &Synergy) -> Article {
    let tiers = synergy.tiers.iter().map(|tier| format!("({}) {}", tier.at, content.tier_text(tier)));
    let members = content.units.values().filter(|unit| unit.traits().any(|other| other == id));
    let members = members.map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(", ");
    let kind = if synergy.kind == TraitKind::Origin { "Origin" } else { "Class" };
    Article::new(&synergy.name, kind, &synergy.art, tiers.chain([format!("Units: {members}.")]).collect())
}

pub(super) fn item(content: &Content, item: &Item) -> Article {
    let words = content.words(None);
    let effects = item.effects.iter().filter_map(|&key| content.book.bundle(key));
    let lines = [&item.stats].into_iter().chain(effects).flat_map(|bundle| words.bundle(bundle)).collect();
    let subtitle = item.parts.map_or("Basic".into(), |[one, other]| {
        format!("Tier {}: {} + {}", item.tier, content.items[one].name, content.items[other].name)
    });
    let role = [Role::Common, Role::Rare, Role::Legendary][usize::from(item.tier)];
    Article::new(&item.name, subtitle, &item.art, lines).role(role)
}

fn passive(content: &Content, passive: Option<&Bundle>) -> Vec<String> {
    passive.map(|bundle| content.words(None).bundle(bundle)).unwrap_or_default()
}

pub(super) fn monster(content: &Content, monster: &Monster) -> Article {
    let words = content.words(None);
    let mut lines = vec![format!("{}: {}", monster.skill.name, words.action(&monster.skill))];
    lines.extend(passive(content, monster.passive.as_ref()));
    lines.extend(monster.phases.iter().map(|phase| words.phase(phase)));
    Article::new(&monster.name, &monster.role, &monster.art, lines).role(Role::Enemy)
}

pub(super) fn creature(content: &Content, creature: &Creature) -> Article {
    let lines = [stat_line(&creature.stats)].into_iter().chain(passive(content, creature.passive.as_ref()));
    Article::new(&creature.name, "summoned", &creature.art, lines.collect())
}

/// With `might`, as it is offered or held.
pub(super) fn relic(content: &Content, relic: &Relic, might: Option<Fixed>) -> Article {
    let mut lines = content.relic_text(relic);
    lines.extend(might.map(|might| format!("×{might} to your team's HP, damage, heals and shields.")));
    let (subtitle, role) = match relic.grade {
        Grade::Lesser => ("Lesser relic", Role::Uncommon),
        Grade::Greater => ("Greater relic", Role::Legendary),
    };
    Article::new(&relic.name, subtitle, &relic.art, lines).role(role)
}

pub(super) fn codex(content: &Content) -> Codex {
    let mut units: Vec<_> = content.units.values().collect();
    units.sort_by_key(|unit| unit.cost);
    let monsters = |bosses| {
        let chosen = content.monsters.iter().filter(move |(id, _)| content.bosses.contains(id) == bosses);
        chosen.map(|(_, kind)| monster(content, kind))
    };
    Codex::default()
        .chapter("Units", units.into_iter().map(|kind| unit(content, kind)))
        .chapter("Synergies", content.synergies.iter().map(|(id, kind)| synergy(content, id, kind)))
        .chapter("Recipes", content.items.values().map(|kind| item(content, kind)))
        .chapter("Monsters", monsters(false))
        .chapter("Bosses", monsters(true))
        .chapter("Summons", content.creatures.values().map(|kind| creature(content, kind)))
        .chapter("Relics", content.relics.values().map(|kind| relic(content, kind, None)))
}
