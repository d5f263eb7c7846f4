//! What programs are told: the view, its schema, and the answers to questions.

use reliquary_game_api::{Game, Present};
use serde_json::{Value, json};

use super::{SHIPPED, TestRun};
use crate::Realms;

fn fields(object: &Value) -> String {
    Vec::from_iter(object.as_object().unwrap().keys().map(String::as_str)).join(" ")
}

#[test]
fn the_view_has_the_released_fields() {
    let opening = json!(Realms::view(&SHIPPED, &Realms::start(&SHIPPED, 1)));
    assert_eq!(opening, json!({ "phase": "class", "classes": ["knight", "wizard", "rogue"] }));
    let run = TestRun::plain(&[]).against_goblin();
    let view = json!(Realms::view(&run.content, &run.state));
    assert_eq!(fields(&view), "phase fight floor hero realm shop");
    assert_eq!(
        fields(&view["hero"]),
        "class level xp xp_needed hp max_hp mana max_mana gold stats moves known gear bag"
    );
    assert_eq!(fields(&view["fight"]), "turn foe environment hero monster intents previews");
    let answer = json!({ "move": "rusty_blade", "odds": 100, "damage": 7, "recoil": 0, "can_kill": false });
    let slash = json!({
        "command": { "do": "act", "move": "slash" },
        "damage": 20, "healing": 0, "recoil": 0, "wins": null, "answers": [answer],
    });
    assert_eq!(view["fight"]["previews"][0], slash);
}

#[test]
fn the_schemas_name_every_phase_and_the_events_of_a_fight_too() {
    let schemas = Realms::schemas().unwrap();
    let (view, event) = (json!(schemas.view).to_string(), json!(schemas.event).to_string());
    for phase in ["class", "camp", "fight", "rewards", "level_up", "event", "triumph", "fallen"] {
        assert!(view.contains(&format!(r#""const":"{phase}""#)), "{phase}");
    }
    for kind in ["realm_entered", "stats_changed", "damaged"] {
        assert!(event.contains(&format!(r#""const":"{kind}""#)), "{kind}");
    }
}

#[test]
fn the_questions_have_the_released_fields() {
    let run = TestRun::plain(&[]);
    assert_eq!(Realms::answer(&run.content, &run.state, "monster-move"), None);
    let run = run.against_goblin();
    let ask = |question| Realms::answer(&run.content, &run.state, question).unwrap();
    let swing =
        json!({ "monster": "goblin_warrior", "turn": 1, "move": "rusty_blade", "name": "Rusty Blade" });
    assert_eq!(ask("monster-move"), swing);
    let config = ask("config");
    assert_eq!(fields(&config), "rules class classes moves realm monsters");
    assert_eq!(
        fields(&config["rules"]),
        "floors move_slots top_move_level mana_per_turn xp_per_level thresholds gold"
    );
    assert_eq!(fields(&config["classes"][0]), "class name stats growth moves items gold");
    assert_eq!(fields(&config["moves"][0]), "move name cost tags description");
    assert_eq!(fields(&config["monsters"][0]), "room monster name level boss stats moves wears");
}
