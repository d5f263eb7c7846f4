//! Every number and name, read from the pack and entered in the combat book.

mod checks;
mod gates;
mod items;
mod people;
mod rules;
mod skills;
mod wording;

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use reliquary_combat::{Book, Key};
use reliquary_effects::{Action, Bundle, Status};
use reliquary_game_api::Poster;
use reliquary_pack::{Catalog, Id, Reader};

pub(crate) use self::{gates::*, items::*, people::*, rules::*, skills::*};

/// A loaded pack.
#[derive(Debug)]
pub struct Content {
    tables: Arc<Tables>,
    pub(crate) book: Book<Special>,
}

/// The pack's files.
#[derive(Debug)]
pub struct Tables {
    pub(crate) poster: Poster,
    pub(crate) rules: Rules,
    pub(crate) guide: Guide,
    pub(crate) classes: Catalog<Class>,
    pub(crate) skills: Catalog<Skill>,
    pub(crate) statuses: Catalog<Status<Special>>,
    pub(crate) moves: Catalog<Move>,
    pub(crate) monsters: Catalog<Monster>,
    pub(crate) gates: Catalog<Gate>,
    pub(crate) gate_types: Catalog<GateType>,
    pub(crate) items: Catalog<Item>,
    pub(crate) recipes: Catalog<Recipe>,
    pub(crate) guilds: Catalog<Guild>,
    pub(crate) members: Catalog<Member>,
    pub(crate) quests: Catalog<Quest>,
    /// The first member who has each bond.
    bonds: BTreeMap<Bond, Id>,
    /// Each member's quests, in the order in which they come.
    quest_lines: Listing,
    /// The gates that drop each item.
    pub(crate) troves: Listing,
    /// The gates that have each monster.
    pub(crate) lairs: Listing,
    /// The recipes that make each item.
    pub(crate) makers: Listing,
}

/// For each id, those that refer to it, in the order of their file.
#[derive(Debug, Default)]
pub(crate) struct Listing(BTreeMap<Id, Vec<Id>>);

impl Listing {
    fn add(&mut self, subject: Id, entry: Id) {
        let entries = self.0.entry(subject).or_default();
        if entries.last() != Some(&entry) {
            entries.push(entry);
        }
    }

    pub(crate) fn of(&self, subject: Id) -> impl Iterator<Item = Id> {
        self.0.get(&subject).map_or(&[][..], Vec::as_slice).iter().copied()
    }
}

impl Deref for Content {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
    }
}

impl Content {
    pub(crate) fn read(reader: &mut Reader) -> Option<Self> {
        let (poster, rules, guide) = (reader.file("poster"), reader.file("rules"), reader.file("guide"));
        let mut tables = Tables {
            classes: reader.catalog("classes"),
            skills: reader.catalog("skills"),
            statuses: reader.catalog("statuses"),
            moves: reader.catalog("moves"),
            monsters: reader.catalog("monsters"),
            gates: reader.catalog("gates"),
            gate_types: reader.catalog("gate_types"),
            items: reader.catalog("items"),
            recipes: reader.catalog("recipes"),
            guilds: reader.catalog("guilds"),
            members: reader.catalog("members"),
            quests: reader.catalog("quests"),
            poster: poster?,
            rules: rules?,
            guide: guide?,
            bonds: BTreeMap::new(),
            quest_lines: Listing::default(),
            troves: Listing::default(),
            lairs: Listing::default(),
            makers: Listing::default(),
        };
        tables.index();
        checks::references(&tables, reader);
        reader.is_sound().then(|| checks::values(&tables, reader))?;
        let book = tables.bind();
        Some(Self { tables: Arc::new(tables), book })
    }

    /// The same pack with another book, for audits that strike clauses out.
    pub(crate) fn with_book(&self, book: Book<Special>) -> Self {
        Self { tables: Arc::clone(&self.tables), book }
    }
}

impl Tables {
    /// Notes what refers to what, so that no scene or check searches a whole catalog.
    fn index(&mut self) {
        for (id, member) in self.members.iter() {
            self.bonds.entry(member.bond).or_insert(id);
        }
        for (id, quest) in self.quests.iter() {
            self.quest_lines.add(quest.giver, id);
        }
        for (id, gate) in self.gates.iter() {
            gate.drops().for_each(|item| self.troves.add(item, id));
            gate.denizens().for_each(|monster| self.lairs.add(monster, id));
        }
        for (id, recipe) in self.recipes.iter() {
            self.makers.add(recipe.makes, id);
        }
    }

    /// Enters all that can act in a book, and notes each entry's key where it came from.
    fn bind(&mut self) -> Book<Special> {
        let mut book = Book::new(&self.statuses);
        self.rules.shadows.key = book.add_bundle("shadow", "Shadow", &self.rules.shadows.grants);
        self.rules.fight.rest.key = book.add_bundle("rest", "rest", &Bundle::default());
        let classes = &self.classes;
        revise(&mut self.skills, |id, skill| {
            skill.key = book.add_action(format!("skill.{id}"), &skill.name, &skill.action);
            let add = |half: &Action<_>| book.add_action(format!("partner.{id}"), &skill.name, half);
            skill.partner_key = skill.partner.as_ref().map(add);
            let owner = classes.values().find(|class| class.skills.contains(&id));
            skill.primer = owner.and_then(|class| Primer::of(&skill.action, class.interaction.status, &book));
        });
        revise(&mut self.moves, |id, deed| {
            deed.key = book.add_action(format!("move.{id}"), &deed.name, &deed.action);
        });
        revise(&mut self.monsters, |id, monster| {
            monster.phase_keys = book.add_phases(&format!("phase.{id}"), &monster.phases);
        });
        revise(&mut self.items, |id, item| {
            item.key = match &item.usage {
                Some(usage) => Some(book.add_item(format!("item.{id}"), &item.name, &usage.action)),
                None if item.grants == Bundle::default() => None,
                None => Some(book.add_bundle(format!("item.{id}"), &item.name, &item.grants)),
            };
        });
        book
    }

    /// The member whose bond this is.
    pub(crate) fn bonded(&self, bond: Bond) -> Option<Id> {
        self.bonds.get(&bond).copied()
    }

    /// A member's quests, in the order in which they come.
    pub(crate) fn quests_of(&self, member: Id) -> impl Iterator<Item = (Id, &Quest)> {
        self.quest_lines.of(member).map(|id| (id, &self.quests[id]))
    }

    /// The gates that are nobody's bond.
    pub(crate) fn public_gates(&self) -> impl Iterator<Item = (Id, &Gate)> {
        self.gates.iter().filter(|&(id, _)| self.bonded(Bond::Gate(id)).is_none())
    }
}

impl Content {
    pub(crate) fn grave_mark(&self) -> Option<Key> {
        self.book.status_key(self.rules.shadows.mark)
    }
}

fn revise<T>(catalog: &mut Catalog<T>, mut change: impl FnMut(Id, &mut T)) {
    let revised = std::mem::take(catalog).into_iter().map(|(id, mut entry)| {
        change(id, &mut entry);
        (id, entry)
    });
    *catalog = revised.collect();
}
