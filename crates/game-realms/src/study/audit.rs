//! Checks that the content has the promised shape, and that every clause of it changes some fight.

use reliquary_combat::{Bars, Book, Key, idle_clauses};
use reliquary_effects::{Clauses, DamageKind, Effect, Fixed, NoSpecial, Stat};
use reliquary_game_api::Audit;
use reliquary_pack::Id;
use reliquary_rng::Stream;

use crate::{
    content::{Content, Move, Tag},
    fight::{Deed, Duel, HERO, MONSTER, Mind, Table, obstacle},
    hero::Hero,
    map::{Foe, Realm},
};

/// Turns of one staged fight.
const STAGED_TURNS: usize = 24;

pub(super) fn audits(content: &Content) -> Vec<Audit> {
    vec![counts(content), kits(content), moves(content), choices(content), liveness(content)]
}

fn counts(content: &Content) -> Audit {
    let bosses = content.bosses().count();
    let exact = [
        (content.classes.len(), 3, "classes"),
        (content.monsters.len() - bosses, 15, "monsters"),
        (bosses, 3, "bosses"),
        (content.environments.len(), 12, "environments"),
    ];
    let wrong = exact.into_iter().filter(|(found, promised, _)| found != promised);
    let too_few = (content.moves.len() < 35).then(|| format!("there are {} moves", content.moves.len()));
    let failures = wrong.map(|(found, _, what)| format!("there are {found} {what}")).chain(too_few);
    Audit::new("3 classes, 15 monsters, 3 bosses, 12 environments, and 35 or more moves", failures)
}

fn kits(content: &Content) -> Audit {
    let classes = content.classes.iter().map(|(id, class)| (id, &class.moves));
    let kits: Vec<_> =
        classes.chain(content.monsters.iter().map(|(id, monster)| (id, &monster.moves))).collect();
    let short = kits.iter().filter(|(_, moves)| moves.len() != 4);
    let unknown = content.moves.ids().filter(|id| kits.iter().all(|(_, moves)| !moves.contains(id)));
    let spawns = content.rules.map.encounters.spawns();
    let homeless = content
        .monsters
        .iter()
        .filter(|(id, it)| !it.is_boss && spawns.iter().all(|spawn| spawn.monster != *id));
    let failures = (short.map(|(id, moves)| format!("{id} has {} moves", moves.len())))
        .chain(unknown.map(|id| format!("nobody knows {id}")))
        .chain(homeless.map(|(id, _)| format!("{id} lives on no floor")));
    Audit::new("Everybody has 4 moves, every move can be learnt, and every monster can be met", failures)
        .exercising(
            kits.iter().map(|(id, _)| *id).chain(content.monsters.values().map(|monster| monster.temper)),
        )
}

fn moves(content: &Content) -> Audit {
    let failures = content.moves.iter().flat_map(|(id, spec)| {
        let (tags, is_magic) = earned_tags(content, spec);
        let faults = [
            (spec.lore.trim().is_empty(), "has no description".into()),
            (is_magic && spec.cost.mana == 0, "is magic, but costs no mana".into()),
            (
                spec.tags.iter().any(|tag| !tags.contains(tag)),
                format!("is tagged {:?}, but does {tags:?}", spec.tags),
            ),
        ];
        faults
            .into_iter()
            .filter(|(is_so, _): &(bool, String)| *is_so)
            .map(move |(_, fault)| format!("{id} {fault}"))
    });
    Audit::new("Every move is described, does what its tags say, and costs mana if it is magic", failures)
}

/// The tags that a move could claim, and whether it deals magic damage.
fn earned_tags(content: &Content, spec: &Move) -> (Vec<Tag>, bool) {
    let (mut tags, mut is_magic, mut effects) = (Vec::new(), false, Vec::new());
    spec.action.visit(&mut |effect| effects.push(effect));
    for status in spec.leaves.iter().filter_map(|&(key, _)| content.book.status(key)) {
        tags.push(if status.harmful { Tag::Debuff } else { Tag::Buff });
        status.visit(&mut |effect| effects.push(effect));
    }
    for effect in effects {
        is_magic |= matches!(effect, Effect::Damage { kind: DamageKind::Magic, .. });
        match effect {
            Effect::Damage { .. } => tags.push(Tag::Damage),
            Effect::Heal(_) => tags.push(Tag::Heal),
            _ => {}
        }
    }
    (tags, is_magic)
}

fn choices(content: &Content) -> Audit {
    let failures = content.events.iter().flat_map(|(id, event)| {
        let idle = event.choices.iter().filter(|choice| choice.stats.changed().next().is_none());
        idle.map(move |choice| format!("{id}: \"{}\" changes nothing", choice.label))
    });
    Audit::new("Every choice of every event changes a stat", failures).exercising(content.events.ids())
}

/// What a staged fight is built around.
#[derive(Clone, Copy)]
enum Subject {
    Move(Id),
    Item(Id),
    /// An environment, and one of those that it names.
    Place(Id, Id),
    Monster(Id),
}

fn liveness(content: &Content) -> Audit {
    let mut subjects: Vec<(Id, Key, Subject)> = Vec::new();
    subjects.extend(content.moves.iter().map(|(id, spec)| (id, spec.key, Subject::Move(id))));
    subjects.extend(content.items.iter().map(|(id, item)| (id, item.key, Subject::Item(id))));
    for (id, place) in content.environments.iter() {
        let named = place.effects.iter().flat_map(|it| it.who.iter().map(|&who| (it.key, who)));
        subjects.extend(named.map(|(key, who)| (id, key, Subject::Place(id, who))));
    }
    for (id, monster) in content.monsters.iter() {
        subjects.extend(monster.phase_keys.iter().map(|&key| (id, key, Subject::Monster(id))));
    }
    subjects.extend(content.bosses().take(1).map(|id| (id, content.impatience, Subject::Monster(id))));
    let mut failures = Vec::new();
    for id in content.statuses.ids() {
        let key = content.book.status_key(id).unwrap_or_default();
        let applies = |effect: &Effect| matches!(effect, Effect::Apply(apply) if apply.status.id == id);
        let cause = subjects.iter().find(|(_, cause, _)| {
            let (mut found, book) = (false, &content.book);
            book.action(*cause).inspect(|action| action.visit(&mut |effect| found |= applies(effect)));
            book.bundle(*cause).inspect(|bundle| bundle.visit(&mut |effect| found |= applies(effect)));
            found
        });
        match cause {
            Some(&(.., subject)) => subjects.push((id, key, subject)),
            None => failures.push(format!("nothing applies the status {id}")),
        }
    }
    let stagings = 4 * content.classes.len() * content.monsters.len();
    for &(_, key, subject) in &subjects {
        let idle = idle_clauses(&content.book, key, stagings, |book, staging| {
            stage(content, book, subject, staging)
        });
        let whom = if let Subject::Place(_, who) = subject { format!(" (for {who})") } else { String::new() };
        failures.extend(idle.into_iter().map(|fault| format!("{fault}{whom}")));
    }
    Audit::new("Every clause of every move, item, status, environment and phase changes some fight", failures)
        .exercising(subjects.iter().map(|(id, ..)| id))
}

/// Plays a fight in which the hero goes through its moves in turn, with the subject among them, and returns both
/// fighters' bars after each round. The stagings differ in class, monster, order of moves and the hero's Health.
fn stage(content: &Content, book: &Book<NoSpecial>, subject: Subject, staging: usize) -> Vec<[Bars; 2]> {
    let nth = |ids: Vec<Id>, index: usize| ids[index % ids.len()];
    let (variant, pairing) = (staging % 4, staging / 4);
    let mut class = nth(content.classes.ids().collect(), pairing);
    let mut monster = nth(content.monsters.ids().collect(), pairing / content.classes.len());
    match subject {
        Subject::Place(_, who) if content.classes.get(who).is_some() => class = who,
        Subject::Place(_, who) | Subject::Monster(who) => monster = who,
        _ => {}
    }
    let (mut hero, mut dice) = (Hero::new(content, class), Stream::new(staging as u64, "audit"));
    if variant < 2 {
        for stat in [Stat::Hp, Stat::Mana] {
            hero.base[stat] *= Fixed::whole(5);
        }
        (hero.hp, hero.mana) = hero.maxima(content);
    }
    let mut realm = Realm::generate(content, 1, monster, &mut dice);
    let mut deeds: Vec<_> = hero.skills(content).map(Deed::Move).collect();
    match subject {
        Subject::Move(id) => {
            deeds.insert(deeds.len().min(2), Deed::Move(hero.skill(content, id)));
            if variant == 1 {
                deeds = vec![Deed::Move(hero.skill(content, id))];
            }
        }
        Subject::Item(id) if content.items[id].slot().is_none() => {
            deeds.insert(1, Deed::Item(content.items[id].key))
        }
        Subject::Item(id) => {
            hero.bag.add(id, 1);
            hero.wear(content, id);
        }
        Subject::Place(place, _) => realm.rooms[0].environment = place,
        Subject::Monster(_) => {}
    }
    let foe = Foe { monster, level: 1, wears: None };
    let (mut instinct, mind) = (dice.branch(0), Mind::new(content, &foe));
    let mut table = Table { content, book, dice: &mut dice, events: None };
    let mut duel = Duel::begin(&mut table, &hero, &realm, 0, foe);
    table.open(&mut duel.battle, |bout| {
        let mut bars = Vec::new();
        for &deed in deeds.iter().cycle().skip(variant).take(STAGED_TURNS) {
            let fighter = bout.fight.fighter(HERO);
            let is_barred = matches!(deed, Deed::Move(skill) if obstacle(fighter, skill.spec).is_some());
            bout.round(if is_barred { Deed::Nothing } else { deed }, &mind, &mut instinct);
            bars.push([bout.fight.bars(HERO), bout.fight.bars(MONSTER)]);
            if bout.outcome().is_some() {
                break;
            }
        }
        bars
    })
}
