//! Proves that every clause of the content changes what happens on the lane.
//!
//! Each hero, card and monster gets short staged runs. A clause is alive if one of those in which it takes part
//! goes differently without it: other HP, places or gold, and not merely another figure on a sheet.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use reliquary_combat::{Book, Cast, Event as Combat, Key, Origin, idle_clauses};
use reliquary_effects::{Amount, Basis, Fixed};
use reliquary_game_api::{Audit, Pace, Sink};
use reliquary_pack::Id;

use crate::{
    command::Command,
    content::{CardKind, Class, Content, Nature, Special},
    event::{Event, Happening},
    lane::{HERO, PACE},
    play,
    state::State,
    view::View,
};

/// One staged run.
struct Staging {
    /// The id in the book of what it is staged for.
    subject: String,
    hero: Id,
    level: u32,
    cards: Vec<Id>,
    /// They come in again whenever the lane is nearly empty.
    monsters: Vec<Id>,
    /// The minute whose HP the monsters have.
    minute: u32,
    seconds: u32,
    /// Whether the hero is healed whenever it is low.
    nursed: bool,
}

fn stagings(content: &Content) -> Vec<Staging> {
    let (mut stagings, heroes) = (Vec::new(), &content.heroes);
    let Some(first) = heroes.ids().next() else { return stagings };
    let classed =
        |most| content.monsters.iter().filter(move |(_, it)| it.class <= most).map(|(id, _)| id).take(24);
    let skills = |hero| {
        let skills =
            content.cards.iter().filter(move |(_, it)| it.kind() == CardKind::Skill && it.suits(hero));
        skills.map(|(id, _)| id)
    };
    // A strong hero with all its skills, for what needs kills and casts; a weak one, for what needs wounds.
    let mut stage = |subject: String, hero, card: Option<Id>| {
        let companion =
            content.cards.iter().find(|(_, it)| it.kind() == CardKind::Companion).map(|(id, _)| id);
        let armed = Vec::from_iter(card.into_iter().chain(skills(hero)).chain(companion));
        for (level, cards, minute, nursed) in [(1, Vec::from_iter(card), 8, false), (6, armed, 8, true)] {
            let (subject, monsters) = (subject.clone(), classed(Class::Elite).collect());
            stagings.push(Staging { subject, hero, level, cards, monsters, minute, seconds: 40, nursed });
        }
        let (cards, monsters) = (Vec::from_iter(card), classed(Class::Elite).collect());
        stagings.push(Staging {
            subject,
            hero,
            level: 6,
            cards,
            monsters,
            minute: 4,
            seconds: 60,
            nursed: true,
        });
    };
    heroes.ids().for_each(|hero| stage(format!("hero.{hero}"), hero, None));
    for (id, card) in content.cards.iter() {
        let subject =
            if let Nature::Companion(ally) = card.is { format!("ally.{ally}") } else { format!("card.{id}") };
        stage(subject, card.hero.unwrap_or(first), Some(id));
    }
    for (id, monster) in content.monsters.iter() {
        let company = classed(Class::Tank).filter(|_| monster.class != Class::Boss);
        let monsters = Vec::from_iter([id].into_iter().chain(company));
        let seconds = if monster.class == Class::Boss { 240 } else { 30 };
        let armed = Vec::from_iter(skills(first));
        for (level, cards, minute) in
            [(1, Vec::new(), 14), (20, armed.clone(), 14), (30, Vec::new(), 4), (30, armed, 12)]
        {
            let (subject, monsters) = (format!("monster.{id}"), monsters.clone());
            stagings.push(Staging {
                subject,
                hero: first,
                level,
                cards,
                monsters,
                minute,
                seconds,
                nursed: true,
            });
        }
    }
    stagings
}

impl Staging {
    /// Plays it, and returns a digest of all that a player could have seen.
    fn play(&self, content: &Content, sink: &mut Sink<Event>) -> u64 {
        let (mut state, mut seen) = (State::new(content, 1), DefaultHasher::new());
        state.run.level = self.level;
        play::obey(content, &mut state, &Command::Choose { hero: self.hero }, sink);
        for &card in self.cards.iter().flat_map(|card| [card; 3]) {
            play::take(content, &mut state.run, card);
        }
        play::outfit(content, &mut state, sink);
        let second = 1000 / content.tick_ms;
        state.run.tick = self.minute * 60 * second;
        for tick in 0..self.seconds * second {
            if state.run.pace() != Pace::Running {
                break;
            }
            self.act(content, &mut state, tick, sink);
            play::skirmish(content, &mut state, sink);
            let minute = *state.run.minute();
            (state.run.gold, minute.damage, minute.hp_lost, state.battle.fighter(HERO).hp).hash(&mut seen);
            state.lane.bodies().fold(0i64, |sum, (_, body)| sum + i64::from(body.x)).hash(&mut seen);
        }
        seen.finish()
    }

    fn act(&self, content: &Content, state: &mut State, tick: u32, sink: &mut Sink<Event>) {
        let (second, length) = (1000 / content.tick_ms, state.lane.length);
        if state.lane.foes().count() <= self.monsters.len() / 4 {
            for (&id, index) in self.monsters.iter().zip(0..) {
                play::send_in(
                    content,
                    state,
                    id,
                    length - index % 4 * PACE,
                    index as u8 % state.lane.rows,
                    sink,
                );
            }
        }
        let bars = state.battle.bars(HERO);
        if self.nursed && bars.hp * 4 < bars.max_hp * 3 {
            let (cast, full) =
                (Cast::new(HERO, Key::ATTACK, 1, Origin::Reaction), Amount::of(Basis::MaxHp, Fixed::ONE));
            play::fight(content, state, sink, |fight| fight.heal(&cast, HERO, &full));
        }
        // The hero tours the lane and its posts, stands long enough to be hit, and fires all that it can.
        if tick.is_multiple_of(7 * second) {
            state.run.destination =
                Some([length * 3 / 5, length / 2, 0, length / 3][(tick / second / 7 % 4) as usize]);
        }
        for index in (0..state.run.cards.len()).filter(|_| tick.is_multiple_of(second) && tick >= 6 * second)
        {
            let held = state.run.cards[index];
            let (order, is_potion) = (Command::Use { card: held.card }, held.doses > 0);
            let is_due = held.cooldown_ms == 0 && (!is_potion || tick.is_multiple_of(6 * second));
            if is_due && View::of(content, state).check(&order).is_ok() {
                play::obey(content, state, &order, sink);
            }
        }
    }

    /// The ids in the book of all that takes part in it.
    fn cast(&self, content: &Content) -> BTreeSet<String> {
        let mut sink = Sink::on();
        self.play(content, &mut sink);
        let parts = sink.into_events().into_iter().filter_map(|event| match event.what {
            Happening::GroundMarked { ground, .. } => Some(format!("ground.{ground}")),
            Happening::Combat(
                Combat::StatusApplied { status: it, .. } | Combat::PhaseBegan { phase: it, .. },
            ) => Some(it.id.clone()),
            Happening::Combat(Combat::Summoned { identity, .. }) => Some(format!("ally.{}", identity.kind)),
            _ => None,
        });
        let posts = content.rules.posts.iter().map(|post| format!("ground.{}", post.ground));
        parts.chain(posts).chain([self.subject.clone()]).collect()
    }
}

pub(super) fn audit(content: &Content) -> Audit {
    let (keys, book, stagings) = (&content.keys, &content.book, stagings(content));
    let casts = Vec::from_iter(stagings.iter().map(|staging| staging.cast(content)));
    let monsters = keys.monsters.values().flat_map(|(own, phases)| [own].into_iter().chain(phases));
    let bearers =
        monsters.chain(keys.allies.values()).filter(|&&key| book.bundle(key) != Some(&Default::default()));
    let others = keys.heroes.values().chain(keys.cards.values()).chain(keys.grounds.values());
    let statuses = content.statuses.ids().filter_map(|id| book.status_key(id));

    let mut failures = Vec::new();
    for key in bearers.chain(others).copied().chain(statuses) {
        let id = &book.cause(key).id;
        let parts = stagings.iter().zip(&casts).filter(|(_, cast)| cast.contains(id));
        let mut parts = Vec::from_iter(parts.map(|(staging, _)| staging));
        parts.sort_by_key(|staging| staging.subject != *id);
        let outcome = |book: &Book<Special>, index: usize| {
            parts[index].play(&Content { book: book.clone(), ..content.clone() }, &mut Sink::off())
        };
        failures.extend(idle_clauses(book, key, parts.len().min(16), outcome));
    }
    let took_part = |prefix: &str, id: &Id| casts.iter().any(|cast| cast.contains(&format!("{prefix}.{id}")));
    let exercised = (content.heroes.ids().chain(content.cards.ids()).chain(content.monsters.ids()))
        .chain(content.allies.ids().filter(|id| took_part("ally", id)))
        .chain(content.grounds.ids().filter(|id| took_part("ground", id)))
        .chain(content.statuses.ids().filter(|id| took_part("status", id)));
    Audit::new("every clause of every card, monster, ground and status changes a fight", failures)
        .exercising(exercised)
}
