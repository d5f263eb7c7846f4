//! The log keeps events and ids, and is worded when it is shown.

use super::*;

fn sentences(run: &TestRun) -> Vec<String> {
    run.log().into_iter().map(|line| line.sentence).collect()
}

#[test]
fn no_words_of_the_game_or_its_pack_are_in_the_state() {
    fn phrases<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
        match value {
            Value::String(text) if text.contains(|it: char| it == ' ' || it.is_uppercase()) => {
                found.push(text)
            }
            Value::Array(values) => values.iter().for_each(|it| phrases(it, found)),
            Value::Object(fields) => fields.values().for_each(|it| phrases(it, found)),
            _ => {}
        }
    }
    let mut run = TestRun::new("necromancer", 1, &[]);
    run.set_level(5);
    run.enter("tallow_cellars", "normal");
    run.finish_wave();
    let in_gate = json!(run.state);
    assert_eq!(run.finish_gate(), GateProgress::Cleared);
    assert!(!run.state.town.report.as_ref().unwrap().news.is_empty());
    for state in [in_gate, json!(run.state)] {
        let mut found = Vec::new();
        phrases(&state, &mut found);
        found.dedup();
        assert_eq!(found, ["Wren"]);
    }
}

#[test]
fn a_renamed_monster_changes_the_logs_words_and_not_the_state() {
    let [rats, mice] = [&[RATS][..], &[RATS, "monsters.cellar_rat.name=Mouse"]].map(|overrides| {
        let mut run = TestRun::fighting("warrior", overrides);
        run.finish_wave();
        run
    });
    assert_eq!(json!(rats.state), json!(mice.state));
    assert!(sentences(&rats).contains(&"Cellar Rat 2 falls.".into()));
    assert!(sentences(&mice).contains(&"Mouse 2 falls.".into()));
}

#[test]
fn a_line_keeps_its_fighter_when_the_slot_goes_to_another() {
    let waves =
        "gates.tallow_cellars.monsters=[{monster: cellar_rat, until: 1}, {monster: soot_bat, from: 2}]";
    let mut run = TestRun::fighting("warrior", &[waves]);
    let slot = run.fight().enemies().next().unwrap();
    run.finish_wave();
    run.send(json!({"do": "press_on"}));
    assert_eq!(run.fight().name(slot), "Soot Bat");
    assert!(sentences(&run).contains(&"Cellar Rat falls.".into()));
}

#[test]
fn a_monster_is_told_from_a_hero_of_its_name() {
    let mut run = TestRun::new("warrior", 1, &[RATS]);
    run.state.town.hunters[0].typed_name = Some("Cellar Rat".into());
    run.enter("tallow_cellars", "normal");
    let fight = run.fight();
    assert_eq!(Vec::from_iter(fight.enemies().map(|who| fight.name(who))), ["Cellar Rat 2", "Cellar Rat 3"]);
}

#[test]
fn an_interruption_and_an_extraction_have_their_lines() {
    let slow = [RATS, DUMMIES, ALONE, "monsters.cellar_rat.moves=[pounce]", "moves.pounce.time=10"];
    let mut run = TestRun::fighting("warrior", &slow);
    run.act("double_strike");
    run.act("heavy_attack");
    assert!(sentences(&run).contains(&"Wren interrupts Cellar Rat's Pounce.".into()));

    let mut run = TestRun::fighting(
        "necromancer",
        &[RATS, "rules.shadows.chance=100%", "gates.tallow_cellars.waves=[1]"],
    );
    run.finish_wave();
    run.send(json!({"do": "act", "hunter": "hero", "skill": "shadow_extraction"}));
    assert_eq!(sentences(&run).last().unwrap(), "Wren extracts the shadow of Cellar Rat (100% chance).");
}
