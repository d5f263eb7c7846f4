//! A player who hits as hard as possible, drinks when hurt, wears what costs most, and plans nothing.

use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use super::Style;
use crate::{
    command::Command,
    content::{Content, Tag},
    fight::{HERO, Table},
    journey::{Journey, Phase},
    view::View,
};

/// Under this share of HP, in percent, it reaches for a potion.
const HURT: i64 = 35;

pub(super) struct Casual;

impl Style for Casual {
    fn decide(&mut self, content: &Content, journey: &Journey, dice: &mut Stream) -> Command {
        let (hero, legal) = (&journey.hero, View { content, journey: Some(journey) }.legal());
        let find = |wanted: &dyn Fn(Command) -> bool| legal.iter().copied().find(|&command| wanted(command));
        let is_hurt = hero.hp * 100 < hero.maxima(content).0 * HURT;
        let drink = find(&|command| {
            is_hurt && matches!(command, Command::Use { item } if content.items[item].heals())
        });
        let is_finer = |id: Id| {
            let item = &content.items[id];
            let worn = |slot| hero.gear.get(&slot).map_or(0, |&worn| content.items[worn].price);
            item.slot().is_some_and(|slot| item.price > worn(slot))
        };
        let is_upgrade = |command| match command {
            Command::Equip { item } => is_finer(item),
            Command::EquipMove { r#move, instead_of: Some(old) } => {
                content.moves[r#move].tags.contains(&Tag::Damage) && hero.known[&r#move] > hero.known[&old]
            }
            _ => false,
        };
        let lacks_potion = hero.bag.iter().all(|(item, _)| !content.items[item].heals());
        let is_wanted = |item| is_finer(item) || (lacks_potion && content.items[item].heals());
        let mut any = |wanted: fn(&Command) -> bool| {
            dice.pick(&legal.iter().copied().filter(wanted).collect::<Vec<_>>()).copied()
        };
        let choice = match &journey.phase {
            Phase::Fight(duel) => drink.or_else(|| {
                Table::new(content, &mut Stream::new(0, "casual"), None).open(
                    &mut duel.battle.clone(),
                    |bout| {
                        let usable = hero
                            .skills(content)
                            .filter(|skill| legal.contains(&Command::Act { r#move: skill.id }));
                        usable
                            .max_by_key(|skill| bout.damage(HERO, skill))
                            .map(|skill| Command::Act { r#move: skill.id })
                    },
                )
            }),
            Phase::Camp(_) => drink
                .or_else(|| find(&is_upgrade))
                .or_else(|| find(&|command| matches!(command, Command::Buy { item } if is_wanted(item))))
                .or_else(|| any(|command| matches!(command, Command::Enter { .. }))),
            Phase::LevelUp { .. } => find(&|command| command == Command::Gamble {}),
            _ => any(|command| matches!(command, Command::Decide { .. })),
        };
        choice.or(legal.first().copied()).unwrap_or(Command::Continue {})
    }
}
