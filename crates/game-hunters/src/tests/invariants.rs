//! A run that keeps to the rules has no violations, and each way of breaking one is named.

use reliquary_effects::Fixed;
use reliquary_game_api::Study;

use super::*;
use crate::{
    content::Attribute,
    rules::{GearSlot, Shadow, Town},
};

fn violations_after(run: &TestRun, damage: impl FnOnce(&mut State)) -> Vec<String> {
    let mut state = run.state.clone();
    damage(&mut state);
    Hunters::violations(&run.content, &state)
}

#[test]
fn each_broken_town_is_named() {
    let mut run = TestRun::new("warrior", 1, &["rules.start.items={scrap_iron: 3, tonic: 2}"]);
    run.send(json!({"do": "craft", "recipe": "cellar_blade"}));
    run.send(json!({"do": "equip", "hunter": "hero", "item": "cellar_blade"}));
    run.send(json!({"do": "sell", "item": "tonic"}));
    // 40 to start with, 25 for the blade, and half of the tonic's 10.
    assert_eq!(run.state.ledger.gold, Gold(40 - 25 + 5));
    assert_eq!(violations_after(&run, |_| {}), [""; 0]);

    type Damage = fn(&mut Town);
    let cases: [(Damage, &str); 10] = [
        (|it| it.gold += Gold(1), "gold was created or lost"),
        (|it| it.inventory.add(id("cellar_blade"), 1), "an item was created or lost"),
        (|it| it.hunters[0].gear.clear(), "an item was created or lost"),
        (
            |it| it.hunters[0].gear = [(GearSlot::Armour, id("cellar_blade"))].into(),
            "an item is worn in the wrong slot",
        ),
        (|it| it.hunters[0].trained = [(Attribute::Speed, 1)].into(), "an attribute point was created"),
        (|it| it.hunters[1].trust = 101, "trust is over its cap"),
        (|it| it.companions[0] = id("nine"), "a companion could not have been invited"),
        (|it| it.finished_quests = vec![id("buttons"); 2], "a quest was taken twice"),
        (|it| it.ranks = 1, "a rank is open that was never earned"),
        (
            |it| it.shadows.stored.push(Shadow { number: 1, monster: id("soot_bat"), might: Fixed::ONE }),
            "a shadow was created",
        ),
    ];
    for (damage, fault) in cases {
        assert_eq!(violations_after(&run, |state| damage(&mut state.town)), [fault]);
    }
}

#[test]
fn each_broken_fight_is_named() {
    let mut run = TestRun::fighting("warrior", &[]);
    run.until_window();
    assert_eq!(violations_after(&run, |_| {}), [""; 0]);

    type Damage = fn(&mut Bout);
    let cases: [(Damage, &str); 4] = [
        (|it| it.controlled = Slot(1), "a window is open for nobody"),
        (|it| it.marked_ally = it.marked_enemy, "the marked ally is no ally"),
        (|it| it.get_mut(HERO).unwrap().charge += Fixed::ONE, "a bar is out of bounds"),
        (
            |it| it.beast_mut(it.marked_enemy.unwrap()).unwrap().attempts = 3,
            "a corpse has had too many attempts",
        ),
    ];
    for (damage, fault) in cases {
        assert_eq!(
            violations_after(&run, |state| damage(&mut state.expedition.as_mut().unwrap().bout)),
            [fault]
        );
    }
}
