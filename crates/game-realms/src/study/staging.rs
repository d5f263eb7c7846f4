//! The entries that can be put into a staged fight, and the set-ups that use them.

use reliquary_combat::Book;
use reliquary_effects::{Fixed, NoSpecial, Stat, Stats};
use reliquary_game_api::{Entry, Outcome, Staged};
use reliquary_pack::Id;
use reliquary_rng::Stream;

use crate::{
    Realms,
    content::{Content, Item, Move},
    rules::fight::{HeroSetup, MonsterSetup, MoveSetup, Policy, Setup},
};

/// What a staged fight is built around.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The hero is of this class.
    Class(Id),
    /// The hero has this move beside those of its class.
    Move(Id),
    /// The hero wears this piece of equipment, or has some of this consumable.
    Item(Id),
    /// The hero meets this monster or boss.
    Monster(Id),
    /// The hero meets a monster of this temper.
    Temper(Id),
    /// They meet in this environment, and one of them is named by it.
    Environment(Id),
    /// What every monster gains in a long fight.
    Impatience,
}

/// How the hero of a variant is made and plays. Each pairing of a class and a monster is staged in each of these.
struct Style {
    /// Whether it has more Health and Mana, so that the fight lasts and costly moves come often.
    is_sturdy: bool,
    order: Order,
}

enum Order {
    /// Its moves in turn, beginning at this position, with the subject among them.
    RotationFrom(usize),
    /// The subject's move whenever it can.
    SubjectFirst,
    /// Much as a player would.
    HardestHit,
}

const STYLES: [Style; 5] = [
    Style { is_sturdy: true, order: Order::RotationFrom(0) },
    Style { is_sturdy: true, order: Order::SubjectFirst },
    Style { is_sturdy: false, order: Order::RotationFrom(2) },
    Style { is_sturdy: false, order: Order::RotationFrom(3) },
    Style { is_sturdy: false, order: Order::HardestHit },
];
/// Enough for each of the built-in 3 classes to meet each of the 18 monsters and bosses.
const PAIRINGS: u64 = 3 * 18;
/// What a sturdy hero's Health and Mana are multiplied by.
const STURDINESS: Fixed = Fixed::whole(5);
/// How many of a staged consumable the hero has.
const CONSUMABLES: usize = 5;
/// Where a staged move or consumable goes in a rotation: late enough for the hero to have been hurt.
const PLACE_IN_ROTATION: usize = 2;
/// Pieces of equipment for one slot are peers if their prices are in the same band of this width.
const PRICE_BAND: u32 = 50;

impl Staged for Realms {
    type Setup = Setup;
    type Subject = Subject;
    type Special = NoSpecial;

    const VARIANTS: u64 = PAIRINGS * STYLES.len() as u64;

    fn entries(content: &Content) -> Vec<Entry<Subject>> {
        let mut entries = hero_entries(content);
        entries.extend(monster_entries(content));
        entries.extend(content.environments.iter().map(|(id, place)| Entry {
            keys: place.effects.iter().map(|influence| influence.key).collect(),
            ..entry("environment", id, &place.name, Subject::Environment(id))
        }));
        entries
    }

    fn setup(content: &Content, subject: Subject, variant: u64) -> Setup {
        let style = &STYLES[variant as usize % STYLES.len()];
        let (class, monster) = pairing(content, subject, variant as usize / STYLES.len());
        Setup {
            hero: hero(content, class, subject, style),
            monster: MonsterSetup::new(monster),
            environment: if let Subject::Environment(id) = subject { Some(id) } else { None },
            policy: policy(content, class, subject, style),
        }
    }

    /// A class is left with only its Health and Mana, a monster without its moves, and a temper without its say.
    fn without(content: &Content, setup: &Setup, subject: Subject) -> Option<Setup> {
        let mut without = setup.clone();
        match subject {
            Subject::Class(id) => {
                let whole = setup.hero.stats.as_ref().unwrap_or(&content.classes[id].stats);
                let mut bars_only = Stats::default();
                bars_only[Stat::Hp] = whole[Stat::Hp];
                bars_only[Stat::Mana] = whole[Stat::Mana];
                without.hero.stats = Some(bars_only);
            }
            Subject::Monster(_) => without.monster.moves = Some(Vec::new()),
            Subject::Temper(_) => without.monster.ignores_temper = true,
            Subject::Move(_) | Subject::Item(_) | Subject::Environment(_) | Subject::Impatience => {
                return None;
            }
        }
        Some(without)
    }

    fn fight(content: &Content, setup: &Setup, dice: Stream) -> Outcome {
        setup.play(content, dice)
    }

    fn book(content: &Content) -> &Book<NoSpecial> {
        &content.book
    }

    fn with_book(content: &Content, book: Book<NoSpecial>) -> Content {
        Content { book, ..content.clone() }
    }
}

/// An entry without clauses of its own, whose peers are all of its kind.
fn entry(kind: &'static str, id: Id, name: &str, subject: Subject) -> Entry<Subject> {
    Entry { kind, id, name: name.into(), peers: "all".into(), keys: Vec::new(), subject }
}

fn hero_entries(content: &Content) -> Vec<Entry<Subject>> {
    let classes =
        content.classes.iter().map(|(id, class)| entry("class", id, &class.name, Subject::Class(id)));
    let moves = content.moves.iter().map(|(id, spec)| Entry {
        peers: move_peers(spec),
        keys: vec![spec.key],
        ..entry("move", id, &spec.name, Subject::Move(id))
    });
    let items = content.items.iter().map(|(id, item)| {
        let kind = if item.slot().is_some() { "equipment" } else { "consumable" };
        Entry {
            peers: item_peers(item),
            keys: vec![item.key],
            ..entry(kind, id, &item.name, Subject::Item(id))
        }
    });
    classes.chain(moves).chain(items).collect()
}

fn monster_entries(content: &Content) -> Vec<Entry<Subject>> {
    let mut entries = Vec::new();
    for (id, monster) in content.monsters.iter() {
        let kind = if monster.is_boss { "boss" } else { "monster" };
        let plain = entry(kind, id, &monster.name, Subject::Monster(id));
        let peers =
            content.first_floor(id).map_or(plain.peers.clone(), |floor| format!("from floor {floor}"));
        entries.push(Entry { peers, keys: monster.phase_keys.clone(), ..plain });
    }
    for (id, temper) in content.tempers.iter().filter(|&(id, _)| !of_temper(content, id).is_empty()) {
        entries.push(entry("temper", id, &temper.name, Subject::Temper(id)));
    }
    let impatience = content.book.cause(content.impatience);
    let id = impatience.id.parse().expect("`impatience` is a well-formed id");
    entries.push(Entry {
        keys: vec![content.impatience],
        ..entry("rule", id, &impatience.name, Subject::Impatience)
    });
    entries
}

/// "free damage", "paid heal".
fn move_peers(spec: &Move) -> String {
    let cost = if spec.is_free() { "free" } else { "paid" };
    spec.tags.first().map_or(cost.into(), |tag| format!("{cost} {tag:?}").to_lowercase())
}

/// "weapon of 50 to 99 gold", "for fights".
fn item_peers(item: &Item) -> String {
    match item.slot() {
        Some(slot) => {
            let least = item.price.0 / PRICE_BAND * PRICE_BAND;
            format!("{slot:?} of {least} to {} gold", least.saturating_add(PRICE_BAND - 1)).to_lowercase()
        }
        None if item.heals() || item.gives_mana() => "restoring".into(),
        None => "for fights".into(),
    }
}

fn of_temper(content: &Content, temper: Id) -> Vec<Id> {
    content.monsters.iter().filter(|(_, monster)| monster.temper == temper).map(|(id, _)| id).collect()
}

/// The one at a position in a list that comes round again and again.
fn nth(ids: &[Id], position: usize) -> Option<Id> {
    ids.get(position.checked_rem(ids.len())?).copied()
}

/// The class and the monster that meet in the pairing of this number. The subject may fix one of them.
fn pairing(content: &Content, subject: Subject, number: usize) -> (Id, Id) {
    let classes = Vec::from_iter(content.classes.ids());
    let monsters = Vec::from_iter(content.monsters.ids());
    let class = classes[number % classes.len()];
    let monster_number = number / classes.len();
    let monster = monsters[monster_number % monsters.len()];
    match subject {
        Subject::Class(class) => (class, monsters[number % monsters.len()]),
        Subject::Monster(monster) => (class, monster),
        Subject::Temper(id) => (class, nth(&of_temper(content, id), monster_number).unwrap_or(monster)),
        Subject::Impatience => {
            (class, nth(&Vec::from_iter(content.bosses()), monster_number).unwrap_or(monster))
        }
        Subject::Environment(id) => {
            let influences = content.environments[id].effects.iter();
            let named = Vec::from_iter(influences.flat_map(|influence| influence.who.iter().copied()));
            match nth(&named, monster_number) {
                Some(who) if classes.contains(&who) => (who, monsters[number % monsters.len()]),
                who => (class, who.unwrap_or(monster)),
            }
        }
        Subject::Move(_) | Subject::Item(_) => (class, monster),
    }
}

fn hero(content: &Content, id: Id, subject: Subject, style: &Style) -> HeroSetup {
    let class = &content.classes[id];
    let mut hero = HeroSetup::new(id);
    if style.is_sturdy {
        let mut stats = class.stats.clone();
        stats[Stat::Hp] *= STURDINESS;
        stats[Stat::Mana] *= STURDINESS;
        hero.stats = Some(stats);
    }
    match subject {
        Subject::Move(staged) if !class.moves.contains(&staged) => {
            let moves = class.moves.iter().copied().chain([staged]);
            hero.moves = Some(moves.map(|r#move| MoveSetup { r#move, level: 1 }).collect());
        }
        Subject::Item(staged) => {
            let count = if content.items[staged].slot().is_some() { 1 } else { CONSUMABLES };
            hero.items = Some([class.items.clone(), vec![staged; count]].concat());
        }
        _ => {}
    }
    hero
}

fn policy(content: &Content, class: Id, subject: Subject, style: &Style) -> Policy {
    let staged_move = if let Subject::Move(id) = subject { Some(id) } else { None };
    let start = match (&style.order, staged_move) {
        (Order::HardestHit, _) => return Policy::HardestHit { keeps_up: Vec::from_iter(staged_move) },
        (Order::SubjectFirst, Some(id)) => return Policy::Rotation { order: vec![id] },
        (Order::SubjectFirst, None) => 1,
        (Order::RotationFrom(start), _) => *start,
    };
    let mut order = content.classes[class].moves.clone();
    let staged_consumable = match subject {
        Subject::Item(id) if content.items[id].slot().is_none() => Some(id),
        _ => None,
    };
    if let Some(id) = staged_move.or(staged_consumable) {
        order.insert(PLACE_IN_ROTATION.min(order.len()), id);
    }
    let start = start % order.len();
    order.rotate_left(start);
    Policy::Rotation { order }
}
