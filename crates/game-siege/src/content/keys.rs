//! Enters the content in `combat`'s book, and remembers where each piece stands.

use reliquary_combat::{Book, Key};
use reliquary_effects::Flag;
use reliquary_pack::{Catalog, Id};

use super::{Ability, Ally, Bundle, Card, Ground, Hero, Monster, Special};

/// Where each piece of content stands in the book.
#[derive(Debug, Clone)]
pub(crate) struct Keys {
    /// Each hero's knack.
    pub(crate) heroes: Catalog<Key>,
    pub(crate) monsters: Catalog<MonsterKeys>,
    pub(crate) allies: Catalog<Key>,
    /// Every card but the companions, which are allies.
    pub(crate) cards: Catalog<Key>,
    pub(crate) grounds: Catalog<Key>,
    /// What keeps every ally out of harm's way.
    pub(crate) unharmed: Key,
}

#[derive(Debug, Clone)]
pub(crate) struct MonsterKeys {
    pub(crate) grants: Key,
    pub(crate) phases: Vec<Key>,
}

impl Keys {
    pub(super) fn enter(
        book: &mut Book<Special>,
        heroes: &Catalog<Hero>,
        monsters: &Catalog<Monster>,
        allies: &Catalog<Ally>,
        cards: &Catalog<Card>,
        grounds: &Catalog<Ground>,
    ) -> Self {
        let unharmed = Bundle { flags: vec![Flag::Hidden, Flag::Invulnerable], ..Bundle::default() };
        Self {
            unharmed: book.add_bundle("unharmed", "Unharmed", &unharmed),
            heroes: keyed(heroes, |id, Hero { knack, .. }| {
                book.add_bundle(format!("hero.{id}"), &knack.name, &knack.grants)
            }),
            monsters: keyed(monsters, |id, monster| enter_monster(book, id, monster)),
            allies: keyed(allies, |id, ally| book.add_bundle(format!("ally.{id}"), &ally.name, &ally.grants)),
            cards: cards.iter().filter_map(|(id, card)| Some((id, enter_card(book, id, card)?))).collect(),
            grounds: keyed(grounds, |id, ground| {
                book.add_action(format!("ground.{id}"), &ground.name, &ground.does)
            }),
        }
    }
}

fn enter_monster(book: &mut Book<Special>, id: Id, monster: &Monster) -> MonsterKeys {
    let id = format!("monster.{id}");
    MonsterKeys {
        grants: book.add_bundle(&id, &monster.name, &monster.grants),
        phases: book.add_phases(&id, &monster.phases),
    }
}

fn enter_card(book: &mut Book<Special>, id: Id, card: &Card) -> Option<Key> {
    let id = format!("card.{id}");
    match &card.is {
        Ability::Skill { does, .. } => Some(book.add_action(id, &card.name, does)),
        Ability::Passive(bundle) => Some(book.add_bundle(id, &card.name, bundle)),
        Ability::Potion(does) => Some(book.add_item(id, &card.name, does)),
        Ability::Companion(_) => None,
    }
}

fn keyed<T, K>(catalog: &Catalog<T>, mut key: impl FnMut(Id, &T) -> K) -> Catalog<K> {
    catalog.iter().map(|(id, entry)| (id, key(id, entry))).collect()
}
