//! The shop, items, moves and events.

use reliquary_economy::Gold;
use reliquary_effects::{Fixed, Stat};
use reliquary_game_api::Game;
use serde_json::json;

use super::{SHIPPED, TestRun, id};
use crate::{
    Realms,
    rules::{Command, Phase, fight::HERO},
};

#[test]
fn the_shop_offers_four_pieces_and_every_consumable_and_buys_at_sixty_percent() {
    let mut run = TestRun::begin(&SHIPPED, 5, "rogue");
    let offers = run.journey().shop.clone();
    assert_eq!(offers.iter().filter(|&&item| SHIPPED.items[item].slot().is_some()).count(), 4);
    for item in offers.iter().copied().chain(SHIPPED.consumables()) {
        let price = SHIPPED.items[item].price;
        run.hero().gold = price - Gold(1);
        assert!(run.refusal(Command::Buy { item }).starts_with("That costs"));
        run.hero().gold = price;
        run.play(Command::Buy { item });
        run.play(Command::Sell { item });
        assert_eq!(run.hero().gold, Gold(price.0 * 60 / 100));
    }
    assert!(run.refusal(Command::Buy { item: offers[0] }).starts_with("The shop has no"));
}

#[test]
fn worn_and_spare_items_can_be_dropped() {
    let mut run = TestRun::begin(&SHIPPED, 1, "knight");
    for &item in &SHIPPED.classes[id("knight")].items {
        run.play(Command::Drop { item });
    }
    assert!(run.hero().gear.is_empty() && run.hero().bag.is_empty());
}

#[test]
fn a_potion_is_free_between_fights_and_takes_the_turn_in_one() {
    let mut run = TestRun::plain(&["consumables.healing_draught.action.effects=[{heal: 30}]"]);
    let drink = Command::Use { item: id("healing_draught") };
    run.hero().bag.add(id("healing_draught"), 2);
    assert_eq!(run.refusal(drink), "Healing Draught would be wasted now.");
    run.hero().hp = 10;
    run.play(drink);
    let mut run = run.against_goblin();
    run.play(drink);
    assert_eq!((run.bars(HERO).hp, run.duel().turn()), (10 + 30 + 30 - 7, 2));
    assert_eq!(run.refusal(drink), "You have no Healing Draught in your bag.");
}

#[test]
fn a_fifth_move_does_not_fit() {
    let mut run = TestRun::begin(&SHIPPED, 1, "knight");
    run.hero().known.insert(id("bite"), 1);
    let equip = Command::EquipMove { r#move: id("bite"), instead_of: None };
    assert!(run.refusal(equip).starts_with("Only 4 moves fit."));
    run.play(Command::UnequipMove { r#move: id("shield_up") });
    run.play(equip);
}

#[test]
fn an_event_changes_stats_once_and_never_kills() {
    let mut run = TestRun::plain(&["events.well.choices.0.stats={magic: 5, hp: -900}"]);
    run.journey().realm.rooms[0].foe = None;
    run.journey().met = SHIPPED.events.ids().filter(|event| *event != "well").collect();
    run.play(Command::Enter { room: 0 });
    run.refusal(Command::Decide { choice: 2 });
    let changed = json!(run.play(Command::Decide { choice: 0 }))[0]["by"].take();
    assert_eq!(changed, json!({ "health": -900, "attack": 0, "defense": 0, "magic": 5, "mana": 0 }));
    assert_eq!(run.saved()["journey"]["phase"]["event"]["chosen"], 0);
    assert_eq!(json!(Realms::view(&run.content, &run.state))["event"]["chosen"], 0);
    assert_eq!((run.hero().base[Stat::Magic], run.hero().hp), (Fixed::whole(15), 1));
    run.refusal(Command::Decide { choice: 0 });
    run.play(Command::Continue {});
    assert!(matches!(run.journey().phase, Phase::Camp(_)));
    assert_eq!(run.refusal(Command::Rematch { room: 0 }), "An event happens only once.");
}
