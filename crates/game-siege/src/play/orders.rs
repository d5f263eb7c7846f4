//! Carries out the player's commands.

use reliquary_economy::{Progression, Purse};
use reliquary_game_api::Sink;
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::{Fight, Laws, cards, fight, ground, outfit};
use crate::{
    command::Command,
    content::{Content, Nature},
    event::{Event, Happening},
    lane::HERO,
    state::{Held, Run, State},
    view::View,
};

pub(crate) fn obey(content: &Content, state: &mut State, command: &Command, sink: &mut Sink<Event>) {
    let (tick, run) = (state.run.tick, &mut state.run);
    let mut tell = |what| sink.emit(|| Event { what, tick });
    run.last_order = tick;
    match *command {
        Command::Choose { hero } => {
            (run.hero, run.marks) = (Some(hero), ground::posts(content));
            cards::take(content, run, content.heroes[hero].signature);
            tell(Happening::HeroChosen { hero });
            outfit(content, state, sink);
        }
        Command::Move { to } => run.destination = Some(to),
        Command::Stop { to } => drop(run.destination.take_if(|going| to.is_none_or(|to| to == *going))),
        Command::Use { card } => fight(content, state, sink, |fight| fire(fight, card)),
        Command::Draw {} => {
            run.gold.pay(content.rules.draw.price);
            run.draws += 1;
            run.offer = cards::deal(content, run, &state.battle, &mut state.fate.cards);
            tell(Happening::Offered { cards: run.offer.clone() });
        }
        Command::Keep { slot } => {
            let card = std::mem::take(&mut run.offer)[slot];
            tell(Happening::Kept { card, rank: cards::take(content, run, card) });
            outfit(content, state, sink);
        }
        Command::Level {} => {
            run.gold.pay(content.rules.level.price.to_leave(run.level).unwrap_or(0));
            run.level += 1;
            tell(Happening::Levelled { level: run.level });
            outfit(content, state, sink);
        }
    }
}

fn fire(fight: &mut Fight, card: Id) {
    let content = fight.rules.content;
    let Some(held) = fight.rules.run.cards.iter_mut().find(|held| held.card == card) else { return };
    match content.cards[card].is {
        Nature::Skill { cooldown, .. } => held.cooldown_ms = cooldown.ticks(1),
        _ => held.doses -= 1,
    }
    let (rank, nearest) = (held.rank, fight.space.nearest_foe(fight.space[HERO].x));
    fight.perform(HERO, content.keys.cards[card], rank, nearest.map(|(who, _)| who));
}

/// Whether firing a card now would change anything, found by firing it on a copy.
pub(crate) fn would_matter(view: &View<'_>, held: &Held) -> bool {
    let (content, mut run, mut lane) = (view.content, view.run.clone(), view.lane.clone());
    let nearest = lane.nearest_foe(lane[HERO].x).map(|(who, _)| who);
    let mut laws = Laws::new(content, &mut run, &lane, false);
    let (mut battle, mut dice) = (view.battle.clone(), Stream::new(0, "trial"));
    let mut fight = battle.open(&content.book, &mut laws, &mut lane, &mut dice, None);
    let changes_fighters = fight.try_out(HERO, content.keys.cards[held.card], held.rank, nearest);
    let own_state =
        |run: &Run| (run.gold, run.marks.len(), Vec::from_iter(run.cards.iter().map(|it| it.cooldown_ms)));
    changes_fighters || own_state(fight.rules.run) != own_state(view.run)
}
