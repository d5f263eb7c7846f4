//! Damage, costs, statuses and the monsters' choices.

use reliquary_game_api::{Game, Pace};

use super::{TestRun, answer, dealt, id};
use crate::{
    Realms,
    rules::{
        Command, Event,
        fight::{HERO, MONSTER},
    },
};

const BOLT: &str = "moves.firebolt.action.effects=[{damage: {kind: magic, amount: {magic: 150%}}}]";

/// The odds of each of the monster's moves after one of the hero's.
fn odds(run: &TestRun, after: &str) -> Vec<u64> {
    run.preview(Command::Act { r#move: id(after) }).answers.iter().map(|answer| answer.odds).collect()
}

#[test]
fn power_is_the_stat_by_the_factor_by_the_base_and_a_tenth_more_for_each_level() {
    let mut run = TestRun::plain(&["rules.moves.scaling.attack=2"]);
    run.hero().known.insert(id("slash"), 3);
    // 20 × 2 × 120/100 × 1.2 = 57.6, less 4 Defense.
    assert_eq!(dealt(&run.against_goblin().act("slash"), "slash"), [53]);
}

#[test]
fn a_physical_blow_deals_at_least_one_and_magic_ignores_defense() {
    let armoured =
        ["monsters.goblin_warrior.stats.defense=900", "monsters.goblin_warrior.stats.damage_taken=30%"];
    assert_eq!(dealt(&TestRun::plain(&armoured).against_goblin().act("slash"), "slash"), [1]);
    let mut run = TestRun::plain(&[armoured[0], BOLT]).knowing("firebolt", 1).against_goblin();
    assert_eq!(
        (dealt(&run.act("slash"), "slash"), dealt(&run.act("firebolt"), "firebolt")),
        (vec![1], vec![15])
    );
}

#[test]
fn a_heal_stops_at_max_hp_and_drain_life_heals_what_it_deals() {
    let mut run = TestRun::plain(&["moves.second_wind.action.effects=[{heal: {magic: 200%}}]"]);
    run.hero().hp = 70;
    let mut drainer = run.clone().knowing("drain_life", 5).against_goblin();
    let mut run = run.against_goblin();
    // The goblin answers each move with 7.
    assert_eq!([(); 2].map(|()| (run.act("second_wind"), run.bars(HERO).hp).1), [83, 93]);
    let drained = dealt(&drainer.act("drain_life"), "drain_life")[0];
    assert_eq!(drainer.bars(HERO).hp, 70 + drained - 7);
}

#[test]
fn mana_is_paid_and_returns_five_a_turn() {
    let mut run = TestRun::plain(&["moves.battle_cry.cost={mana: 30}"]).against_goblin();
    run.act("battle_cry");
    assert_eq!(
        run.refusal(Command::Act { r#move: id("battle_cry") }),
        "Battle Cry costs 30 mana, and you have 15."
    );
    run.act("slash");
    assert_eq!(run.bars(HERO).mana, 20);
}

#[test]
fn a_cost_never_takes_the_last_hp() {
    let mut run = TestRun::plain(&["moves.dark_pact.cost={hp: 8}"]).knowing("dark_pact", 1);
    run.hero().hp = 23;
    let mut run = run.against_goblin();
    run.act("dark_pact");
    assert_eq!(run.bars(HERO).hp, 8);
    assert!(run.refusal(Command::Act { r#move: id("dark_pact") }).contains("would take your last"));
}

#[test]
fn a_delayed_poison_waits_and_then_scales_with_its_casters_stat() {
    let spores = "moves.spore_cloud.action.effects=[{apply: {status: poisoned, for: 2 turns, after: 1 turn, size: {magic: 60%}}}]";
    let mut run = TestRun::plain(&[spores]).knowing("spore_cloud", 1).against_goblin();
    let ticks = ["spore_cloud", "slash", "slash", "slash"].map(|name| dealt(&run.act(name), "poisoned"));
    assert_eq!(ticks, [vec![], vec![6], vec![6], vec![]]);
}

#[test]
fn a_delayed_buff_covers_as_many_turns_as_it_says() {
    let wind_up =
        "moves.wind_up.action.effects=[{apply: {status: bloodlust, for: 2 turns, after: 1 turn, size: 50%}}]";
    let mut run = TestRun::plain(&[wind_up]).knowing("wind_up", 1).against_goblin();
    run.act("wind_up");
    assert_eq!([(); 4].map(|()| dealt(&run.act("slash"), "slash")), [[20], [32], [32], [20]]);
}

#[test]
fn an_environment_acts_on_those_that_it_names_for_their_first_turns() {
    let pass = "environments.frozen_pass.effects=[\
        {who: [goblin_warrior, wizard], gain: [{apply: {status: bloodlust, for: 2 turns, size: 100%}}]}, \
        {who: [knight], gain: [{apply: {status: burning, for: 2 turns, size: 3}}]}]";
    let mut run = TestRun::plain(&[pass]).against_goblin();
    let rounds = [(); 3].map(|()| run.act("slash")).concat();
    assert_eq!(
        ["slash", "rusty_blade", "burning"].map(|by| dealt(&rounds, by)),
        [vec![20; 3], vec![19, 19, 7], vec![3, 3]]
    );
}

#[test]
fn a_monster_weighs_its_moves_by_its_hp_and_takes_a_kill() {
    let mut run = TestRun::plain(&[
        "monsters.goblin_warrior.moves=[rusty_blade, frenzy, second_wind]",
        "monsters.goblin_warrior.stats.hp=40",
        "monsters.goblin_warrior.stats.mana=90",
        "tempers.fierce.moods=[{hp: 100%, damage: 3, heal: 0, buff: 1, debuff: 0}, {hp: 50%, damage: 1, heal: 9, buff: 0, debuff: 0}]",
    ]);
    let fresh = run.clone().against_goblin();
    assert_eq!(odds(&fresh, "battle_cry"), [75, 25, 0]);
    assert_eq!(odds(&fresh, "slash"), [10, 0, 90]);
    run.hero().hp = 7;
    assert_eq!(odds(&run.against_goblin(), "battle_cry"), [100, 0, 0]);
}

#[test]
fn a_monster_does_not_recast_what_is_active_or_waiting() {
    let eager = "tempers.fierce.moods=[{hp: 100%, damage: 0, heal: 0, buff: 1, debuff: 0}]";
    for (buff, gap) in [("frenzy", 2), ("wind_up", 3)] {
        let moves = format!("monsters.goblin_warrior.moves=[rusty_blade, {buff}]");
        let mut run = TestRun::plain(&[eager, &moves]).against_goblin();
        let answers: Vec<_> = (0..gap + 2).filter_map(|_| answer(&run.act("slash"))).collect();
        assert_eq!(answers, [vec![buff], vec!["rusty_blade"; gap], vec![buff]].concat());
    }
}

#[test]
fn a_stunned_monster_loses_one_turn_and_cannot_be_kept_stunned() {
    let mut run = TestRun::plain(&["moves.shield_bash.cost={}"]).knowing("shield_bash", 1).against_goblin();
    assert_eq!(
        [(); 3].map(|()| run.act("shield_bash").contains(&Event::TurnLost { who: MONSTER })),
        [true, false, false]
    );
}

#[test]
fn a_fight_that_nobody_can_win_ends_at_the_turn_limit() {
    let mut run = TestRun::plain(&["rules.fight.turn_limit=3"]).against_goblin();
    assert_eq!([(); 3].map(|()| run.act("slash").contains(&Event::Collapsed)), [false, false, true]);
    assert_eq!(Realms::pace(&run.state), Pace::Lost);
}
