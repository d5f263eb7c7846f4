//! Reads the pack, and refuses what would make no sense to play.

use reliquary_combat::Book;
use reliquary_effects::{Fixed, Flag, Span, Stat, Stats};
use reliquary_pack::{Catalog, Id, Reader};

use super::{Ally, Bundle, Card, CardKind, Class, Content, Ground, Hero, Keys, Monster, Nature, Special};
use crate::lane::{LONGEST, MOST_ROWS};

impl Content {
    pub(crate) fn load(reader: &mut Reader) -> Option<Self> {
        let (poster, rules) = (reader.file("poster"), reader.file::<super::Rules>("rules"));
        let (phases, tactics) = (reader.file("phases"), reader.file("bots"));
        let (heroes, monsters) = (reader.catalog("heroes"), reader.catalog("monsters"));
        let (allies, cards) = (reader.catalog("allies"), reader.catalog("cards"));
        let (grounds, statuses) = (reader.catalog("grounds"), reader.catalog("statuses"));

        reader.references(&["hero"], "hero", heroes.ids());
        reader.references(&["signature", "bots.builds.*.cards", "bots.staples"], "card", cards.ids());
        let unspawned = reader.references(&["monster", "opens_with"], "monster", monsters.ids());
        let cardless = reader.references(&["companion"], "ally", allies.ids());
        let unsummoned = reader.references(&["creature"], "creature", monsters.ids().chain(allies.ids()));
        let unmarked = reader.references(&["ground"], "ground", grounds.ids());
        let unapplied = reader.references(&["status", "has", "target_has"], "status", statuses.ids());
        let spans = ["tick", "for", "after", "every", "level_every", "timer", "cooldown", "lasts"];
        reader.check_texts(&[&spans[..], &["bots.reaction.*"]].concat(), |text| match text.parse() {
            Ok(Span::Turns(_)) => Err("Siege has no turns: give a time such as 1.5s or 400ms"),
            _ => Ok(()),
        });
        reader.unused("monsters", unspawned.into_iter().filter(|id| unsummoned.contains(id)));
        reader.unused("allies", cardless.into_iter().filter(|id| unsummoned.contains(id)));
        reader.unused("grounds", unmarked);
        reader.unused("statuses", unapplied);

        let (rules, mut book) = (rules?, Book::new(&statuses));
        let content = Self {
            keys: Keys::enter(&mut book, &heroes, &monsters, &allies, &cards, &grounds),
            tick_ms: rules.tick.ticks(1),
            poster: poster?,
            phases: phases?,
            tactics: tactics?,
            rules,
            heroes,
            monsters,
            allies,
            cards,
            grounds,
            statuses,
            book,
        };
        if reader.is_sound() {
            content.check_rules(reader);
            content.check_phases(reader);
            content.check_cast(reader);
            content.check_cards(reader);
        }
        Some(content)
    }

    fn check_rules(&self, reader: &mut Reader) {
        let (rules, lane) = (&self.rules, &self.rules.lane);
        let divides = self.tick_ms >= 20 && 1000 % self.tick_ms == 0;
        reader.require(divides, "rules.tick", "a tick must be 20ms or more, and divide a second evenly");
        let length = format!("a lane is 6 to {LONGEST} paces long");
        reader.require((6..=LONGEST).contains(&lane.length), "rules.lane.length", length);
        let rows = format!("a lane has 1 to {MOST_ROWS} rows");
        reader.require((1..=MOST_ROWS).contains(&lane.rows), "rules.lane.rows", rows);
        reader.require(lane.hero_starts < lane.length, "rules.lane.hero_starts", "this is off the lane");
        let crowd = (1..=2000).contains(&rules.monsters.at_most);
        reader.require(crowd, "rules.monsters.at_most", "the lane holds 1 to 2000 monsters");
        reader.require(rules.draw.price > 0, "rules.draw.price", "a draw must cost something");
        reader.require(rules.draw.offers.get() <= 9, "rules.draw.offers", "at most 9 cards fit in an offer");
        reader.require(rules.draw.top_rank.get() <= 9, "rules.draw.top_rank", "ranks go up to 9 at most");
        for kind in CardKind::ALL {
            let (path, least) =
                (format!("rules.draw.slots.{}", kind.name()), u8::from(kind == CardKind::Skill));
            let fits = rules.draw.slots.get(&kind).is_some_and(|slots| (least..=12).contains(slots));
            reader.require(fits, path, format_args!("give {least} to 12 slots for each {}", kind.name()));
        }
        check_stats(reader, "rules.level.adds", &Stats::default().with(&rules.level.adds), &[]);
        reader.require(rules.posts.len() <= 12, "rules.posts", "at most 12 posts fit on the lane");
        for (index, post) in rules.posts.iter().enumerate() {
            let on_lane = (Fixed::ZERO..=Fixed::whole(lane.length.into())).contains(&post.at);
            reader.require(on_lane, format_args!("rules.posts.{index}.at"), "this is off the lane");
        }
    }

    fn check_phases(&self, reader: &mut Reader) {
        let starts = self.phases.first().is_some_and(|first| first.from.seconds == 0);
        reader.require(starts, "phases.0.from", "the first phase must be from \"0:00\"");
        for (index, phase) in self.phases.iter().enumerate() {
            let path = format!("phases.{index}");
            let in_order = index == 0 || self.phases[index - 1].from < phase.from;
            reader.require(in_order, format_args!("{path}.from"), "this is not after the phase before");
            let in_time = phase.from < self.rules.overrun_at;
            reader.require(in_time, format_args!("{path}.from"), "this is not before `rules.overrun_at`");
            let fit = phase.opens_with.len() <= self.rules.monsters.at_most.into();
            reader.require(
                fit,
                format_args!("{path}.opens_with"),
                "these are more than `rules.monsters.at_most`",
            );
            let idle = phase.spawns.spawns().is_empty() && phase.budget.first.max(phase.budget.more) > 0;
            reader.require(!idle, format_args!("{path}.budget"), "there are no `spawns` to spend this on");
        }
        let mut openers = self.phases.iter().flat_map(|phase| &phase.opens_with);
        let has_boss = openers.any(|&id| self.monsters[id].class == Class::Boss);
        reader.require(has_boss, "phases", "no phase `opens_with` a boss, so no run could be won");
    }

    fn check_cast(&self, reader: &mut Reader) {
        reader.require(!self.heroes.is_empty(), "heroes", "there must be a hero");
        for (id, hero) in self.heroes.iter() {
            check_stats(
                reader,
                &format!("heroes.{id}.stats"),
                &hero.stats,
                &[Stat::Hp, Stat::Range, Stat::Speed],
            );
            let signature = &self.cards[hero.signature];
            let fits = signature.kind() == CardKind::Skill && signature.suits(id);
            reader.require(fits, format_args!("heroes.{id}.signature"), "this is no skill of this hero's");
        }
        for (id, monster) in self.monsters.iter() {
            let path = format!("monsters.{id}");
            check_stats(reader, &format!("{path}.stats"), &monster.stats, &[Stat::Hp, Stat::Range]);
            check_paces(reader, &format!("{path}.size"), monster.size, 6);
            reader.require(self.heroes.get(id).is_none(), &path, "a hero has this id too");
            for (index, pair) in monster.phases.windows(2).enumerate() {
                let at = format!("{path}.phases.{}.at", index + 1);
                reader.require(pair[1].at < pair[0].at, at, "this is not below the phase before");
            }
        }
        for (id, ally) in self.allies.iter() {
            let path = format!("allies.{id}");
            check_stats(reader, &format!("{path}.stats"), &ally.stats, &[Stat::Range]);
            check_paces(reader, &format!("{path}.size"), ally.size, 6);
            let own = self.heroes.get(id).is_none() && self.monsters.get(id).is_none();
            reader.require(own, &path, "a hero or a monster has this id too");
            let shared = ally.stats[Stat::Attack] == Fixed::ZERO;
            reader.require(shared, format_args!("{path}.stats.attack"), "give this as `attack`, a share");
        }
        for (id, ground) in self.grounds.iter() {
            check_paces(reader, &format!("grounds.{id}.radius"), ground.radius, LONGEST);
        }
    }

    fn check_cards(&self, reader: &mut Reader) {
        let mut companions = Vec::new();
        for (id, card) in self.cards.iter() {
            if let Nature::Companion(ally) = card.is {
                let path = format!("cards.{id}.is.companion");
                reader.require(!companions.contains(&ally), path, "another card brings this ally");
                companions.push(ally);
            }
            let has_odds = self.rules.draw.odds.contains_key(&card.rarity);
            reader.require(
                has_odds,
                format_args!("cards.{id}.rarity"),
                "`rules.draw.odds` lacks this rarity",
            );
        }
        for (id, build) in &self.tactics.builds {
            for (index, &card) in build.cards.iter().enumerate() {
                let path = format!("bots.builds.{id}.cards.{index}");
                reader.require(self.cards[card].suits(build.hero), path, "this card is another hero's");
            }
        }
    }
}

fn check_stats(reader: &mut Reader, path: &str, stats: &Stats, needed: &[Stat]) {
    for (stat, _) in stats.changed().filter(|(_, value)| *value < Fixed::ZERO) {
        reader.error(path, format_args!("{} cannot be negative", stat.name()));
    }
    for stat in needed.iter().filter(|&&stat| stats[stat] == Fixed::ZERO) {
        reader.error(path, format_args!("{} must be above 0", stat.name()));
    }
}

fn check_paces(reader: &mut Reader, path: &str, paces: Fixed, most: u8) {
    let fits = paces > Fixed::ZERO && paces <= Fixed::whole(most.into());
    reader.require(fits, path, format_args!("this must be above 0, and at most {most} paces"));
}

impl Keys {
    fn enter(
        book: &mut Book<Special>,
        heroes: &Catalog<Hero>,
        monsters: &Catalog<Monster>,
        allies: &Catalog<Ally>,
        cards: &Catalog<Card>,
        grounds: &Catalog<Ground>,
    ) -> Self {
        let mut unharmed = Bundle::default();
        unharmed.flags = vec![Flag::Hidden, Flag::Invulnerable];
        Self {
            unharmed: book.add_bundle("unharmed", "Unharmed", &unharmed),
            heroes: keyed(heroes, |id, Hero { knack, .. }| {
                Some(book.add_bundle(format!("hero.{id}"), &knack.name, &knack.grants))
            }),
            monsters: keyed(monsters, |id, monster| {
                let id = format!("monster.{id}");
                Some((
                    book.add_bundle(&id, &monster.name, &monster.grants),
                    book.add_phases(&id, &monster.phases),
                ))
            }),
            allies: keyed(allies, |id, ally| {
                Some(book.add_bundle(format!("ally.{id}"), &ally.name, &ally.grants))
            }),
            cards: keyed(cards, |id, card| match (&card.is, card.action()) {
                (Nature::Passive(bundle), _) => {
                    Some(book.add_bundle(format!("card.{id}"), &card.name, bundle))
                }
                (Nature::Potion(action), _) => Some(book.add_item(format!("card.{id}"), &card.name, action)),
                (_, action) => action.map(|action| book.add_action(format!("card.{id}"), &card.name, action)),
            }),
            grounds: keyed(grounds, |id, ground| {
                Some(book.add_action(format!("ground.{id}"), &ground.name, &ground.does))
            }),
        }
    }
}

fn keyed<T, K>(catalog: &Catalog<T>, mut key: impl FnMut(Id, &T) -> Option<K>) -> Catalog<K> {
    catalog.iter().filter_map(|(id, entry)| Some((id, key(id, entry)?))).collect()
}
