//! Carries out the player's commands.

use reliquary_economy::{Progression, Purse};
use reliquary_game_api::Sink;
use reliquary_pack::Id;

use super::{Fight, cards, fight, ground, outfit};
use crate::{
    command::Command,
    content::{Content, Nature},
    event::{Event, Happening},
    lane::HERO,
    state::State,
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
            run.offer = cards::deal(content, run, &mut state.fate.cards);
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
