//! A run that keeps to the rules has no violations, and each way of breaking one is named.

use reliquary_game_api::Study;
use reliquary_game_siege::Siege;
use serde_json::json;

use crate::harness::TestRun;

#[test]
fn each_broken_state_is_named() {
    let mut run = TestRun::facing("warrior", "goblin, ogre", &["rules.start_gold=250"]);
    run.keep("hound");
    run.keep("stoneskin");
    run.send(json!({ "do": "level" }));
    run.wait_for("paid");
    // Two draws and a level took all 250, and a goblin of level 1 pays 5 + 1 + 3.
    assert_eq!(run.view()["gold"], 9);
    assert_eq!(Siege::violations(&run.content, &run.state), [""; 0]);

    for (place, value, fault) in [
        ("/run/gold", json!(10), "gold was created or lost"),
        ("/run/gold", json!(8), "gold was created or lost"),
        ("/run/level", json!(3), "gold was created or lost"),
        ("/run/kills", json!(2), "a kill was not paid for"),
        ("/run/cards/0/rank", json!(2), "a card was created or lost"),
        ("/run/cards/0/cooldown_ms", json!(7001), "a cooldown is too long"),
        ("/run/cards/1/card", json!("whetstone"), "a companion was created or lost"),
        ("/run/cards/2/doses", json!(2), "a dose was created"),
        ("/lane/bodies/0/x", json!(18_001), "somebody is off the lane"),
        ("/lane/bodies/1", json!(null), "the lane and the battle disagree about who lives"),
    ] {
        let mut saved = json!(run.state);
        *saved.pointer_mut(place).unwrap() = value;
        let found = Siege::violations(&run.content, &serde_json::from_value(saved).unwrap());
        assert_eq!(found.first().map(String::as_str), Some(fault), "{place}");
    }
}
