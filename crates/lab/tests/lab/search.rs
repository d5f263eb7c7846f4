use reliquary_game_api::Game;
use reliquary_lab::{Error, Experiment, Plan, Subject, Target, tune};
use serde_json::{Value, json};

use crate::climb::{Climb, json, sim, subject};

fn compare(change: &[&str]) -> Value {
    json(&Experiment::compare(subject(&[]), subject(change)).run(&Plan::new("expert", 2000, 1)).unwrap())
}

fn sweep(values: &str) -> Result<Experiment, Error> {
    Experiment::sweep(Subject::load::<Climb>, &Climb::pack(), "built-in", values)
}

fn search(range: &str, win_rate: &str) -> Result<Value, Error> {
    let target = Target::parse(range, win_rate)?;
    let tuning = tune(Subject::load::<Climb>, &Climb::pack(), &target, &Plan::new("expert", 2000, 1))?;
    Ok(tuning.json().parse().unwrap())
}

#[test]
fn equal_packs_differ_on_no_seed() {
    let results = compare(&[]);
    assert_eq!(results["findings"], json!(["A and B hold the same files for climb, so nothing differs."]));
    assert_eq!(
        [&results["difference"], &results["gained"], &results["lost"]],
        [&json!(0.0), &json!(0), &json!(0)]
    );
}

#[test]
fn pairing_shows_a_change_that_separate_intervals_hide() {
    let results = compare(&["rules.risk=19"]);
    let bound = |interval: &Value, end: usize| interval["interval"][end].as_f64().unwrap();
    assert!(bound(&results["b"], 0) < bound(&results["a"], 1));
    assert!(0.0 < bound(&results, 0));
    assert!((bound(&results, 0)..bound(&results, 1)).contains(&(0.81_f64.powi(4) - 0.8_f64.powi(4))));
}

#[test]
fn each_point_of_a_sweep_is_the_sim_of_its_value() {
    let results = json(&sweep("rules.risk=0, 35,100").unwrap().run(&Plan::new("expert", 50, 1)).unwrap());
    let points = results["points"].as_array().unwrap().iter().map(|it| json!([it["value"], it["wins"]]));
    assert_eq!(
        Value::from_iter(points),
        json!([[0, 50], [35, json(&sim(&["rules.risk=35"], 50))["wins"]], [100, 0]])
    );
}

#[test]
fn a_bad_sweep_is_refused_before_any_run() {
    for values in ["rules.risk", "rules.risk=", "rules.risk=1,,2", "=1,2"] {
        assert!(matches!(sweep(values), Err(Error::Usage(_))), "{values}");
    }
    assert!(matches!(sweep("rules.risk=1,high"), Err(Error::Content(_))));
}

#[test]
fn tuning_finds_the_risk_that_gives_even_odds() {
    // (1 - 0.159)^4 = 0.5
    for range in ["rules.risk=0..100", "rules.risk=0.5..60"] {
        let found = search(range, "50%").unwrap();
        assert!((found["value"].as_f64().unwrap() - 15.9).abs() < 1.2, "{found}");
    }
}

#[test]
fn tuning_confirms_on_other_seeds_than_it_searched() {
    let found = search("rules.floors=1..9", "0.41").unwrap();
    assert_eq!((&found["value"], &found["confirmed"]), (&json!(4), &json!(true)));
    let [searched, both] = [2000, 4000].map(|runs| json(&sim(&[], runs))["wins"].as_u64().unwrap());
    assert_eq!(found["wins"], both - searched);
}

#[test]
fn a_rate_between_two_steps_is_not_confirmed() {
    assert_eq!(search("rules.floors=1..9", "0.72").unwrap()["confirmed"], false);
}

#[test]
fn a_rate_outside_the_range_is_out_of_reach() {
    let error = search("rules.risk=50..100", "0.5").unwrap_err();
    assert!(matches!(&error, Error::Unreachable(sentence) if sentence.contains("100 wins 0.0%")), "{error}");
}

#[test]
fn a_bad_range_or_rate_is_wrong_usage() {
    for range in [
        "k",
        "k=1",
        "k=..5",
        "k=5..1",
        "k=2..2",
        "k=a..b",
        "k=1...5",
        "k=1s..5%",
        "k=1..99999999999999999999",
    ] {
        assert!(matches!(Target::parse(range, "0.5"), Err(Error::Usage(_))), "{range}");
    }
    for rate in ["45", "-0.1", "NaN", "half", "101%"] {
        assert!(matches!(Target::parse("k=1..5", rate), Err(Error::Usage(_))), "{rate}");
    }
}
