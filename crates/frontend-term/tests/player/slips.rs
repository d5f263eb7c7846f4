//! Input that was meant for one screen does not land on the next, and quick play stays quick.

use ratatui::crossterm::event::{
    Event,
    KeyCode::{self, Char, Enter},
    KeyEvent, KeyEventKind, KeyModifiers,
    MouseButton::Left,
    MouseEventKind::{Down, Up},
};
use reliquary_frontend_api::{Action, Show, Stage, Widget};
use serde_json::json;

use crate::rig::{Rig, button, panel};

/// The time between the two halves of a double click.
const DOUBLE_MS: u32 = 160;

/// A shop whose cards get new names with each reroll.
fn shop() -> Rig {
    let cards = (1..=5).map(|number| button(&format!("buy{number}")).hotkey(number.to_string()));
    Rig::scripted(panel(cards.chain([button("reroll").hotkey("d")])), None, |scene, command| {
        if let (Stage::Panel { widgets }, true) = (&mut scene.stage, command["do"] == "reroll") {
            widgets[..5].iter_mut().for_each(|card| card.label.push('+'));
        }
    })
}

fn tap(rig: &mut Rig, keys: &[KeyCode], gap_ms: u32) {
    for key in keys {
        rig.press([*key]);
        rig.wait(gap_ms);
    }
    rig.wait(200);
}

fn click(rig: &mut Rig, words: &str) {
    rig.mouse(Down(Left), words);
    rig.mouse(Up(Left), words);
    rig.wait(DOUBLE_MS);
}

fn send(rig: &mut Rig, kind: KeyEventKind) {
    rig.player.handle(&Event::Key(KeyEvent::new_with_kind(Char('d'), KeyModifiers::NONE, kind)));
}

#[test]
fn a_held_key_acts_once_however_the_terminal_sends_its_repeats() {
    for kind in [KeyEventKind::Press, KeyEventKind::Repeat] {
        for (wait_ms, gap_ms) in [(260, 20), (500, 40), (660, 40), (1000, 100)] {
            let mut rig = shop();
            rig.write("d");
            rig.wait(wait_ms);
            for _ in 0..40 {
                send(&mut rig, kind);
                rig.wait(gap_ms);
            }
            rig.wait(1000);
            assert_eq!(rig.commands(), ["reroll"], "{kind:?} after {wait_ms} ms");
        }
    }
}

#[test]
fn where_releases_are_reported_each_press_acts_at_once() {
    let mut rig = shop();
    for _ in 0..3 {
        send(&mut rig, KeyEventKind::Press);
        assert_eq!(rig.commands(), ["reroll"]);
        send(&mut rig, KeyEventKind::Release);
    }
}

#[test]
fn quick_play_on_controls_that_stay_loses_no_key_or_click() {
    let mut rig = shop();
    rig.write("12345");
    assert_eq!(rig.commands(), ["buy1", "buy2", "buy3", "buy4", "buy5"]);
    tap(&mut rig, &[Char('d'); 4], 120);
    (0..3).for_each(|_| click(&mut rig, "reroll"));
    assert_eq!(rig.commands(), ["reroll"; 7]);
}

#[test]
fn a_key_that_was_put_off_keeps_its_place_before_the_next() {
    let mut rig = shop();
    tap(&mut rig, &[Char('1')], 0);
    rig.write("12");
    assert_eq!(rig.commands(), ["buy1", "buy1", "buy2"]);
}

#[test]
fn a_card_that_has_just_been_dealt_waits_until_it_can_have_been_seen() {
    let mut rig = shop();
    tap(&mut rig, &[Char('d'), Char('1')], DOUBLE_MS);
    assert_eq!(rig.commands(), ["reroll"]);
    assert!(rig.screen().contains("as the screen changed"));
    rig.write("2");
    assert_eq!(rig.commands(), ["buy2"]);
}

#[test]
fn time_in_which_nothing_was_drawn_does_not_count_as_a_look() {
    let mut rig = shop();
    rig.write("d");
    rig.player.pass(2000);
    rig.write("1");
    assert_eq!(rig.commands(), ["reroll"]);
}

#[test]
fn a_double_click_or_enter_spares_what_slides_into_the_place() {
    let release = |name: &str| Widget::button(name, "Release").action(Action::send(json!({ "do": name })));
    let slips: [fn(&mut Rig); 2] =
        [|rig| (0..2).for_each(|_| click(rig, "Release")), |rig| tap(rig, &[Enter; 2], DOUBLE_MS)];
    for slip in slips {
        let mut rig = Rig::scripted(panel(["rat", "bat", "boss"].map(release)), None, |scene, _| {
            if let Stage::Panel { widgets } = &mut scene.stage {
                widgets.remove(0);
            }
        });
        slip(&mut rig);
        assert_eq!(rig.commands(), ["rat"]);
        rig.wait(1200);
        slip(&mut rig);
        assert_eq!(rig.commands(), ["bat"]);
    }
}

#[test]
fn a_double_key_spares_what_was_under_the_dialog_but_another_key_is_free() {
    let mut scene = panel([button("throw").hotkey("1"), button("quake").hotkey("q")]);
    scene.dialog = vec![button("keep").hotkey("1")];
    for (second, commands) in [('1', &["keep"][..]), ('q', &["keep", "quake"])] {
        let mut rig = Rig::scripted(scene.clone(), None, |scene, _| scene.dialog.clear());
        tap(&mut rig, &[Char('1'), Char(second)], DOUBLE_MS);
        assert_eq!(rig.commands(), commands);
    }
}

#[test]
fn a_key_during_an_animation_or_as_it_ends_plays_no_turn() {
    let show = Show { length_ms: 2000, ..Show::default() };
    for (after_ms, turns) in [(DOUBLE_MS, 1), (1200, 1), (2100, 1), (2400, 2)] {
        let mut rig = Rig::new(panel([button("strike").hotkey("1")]), Some(show.clone()));
        rig.write("1");
        (0..after_ms / 20).for_each(|_| rig.wait(20));
        tap(&mut rig, &[Char('1')], 0);
        assert_eq!(rig.commands().len(), turns, "after {after_ms} ms");
    }
}

#[test]
fn a_doubled_key_neither_takes_a_hint_nor_answers_a_question() {
    let action = Action::Send { command: json!({ "do": "flee" }), confirm: Some("Really flee?".into()) };
    let mut rig = Rig::new(panel([Widget::button("flee", "Flee").hotkey("y").action(action)]), None);
    tap(&mut rig, &[Char('h'), Char('h'), Char('y'), Char('y')], DOUBLE_MS);
    assert!(rig.sent().is_empty() && rig.screen().contains("Really flee?"));
}
