//! What the lab keeps of a run.

use reliquary_game_api::Record;

use crate::{
    content::Content,
    rules::{Journey, Phase},
};

pub(super) fn record(content: &Content, journey: &Journey) -> Record {
    let Journey { hero, totals, .. } = journey;
    let killer = match &journey.phase {
        Phase::Fallen(duel) => Some(content.monsters[duel.foe.monster].name.clone()),
        _ => None,
    };
    Record {
        progress: journey.floors_cleared(),
        metrics: vec![
            ("level", hero.experience.level.into()),
            ("moves_known", hero.known.len() as f64),
            ("rematches", totals.rematches.into()),
            ("turns", totals.turns.into()),
            ("gold_left", hero.gold.into()),
        ],
        killer,
        picks: picks(content, journey),
        timelines: vec![("hp_percent", totals.floors.iter().map(|floor| floor.hp_percent.into()).collect())],
        fights: fights(journey),
        ..Record::default()
    }
}

fn picks(content: &Content, Journey { hero, realm, .. }: &Journey) -> Vec<(&'static str, String)> {
    let mut picks = vec![("class", content.classes[hero.class].name.clone())];
    if let Some(boss) = realm.rooms[realm.boss_room()].foe {
        picks.push(("boss", content.monsters[boss.monster].name.clone()));
    }
    picks.extend(hero.skills(content).map(|skill| ("move", skill.spec.name.clone())));
    picks.extend(hero.gear.values().map(|&item| ("item", content.items[item].name.clone())));
    picks
}

/// The floor of each fight, and whether it was won.
fn fights(journey: &Journey) -> Vec<(u32, bool)> {
    let won = (1..).zip(&journey.totals.floors).filter(|(_, floor)| floor.fought);
    let mut fights = Vec::from_iter(won.map(|(floor, _)| (floor, true)));
    if matches!(journey.phase, Phase::Fallen(_)) {
        fights.push((journey.floor(), false));
    }
    fights
}
