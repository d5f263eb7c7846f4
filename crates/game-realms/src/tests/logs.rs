//! The saved log, its wording, and the states of format 1.

use std::sync::Arc;

use reliquary_frontend_api::Role;
use reliquary_game_api::Game;
use serde_json::{Value, json};

use super::{PLAIN, SHIPPED, TestRun, id, load};
use crate::{Realms, rules::Command};

const WEAK_GOBLIN: &str = "monsters.goblin_warrior.stats.hp=1";

fn sentences(run: &TestRun) -> Vec<String> {
    run.log().into_iter().map(|(sentence, ..)| sentence).collect()
}

fn format_1_state() -> Value {
    let export: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/format-1/realms.json")).unwrap();
    serde_json::from_str(export["state"].as_str().unwrap()).unwrap()
}

/// A run that is in the event `well`, and has drunk from it.
fn at_the_well() -> TestRun {
    let mut run = TestRun::plain(&[]);
    run.journey().realm.rooms[0].foe = None;
    run.journey().met = SHIPPED.events.ids().filter(|event| *event != "well").collect();
    run.play(Command::Enter { room: 0 });
    run.play(Command::Decide { choice: 0 });
    run
}

#[test]
fn renaming_things_changes_the_log_on_screen_but_not_the_state() {
    let renamed = ["moves.slash.name=Chop", "monsters.goblin_warrior.name=Grub", "classes.knight.name=Dame"];
    let [usual, renamed] = [&[][..], &renamed].map(|names| {
        let mut run = TestRun::plain(names).against_goblin();
        run.act("slash");
        run
    });
    assert_eq!(usual.saved(), renamed.saved());
    assert_eq!(sentences(&usual)[3..5], ["Knight uses Slash.", "Goblin Warrior takes 20 (Slash)."]);
    assert_eq!(sentences(&renamed)[3..5], ["Dame uses Chop.", "Grub takes 20 (Chop)."]);
}

#[test]
fn a_line_names_the_monster_of_its_own_fight_after_a_reload_too() {
    let mut run = TestRun::plain(&[WEAK_GOBLIN, "rules.levels.thresholds=[999]"]).against_goblin();
    run.act("slash");
    run.play(Command::Continue {});
    let next = run.journey().realm.ahead()[0];
    run.journey().realm.rooms[next].foe = run.journey().realm.rooms[0].foe;
    run.journey().realm.rooms[next].foe.as_mut().unwrap().monster = id("troll");
    run.play(Command::Enter { room: next });
    run.act("slash");
    let lines = sentences(&run.with_state(run.saved()));
    assert_eq!(lines, sentences(&run));
    let struck =
        lines.iter().filter(|line| line.ends_with("(Slash).")).filter_map(|line| line.split(" takes").next());
    assert_eq!(Vec::from_iter(struck), ["Goblin Warrior", "Troll"]);
}

#[test]
fn an_id_that_the_pack_lacks_is_shown_as_it_is() {
    let mut run = TestRun::plain(&[]).against_goblin();
    run.act("slash");
    let mut saved = run.saved();
    let log = saved["journey"]["log"]
        .to_string()
        .replace("goblin_warrior", "gone")
        .replace("move.slash", "move.lost");
    saved["journey"]["log"] = serde_json::from_str(&log.replace("frozen_pass", "nowhere")).unwrap();
    let lines = sentences(&run.with_state(saved));
    assert_eq!([&lines[1], &lines[4]], ["nowhere: gone, level 1.", "gone takes 20 (move.lost)."]);
}

#[test]
fn a_format_1_state_keeps_its_lines_as_written_and_plays_on() {
    let old = format_1_state();
    let mut migrated = old.clone();
    Realms::migrate(1, &mut migrated).unwrap();
    let mut run = TestRun::begin(&SHIPPED, 1, "rogue").with_state(migrated);
    assert_eq!(Realms::validate(&SHIPPED, &run.state), Ok(()));

    let as_written = old["journey"]["log"]["lines"].as_array().unwrap().iter().rev().map(|line| {
        let role: Role = serde_json::from_value(line["role"].clone()).unwrap();
        (line["sentence"].as_str().unwrap().to_owned(), line["working"].as_str().map(String::from), role)
    });
    let as_written = Vec::from_iter(as_written);
    assert_eq!(as_written.len(), 91);
    assert_eq!(run.log(), as_written);

    run.act("slam");
    let run = run.with_state(run.saved());
    assert_eq!(run.log()[..91], as_written);
    assert_eq!(sentences(&run)[91..93], ["Turn 2", "Rogue uses Slam."]);
}

#[test]
fn a_migration_leaves_alone_what_has_no_sentences_and_refuses_a_broken_log() {
    let opening = json!(Realms::start(&SHIPPED, 1));
    for (format, state) in [(1, opening), (2, at_the_well().saved())] {
        let mut migrated = state.clone();
        assert_eq!(Realms::migrate(format, &mut migrated), Ok(()));
        assert_eq!(migrated, state);
    }
    let mut broken = format_1_state();
    broken["journey"]["log"] = json!("torn");
    assert_eq!(Realms::migrate(1, &mut broken), Err("its log has no list of lines".into()));
}

#[test]
fn a_choice_is_saved_by_position_and_one_of_format_1_is_read_by_its_label() {
    let run = at_the_well();
    let with_choice = |chosen: Value| {
        let mut saved = run.saved();
        saved["journey"]["phase"]["event"]["chosen"] = chosen;
        run.with_state(saved)
    };
    let by_label = with_choice(json!("Drink"));
    assert_eq!(Realms::validate(&run.content, &by_label.state), Ok(()));
    assert_eq!(by_label.scene(), run.scene());
    for unknown in [json!("Dive"), json!(9)] {
        assert!(Realms::validate(&run.content, &with_choice(unknown).state).is_err());
    }
    let reworded = Arc::new(load(&[&PLAIN[..], &["events.well.choices.0.label=Sip"]].concat()).unwrap());
    assert_eq!(TestRun { content: reworded, ..run.clone() }.scene(), run.scene());
}
