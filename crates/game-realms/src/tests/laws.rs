//! The built-in content does what its tooltips say, and nothing is spent on nothing.

use reliquary_combat::Event as Combat;

use super::{TestRun, dealt, id};
use crate::rules::{Command, Event};

const MUCH_MANA: &str = "classes.knight.stats.mana=200";

#[test]
fn drain_life_on_a_monster_with_1_hp_heals_1() {
    let mut run = TestRun::plain(&["monsters.goblin_warrior.stats.hp=1"]).knowing("drain_life", 1);
    run.hero().hp = 50;
    let heals = run.against_goblin().act("drain_life").into_iter().filter_map(|event| match event {
        Event::Combat(Combat::Healed { amount, .. }) => Some(amount),
        _ => None,
    });
    assert_eq!(Vec::from_iter(heals), [1]);
}

#[test]
fn wind_up_twice_is_no_stronger_than_once() {
    let mut run = TestRun::plain(&[]).knowing("wind_up", 1).against_goblin();
    run.act("wind_up");
    run.act("wind_up");
    // 20 × 2.1 × 1.2 − 4 for the two turns of each, which overlap in one.
    assert_eq!([(); 4].map(|()| dealt(&run.act("slash"), "slash")), [[46], [46], [46], [20]]);
}

#[test]
fn spore_cloud_each_turn_pulses_once_a_turn() {
    let mut run = TestRun::plain(&[MUCH_MANA]).knowing("spore_cloud", 1).against_goblin();
    assert_eq!([(); 5].map(|()| dealt(&run.act("spore_cloud"), "poisoned").len()), [0, 1, 1, 1, 1]);
}

#[test]
fn a_fire_flask_is_no_attack() {
    let mut run = TestRun::plain(&[]).having("venom_fang").having("fire_flask").against_goblin();
    assert_eq!(dealt(&run.play(Command::Use { item: id("fire_flask") }), "poisoned"), [0; 0]);
    assert_eq!(dealt(&run.act("slash"), "poisoned"), [4]);
}

#[test]
fn what_would_do_nothing_is_refused_in_a_fight() {
    let mut run = TestRun::plain(&[]).having("healing_draught").having("mana_tonic").against_goblin();
    for (command, reason) in [
        (Command::Use { item: id("healing_draught") }, "Healing Draught would be wasted now."),
        (Command::Use { item: id("mana_tonic") }, "Mana Tonic would be wasted now."),
        (Command::Act { r#move: id("second_wind") }, "Second Wind would do nothing now."),
    ] {
        assert_eq!(run.refusal(command), reason);
    }
    run.act("slash");
    run.play(Command::Use { item: id("healing_draught") });
}
