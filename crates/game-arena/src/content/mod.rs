//! The arena's content: read from a pack, checked, and resolved for fights.

mod gear;
mod kinds;
mod rules;
mod sense;
mod wording;

pub(crate) use gear::Item;
pub(crate) use kinds::{Bearers, Creature, Grade, Monster, Perks, Relic, Synergy, Tier, TraitKind, UnitKind};
use reliquary_combat::Book;
use reliquary_effects::{Fixed, NoSpecial, Status};
use reliquary_game_api::Poster;
use reliquary_items::Recipes;
use reliquary_pack::{Catalog, Id, Reader};
use reliquary_traits::Roster;
pub(crate) use rules::Rules;

/// Everything in the arena's pack.
#[derive(Debug, Clone)]
pub struct Content {
    pub(crate) poster: Poster,
    pub(crate) rules: Rules,
    pub(crate) statuses: Catalog<Status>,
    pub(crate) synergies: Catalog<Synergy>,
    pub(crate) units: Catalog<UnitKind>,
    /// Bosses too.
    pub(crate) monsters: Catalog<Monster>,
    /// In the order in which they come.
    pub(crate) bosses: Vec<Id>,
    pub(crate) creatures: Catalog<Creature>,
    pub(crate) items: Catalog<Item>,
    pub(crate) basics: Vec<Id>,
    pub(crate) recipes: Recipes,
    pub(crate) relics: Catalog<Relic>,
    /// Units and synergies by their positions in their catalogs.
    pub(crate) roster: Roster,
    pub(crate) book: Book<NoSpecial>,
    /// For each round, the difficulty and the growth of attack damage.
    curves: Vec<(Fixed, Fixed)>,
}

fn revised<T>(catalog: Catalog<T>, mut revise: impl FnMut(Id, &mut T)) -> Catalog<T> {
    let mut entries: Vec<_> = catalog.into_iter().collect();
    entries.iter_mut().for_each(|(id, entry)| revise(*id, entry));
    entries.into_iter().collect()
}

impl Content {
    pub(crate) fn load(reader: &mut Reader) -> Option<Self> {
        let (poster, rules) = (reader.file("poster"), reader.file::<Rules>("rules"));
        let statuses: Catalog<Status> = reader.catalog("statuses");
        let synergies: Catalog<Synergy> = reader.catalog("synergies");
        let units: Catalog<UnitKind> = reader.catalog("units");
        let (monsters, bosses) = (reader.catalog::<Monster>("monsters"), reader.catalog::<Monster>("bosses"));
        let creatures: Catalog<Creature> = reader.catalog("creatures");
        let (basics, crafted) = (reader.catalog::<gear::Basic>("basics"), reader.catalog("items"));
        let relics: Catalog<Relic> = reader.catalog("relics");

        let of_kind =
            |kind| synergies.iter().filter(move |(_, synergy)| synergy.kind == kind).map(|(id, _)| id);
        let unused = [
            ("statuses", reader.references(&["status", "has", "target_has"], "status", statuses.ids())),
            ("creatures", reader.references(&["creature"], "creature", creatures.ids())),
            ("synergies", reader.references(&["units.*.origin"], "origin", of_kind(TraitKind::Origin))),
            ("synergies", reader.references(&["units.*.classes"], "class", of_kind(TraitKind::Class))),
            ("basics", reader.references(&["items.*.basics"], "basic", basics.ids())),
            ("monsters", reader.references(&["rules.rounds.bestiary.*.monster"], "monster", monsters.ids())),
        ];
        unused.into_iter().for_each(|(stem, ids)| reader.unused(stem, ids));
        sense::check_catalogs(reader, &synergies, &monsters, &bosses);
        let rules = rules?;
        sense::check_rules(reader, &rules);
        sense::check_units(reader, &rules, &units);
        let poster = poster.filter(|_| reader.is_sound())?;
        for (stem, empty) in
            [("units", units.is_empty()), ("bosses", bosses.is_empty()), ("basics", basics.is_empty())]
        {
            reader.require(!empty, stem, "there must be at least one");
        }

        let mut book = Book::new(&statuses);
        let units = revised(units, |id, unit| {
            unit.key = book.add_action(format!("unit.{id}"), &unit.skill.name, &unit.skill);
            unit.stats = rules.units.usual.with(&unit.given);
            let dress = |id: Id| &synergies[id].dress.art;
            unit.art = format!(
                "{} {} {} rank{}",
                dress(unit.classes[0]),
                dress(unit.origin),
                unit.art,
                unit.cost.min(5)
            );
        });
        let synergies = revised(synergies, |id, synergy| {
            for tier in &mut synergy.tiers {
                let (id, name) = (format!("synergy.{id}.{}", tier.at), &synergy.name);
                tier.members_key = tier.members.as_ref().map(|bundle| book.add_bundle(&id, name, bundle));
                tier.team_key =
                    tier.team.as_ref().map(|bundle| book.add_bundle(format!("{id}.team"), name, bundle));
            }
        });
        let boss_ids = bosses.ids().collect();
        let monsters = revised(monsters.into_iter().chain(bosses).collect(), |id, monster| {
            monster.key = book.add_action(format!("monster.{id}"), &monster.skill.name, &monster.skill);
            let add_passive = |passive| book.add_bundle(format!("monster.{id}.passive"), "nature", passive);
            monster.passive_key = monster.passive.as_ref().map(add_passive);
            monster.phase_keys = book.add_phases(&format!("monster.{id}.phase"), &monster.phases);
        });
        let creatures = revised(creatures, |id, creature| {
            creature.stats = rules.units.usual.with(&creature.given);
            let add_passive = |passive| book.add_bundle(format!("creature.{id}"), "nature", passive);
            creature.passive_key = creature.passive.as_ref().map(add_passive);
        });
        let relics = revised(relics, |id, relic| {
            relic.key = relic
                .grants
                .as_ref()
                .map(|grants| book.add_bundle(format!("relic.{id}"), &relic.name, grants));
        });
        let basic_ids = basics.ids().collect();
        let (items, recipes) = gear::forge(reader, &rules.items, basics, crafted, &mut book);
        let roster = Roster::new(
            units
                .values()
                .map(|unit| unit.traits().filter_map(|id| synergies.position(id)).collect())
                .collect(),
            synergies.values().map(|synergy| synergy.tiers.iter().map(|tier| tier.at).collect()).collect(),
        );
        let rounds = &rules.rounds;
        let curves = (1..=rounds.count)
            .map(|round| (rounds.difficulty.at(round), rounds.attack_growth.at(round)))
            .collect();
        reader.is_sound().then_some(Self {
            poster,
            rules,
            statuses,
            synergies,
            units,
            monsters,
            bosses: boss_ids,
            creatures,
            items,
            basics: basic_ids,
            recipes,
            relics,
            roster,
            book,
            curves,
        })
    }

    /// What a round multiplies monsters' HP and spell power by, and what it multiplies their attack damage by.
    pub(crate) fn growth(&self, round: u32) -> (Fixed, Fixed) {
        self.curves[(round as usize).clamp(1, self.curves.len()) - 1]
    }

    /// Where a unit stands in the roster.
    pub(crate) fn unit_index(&self, unit: Id) -> usize {
        self.units.position(unit).expect("runs hold only units of their own pack")
    }

    pub(crate) fn synergy_at(&self, index: usize) -> (Id, &Synergy) {
        self.synergies.at(index).expect("the roster numbers the synergies")
    }
}
