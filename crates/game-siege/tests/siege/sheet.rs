//! The figures that the rules promise.

use std::collections::BTreeSet;

use reliquary_game_api::Pace;
use serde_json::{Value, json};

use crate::harness::{TestRun, blows_on, of_type};

const RICH: &str = "rules.start_gold=100000";
const UNDYING: &str = "heroes.warrior.stats.hp=1000000000";

fn figures(fighter: &Value, names: [&str; 3]) -> [i64; 3] {
    names.map(|name| fighter[name].as_i64().unwrap())
}

#[test]
fn the_heroes_have_their_figures_and_a_level_adds_30_hp_5_attack_and_1_defence() {
    let mut ranges = Vec::new();
    for (hero, [hp, attack, defence]) in
        [("warrior", [300, 25, 5]), ("mage", [150, 40, 0]), ("archer", [180, 30, 0])]
    {
        let mut run = TestRun::new(hero, &[]);
        let names = ["hp", "attack", "defence"];
        assert_eq!(figures(&run.view()["hero"], names), [hp, attack, defence]);
        run.send(json!({ "do": "level" }));
        assert_eq!(figures(&run.view()["hero"], names), [hp + 30, attack + 5, defence + 1]);
        ranges.push(run.view()["hero"]["range"].as_i64());
    }
    assert!(ranges.is_sorted_by(|a, b| a < b), "melee, then middle range, then long range");
}

#[test]
fn the_archer_attacks_once_a_second_unprompted() {
    let mut run = TestRun::facing("archer", "ogre", &["monsters.ogre.stats.hp=9000"]);
    let first = run.wait_for("attacked")["tick"].as_i64().unwrap();
    let events = run.wait(30);
    let ticks = of_type(&events, "attacked").into_iter().map(|event| event["tick"].as_i64().unwrap() - first);
    assert_eq!(Vec::from_iter(ticks), [10, 20, 30]);
}

#[test]
fn the_monsters_have_their_figures_and_speed_100_is_a_pace_a_second() {
    let mut run = TestRun::facing("warrior", "goblin, wolf, ogre, ash_tyrant", &[]);
    run.wait(10);
    let monsters = run.view()["monsters"].as_array().unwrap().clone();
    let seen = monsters.iter().map(|monster| figures(monster, ["max_hp", "attack", "speed"]));
    assert_eq!(Vec::from_iter(seen.clone().take(3)), [[60, 8, 100], [40, 12, 180], [200, 15, 60]]);
    assert_eq!(seen.clone().next_back().unwrap()[..2], [5000, 60]);
    assert_eq!([0, 1, 2].map(|index| monsters[index]["x"].clone()), [17_000, 16_200, 17_400]);
}

#[test]
fn monster_hp_grows_by_15_per_cent_a_minute_and_the_boss_comes_at_15() {
    let quiet = (0..5).map(|phase| {
        [format!("phases.{phase}.budget={{ first: 0 }}"), format!("phases.{phase}.opens_with=[]")]
    });
    let quiet = Vec::from_iter(quiet.flatten());
    let changes = quiet.iter().map(String::as_str).chain(["phases.1.opens_with=[ogre]", UNDYING]);
    let mut run = TestRun::new("warrior", &Vec::from_iter(changes));
    run.wait(1801);
    // 200 × 1.15³ = 304.2
    assert_eq!(run.view()["monsters"][0]["max_hp"], 304);
    run.wait(7199);
    assert_eq!((&run.view()["seconds"], &run.view()["monsters"]), (&json!(900), &json!([])));
    run.wait(1);
    // 5000 × 1.15¹⁵ = 40,685.3
    assert_eq!(run.view()["monsters"][0]["kind"], "ash_tyrant");
    assert_eq!(run.view()["monsters"][0]["max_hp"], 40_685);
}

#[test]
fn each_phase_brings_its_own_monsters() {
    let strong = [
        "heroes.warrior.stats.attack=90000",
        "heroes.warrior.stats.range=20",
        "heroes.warrior.stats.attack_speed=5",
    ];
    let mut run = TestRun::new("warrior", &strong);
    let [early, middle, late, lull] = [3, 5, 6, 1].map(|minutes| {
        let events = run.wait(minutes * 600);
        Vec::from_iter(
            of_type(&events, "spawned").iter().map(|event| event["monster"].as_str().unwrap().to_owned()),
        )
    });
    let kinds = |monsters: &[String]| BTreeSet::from_iter(monsters.iter().cloned());
    let has = |monsters: &[String], kind: &str| kinds(monsters).contains(kind);
    assert_eq!(kinds(&early), BTreeSet::from(["goblin".into()]));
    assert!(has(&middle, "wolf") && has(&middle, "ogre"));
    for kind in ["shaman", "bomber", "shieldbearer", "gravecaller", "ravager", "pyre_witch"] {
        assert!(has(&late, kind) && !has(&middle, kind), "{kind}");
    }
    assert!(lull.len() * 3 < late.len() / 6, "{} came in the lull", lull.len());
}

#[test]
fn a_wave_spends_its_budget_and_keeps_the_change() {
    let mut run = TestRun::new(
        "warrior",
        &["phases.0.budget={ first: 7 }", "phases.0.every=10s", "phases.0.spawns.0.cost=2"],
    );
    assert_eq!([(); 2].map(|()| of_type(&run.wait(100), "spawned").len()), [3, 4]);
}

#[test]
fn a_kill_pays_5_and_the_level_and_the_bonus() {
    for (level_every, level) in [("240s", 1), ("60s", 4)] {
        let level_every = format!("rules.monsters.level_every={level_every}");
        let changes = [
            "phases.1.opens_with=[ogre]",
            "phases.1.budget={ first: 0 }",
            "monsters.ogre.bonus=8",
            UNDYING,
            &level_every,
        ];
        let mut run = TestRun::facing("warrior", "", &changes);
        let before = run.view()["gold"].as_i64().unwrap();
        assert_eq!(run.wait_for("paid")["gold"], 5 + level + 8);
        assert_eq!(run.view()["gold"], before + 5 + level + 8);
    }
}

#[test]
fn elites_and_the_boss_pay_far_more() {
    let pay = |monster| {
        TestRun::facing("warrior", monster, &["heroes.warrior.stats.attack=90000", UNDYING]).wait_for("paid")
            ["gold"]
            .as_i64()
    };
    let [tank, elite, boss] = ["ogre", "ravager", "ash_tyrant"].map(|monster| pay(monster).unwrap());
    assert!(elite >= 3 * tank && boss >= 3 * elite, "{tank}, {elite}, {boss}");
}

#[test]
fn a_level_costs_50_and_50_more_each_time() {
    let mut run = TestRun::new("mage", &["rules.start_gold=499"]);
    let purses = [(); 3].map(|()| (run.send(json!({ "do": "level" })), run.view()["gold"].clone()).1);
    assert_eq!(purses, [449, 349, 199]);
    assert_eq!(run.refusal(json!({ "do": "level" })), "That costs 200 gold, and you have 199.");
}

#[test]
fn a_draw_costs_100_offers_three_and_stops_time_until_one_is_kept() {
    let mut run = TestRun::new("mage", &[RICH]);
    run.send(json!({ "do": "draw" }));
    let view = run.view();
    let offer = BTreeSet::from_iter(view["offer"].as_array().unwrap().iter().map(Value::to_string));
    assert_eq!((offer.len(), &view["gold"], run.pace()), (3, &json!(99_900), Pace::Waiting));
    assert_eq!(run.refusal(json!({ "do": "level" })), "Keep one of the cards first.");
    assert_eq!(run.refusal(json!({ "do": "keep", "slot": 3 })), "Keep slot 0 to 2.");
    assert_eq!(run.send(json!({ "do": "keep", "slot": 1 }))[0]["card"], view["offer"][1]);
    assert_eq!(run.pace(), Pace::Running);
}

#[test]
fn killing_the_boss_wins_and_dying_loses() {
    for (attack, pace) in [("5000", Pace::Won), ("1", Pace::Lost)] {
        let mut run =
            TestRun::facing("archer", "ash_tyrant", &[&format!("heroes.archer.stats.attack={attack}")]);
        run.wait(1000);
        assert_eq!(run.pace(), pace);
        assert_eq!(run.refusal(json!({ "do": "draw" })), "The run is over.");
    }
}

#[test]
fn the_boss_enrages_and_hits_twice_as_hard() {
    let changes = [
        UNDYING,
        "heroes.warrior.stats.attack=1",
        "heroes.warrior.stats.defence=0",
        "monsters.ash_tyrant.phases=[]",
    ];
    let delay = "monsters.ash_tyrant.grants.reactions.0.do.effects.0.apply.after=20s";
    let mut run = TestRun::facing("warrior", "ash_tyrant", &[&changes[..], &[delay]].concat());
    assert_eq!(BTreeSet::from_iter(blows_on(&run.wait(199), 0)), BTreeSet::from([60]));
    assert_eq!(BTreeSet::from_iter(blows_on(&run.wait(25), 0)), BTreeSet::from([120]));
}

#[test]
fn a_run_that_nobody_can_end_is_overrun() {
    let mut run =
        TestRun::new("warrior", &[UNDYING, "heroes.warrior.stats.attack=0", "rules.monsters.at_most=5"]);
    run.wait(20_000);
    assert_eq!((&run.view()["ending"], &run.view()["seconds"]), (&json!("overrun"), &json!(1200)));
}
