//! The cases that games of this kind get wrong.

use reliquary_game_api::{Game, Pace, Present};

use super::{SHIPPED, TestRun, answer, dealt, id};
use crate::{
    Realms,
    content::GearSlot,
    rules::{
        Command, Event, Phase,
        fight::{HERO, MONSTER},
    },
};

const POISONER: &str =
    "moves.rusty_blade.action.effects=[{apply: {status: poisoned, for: 3 turns, size: 7}}]";

#[test]
fn a_two_turn_buff_covers_the_casters_next_two_turns() {
    let mut run = TestRun::plain(&[]).against_goblin();
    run.act("battle_cry");
    // 30 × 1.2 − 4 while it lasts, then 20 × 1.2 − 4.
    assert_eq!([(); 3].map(|()| dealt(&run.act("slash"), "slash")), [[32], [32], [20]]);
}

#[test]
fn a_two_turn_guard_meets_two_blows() {
    let guard = "moves.shield_up.action.effects=[{apply: {status: guarded, for: 2 turns, size: 4}}]";
    let mut run = TestRun::plain(&[guard]).against_goblin();
    assert_eq!(
        ["shield_up", "slash", "slash"].map(|name| dealt(&run.act(name), "rusty_blade")),
        [[3], [3], [7]]
    );
}

#[test]
fn a_two_turn_debuff_covers_two_turns_of_each_side() {
    let curse = "moves.curse.action.effects=[{apply: {status: weakened, for: 2 turns, size: 25%}}, \
        {apply: {status: exposed, for: 2 turns, size: 3}}]";
    let mut run = TestRun::plain(&[curse]).knowing("curse", 1).against_goblin();
    let rounds = ["curse", "slash", "slash", "slash"].map(|name| run.act(name)).concat();
    assert_eq!(
        (dealt(&rounds, "rusty_blade"), dealt(&rounds, "slash")),
        (vec![4, 4, 7, 7], vec![23, 23, 20])
    );
}

#[test]
fn statuses_tick_once_in_a_lost_turn_and_not_at_all_for_a_refused_move() {
    let bash = "moves.rusty_blade.action.effects=[{when: {if: {hp_above: 95%}, effects: [\
        {apply: {status: poisoned, for: 3 turns, size: 7}}, {apply: {status: stunned, for: 1 turn}}, \
        {then: {target: self, effects: [{damage: {kind: pure, amount: 50}}]}}]}}]";
    let mut run = TestRun::plain(&[bash]).against_goblin();
    run.act("shield_up");
    assert_eq!(run.refusal(Command::Act { r#move: id("slash") }), "You are stunned, and can only wait.");
    let lost = run.play(Command::Wait {});
    assert!(lost.contains(&Event::TurnLost { who: HERO }));
    assert_eq!(dealt(&lost, "poisoned"), [7]);
    assert_eq!(run.refusal(Command::Wait {}), "Only the stunned may wait.");
    assert_eq!([(); 3].map(|()| dealt(&run.act("slash"), "poisoned")), [vec![7], vec![7], vec![]]);
}

#[test]
fn a_poisoned_hero_at_one_hp_who_kills_the_monster_has_won() {
    let mut run = TestRun::plain(&[POISONER, "monsters.goblin_warrior.stats.hp=40"]);
    run.hero().hp = 1;
    let mut run = run.against_goblin();
    run.act("slash");
    let mut hesitant = run.clone();
    let mut endings = run.act("slash");
    endings.retain(|event| matches!(event, Event::FightEnded { .. }));
    assert_eq!(endings, [Event::FightEnded { won: true }]);
    assert!(matches!(run.journey().phase, Phase::Rewards(..)));
    hesitant.act("shield_up");
    assert_eq!(Realms::pace(&hesitant.state), Pace::Lost);
}

#[test]
fn the_last_free_move_cannot_be_unequipped_or_replaced() {
    let mut run = TestRun::plain(&[]);
    run.hero().known.extend([(id("pounce"), 1), (id("bite"), 1)]);
    let instead_of = Some(id("slash"));
    for command in [
        Command::UnequipMove { r#move: id("slash") },
        Command::EquipMove { r#move: id("pounce"), instead_of },
    ] {
        assert!(run.refusal(command).starts_with("Slash is your last free move."));
    }
    run.play(Command::EquipMove { r#move: id("bite"), instead_of });
}

#[test]
fn changing_health_gear_neither_heals_nor_kills() {
    let mut run = TestRun::plain(&[
        "equipment.silk_mantle.grants={add: {hp: 30}}",
        "equipment.blood_garnet.grants={add: {hp: -500}}",
    ]);
    run.hero().bag = [id("silk_mantle"), id("blood_garnet")].into_iter().collect();
    for (item, slot, hp) in [
        ("silk_mantle", GearSlot::Armour, 50),
        ("silk_mantle", GearSlot::Armour, 1),
        ("blood_garnet", GearSlot::Trinket, 1),
    ] {
        run.hero().hp = hp;
        for command in [Command::Equip { item: id(item) }, Command::Unequip { slot }].repeat(5) {
            run.play(command);
            assert_eq!(run.hero().hp, hp);
        }
    }
}

#[test]
fn the_monster_makes_the_same_move_after_save_and_exit() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let mut run = TestRun::begin(&SHIPPED, seed, "knight").against("giant_spider", 1);
        let (saved, planned) =
            (run.saved(), Realms::answer(&run.content, &run.state, "monster-move").unwrap());
        assert_eq!(run.saved(), saved);
        let mut resumed = TestRun { state: serde_json::from_value(saved).unwrap(), ..run.clone() };
        let made = answer(&run.act("battle_cry")).unwrap();
        assert_eq!(
            (answer(&resumed.act("battle_cry")).unwrap(), resumed.bars(MONSTER)),
            (made.clone(), run.bars(MONSTER))
        );
        assert_eq!(planned["move"], made);
        answers.insert(made);
    }
    assert!(answers.len() > 2);
}
