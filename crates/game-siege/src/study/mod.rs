//! What the lab and the audits learn from the game.

mod census;
mod invariants;
mod liveness;

use reliquary_combat::Outline;
use reliquary_game_api::{Audit, Bot, Evidence, Record, Study};

use crate::{
    Siege, bot,
    content::Content,
    event::{Event, Happening},
    play::Laws,
    state::{Ending, Minute, State},
};

impl Study for Siege {
    const PROGRESS: &'static str = "second";

    fn bots(content: &Content) -> Vec<String> {
        bot::roster(content).into_iter().map(|(name, _)| name).collect()
    }

    fn bot(content: &Content, name: &str) -> Option<Box<dyn Bot<Self>>> {
        let (_, player) = bot::roster(content).into_iter().find(|(known, _)| known == name)?;
        Some(Box::new(player))
    }

    fn violations(content: &Content, state: &State) -> Vec<String> {
        invariants::violations(content, state)
    }

    fn record(content: &Content, state: &State) -> Record {
        let run = &state.run;
        let timeline = |of: fn(&Minute) -> i64| Vec::from_iter(run.minutes.iter().map(of));
        let mut record = Record::default();
        record.progress = content.time_at(run.tick).seconds;
        record.metrics = vec![
            ("kills_per_purchase", f64::from(run.kills) / f64::from(run.purchases().max(1))),
            ("kills", run.kills.into()),
            ("draws", run.draws.into()),
            ("level", run.level.into()),
            ("largest_crowd", timeline(|it| it.crowd).into_iter().max().unwrap_or(0) as f64),
        ];
        record.killer = match run.ending {
            Some(Ending::Slain) => run.last_hurt_by.map(|kind| content.name(kind).into()),
            Some(Ending::Overrun) => Some("Time".into()),
            _ => None,
        };
        let cards = run.cards.iter().map(|held| ("card", content.cards[held.card].name.clone()));
        record.picks =
            run.hero.iter().map(|&hero| ("hero", content.name(hero).into())).chain(cards).collect();
        record.timelines = vec![
            ("gold", timeline(|it| it.gold)),
            ("damage", timeline(|it| it.damage)),
            ("danger", timeline(|it| it.danger)),
            ("crowd", timeline(|it| it.crowd)),
        ];
        record.timeline_step = 60;
        record
    }

    fn outline(content: &Content) -> Option<Outline> {
        Some(Outline::of::<Laws<'_>>(&content.book))
    }

    fn evidence(event: Event) -> Option<Evidence> {
        match event {
            Event { what: Happening::Combat(event), tick } => Some(Evidence::Combat(tick, event)),
            _ => None,
        }
    }

    fn audits(content: &Content) -> Vec<Audit> {
        census::audits(content).into_iter().chain([liveness::audit(content)]).collect()
    }
}
