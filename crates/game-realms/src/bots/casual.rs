//! A player who hits as hard as possible, drinks when hurt, wears what costs most, and plans nothing.

use reliquary_economy::Gold;
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use super::{Style, is_hp_under};
use crate::{
    content::{Content, Tag},
    rules::{
        Command, Hero, Journey, Phase,
        fight::{Duel, HERO, open},
    },
};

/// Under this share of HP, in percent, it reaches for a potion.
const HURT_PERCENT: i64 = 35;

pub(super) struct Casual;

impl Style for Casual {
    fn decide(&mut self, content: &Content, journey: &Journey, dice: &mut Stream) -> Command {
        let options = Options { content, hero: &journey.hero, legal: journey.view(content).legal() };
        let choice = match &journey.phase {
            Phase::Fight(duel) => options.drink().or_else(|| options.hardest_hit(duel)),
            Phase::Camp(_) => options
                .drink()
                .or_else(|| options.upgrade())
                .or_else(|| options.purchase())
                .or_else(|| options.any(dice, |command| matches!(command, Command::Enter { .. }))),
            Phase::LevelUp { .. } => options.first(|command| command == Command::Gamble {}),
            Phase::Event { .. } => options.any(dice, |command| matches!(command, Command::Decide { .. })),
            Phase::Rewards(..) | Phase::Triumph { .. } | Phase::Fallen(_) => None,
        };
        choice.or(options.legal.first().copied()).unwrap_or(Command::Continue {})
    }
}

/// What it can do now.
struct Options<'a> {
    content: &'a Content,
    hero: &'a Hero,
    legal: Vec<Command>,
}

impl Options<'_> {
    fn first(&self, is_wanted: impl Fn(Command) -> bool) -> Option<Command> {
        self.legal.iter().copied().find(|&command| is_wanted(command))
    }

    fn any(&self, dice: &mut Stream, is_wanted: fn(&Command) -> bool) -> Option<Command> {
        dice.pick(&Vec::from_iter(self.legal.iter().copied().filter(is_wanted))).copied()
    }

    fn heals(&self, item: Id) -> bool {
        self.content.items[item].heals()
    }

    fn drink(&self) -> Option<Command> {
        let is_hurt = is_hp_under(self.content, self.hero, HURT_PERCENT);
        self.first(|command| is_hurt && matches!(command, Command::Use { item } if self.heals(item)))
    }

    fn hardest_hit(&self, duel: &Duel) -> Option<Command> {
        let skills = self.hero.skills(self.content);
        let usable = skills.filter(|skill| self.legal.contains(&Command::Act { r#move: skill.id }));
        let hardest =
            open(self.content, &mut duel.battle.clone(), &mut Stream::new(0, "casual"), None, |duel| {
                usable.max_by_key(|skill| duel.damage(HERO, skill))
            });
        hardest.map(|skill| Command::Act { r#move: skill.id })
    }

    /// Whether an item is equipment that costs more than what is worn in its slot.
    fn is_dearer(&self, id: Id) -> bool {
        let items = &self.content.items;
        let worn_price = |slot| self.hero.gear.get(&slot).map_or(Gold::ZERO, |&worn| items[worn].price);
        items[id].slot().is_some_and(|slot| items[id].price > worn_price(slot))
    }

    fn upgrade(&self) -> Option<Command> {
        self.first(|command| match command {
            Command::Equip { item } => self.is_dearer(item),
            Command::EquipMove { r#move, instead_of: Some(old) } => {
                let deals_damage = self.content.moves[r#move].tags.contains(&Tag::Damage);
                deals_damage && self.hero.known[&r#move] > self.hero.known[&old]
            }
            _ => false,
        })
    }

    fn purchase(&self) -> Option<Command> {
        let lacks_potion = self.hero.bag.iter().all(|(item, _)| !self.heals(item));
        let is_wanted = |item| self.is_dearer(item) || (lacks_potion && self.heals(item));
        self.first(|command| matches!(command, Command::Buy { item } if is_wanted(item)))
    }
}
