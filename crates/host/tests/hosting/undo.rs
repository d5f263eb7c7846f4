//! Undo, in a game whose sales can be taken back.

use std::sync::Arc;

use reliquary_frontend_api::{Host, Router, Run};
use reliquary_host::Rules;
use serde_json::{Value, json};

use crate::{
    sell, with_state,
    world::{World, advance, new_run, send, start},
};

fn undo() -> Value {
    json!({ "do": "undo" })
}

fn undo_all(run: &mut Box<dyn Run>) -> usize {
    std::iter::repeat_with(|| run.send(Some(&undo())).unwrap().ok).take_while(|&ok| ok).count()
}

#[test]
fn the_last_fifty_commands_are_taken_back_saved_or_not_and_replay() {
    let host = World::new().host();
    let mut unsaved = new_run(None);
    unsaved.unsaved = true;
    for mut run in [start(&host, "a"), host.start(&unsaved).unwrap()] {
        send(&mut run, advance(90));
        (0..60).for_each(|_| send(&mut run, sell(1)));
        assert_eq!(run.act(None).unwrap().undo.unwrap(), "Sell { sacks: 1, to: None }");
        assert_eq!((undo_all(&mut run), run.summary().progress.as_str()), (50, "80/100"));
        let screen = run.act(Some(&undo())).unwrap();
        assert!(screen.undo.is_none() && screen.error.unwrap().starts_with("There is nothing to undo."));
    }
    let replay = host.replay(host.export("a").unwrap().as_bytes(), Rules::Recorded).unwrap();
    assert_eq!((replay.divergence, replay.steps), (None, 111));
}

#[test]
fn one_tick_ends_undo_for_every_process() {
    let world = World::new();
    let mut run = start(&world.host(), "a");
    [advance(20), sell(5), advance(1)].into_iter().for_each(|command| send(&mut run, command));
    assert_eq!(undo_all(&mut world.host().open("a").unwrap()), 0);
    assert_eq!(undo_all(&mut run), 0);
}

#[test]
fn a_refusal_a_hint_and_a_failed_write_leave_undo_as_it_was() {
    let world = World::new();
    let mut run = start(&world.host(), "a");
    [advance(20), sell(5)].into_iter().for_each(|command| send(&mut run, command));
    for command in [sell(99), json!({ "do": "hint" }), json!({ "do": "undo", "steps": 2 })] {
        assert!(!run.send(Some(&command)).unwrap().ok);
    }
    world.knobs().disk_is_full = true;
    assert!(run.send(Some(&undo())).is_err() && run.send(Some(&sell(1))).is_err());
    world.knobs().disk_is_full = false;
    assert_eq!((undo_all(&mut run), world.saved("a").as_str()), (1, "20/100"));
}

#[test]
fn a_command_that_leaves_the_run_over_is_never_undone() {
    let mut run = start(&World::new().host(), "a");
    [advance(100), sell(0)].into_iter().for_each(|command| send(&mut run, command));
    assert_eq!(undo_all(&mut run), 0);
}

#[test]
fn a_way_back_that_does_not_lead_to_the_state_is_dropped() {
    let host = World::new().host();
    let mut run = start(&host, "a");
    [advance(20), sell(5)].into_iter().for_each(|command| send(&mut run, command));
    let file = host.export("a").unwrap();
    for (state, depth) in [(r#"{"sacks":15,"goal":100}"#, 1), (r#"{"sacks":16,"goal":100}"#, 0)] {
        let name = host.import(with_state(&file, state).as_bytes()).unwrap().name;
        assert_eq!(undo_all(&mut host.open(&name).unwrap()), depth);
    }
}

#[test]
fn undo_survives_a_reload_of_the_page_and_a_restart_of_the_server() {
    let world = World::new();
    let ask = |method, path: &str, body: Value| -> Value {
        let router = Router::new(Arc::new(world.host()));
        let response = router.handle(method, &format!("/api/runs{path}"), body.to_string().as_bytes());
        serde_json::from_str(&response.body).unwrap()
    };
    ask("POST", "", json!({ "game": "mill", "name": "a" }));
    let before = ask("POST", "/a/commands", advance(20));
    ask("POST", "/a/commands", sell(5));
    let screen = ask("GET", "/a/screen", Value::Null);
    assert!(screen["undo"].is_string());
    let back = ask("POST", "/a/screen", json!({ "command": undo(), "hash": screen["hash"] }));
    assert_eq!((&back["hash"], &back["undo"]), (&before["hash"], &Value::Null));
}
