//! Walking, crowds and marked ground.

use std::collections::BTreeSet;

use reliquary_game_api::{Game, Present};
use reliquary_game_siege::Siege;
use serde_json::json;

use crate::harness::{TestRun, blows_on, of_type};

const UNDYING: &str = "heroes.warrior.stats.hp=1000000";
const HARMLESS: &str = "heroes.warrior.stats.attack=0";

#[test]
fn the_hero_walks_until_it_arrives_or_its_own_key_is_let_go() {
    let mut run = TestRun::facing("mage", "", &["heroes.mage.stats.speed=200", "rules.lane.hero_starts=8"]);
    run.send(json!({ "do": "move", "to": 0 }));
    run.send(json!({ "do": "stop", "to": 18_000 }));
    run.wait(10);
    assert_eq!(run.view()["hero"]["x"], 6000);
    run.send(json!({ "do": "stop", "to": 0 }));
    run.wait(10);
    assert_eq!(run.view()["hero"]["x"], 6000);
    run.send(json!({ "do": "move", "to": 6500 }));
    run.wait(10);
    assert_eq!((&run.view()["hero"]["x"], &run.view()["destination"]), (&json!(6500), &json!(null)));
    assert_eq!(run.refusal(json!({ "do": "move", "to": -1 })), "The lane runs from 0 to 18000.");
}

#[test]
fn walking_slows_the_attack() {
    let changes =
        ["rules.walking_attack_speed=50%", "heroes.archer.stats.range=20", "heroes.archer.stats.speed=50"];
    let mut run = TestRun::facing("archer", "ogre", &changes);
    run.send(json!({ "do": "move", "to": 0 }));
    assert_eq!(of_type(&run.wait(60), "attacked").len(), 3);
}

#[test]
fn defence_equal_to_the_scale_halves_a_blow_and_a_crowd_adds_to_it() {
    let changes = [UNDYING, HARMLESS, "heroes.warrior.stats.defence=30", "rules.defence_scale=30"];
    let courage = "rules.monsters.courage={ beyond: 1, each: 25% }";
    for (monsters, blow) in [("goblin", 4), ("goblin, goblin, goblin", 6)] {
        let mut run = TestRun::facing("warrior", monsters, &[&changes[..], &[courage]].concat());
        assert_eq!(BTreeSet::from_iter(blows_on(&run.wait(150), 0)), BTreeSet::from([blow]));
    }
}

#[test]
fn a_crowd_queues_in_ranks_and_only_the_front_strikes() {
    let changes = [UNDYING, HARMLESS, "phases.0.budget={ first: 80 }", "phases.0.every=100s"];
    let mut run = TestRun::facing("warrior", "", &changes);
    run.wait(300);
    let events = run.wait(50);
    let strikers =
        BTreeSet::from_iter(of_type(&events, "attacked").iter().map(|event| event["source"].as_i64()));
    let view = run.view();
    let monsters = view["monsters"].as_array().unwrap();
    let places =
        BTreeSet::from_iter(monsters.iter().map(|it| (it["row"].as_i64(), it["x"].as_i64().unwrap() / 600)));
    assert_eq!(monsters.len(), 40);
    assert!(places.len() >= 32 && (6..=12).contains(&strikers.len()), "{places:?}, {strikers:?}");
}

#[test]
fn marked_ground_strikes_after_its_warning_whoever_has_stayed() {
    let changes = [UNDYING, HARMLESS, "heroes.warrior.stats.defence=0", "grounds.boulder.after=2s"];
    let damage = "grounds.boulder.does.effects=[damage: { kind: physical, amount: 77 }]";
    for (stays, blows) in [(true, vec![77]), (false, vec![])] {
        let mut run = TestRun::facing("warrior", "breaker", &[&changes[..], &[damage]].concat());
        run.wait_for("ground_marked");
        if !stays {
            run.send(json!({ "do": "move", "to": 0 }));
        }
        assert_eq!(blows_on(&run.wait(19), 0), [0; 0]);
        assert_eq!(blows_on(&run.wait(1), 0), blows);
    }
}

#[test]
fn a_stun_calls_off_a_channelled_blow() {
    let mut run =
        TestRun::facing("mage", "ravager", &["heroes.mage.stats.hp=9000", "monsters.ravager.stats.hp=9000"]);
    run.wait_for("ground_marked");
    run.send(json!({ "do": "use", "card": "frost_nova" }));
    let events = run.wait(20);
    assert_eq!((of_type(&events, "interrupted").len(), of_type(&events, "ground_struck").len()), (1, 0));
}

#[test]
fn a_bomber_that_blows_itself_up_pays_nothing() {
    let mut run = TestRun::facing("warrior", "bomber", &[UNDYING, HARMLESS]);
    let events = run.wait(150);
    assert_eq!([of_type(&events, "ground_struck").len(), of_type(&events, "paid").len()], [1, 0]);
    assert_eq!(run.view()["kills"], 0);
}

#[test]
fn a_post_helps_only_a_hero_that_stands_in_it() {
    let mut run = TestRun::facing("warrior", "", &["rules.posts=[{ ground: war_banner, at: 12 }]"]);
    for (to, statuses) in [(12_000, json!(["status.rallied"])), (8000, json!([]))] {
        run.send(json!({ "do": "move", "to": to }));
        run.wait(50);
        assert_eq!(run.view()["hero"]["statuses"], statuses);
    }
}

#[test]
fn a_post_does_nothing_for_a_companion_and_does_not_say_that_it_does() {
    let mut run = TestRun::facing("warrior", "", &["rules.posts=[{ ground: war_banner, at: 8 }]"]);
    run.keep("hound");
    run.wait(20);
    let view = run.view();
    assert!(view["allies"][0]["x"].as_i64().unwrap().abs_diff(8000) < 1750);
    assert_eq!(
        [&view["hero"]["statuses"], &view["allies"][0]["statuses"]],
        [&json!(["status.rallied"]), &json!([])]
    );
    assert!(Siege::codex(&run.content).markdown().contains("gives the hero there Rallied"));
}

#[test]
fn ground_that_marks_more_ground_is_bounded_and_can_be_worded() {
    let breed = "grounds.boulder.does.effects=[repeat: { times: 200, effects: [special: { mark: { ground: boulder } }] }]";
    let mut run = TestRun::facing("warrior", "breaker", &[UNDYING, HARMLESS, breed]);
    run.wait(200);
    assert!((1..=128).contains(&run.view()["marks"].as_array().unwrap().len()));
    assert!(Siege::codex(&run.content).markdown().contains("lays Boulder under the hero there"));
    assert!(!Siege::legal(&run.content, &run.state).is_empty());
}

#[test]
fn the_charts_add_up_to_what_happened() {
    let mut run = TestRun::facing("warrior", "goblin, ogre", &["heroes.warrior.stats.defence=0"]);
    let events = run.wait(599);
    let minute = &run.view()["minutes"][0];
    let paid = of_type(&events, "paid").iter().map(|event| event["gold"].as_i64().unwrap()).sum::<i64>();
    let lost = blows_on(&events, 0).iter().sum::<i64>();
    assert_eq!(
        *minute,
        json!({ "gold": paid, "damage": 260, "hp_lost": lost, "danger": lost / 3, "crowd": 2 })
    );
}

#[test]
fn a_skirmish_reads_as_before() {
    let mut run = TestRun::facing("mage", "goblin, wolf, bomber", &[]);
    let mut events = run.wait(62);
    events.extend(run.send(json!({ "do": "use", "card": "frost_nova" })));
    events.extend(run.wait(120));
    let spawned = of_type(&events, "spawned");
    let name = |slot: serde_json::Value| {
        spawned.iter().find(|it| it["who"] == slot).map_or("mage".into(), |it| it["monster"].to_string())
    };
    let lines = events.iter().filter_map(|event| {
        let line = match event["type"].as_str()? {
            "damaged" => format!(
                "{} hits {} for {}, by {}",
                name(event["source"].clone()),
                name(event["target"].clone()),
                event["amount"],
                event["cause"]
            ),
            "status_applied" => format!("{} gets {}", name(event["target"].clone()), event["status"]),
            "died" => format!("{} falls", name(event["who"].clone())),
            "paid" => format!("{} pays {} gold", name(event["who"].clone()), event["gold"]),
            "ground_marked" => format!("{} is marked at {}", event["ground"], event["x"]),
            "ground_struck" => format!("{} strikes", event["ground"]),
            _ => return None,
        };
        Some(format!("{:>4.1} s  {}", event["tick"].as_f64()? / 10.0, line.replace('"', "")))
    });
    insta::assert_snapshot!(Vec::from_iter(lines).join("\n"));
}
