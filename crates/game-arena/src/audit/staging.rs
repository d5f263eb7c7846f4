//! Stages fights in which one piece of content can show what it does.

use reliquary_combat::Key;
use reliquary_effects::Fixed;
use reliquary_items::Slots;
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use crate::{
    content::Content,
    fight::Lineup,
    run::{Held, Rank, enemies},
};

/// A piece of content that acts in fights.
#[derive(Debug, Clone, Copy)]
pub(super) enum Subject {
    Unit(Id),
    /// A synergy, with this many members.
    Synergy(Id, u32),
    Item(Id),
    Relic(Id),
    Monster(Id),
}

const TEAM: usize = 8;

impl Subject {
    pub(super) fn id(self) -> Id {
        let (Self::Unit(id) | Self::Synergy(id, _) | Self::Item(id) | Self::Relic(id) | Self::Monster(id)) =
            self;
        id
    }

    /// Its entries in the book.
    pub(super) fn keys(self, content: &Content) -> Vec<Key> {
        match self {
            Self::Unit(id) => vec![content.units[id].key],
            Self::Synergy(id, members) => {
                let tiers = content.synergies[id].tiers.iter().filter(|tier| tier.at == members);
                tiers.flat_map(|tier| [tier.members_key, tier.team_key]).flatten().collect()
            }
            Self::Item(id) => content.items[id].effects.clone(),
            Self::Relic(id) => content.relics[id].key.into_iter().collect(),
            Self::Monster(id) => {
                let monster = &content.monsters[id];
                [monster.key]
                    .into_iter()
                    .chain(monster.passive_key)
                    .chain(monster.phase_keys.clone())
                    .collect()
            }
        }
    }

    /// Its fight of this number: a random team and random monsters of about equal strength, with the subject in it.
    /// It gets there as it would in a run: on the board, by its members, on a unit, among the relics or the enemies.
    pub(super) fn stage(self, content: &Content, number: usize) -> Lineup {
        let dice = &mut Stream::new(number as u64, "staging");
        let mut kinds: Vec<_> = content.units.ids().collect();
        dice.shuffle(&mut kinds);
        let leads: Vec<_> = match self {
            Self::Unit(id) => vec![id],
            Self::Synergy(id, members) => {
                let others =
                    kinds.extract_if(.., |&mut kind| content.units[kind].traits().any(|other| other == id));
                others.collect::<Vec<_>>().into_iter().take(members as usize).collect()
            }
            _ => Vec::new(),
        };
        let team: Vec<_> = leads.iter().chain(&kinds).copied().take(TEAM.max(leads.len())).collect();
        let mut lineup = Lineup::of_kinds(content, &team);
        lineup.round = dice.between(14, 28) as u32;
        lineup.enemies = enemies(content, dice, 45 + 10 * (number % 6) as u32);
        lineup.enemies.truncate(10);
        if let Some(first) = lineup.units.first_mut() {
            first.star = 2 + (number % 2) as u8;
        }
        match self {
            Self::Item(item) => {
                for unit in lineup.units.iter_mut().step_by(2) {
                    unit.items = Slots::default()
                        .with(item, 1, &content.recipes)
                        .map(|fit| fit.slots)
                        .unwrap_or_default();
                }
            }
            Self::Relic(relic) => lineup.relics.push(Held { relic, might: Fixed::ONE }),
            Self::Monster(monster) => {
                let is_boss = content.bosses.contains(&monster);
                lineup.enemies.truncate(if is_boss { 4 } else { 10 });
                for enemy in lineup.enemies.iter_mut().take(if is_boss { 1 } else { 3 }) {
                    (enemy.monster, enemy.rank) = (monster, if is_boss { Rank::Boss } else { Rank::Normal });
                }
            }
            Self::Unit(_) | Self::Synergy(..) => {}
        }
        lineup
    }
}
