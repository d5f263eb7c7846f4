//! Every number and name of the game, read from a pack.

mod entries;
mod lint;
mod rules;

pub(crate) use entries::*;
use reliquary_combat::{Book, Key};
use reliquary_economy::Gold;
use reliquary_effects::{Action, Amount, Basis, Effect, Fixed, NoSpecial, Stat, Status, Target};
use reliquary_game_api::Poster;
use reliquary_pack::{Catalog, Id, Reader};
pub(crate) use rules::{Land, MoveRules, Rules};

/// A loaded pack.
#[derive(Debug)]
pub struct Content {
    pub(crate) poster: Poster,
    pub(crate) rules: Rules,
    pub(crate) classes: Catalog<Class>,
    pub(crate) moves: Catalog<Move>,
    pub(crate) statuses: Catalog<Status>,
    pub(crate) tempers: Catalog<Temper>,
    /// Monsters, then bosses.
    pub(crate) monsters: Catalog<Monster>,
    /// Equipment, then consumables.
    pub(crate) items: Catalog<Item>,
    pub(crate) environments: Catalog<Environment>,
    pub(crate) events: Catalog<Happening>,
    pub(crate) book: Book<NoSpecial>,
    /// What every monster is granted.
    pub(crate) impatience: Key,
    /// The price of each piece of equipment, the lowest first.
    pub(crate) prices: Vec<Gold>,
}

impl Content {
    pub(crate) fn load(reader: &mut Reader) -> Option<Self> {
        let (poster, rules) = (reader.file("poster"), reader.file::<Rules>("rules"));
        let (classes, moves) = (reader.catalog("classes"), reader.catalog("moves"));
        let (statuses, tempers) = (reader.catalog("statuses"), reader.catalog("tempers"));
        let (environments, events) = (reader.catalog("environments"), reader.catalog("events"));
        let monsters = joined(
            reader,
            ["monsters", "bosses"],
            |monster| monster,
            |boss| Monster { is_boss: true, ..boss },
        );
        let items =
            joined::<Equipment, Consumable, _>(reader, ["equipment", "consumables"], Item::from, Item::from);
        let (poster, rules) = (poster?, rules?);
        let mut book = Book::new(&statuses);
        let impatience = book.add_bundle("impatience", "Impatience", &rules.fight.impatience);
        let mut prices = Vec::from_iter(items.values().filter(|it| it.slot().is_some()).map(|it| it.price));
        prices.sort_unstable();
        let content = Self {
            moves: entered(moves, |id, known| enter_move(id, known, &rules.moves, &mut book)),
            monsters: entered(monsters, |id, monster| {
                monster.phase_keys = book.add_phases(&format!("phase.{id}"), &monster.phases);
            }),
            items: entered(items, |id, item| {
                item.key = match &item.purpose {
                    Purpose::Worn(_, grants) => book.add_bundle(format!("item.{id}"), &item.name, grants),
                    Purpose::Used(action) => book.add_item(format!("item.{id}"), &item.name, action),
                };
            }),
            environments: entered(environments, |id, place: &mut Environment| {
                for (influence, number) in place.effects.iter_mut().zip(1..) {
                    let action = Action::new(Target::Itself, influence.gain.clone());
                    influence.key =
                        book.add_action(format!("environment.{id}.{number}"), &place.name, &action);
                }
            }),
            poster,
            rules,
            classes,
            statuses,
            tempers,
            events,
            book,
            impatience,
            prices,
        };
        lint::lint(&content, reader);
        Some(content)
    }

    pub(crate) fn bosses(&self) -> impl Iterator<Item = Id> {
        self.monsters.iter().filter(|(_, monster)| monster.is_boss).map(|(id, _)| id)
    }

    pub(crate) fn equipment(&self) -> impl Iterator<Item = Id> {
        self.items.iter().filter(|(_, item)| item.slot().is_some()).map(|(id, _)| id)
    }

    pub(crate) fn consumables(&self) -> impl Iterator<Item = Id> {
        self.items.iter().filter(|(_, item)| item.slot().is_none()).map(|(id, _)| id)
    }

    /// The equipment in a monster's loot.
    pub(crate) fn wardrobe(&self, monster: &Monster) -> Vec<Id> {
        let is_worn = |id: &Id| self.items.get(*id).is_some_and(|item| item.slot().is_some());
        monster.loot.drops().iter().map(|drop| drop.item).filter(is_worn).collect()
    }

    /// The name and backdrop of a realm, counted from 1.
    pub(crate) fn land(&self, realm: u32) -> &Land {
        let lands = &self.rules.map.realms;
        &lands[realm.saturating_sub(1) as usize % lands.len()]
    }
}

/// Two files that share one space of ids.
fn joined<A, B, T>(reader: &mut Reader, stems: [&str; 2], first: fn(A) -> T, second: fn(B) -> T) -> Catalog<T>
where
    A: serde::de::DeserializeOwned + schemars::JsonSchema,
    B: serde::de::DeserializeOwned + schemars::JsonSchema,
{
    let (firsts, seconds) = (reader.catalog::<A>(stems[0]), reader.catalog::<B>(stems[1]));
    for id in seconds.ids().filter(|&id| firsts.get(id).is_some()) {
        reader.error(format_args!("{}.{id}", stems[1]), format_args!("{}.yaml has this id too", stems[0]));
    }
    let firsts = firsts.into_iter().map(|(id, entry)| (id, first(entry)));
    firsts.chain(seconds.into_iter().map(|(id, entry)| (id, second(entry)))).collect()
}

fn entered<T>(catalog: Catalog<T>, mut enter: impl FnMut(Id, &mut T)) -> Catalog<T> {
    let with_keys = catalog.into_iter().map(|(id, mut entry)| {
        enter(id, &mut entry);
        (id, entry)
    });
    with_keys.collect()
}

/// Works the scaling factor and the levels into a move's own amounts, so that its tooltip shows what it does.
fn enter_move(id: Id, known: &mut Move, rules: &MoveRules, book: &mut Book<NoSpecial>) {
    let factor = |basis, level: u8| {
        let stat = match basis {
            Basis::Attack => Some(Stat::Attack),
            Basis::Magic => Some(Stat::Magic),
            Basis::Armour => Some(Stat::Armour),
            _ => None,
        };
        let scaling = stat.and_then(|stat| rules.scaling.get(stat)).unwrap_or(Fixed::ONE);
        scaling * (Fixed::ONE + rules.per_level * i64::from(level - 1))
    };
    let is_magical = |amount: &Amount| amount.terms().iter().any(|(basis, _)| *basis == Basis::Magic);
    let on_self = known.action.target == Target::Itself;
    each_effect(&mut known.action.effects, on_self, &mut |effect, on_self| match effect {
        Effect::Damage { amount, .. } => {
            known.is_spell |= is_magical(amount);
            amount.grow(rules.top_level, factor);
        }
        Effect::Heal(amount) | Effect::Shield(amount) => amount.grow(rules.top_level, factor),
        Effect::Apply(apply) => {
            known.is_spell |= !on_self && apply.size.as_ref().is_some_and(is_magical);
            apply.size.iter_mut().for_each(|size| size.grow(rules.top_level, factor));
            known.leaves.extend(book.status_key(apply.status.id).map(|key| (key, on_self)));
        }
        _ => {}
    });
    known.key = book.add_action(format!("move.{id}"), &known.name, &known.action);
}

/// Visits each effect that is no mere wrapper, with whether it falls on the user.
fn each_effect(effects: &mut [Effect], on_self: bool, visit: &mut dyn FnMut(&mut Effect, bool)) {
    for effect in effects {
        match effect {
            Effect::Then(action) => {
                let on_self = action.target == Target::Itself || (on_self && action.target == Target::Target);
                each_effect(&mut action.effects, on_self, visit);
            }
            Effect::Repeat { effects, .. } => each_effect(effects, on_self, visit),
            Effect::When { effects, otherwise, .. } => {
                each_effect(effects, on_self, visit);
                each_effect(otherwise, on_self, visit);
            }
            single => visit(single, on_self),
        }
    }
}
