//! What the screens say.

use reliquary_frontend_api::{Kind, Widget};
use reliquary_game_api::{Game, Pace, Present};
use reliquary_game_siege::Siege;
use serde_json::json;

use crate::table::Table;

fn shown(table: &Table, key: &str) -> Option<Widget> {
    let (scene, mut found) = (Siege::scene(&Siege::view(&table.content, &table.state)), None);
    scene.walk(&mut |widget| found = found.or((widget.key == key).then_some(widget)));
    found.cloned()
}

/// The axis and the one line of a chart.
fn chart(table: &Table, name: &str) -> (Vec<String>, Vec<f64>) {
    let Kind::Chart { axis, series } = shown(table, &format!("chart-{name}")).unwrap().kind else { panic!() };
    let [line] = <[_; 1]>::try_from(series).expect("each figure has a scale of its own");
    (axis, line.values)
}

fn die_early() -> Table {
    let mut table = Table::new("mage", &["heroes.mage.stats.attack=3", "phases.0.budget={ first: 9 }"]);
    while table.pace() == Pace::Running {
        table.wait(10);
    }
    assert!((11..60).contains(&table.view()["seconds"].as_u64().unwrap()), "{}", table.view()["seconds"]);
    table
}

#[test]
fn the_charts_of_an_early_death_have_a_point_for_every_ten_seconds() {
    let table = die_early();
    let (seconds, minute) = (table.view()["seconds"].as_u64().unwrap(), table.view()["minutes"][0].clone());
    for (name, field) in [("gold", "gold"), ("dealt", "damage"), ("taken", "hp_lost")] {
        let (axis, values) = chart(&table, name);
        assert_eq!(
            (&axis[..2], axis.last().unwrap()),
            (&["0:00".into(), "0:10".into()][..], &format!("0:{seconds}"))
        );
        assert_eq!([axis.len(), values.len()], [1 + seconds.div_ceil(10) as usize; 2]);
        assert_eq!(values.iter().sum::<f64>(), minute[field].as_f64().unwrap(), "{name}");
    }
    assert_eq!(chart(&table, "danger").1.last(), Some(&100.0));
}

#[test]
fn a_run_that_was_saved_without_its_opening_still_has_a_line() {
    let mut table = die_early();
    let mut saved = json!(table.state);
    saved["run"].as_object_mut().unwrap().remove("opening").unwrap();
    table.state = serde_json::from_value(saved).unwrap();
    assert_eq!(chart(&table, "taken").1, [0.0, table.view()["minutes"][0]["hp_lost"].as_f64().unwrap()]);
}

#[test]
fn the_last_five_minutes_are_counted_down_and_charted_by_the_minute() {
    let calm =
        "name: Calm, caption: Nobody comes., art: rampart_dawn, every: 8s, budget: { first: 0 }, spawns: []";
    let phases = format!(
        "phases=[{{ {calm}, from: '0:00' }}, {{ {calm}, from: '5:59',   opens_with: [ash_tyrant] }}]"
    );
    let mut table = Table::new("mage", &[&phases, "rules.overrun_at='6:00'"]);
    let mut after = |ticks| {
        table.wait(ticks);
        shown(&table, "overrun").map(|countdown| countdown.value)
    };
    assert_eq!(
        [after(590), after(10), after(2990), after(10)],
        [None, Some("5:00".into()), Some("0:01".into()), None]
    );
    assert_eq!(chart(&table, "gold").0, ["0:00", "1:00", "2:00", "3:00", "4:00", "5:00", "6:00"]);
}

#[test]
fn a_skill_says_how_long_it_really_recharges() {
    let mut table = Table::new("mage", &["heroes.mage.knack.grants={ add: { recharge: 100% } }"]);
    let card = table.view()["cards"][0]["card"].clone();
    let detail = shown(&table, &format!("card-{}", card.as_str().unwrap())).unwrap().detail;
    while !Siege::legal(&table.content, &table.state).iter().any(|command| json!(command)["do"] == "use") {
        table.wait(1);
    }
    table.send(json!({ "do": "use", "card": card }));
    let seconds = table.view()["cards"][0]["cooldown_ms"].as_f64().unwrap() / 2000.0;
    assert!(
        detail.iter().any(|line| line.label == format!("At your recharge speed, {seconds:.1} s.")),
        "{detail:?}"
    );
}

#[test]
fn the_guide_speaks_only_of_what_the_pack_has() {
    let table = Table::new(
        "mage",
        &["rules.posts=[]", "rules.walking_attack_speed=100%", "rules.draw.slots.skill=2"],
    );
    let step = |key| shown(&table, key).unwrap().children[0].label.clone();
    assert!(step("guide-hero").ends_with("You attack by yourself."));
    assert!(step("guide-skills").starts_with("Fire skills with Q, W."));
}
