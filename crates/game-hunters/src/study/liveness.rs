//! Proves that every clause of every skill, move, phase, item and status changes some fight.

use std::hash::{DefaultHasher, Hash, Hasher};

use reliquary_combat::{Key, idle_clauses};
use reliquary_economy::Experience;
use reliquary_effects::{Clauses, Effect};
use reliquary_game_api::Audit;
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use crate::{
    command::Command,
    content::{Bond, Content, Special},
    delve::{Delve, Order, Scan, Stage, Survey},
    town::Town,
};

/// How many staged fights a clause has in which to show itself, for each thing that brings it about.
const STAGINGS: usize = 36;

/// What a staged fight is sure to contain.
#[derive(Clone, Copy, Default)]
struct Staging {
    class: Option<Id>,
    companion: Option<Id>,
    item: Option<Id>,
    gate: Option<Id>,
}

/// An entry of the book, and how to stage it.
struct Subject {
    id: Id,
    key: Key,
    stagings: Vec<Staging>,
    /// The statuses that it applies.
    applies: Vec<Id>,
}

pub(crate) fn audit(content: &Content) -> Audit {
    let subjects = subjects(content);
    let mut failures = Vec::new();
    for Subject { id, key, stagings, .. } in &subjects {
        if stagings.is_empty() {
            failures.push(format!("nothing brings {id} into a fight"));
            continue;
        }
        failures.extend(idle_clauses(&content.book, *key, STAGINGS * stagings.len(), |book, number| {
            outcome(&content.with_book(book.clone()), stagings[number % stagings.len()], number as u64)
        }));
    }
    let seen = subjects
        .iter()
        .map(|subject| subject.id)
        .chain(content.gates.values().flat_map(|gate| gate.denizens()));
    Audit::new("every clause of every skill, move, phase, item and status changes a fight", failures)
        .exercising(seen)
}

fn subject(id: Id, key: Key, clauses: &dyn Clauses<Special>, stagings: Vec<Staging>) -> Subject {
    let mut applies = Vec::new();
    clauses.visit(&mut |effect| {
        if let Effect::Apply(apply) = effect {
            applies.push(apply.status.id);
        }
    });
    Subject { id, key, stagings, applies }
}

fn subjects(content: &Content) -> Vec<Subject> {
    let (mut all, any) = (Vec::new(), Staging::default());
    for (id, skill) in content.skills.iter() {
        let classes = content.classes.iter().filter(|(_, class)| class.repertoire().any(|known| known == id));
        let members = [Bond::Skill(id), Bond::Joint(id)].into_iter().filter_map(|bond| content.bonded(bond));
        let stagings = classes.map(|(class, _)| Staging { class: Some(class), ..any });
        let stagings: Vec<_> =
            stagings.chain(members.map(|it| Staging { companion: Some(it), ..any })).collect();
        let halves =
            [(skill.key, &skill.action)].into_iter().chain(skill.partner_key.zip(skill.partner.as_ref()));
        all.extend(halves.map(|(key, action)| subject(id, key, action, stagings.clone())));
    }
    let lairs = |is_sought: &dyn Fn(Id) -> bool| -> Vec<Staging> {
        let gates = content.gates.iter().filter(|(_, gate)| gate.denizens().any(is_sought));
        gates.map(|(gate, _)| Staging { gate: Some(gate), ..any }).collect()
    };
    for (id, deed) in content.moves.iter() {
        all.push(subject(id, deed.key, &deed.action, lairs(&|it| content.monsters[it].moves.contains(&id))));
    }
    for (id, monster) in content.monsters.iter() {
        let phases = monster.phase_keys.iter().zip(&monster.phases);
        all.extend(phases.map(|(&key, phase)| subject(id, key, &phase.grants, lairs(&|it| it == id))));
    }
    for (id, item) in content.items.iter() {
        let clauses = item.usage.as_ref().map_or(&item.grants as &dyn Clauses<_>, |usage| &usage.action);
        all.extend(item.key.map(|key| subject(id, key, clauses, vec![Staging { item: Some(id), ..any }])));
    }
    let shadows = &content.rules.shadows;
    let by_class = content.classes.ids().map(|class| Staging { class: Some(class), ..any }).collect();
    all.push(subject(shadows.mark, shadows.key, &shadows.grants, by_class));
    for (id, status) in content.statuses.iter() {
        let sources = all.iter().filter(|source| source.applies.contains(&id));
        let stagings = sources.flat_map(|source| source.stagings.iter().copied()).collect();
        all.extend(content.book.status_key(id).map(|key| subject(id, key, status, stagings)));
    }
    all
}

/// A party that has what the staging asks for, and is otherwise drawn by lot.
fn party(content: &Content, staging: Staging, level: u32, dice: &mut Stream) -> Town {
    let mut town = Town::new(content);
    let classes = Vec::from_iter(content.classes.ids());
    let drawn = classes[dice.below(classes.len() as u64) as usize];
    town.found(content, &content.rules.start.name, staging.class.unwrap_or(drawn));
    let mut members =
        Vec::from_iter(content.members.ids().filter(|&member| Some(member) != staging.companion));
    dice.shuffle(&mut members);
    let companions = staging.companion.into_iter().chain(members);
    town.companions = companions.take(usize::from(content.rules.party_size) - 1).collect();
    for hunter in &mut town.hunters {
        (hunter.experience, hunter.trust) = (Experience::at(level), content.rules.trust.most);
        let worn = staging.item.and_then(|item| Some((hunter.slot_for(content.items[item].kind)?, item)));
        hunter.gear.extend(worn);
    }
    town
}

/// Plays a gate with the hero's choices drawn by lot. The result stands for all that the fighters went through:
/// their bars and HP, but not which statuses they bore, since a status that does nothing must not count.
fn outcome(content: &Content, staging: Staging, number: u64) -> u64 {
    let (mut dice, mut choices) = (Stream::new(number, "staging"), Stream::new(number, "choices"));
    let gates = Vec::from_iter(content.gates.ids());
    let gate = staging.gate.unwrap_or_else(|| gates[choices.below(gates.len() as u64) as usize]);
    let level = i64::from(content.gates[gate].level) * choices.between(10, 22) / 10 + 1;
    let town = party(content, staging, level as u32, &mut choices);
    let Some(gate_type) = content.gate_types.ids().next() else { return 0 };
    let (mut delve, mut trace) = (Delve::new(content, &town, gate, gate_type), DefaultHasher::new());
    while delve.bout.stage == Stage::Lull {
        delve.begin_wave(content, &mut dice);
        while delve.bout.stage == Stage::Fighting {
            delve.run(content, &mut dice, u32::MAX, 1);
            improvise(content, &mut delve, staging.item, &mut dice, &mut choices);
            for (who, seat) in delve.bout.seated() {
                let body = delve.battle.fighter(who);
                (body.hp, body.shield, body.mana, seat.charge, seat.hunter().map(|it| it.stamina))
                    .hash(&mut trace);
            }
        }
    }
    trace.finish()
}

/// Answers an open window with any usable skill, or now and then with the staged consumable.
fn improvise(
    content: &Content,
    delve: &mut Delve,
    item: Option<Id>,
    dice: &mut Stream,
    choices: &mut Stream,
) {
    let scan = Scan { content, delve };
    let Some((who, hunter)) = delve.bout.window.and_then(|it| Some((it.who, delve.bout.hunter(it.who)?)))
    else {
        return;
    };
    if let Some(item) = item.filter(|&item| content.items[item].usage.is_some() && choices.chance(1, 3))
        && scan.item_target(who, item, None).is_ok()
    {
        let hunter = hunter.id;
        return delve.apply(content, dice, &Command::Use { hunter, item, target: None });
    }
    let usable = (0..hunter.skills.len()).filter(|&skill| scan.hindrance(who, skill).is_none());
    let orders: Vec<_> = usable
        .filter_map(|skill| {
            let targets = scan.targets(content.skills[hunter.skills[skill].0].aim());
            Some(Order { skill, target: *choices.pick(&targets)? })
        })
        .collect();
    match choices.pick(&orders) {
        Some(&order) => delve.obey(content, dice, who, order),
        None => delve.tick(content, dice),
    }
}
