//! The forecast, the suggestion, the sandbox and the other pages beside a run.

use reliquary_frontend_api::{Action, Kind, Page, Widget};
use reliquary_game_api::{Game, Present};
use serde_json::{Value, json};

use super::{BUILT_IN, Trial, content_with};
use crate::{
    Arena,
    fight::{Forecast, suggest},
    run::Command,
};

/// A close fight, with the archers in front and the tank in a far corner.
fn muddled() -> Trial<'static> {
    let mut trial = Trial::new();
    trial.skip_to(13);
    trial.field("ash_poacher", 2, 3, 4);
    trial.field("sleet_adept", 2, 4, 4);
    trial.field("cinder_squire", 2, 0, 7);
    trial
}

fn page(trial: &Trial, request: &Value) -> Page {
    Arena::page(&trial.view(), request).unwrap()
}

fn widget(page: &Page, key: &str) -> Widget {
    let mut found = None;
    page.scene
        .as_ref()
        .unwrap()
        .walk(&mut |widget| found = found.take().or((widget.key == key).then(|| widget.clone())));
    found.unwrap()
}

#[test]
fn the_forecast_of_a_sure_loss_is_all_the_monsters() {
    let mut trial = Trial::new();
    trial.skip_to(95);
    trial.field("dawn_novice", 1, 0, 7);
    let lines = page(&trial, &json!({ "page": "forecast", "board": "" })).widgets;
    assert_eq!(
        (lines[0].value.as_str(), lines[1].label.as_str()),
        ("0%", "Expected loss 16.0 HP, over 200 fights.")
    );
}

#[test]
fn the_forecast_does_not_depend_on_the_dice_of_the_run() {
    let trial = muddled();
    let mut twin = Trial { content: trial.content, run: Arena::start(&BUILT_IN, 99) };
    twin.run.table = trial.run.table.clone();
    let request = json!({ "page": "forecast", "board": "" });
    assert_eq!(page(&trial, &request), page(&twin, &request));
}

#[test]
fn the_forecast_can_be_switched_off() {
    let mut trial = muddled();
    let asks = |trial: &Trial| {
        let mut asks = false;
        Arena::scene(&trial.view()).walk(&mut |widget| asks |= matches!(widget.kind, Kind::Later { .. }));
        asks
    };
    assert!(asks(&trial));
    trial.send(Command::Forecast { on: false }).unwrap();
    assert!(!asks(&trial));
}

#[test]
fn a_suggested_layout_is_legal_and_does_better_on_other_dice() {
    let mut trial = muddled();
    let before = trial.view().lineup();
    trial.send(suggest(&BUILT_IN, &before).unwrap().lineup.arrangement()).unwrap();
    let [before, after] =
        [before, trial.view().lineup()].map(|lineup| Forecast::of(&BUILT_IN, &lineup, 5000..5050));
    assert!(after.margin > before.margin);
}

#[test]
fn the_sandbox_moves_pieces_and_fights_without_the_run() {
    let mut trial = muddled();
    trial.fight();
    let moved = page(&trial, &json!({ "page": "sandbox", "piece": 2, "to": { "x": 3, "y": 4 } }));
    let Some(Action::Open { page: fight }) = widget(&moved, "sandbox-fight").action else { panic!() };
    assert_eq!(fight["layout"], json!([{ "x": 0, "y": 7 }, { "x": 4, "y": 4 }, { "x": 3, "y": 4 }]));
    assert_ne!(
        page(&trial, &fight).show.unwrap().cues,
        page(&trial, &json!({ "page": "replay" })).show.unwrap().cues
    );
    assert_eq!(
        Arena::page(&trial.view(), &json!({ "page": "sandbox", "layout": [{ "x": 200, "y": 0 }] })),
        None
    );
}

#[test]
fn the_recap_credits_each_side_with_what_the_other_took() {
    let content = content_with(&["rules.rounds.bestiary=[{ monster: tusker }]"]);
    let mut trial = Trial::of(&content);
    trial.field("cinder_squire", 2, 3, 4);
    trial.fight();
    let recap = page(&trial, &json!({ "page": "recap" }));
    let sum = |key, column: usize| {
        let Kind::Table { rows, .. } = &widget(&recap, key).children[0].kind else { panic!() };
        rows.iter().map(|row| row[column].parse::<i64>().unwrap()).sum::<i64>()
    };
    assert!(sum("recap-team", 1) >= 2 * trial.json()["enemies"][0]["hp"].as_i64().unwrap() * 9 / 10);
    assert_eq!(
        [sum("recap-team", 1), sum("recap-team", 2)],
        [sum("recap-monsters", 2), sum("recap-monsters", 1)]
    );
}

#[test]
fn the_shop_marks_what_is_owned_planned_or_would_merge() {
    let mut trial = Trial::new();
    for unit in ["ash_poacher", "ash_poacher", "rime_warden"] {
        trial.bench(unit, 1);
    }
    trial.send(Command::Plan { units: vec![super::id("sleet_adept")] }).unwrap();
    trial.run.table.shop =
        ["ash_poacher", "rime_warden", "sleet_adept", "alley_knife"].map(|unit| Some(super::id(unit))).into();
    let scene = Page::from(Arena::scene(&trial.view()));
    let marks = [0, 1, 2, 3].map(|slot| widget(&scene, &format!("shop-{slot}")));
    let marks = marks.map(|card| if card.marked { card.children[0].label.clone() } else { String::new() });
    assert_eq!(marks, ["Makes ★★", "Own 1", "Planned", ""]);
}
