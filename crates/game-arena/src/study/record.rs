//! What the lab keeps of a run.

use reliquary_game_api::{Pace, Record};

use crate::rules::{Rank, View};

pub(super) fn of(view: View<'_>) -> Record {
    let run = view.run;
    // The last round counts once, however often it was fought.
    let rounds = || run.history.iter().take(run.round as usize);
    Record {
        progress: run.round,
        metrics: metrics(view),
        killer: (run.pace != Pace::Won).then(|| killer(view)),
        picks: picks(view),
        timelines: vec![
            ("hp", rounds().map(|fought| fought.hp.into()).collect()),
            ("gold", rounds().map(|fought| fought.gold.into()).collect()),
        ],
        fights: run.history.iter().map(|fought| (fought.round, fought.won)).collect(),
        ..Record::default()
    }
}

fn metrics(view: View<'_>) -> Vec<(&'static str, f64)> {
    let run = view.run;
    let mut metrics = vec![
        ("basics_dropped", run.pity.total().into()),
        ("rounds_lost", run.history.iter().filter(|fought| !fought.won).count() as f64),
        ("timeouts", run.history.iter().filter(|fought| fought.timed_out).count() as f64),
        ("fights", run.history.len() as f64),
    ];
    if view.content.rules.is_last_round(run.round) {
        metrics.push(("basics_in_a_full_run", run.pity.total().into()));
    }
    metrics
}

fn killer(view: View<'_>) -> String {
    let View { content, run } = view;
    match run.enemies.iter().find(|enemy| enemy.rank == Rank::Boss) {
        Some(boss) => content.monsters[boss.monster].name.clone(),
        None => format!("Chapter {} monsters", content.rules.chapter(run.round)),
    }
}

/// What the last board had: its units, their items, its synergies and the relics.
fn picks(view: View<'_>) -> Vec<(&'static str, String)> {
    let View { content, run } = view;
    let mut picks = Vec::new();
    for (_, unit) in run.fielded() {
        picks.push(("unit", content.units[unit.unit].name.clone()));
        picks.extend(unit.items.items().iter().map(|&item| ("item", content.items[item].name.clone())));
    }
    for count in view.synergies() {
        if let Some(tier) = content.tier_reached(&count) {
            let (_, synergy) = content.synergy_at(count.synergy);
            picks.push(("synergy", format!("{} {}", synergy.name, tier.at)));
        }
    }
    picks.extend(run.relics.iter().map(|held| ("relic", content.relics[held.relic].name.clone())));
    picks.sort();
    picks.dedup();
    picks
}
