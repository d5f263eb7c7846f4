//! Draws, ranks, skills, potions and companions.

use reliquary_game_api::{Game, Pace, Present};
use reliquary_game_siege::Siege;
use serde_json::json;

use crate::harness::{TestRun, blows_on, of_type};

const RICH: &str = "rules.start_gold=100000";
const STURDY: &str = "monsters.ogre.stats.hp=90000";

#[test]
fn a_duplicate_raises_a_passive_and_its_tooltip_together() {
    let mut run =
        TestRun::facing("mage", "", &[RICH, "cards.whetstone.is.passive={ boost: { attack: 10% } }"]);
    for (attack, words) in [(44, "+10% attack power"), (48, "+20% attack power")] {
        run.keep("whetstone");
        assert_eq!(run.view()["hero"]["attack"], attack);
        assert!(json!(Siege::scene(&Siege::view(&run.content, &run.state))).to_string().contains(words));
    }
}

#[test]
fn each_passive_reacts_at_its_own_rank_and_a_level_keeps_its_timer_and_the_wounds() {
    let gives = |card, gold| {
        format!(
            "cards.{card}.is.passive={{ reactions: [{{ on: {{ timer: 3s }}, do: {{ target: self, effects: [special: {{ gold: {gold} }}] }} }}] }}"
        )
    };
    let changes = [RICH, STURDY, &gives("bounty", "[1, 2]"), &gives("whetstone", "[10, 20]")];
    let mut run = TestRun::facing("warrior", "ogre", &changes);
    ["bounty", "whetstone", "whetstone"].into_iter().for_each(|card| run.keep(card));
    run.wait(200);
    let wounds = |run: &TestRun| ["max_hp", "hp"].map(|name| run.view()["hero"][name].as_i64().unwrap());
    let [max_hp, hp] = wounds(&run);
    run.send(json!({ "do": "level" }));
    assert!(hp < max_hp && wounds(&run) == [max_hp + 30, hp + 30]);
    let events = run.wait(10);
    assert_eq!(Vec::from_iter(of_type(&events, "paid").iter().map(|it| it["gold"].clone())), [1, 20]);
}

#[test]
fn a_level_keeps_the_statuses_at_work() {
    let guard =
        "cards.whirlwind.is.skill.does={ target: self, effects: [apply: { status: guarded, size: 10 }] }";
    let mut run = TestRun::facing("warrior", "", &[guard]);
    run.send(json!({ "do": "use", "card": "whirlwind" }));
    run.send(json!({ "do": "level" }));
    assert_eq!(run.view()["hero"]["defence"], 5 + 10 + 1);
}

#[test]
fn a_skill_needs_a_target_and_then_recharges() {
    let changes = [STURDY, "cards.whirlwind.is.skill.cooldown=5s", "heroes.warrior.stats.recharge=200%"];
    let mut run = TestRun::facing("warrior", "ogre", &changes);
    let fire = json!({ "do": "use", "card": "whirlwind" });
    assert_eq!(run.refusal(fire.clone()), "No monster is within reach of Whirlwind.");
    run.wait_for("attacked");
    run.send(fire.clone());
    run.wait(24);
    assert_eq!(run.refusal(fire.clone()), "Whirlwind is still recharging.");
    run.wait(1);
    assert_eq!(of_type(&run.send(fire), "damaged").len(), 1);
}

#[test]
fn each_copy_of_a_potion_is_one_stronger_dose() {
    let mut run =
        TestRun::facing("mage", "", &[RICH, "cards.stoneskin.is.potion.effects=[shield: [10, 30]]"]);
    let drink = json!({ "do": "use", "card": "stoneskin" });
    assert_eq!(run.refusal(drink.clone()), "You hold no card stoneskin.");
    (0..2).for_each(|_| run.keep("stoneskin"));
    (0..2).for_each(|_| drop(run.send(drink.clone())));
    assert_eq!(run.view()["hero"]["shield"], 60);
    assert_eq!(run.refusal(drink), "You have no Stoneskin Tonic left.");
}

#[test]
fn no_more_doses_are_offered_than_can_be_carried() {
    let slots = "rules.draw.slots={ skill: 1, passive: 0, companion: 0, potion: 1 }";
    let mut run = TestRun::new("mage", &[RICH, slots, "rules.draw.top_rank=1", "rules.draw.most_doses=2"]);
    (0..2).for_each(|_| run.keep("stoneskin"));
    assert_eq!(run.refusal(json!({ "do": "draw" })), "There is no card left that you could take.");
    run.send(json!({ "do": "use", "card": "stoneskin" }));
    assert_eq!(run.send(json!({ "do": "draw" }))[0]["cards"], json!(["stoneskin"]));
}

#[test]
fn a_companion_grows_with_its_rank_and_with_the_hero() {
    let mut run = TestRun::facing("mage", "ogre", &[RICH, STURDY, "allies.hound.attack=[50%, 100%]"]);
    (0..2).for_each(|_| run.keep("hound"));
    run.send(json!({ "do": "level" }));
    let events = run.wait(150);
    let allies = run.view()["allies"].as_array().unwrap().clone();
    let bites = Vec::from_iter(events.into_iter().filter(|event| event["source"] == allies[0]["slot"]));
    assert_eq!((allies.len(), blows_on(&bites, run.view()["monsters"][0]["slot"].clone())[0]), (1, 45));
}

#[test]
fn a_summon_leaves_when_its_time_is_up() {
    let mut run =
        TestRun::facing("archer", "", &["heroes.archer.signature=ballista", "allies.ballista.lasts=2s"]);
    run.send(json!({ "do": "use", "card": "ballista" }));
    assert_eq!(
        [19, 1].map(|ticks| (run.wait(ticks), run.view()["allies"].as_array().unwrap().len()).1),
        [1, 0]
    );
}

#[test]
fn the_phoenix_feather_saves_the_hero_once() {
    let mut run = TestRun::facing("mage", "ogre", &[RICH, STURDY]);
    run.keep("phoenix_feather");
    run.wait_for("revived");
    run.send(json!({ "do": "level" }));
    assert_eq!((of_type(&run.wait(1000), "revived").len(), run.pace()), (0, Pace::Lost));
}

#[test]
fn offers_keep_to_the_slots_the_hero_and_the_top_rank_until_nothing_is_left() {
    let slots = "rules.draw.slots={ skill: 2, passive: 3, companion: 1, potion: 0 }";
    let mut run = TestRun::new("mage", &[RICH, slots, "rules.draw.top_rank=2"]);
    // Six cards at rank 2, of which the first rank of one is given.
    for _ in 0..11 {
        run.send(json!({ "do": "draw" }));
        let offer = run.view()["offer"].to_string();
        assert!(
            !["whirlwind", "headsman", "venom", "ballista"].iter().any(|card| offer.contains(card)),
            "{offer}"
        );
        run.send(json!({ "do": "keep", "slot": 0 }));
    }
    assert_eq!(
        Vec::from_iter(run.view()["cards"].as_array().unwrap().iter().map(|it| it["rank"].clone())),
        [2; 6]
    );
    assert_eq!(run.refusal(json!({ "do": "draw" })), "There is no card left that you could take.");
}
