//! The built-in content does what its tooltips say.

use std::collections::BTreeMap;

use reliquary_game_api::{Pace, Present};
use reliquary_game_siege::Siege;
use serde_json::{Value, json};

use crate::harness::{TestRun, of_type, read};

const RICH: &str = "rules.start_gold=100000";
const STURDY: &str = "monsters.ogre.stats.hp=90000";

fn sum(events: &[Value], kind: &str, keeps: impl Fn(&Value) -> bool) -> i64 {
    of_type(events, kind)
        .into_iter()
        .filter(|event| keeps(event))
        .map(|it| it["amount"].as_i64().unwrap())
        .sum()
}

#[test]
fn a_frozen_monster_does_nothing_until_it_thaws() {
    let winter = "cards.frost_nova.is.skill.does={ target: all_enemies, effects: [apply: { status: frozen, for: 20s }] }";
    for (monster, act) in [("harpy", "moved"), ("gravecaller", "summoned"), ("breaker", "ground_marked")] {
        let still = format!("monsters.{monster}.stats={{ hp: 90000, range: 1 }}");
        let mut run = TestRun::facing("mage", monster, &[winter, &still, "rules.lane.hero_starts=12"]);
        run.wait(1);
        run.send(json!({ "do": "use", "card": "frost_nova" }));
        assert_eq!(of_type(&run.wait(199), act).len(), 0, "{monster}");
        assert!(!of_type(&run.wait(2), act).is_empty(), "{monster}");
    }
}

#[test]
fn a_stunned_hero_regenerates_but_drinks_nothing() {
    let slam = "grounds.slam.does.effects=[damage: { kind: pure, amount: 200 }, apply: { status: stunned, for: 9s }]";
    let ravager = "monsters.ravager.stats={ hp: 90000, speed: 300, range: 1 }";
    let mut run = TestRun::facing("warrior", "ravager", &[RICH, slam, ravager]);
    ["troll_blood", "healing_draught"].into_iter().for_each(|card| run.keep(card));
    run.wait_for("status_applied");
    assert_eq!(run.refusal(json!({ "do": "use", "card": "healing_draught" })), "You are stunned.");
    assert_eq!(sum(&run.wait(30), "healed", |_| true), 3);
}

#[test]
fn bloodthirst_returns_half_a_percent_of_many_small_blows() {
    let mut run = TestRun::facing("warrior", "ogre", &[RICH, STURDY, "heroes.warrior.stats.hp=90000"]);
    run.keep("bloodthirst");
    while run.view()["hero"]["hp"] == 90000 {
        run.wait(1);
    }
    let events = run.wait(1500);
    let dealt = sum(&events, "damaged", |event| event["source"] == 0);
    let healed = sum(&events, "healed", |event| event["cause"] == "card.bloodthirst");
    assert!(dealt > 4000 && (healed - dealt / 200).abs() <= 1, "{healed} for {dealt}");
}

#[test]
fn a_potion_is_no_skill() {
    let mut run = TestRun::facing("mage", "ogre", &[RICH, STURDY]);
    ["arcane_flow", "battle_brew"].into_iter().for_each(|card| run.keep(card));
    while run.view()["hero"]["hp"] == 150 {
        run.wait(1);
    }
    let heals = ["battle_brew", "frost_nova"]
        .map(|card| of_type(&run.send(json!({ "do": "use", "card": card })), "healed").len());
    assert_eq!(heals, [0, 1]);
}

#[test]
fn a_draught_is_not_drunk_at_full_hp() {
    let mut run = TestRun::facing("mage", "", &[RICH]);
    run.keep("healing_draught");
    assert_eq!(
        run.refusal(json!({ "do": "use", "card": "healing_draught" })),
        "Healing Draught would be wasted now."
    );
}

#[test]
fn a_spent_phoenix_feather_is_offered_no_more() {
    let only_passive = "rules.draw.slots={ skill: 1, passive: 1, companion: 0, potion: 0 }";
    let mut run = TestRun::facing("mage", "ogre", &[RICH, STURDY, only_passive]);
    run.keep("phoenix_feather");
    let offer = |run: &TestRun| {
        let mut trial = TestRun { content: run.content.clone(), state: run.state.clone() };
        trial.send(json!({ "do": "draw" }));
        trial.view()["offer"].to_string()
    };
    assert!(offer(&run).contains("phoenix_feather"));
    run.wait_for("revived");
    assert_eq!(offer(&run), r#"["frost_nova"]"#);
}

#[test]
fn only_a_monster_that_can_be_stunned_says_that_a_stun_calls_its_blow_off() {
    let codex = Siege::codex(&read(&[]).unwrap()).markdown();
    let article =
        |name| codex.lines().find(|line| line.contains(name) && line.contains("calls this off")).unwrap();
    assert!(article("Slam").contains("a stun or its death calls this off"));
    assert!(
        article("Sunder").contains("; its death calls this off") && !article("Sunder").contains("a stun")
    );
}

/// Hostile ground is the preview of a blow: it strikes on the tick and over the stretch that the view shows.
#[test]
fn marked_ground_strikes_when_and_where_it_is_shown() {
    let mut run = TestRun::new(
        "warrior",
        &["heroes.warrior.stats={ hp: 9000000, attack: 900, attack_speed: 2, range: 1, speed: 200 }"],
    );
    run.wait(4800);
    let (mut struck, mut shown) = (0, BTreeMap::new());
    while run.pace() == Pace::Running && struck < 40 {
        let view = run.view();
        for mark in view["marks"].as_array().unwrap().iter().filter(|mark| mark["hostile"] == true) {
            let covers = (view["hero"]["x"].as_i64().unwrap() - mark["x"].as_i64().unwrap()).abs()
                <= mark["radius"].as_i64().unwrap();
            shown.insert(json!([mark["ground"], mark["x"], mark["strikes"]]).to_string(), covers);
        }
        let events = run.wait(1);
        for blow in of_type(&events, "ground_struck") {
            let covers = shown[&json!([blow["ground"], blow["x"], blow["tick"]]).to_string()];
            let cause = format!("ground.{}", blow["ground"].as_str().unwrap());
            assert!(!covers || of_type(&events, "damaged").iter().any(|it| it["cause"] == cause), "{blow}");
            struck += 1;
        }
    }
    assert!(struck >= 40, "{struck}");
}
