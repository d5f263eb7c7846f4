//! What the lab is told: the bots, the audits, and the record of a run.

use reliquary_combat::Outline;
use reliquary_game_api::{Audit, Bot, Evidence, Pace, Record, Study};

use crate::{
    Arena, audit, bots,
    content::Content,
    fight::Referee,
    run::{Event, Note},
    run::{Rank, Run, View},
};

/// The lab gives up on a run that has lost its last round this many times, however much HP it was given.
const LAST_ROUND_TRIES: usize = 10;

impl Study for Arena {
    const PROGRESS: &'static str = "round";

    fn bots(content: &Content) -> Vec<String> {
        bots::names(content)
    }

    fn bot(content: &Content, name: &str) -> Option<Box<dyn Bot<Self>>> {
        bots::named(content, name)
    }

    fn hopeless(content: &Content, run: &Run) -> bool {
        run.table.history.len() >= content.rules.rounds.count as usize - 1 + LAST_ROUND_TRIES
    }

    fn violations(content: &Content, run: &Run) -> Vec<String> {
        audit::violations(content, &run.table)
    }

    fn record(content: &Content, run: &Run) -> Record {
        let table = &run.table;
        let history = table.history.iter();
        let mut record = Record::default();
        record.progress = table.round;
        record.metrics = vec![
            ("basics_dropped", table.pity.total().into()),
            ("rounds_lost", history.clone().filter(|fought| !fought.won).count() as f64),
            ("timeouts", history.clone().filter(|fought| fought.timed_out).count() as f64),
            ("fights", table.history.len() as f64),
        ];
        if table.round == content.rules.rounds.count {
            record.metrics.push(("basics_in_a_full_run", table.pity.total().into()));
        }
        if table.pace != Pace::Won {
            let boss = table.enemies.iter().find(|enemy| enemy.rank == Rank::Boss);
            let pack = format!("Chapter {} monsters", content.rules.chapter(table.round));
            record.killer = Some(boss.map_or(pack, |boss| content.monsters[boss.monster].name.clone()));
        }

        for (_, unit) in table.fielded() {
            record.picks.push(("unit", content.units[unit.unit].name.clone()));
            record
                .picks
                .extend(unit.items.items().iter().map(|&item| ("item", content.items[item].name.clone())));
        }
        for count in (View { content, table }).synergies().iter().filter(|count| count.tier > 0) {
            let (_, synergy) = content.synergy_at(count.synergy);
            record.picks.push(("synergy", format!("{} {}", synergy.name, synergy.tiers[count.tier - 1].at)));
        }
        record
            .picks
            .extend(table.relics.iter().map(|held| ("relic", content.relics[held.relic].name.clone())));
        record.picks.sort();
        record.picks.dedup();

        let rounds = history.clone().take(table.round as usize);
        record.timelines = vec![
            ("hp", rounds.clone().map(|fought| fought.hp.into()).collect()),
            ("gold", rounds.map(|fought| fought.gold.into()).collect()),
        ];
        record.fights = history.map(|fought| (fought.round, fought.won)).collect();
        record
    }

    fn outline(content: &Content) -> Option<Outline> {
        Some(Outline::of::<Referee<'_>>(&content.book))
    }

    fn evidence(event: Event) -> Option<Evidence> {
        match event {
            Event::Table(Note::FightBegan { .. }) => Some(Evidence::NewBattle),
            Event::Fight { tick, event } => Some(Evidence::Combat(tick, event)),
            _ => None,
        }
    }

    fn audits(content: &Content) -> Vec<Audit> {
        audit::all(content)
    }
}
