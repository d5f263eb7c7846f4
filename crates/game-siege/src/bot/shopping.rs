//! What to buy, and which card to keep.

use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use super::{Handicap, Player};
use crate::{
    command::Command,
    content::{Build, CardKind},
    play::drawable,
    view::View,
};

impl Player {
    pub(super) fn buy(&self, view: &View<'_>, dice: &mut Stream) -> Option<Command> {
        let (content, run) = (view.content, view.run);
        let (draw, level) = (content.rules.draw.price, view.level_price());
        // The casual player looks at its purse only now and then.
        let looks = self.expert || dice.chance(1, 6);
        if self.is(Handicap::Miser) || !looks || run.gold < draw.min(level.unwrap_or(draw)) {
            return None;
        }
        let temper = &content.tactics.temper;
        let worth =
            u64::from(temper.level_worth) + u64::from(temper.level_worth_per_draw) * u64::from(run.draws);
        let spent = || {
            drawable(content, run, view.battle)
                .all(|(card, _)| content.cards[card].kind() == CardKind::Potion)
        };
        let levels = level.is_some_and(|price| match self.expert {
            true if view.boss().is_some() => price <= run.gold,
            // The last gold before the boss, if it cannot reach a level, is better spent on doses.
            true if view.phase().alarm && run.gold < price / 2 => false,
            true => u64::from(price) <= worth || spent(),
            false => u64::from(price) <= worth * 2 / 3 || spent(),
        });
        Some(if levels { Command::Level {} } else { Command::Draw {} }).filter(|it| view.check(it).is_ok())
    }

    pub(super) fn choose_card(&self, view: &View<'_>, dice: &mut Stream) -> usize {
        let (content, run) = (view.content, view.run);
        if !self.expert {
            let appeal =
                |&card: &Id| 1 + content.cards[card].rarity as u64 + u64::from(run.rank(card).min(1));
            return dice.weighted(run.offer.iter().map(appeal)).unwrap_or(0);
        }
        let ranks = |build: &Build| build.cards.iter().map(|&card| u32::from(run.rank(card))).sum::<u32>();
        let builds = run.hero.into_iter().flat_map(|hero| content.tactics.builds_of(hero));
        let builds = Vec::from_iter(builds.filter(|(id, _)| self.build.is_none_or(|only| only == *id)));
        // Until one build leads, the cards of each are welcome.
        let lead = builds.iter().map(|(_, build)| ranks(build)).max();
        let leaders = builds.iter().filter(|(_, build)| Some(ranks(build)) == lead);
        let best = |card| leaders.clone().map(|(_, build)| worth(view, &build.cards, card)).max();
        let worth_of =
            |&slot: &usize| best(run.offer[slot]).unwrap_or_else(|| worth(view, &[], run.offer[slot]));
        (0..run.offer.len()).max_by_key(worth_of).unwrap_or(0)
    }
}

/// How much a build wants a card.
fn worth(view: &View<'_>, wanted: &[Id], card: Id) -> i64 {
    let (content, run) = (view.content, view.run);
    let (kind, is_new) = (content.cards[card].kind(), run.rank(card) == 0);
    let place = |list: &[Id]| list.iter().position(|&listed| listed == card).map(|place| place as i64);
    // The first rank of a skill or a companion brings far more than the next.
    let novelty = if is_new && matches!(kind, CardKind::Skill | CardKind::Companion) { 25 } else { 0 };
    if let Some(place) = place(wanted) {
        return 100 - 3 * place + novelty;
    }
    let awaited = wanted.iter().filter(|&&it| run.rank(it) == 0 && content.cards[it].kind() == kind).count();
    let crowds_out = is_new && run.of_kind(content, kind).count() + awaited >= content.rules.draw.slots(kind);
    match place(&content.tactics.staples) {
        // A dose is gone once it is drunk, while a rank stays.
        _ if kind == CardKind::Potion && run.held(card).is_some_and(|held| held.doses >= 2) => 20,
        Some(_) if crowds_out => 10,
        Some(place) => (90 - 3 * place).max(35) + novelty,
        None if crowds_out => 0,
        None if is_new && kind != CardKind::Potion => 15,
        None => 30,
    }
}
