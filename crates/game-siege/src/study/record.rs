//! What the lab keeps of a finished run.

use reliquary_game_api::Record;

use crate::{
    content::Content,
    rules::{Ending, Minute, Run},
};

pub(super) fn of(content: &Content, run: &Run) -> Record {
    let timeline = |figure: fn(&Minute) -> i64| Vec::from_iter(run.minutes.iter().map(figure));
    let largest_crowd = run.minutes.iter().map(|minute| minute.crowd).max().unwrap_or(0);
    let hero = run.hero.map(|hero| ("hero", content.name(hero).into()));
    let cards = run.cards.iter().map(|held| ("card", content.cards[held.card].name.clone()));
    Record {
        progress: content.time_at(run.tick).seconds,
        metrics: vec![
            ("kills_per_purchase", f64::from(run.kills) / f64::from(run.purchases().max(1))),
            ("kills", run.kills.into()),
            ("draws", run.draws.into()),
            ("level", run.level.into()),
            ("largest_crowd", largest_crowd as f64),
        ],
        killer: killer(content, run),
        picks: hero.into_iter().chain(cards).collect(),
        timelines: vec![
            ("gold", timeline(|minute| minute.gold)),
            ("damage", timeline(|minute| minute.damage)),
            ("danger", timeline(|minute| minute.danger)),
            ("crowd", timeline(|minute| minute.crowd)),
        ],
        timeline_step: 60,
        ..Record::default()
    }
}

fn killer(content: &Content, run: &Run) -> Option<String> {
    match run.ending? {
        Ending::Slain => run.last_hurt_by.map(|kind| content.name(kind).into()),
        Ending::Overrun => Some("Time".into()),
        Ending::Won => None,
    }
}
