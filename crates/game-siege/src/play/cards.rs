//! Which cards are offered, and what keeping one does.

use reliquary_combat::Battle;
use reliquary_pack::Id;
use reliquary_rng::Dice;

use crate::{
    content::{CardKind, Content},
    lane::HERO,
    state::{Held, Run},
};

/// The cards that the hero could take, each with its weight. None is ever offered that would do nothing.
pub(crate) fn drawable(content: &Content, run: &Run, battle: &Battle) -> impl Iterator<Item = (Id, u64)> {
    let rules = &content.rules.draw;
    let has_room = CardKind::ALL.map(|kind| run.of_kind(content, kind).count() < rules.slots(kind));
    content.cards.iter().filter_map(move |(id, card)| {
        let odds = u64::from(rules.odds.get(&card.rarity)?.get());
        let weight = match run.held(id) {
            None => (has_room[card.kind() as usize] && card.suits(run.hero?)).then_some(odds),
            Some(held) if card.kind() == CardKind::Potion => {
                (held.doses < rules.most_doses.get()).then_some(odds)
            }
            Some(_) if is_spent(content, battle, id) => None,
            Some(held) => (held.rank < rules.top_rank.get()).then(|| odds * u64::from(rules.held_odds.get())),
        };
        Some((id, weight?))
    })
}

/// Whether a held card has done all that it ever will, as a Phoenix Feather has after one death.
fn is_spent(content: &Content, battle: &Battle, card: Id) -> bool {
    content.cards[card].kind() == CardKind::Passive
        && battle.is_spent(&content.book, HERO, content.keys.cards[card])
}

pub(super) fn deal(content: &Content, run: &Run, battle: &Battle, dice: &mut impl Dice) -> Vec<Id> {
    let mut deck = Vec::from_iter(drawable(content, run, battle));
    let next = |_| dice.weighted(deck.iter().map(|&(_, weight)| weight)).map(|index| deck.remove(index).0);
    (0..content.rules.draw.offers.get()).map_while(next).collect()
}

/// Adds a card to the build, or raises it, and returns its rank.
pub(crate) fn take(content: &Content, run: &mut Run, card: Id) -> u8 {
    let index = run.cards.iter().position(|held| held.card == card).unwrap_or_else(|| {
        run.cards.push(Held { card, rank: 0, cooldown_ms: 0, doses: 0 });
        run.cards.len() - 1
    });
    let held = &mut run.cards[index];
    held.rank = (held.rank + 1).min(content.rules.draw.top_rank.get());
    held.doses = held.doses.saturating_add((content.cards[card].kind() == CardKind::Potion).into());
    held.rank
}
