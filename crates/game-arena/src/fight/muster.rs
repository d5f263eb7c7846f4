//! Works out each fighter's stats and reactions from its stars, items, synergies, relics or round.

use reliquary_combat::{Book, Key, Recruit, Side};
use reliquary_effects::{Fixed, NoSpecial, Stat, Stats};
use reliquary_pack::Id;
use reliquary_traits::{Counts, Synergies};

use super::{Fielded, Lineup};
use crate::{
    content::{Bearers, Content, Perks, Tier, TraitKind, UnitKind},
    run::{Cell, Enemy, Held, Rank, TOP_STAR, copies},
};

/// A fighter ready to take its cell.
#[derive(Debug, Clone)]
pub(crate) struct Entrant {
    pub(crate) recruit: Recruit,
    pub(crate) cell: Cell,
    pub(crate) skill: Option<Key>,
}

impl Entrant {
    pub(crate) fn stats(&self) -> Stats {
        self.recruit.sheet.total()
    }

    pub(crate) fn max_hp(&self) -> i64 {
        self.stats()[Stat::Hp].floor().max(1)
    }
}

/// A lineup with what its units share worked out.
pub(crate) struct Muster<'a> {
    pub(crate) content: &'a Content,
    pub(super) book: &'a Book<NoSpecial>,
    pub(crate) lineup: &'a Lineup,
    pub(crate) synergies: Counts,
    /// What the relics multiply HP and power by.
    pub(crate) might: Fixed,
    costliest: Option<u32>,
}

impl<'a> Muster<'a> {
    pub(crate) fn new(content: &'a Content, lineup: &'a Lineup) -> Self {
        let gold_in = |unit: &&Fielded| (content.units[unit.unit].cost * copies(unit.star), !unit.id);
        Self {
            content,
            book: &content.book,
            lineup,
            synergies: content.count_synergies(lineup.units.iter().map(|unit| unit.unit), &lineup.relics),
            might: lineup.relics.iter().fold(Fixed::ONE, |might, held| might * held.might),
            costliest: lineup.units.iter().max_by_key(gold_in).map(|unit| unit.id),
        }
    }

    /// The same, with a book from which an audit has struck a clause.
    pub(crate) fn with_book(self, book: &'a Book<NoSpecial>) -> Self {
        Self { book, ..self }
    }

    /// Every fighter, in slot order.
    pub(crate) fn entrants(&self) -> impl Iterator<Item = Entrant> {
        let lineup = self.lineup;
        let turrets =
            self.content.turrets(&self.synergies).zip(&lineup.turrets).map(|((creature, star), &cell)| {
                Entrant { recruit: self.creature(creature, Side::Player, star), cell, skill: None }
            });
        let enemies = lineup.enemies.iter().map(|enemy| self.monster(enemy));
        lineup.units.iter().map(|unit| self.unit(unit)).chain(turrets).chain(enemies)
    }

    pub(crate) fn kinds(&self) -> Vec<Id> {
        self.entrants().map(|entrant| entrant.recruit.identity.kind).collect()
    }

    pub(crate) fn unit(&self, unit: &Fielded) -> Entrant {
        let (content, book) = (self.content, self.book);
        let index = content.unit_index(unit.unit);
        let kind = &content.units[unit.unit];
        let mut recruit = self.players(unit.unit, &kind.stats, unit.star);
        for count in self.synergies.iter().filter(|count| count.tier > 0) {
            let tier = &content.synergy_at(count.synergy).1.tiers[count.tier - 1];
            let as_member =
                tier.members_key.filter(|_| content.roster.traits_of(index).contains(&count.synergy));
            as_member.into_iter().chain(tier.team_key).for_each(|key| recruit.grant(book, key));
        }
        for &item in unit.items.items() {
            let item = &content.items[item];
            item.stats.modify(&mut recruit.sheet);
            item.effects.iter().for_each(|&key| recruit.grant(book, key));
        }
        for held in &self.lineup.relics {
            let relic = &content.relics[held.relic];
            if let Some(key) = relic.key.filter(|_| self.bears(unit, kind, relic.to)) {
                recruit.grant(book, key);
            }
        }
        Entrant { recruit, cell: unit.cell, skill: Some(kind.key) }
    }

    fn bears(&self, unit: &Fielded, kind: &UnitKind, bearers: Bearers) -> bool {
        match bearers {
            Bearers::All => true,
            Bearers::Melee => kind.is_melee(),
            Bearers::Ranged => !kind.is_melee(),
            Bearers::FrontRow => unit.cell.y == Cell::FRONT_ROW,
            Bearers::BackRow => unit.cell.y == Cell::BACK_ROW,
            Bearers::Cheap => kind.cost <= 2,
            Bearers::Costliest => self.costliest == Some(unit.id),
            Bearers::ThreeStar => unit.star == TOP_STAR,
        }
    }

    fn players(&self, kind: Id, stats: &Stats, star: u8) -> Recruit {
        let (mut stats, scale) = (stats.clone(), self.content.rules.star_scale(star));
        stats[Stat::Hp] *= scale;
        stats[Stat::Attack] *= scale;
        let mut recruit = Recruit::new(kind, Side::Player, stats);
        recruit.rank = star;
        recruit.sheet.multiply(Stat::Hp, self.might);
        recruit.sheet.multiply(Stat::Power, self.might);
        recruit
    }

    pub(crate) fn creature(&self, id: Id, side: Side, star: u8) -> Recruit {
        let content = self.content;
        let creature = &content.creatures[id];
        let mut recruit = if side == Side::Player {
            self.players(id, &creature.stats, star)
        } else {
            let mut stats = creature.stats.clone();
            stats[Stat::Magic] =
                creature.given.get(Stat::Magic).unwrap_or(content.rules.rounds.monster[Stat::Magic]);
            content.monstrous(id, stats, self.lineup.round)
        };
        creature.passive_key.into_iter().for_each(|key| recruit.grant(self.book, key));
        recruit
    }

    pub(crate) fn monster(&self, enemy: &Enemy) -> Entrant {
        let content = self.content;
        let (kind, rounds) = (&content.monsters[enemy.monster], &content.rules.rounds);
        let mut recruit = content.monstrous(enemy.monster, rounds.monster.clone(), self.lineup.round);
        kind.add.iter().for_each(|(stat, value)| recruit.sheet.add(stat, value));
        kind.multiply.iter().for_each(|(stat, factor)| recruit.sheet.multiply(stat, factor));
        let escort = match enemy.rank {
            Rank::Elite => Some(&rounds.elites),
            Rank::Minion => Some(&rounds.minions),
            Rank::Normal | Rank::Boss => None,
        };
        if let Some(escort) = escort {
            recruit.sheet.multiply(Stat::Hp, escort.hp);
            recruit.sheet.multiply(Stat::Attack, escort.attack);
        }
        kind.passive_key.into_iter().for_each(|key| recruit.grant(self.book, key));
        recruit.phases = kind.phase_keys.first().copied();
        Entrant { recruit, cell: enemy.cell, skill: Some(kind.key) }
    }

    /// A figure for the strength of the board, which decides nothing.
    pub(crate) fn field_power(&self) -> i64 {
        let (content, weights) = (self.content, &self.content.rules.field_power);
        let of_unit = |unit: &Fielded| {
            let (kind, stats) = (&content.units[unit.unit], self.unit(unit).stats());
            let haste = (stats[Stat::AttackSpeed] / kind.stats[Stat::AttackSpeed] - Fixed::ONE) * 100;
            let own = weights.stats.iter().map(|(stat, weight)| stats[stat] * weight).sum::<Fixed>()
                + weights.per_percent_attack_speed * haste
                + weights.per_cost * i64::from(kind.cost)
                + weights.stars[usize::from(unit.star) - 1];
            let items = unit
                .items
                .items()
                .iter()
                .map(|&item| weights.item_tiers[usize::from(content.items[item].tier)]);
            own * (Fixed::ONE + items.sum())
        };
        let thresholds: usize = self.synergies.iter().map(|count| count.tier).sum();
        let units: Fixed = self.lineup.units.iter().map(of_unit).sum();
        (units * (Fixed::ONE + weights.per_threshold * thresholds as i64)).floor()
    }
}

impl UnitKind {
    pub(crate) fn is_melee(&self) -> bool {
        self.stats[Stat::Range].floor() <= 1
    }
}

impl Content {
    fn monstrous(&self, kind: Id, mut stats: Stats, round: u32) -> Recruit {
        let (difficulty, attack) = self.growth(round);
        stats[Stat::Hp] *= difficulty;
        stats[Stat::Magic] *= difficulty;
        stats[Stat::Attack] *= attack;
        Recruit::new(kind, Side::Monsters, stats)
    }

    /// The perks of these relics, together.
    pub(crate) fn perks(&self, relics: &[Held]) -> Perks {
        relics.iter().map(|held| self.relics[held.relic].perks).fold(Perks::default(), |sum, perks| Perks {
            gold: sum.gold.saturating_add(perks.gold),
            xp: sum.xp.saturating_add(perks.xp),
            interest: sum.interest.saturating_add(perks.interest),
            mend: sum.mend.saturating_add(perks.mend),
            kinship: sum.kinship.saturating_add(perks.kinship),
        })
    }

    pub(crate) fn count_synergies(&self, units: impl Iterator<Item = Id>, relics: &[Held]) -> Counts {
        let mut counts = self.roster.count(units.map(|unit| self.unit_index(unit)));
        let kinship = self.perks(relics).kinship;
        if kinship > 0 {
            let origins =
                counts.iter_mut().filter(|count| self.synergy_at(count.synergy).1.kind == TraitKind::Origin);
            if let Some(count) = origins.min_by_key(|count| !count.units) {
                count.units += u32::from(kinship);
                count.tier = self.synergy_at(count.synergy).1.tier_at(count.units);
            }
        }
        counts
    }

    /// The creature and star of each turret that these synergies give.
    pub(crate) fn turrets(&self, synergies: &Counts) -> impl Iterator<Item = (Id, u8)> {
        synergies.iter().filter(|count| count.tier > 0).flat_map(|count| {
            let Tier { turrets, .. } = &self.synergy_at(count.synergy).1.tiers[count.tier - 1];
            turrets
                .iter()
                .flat_map(|given| std::iter::repeat_n((given.creature, count.tier as u8), given.count.into()))
        })
    }
}
