use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use reliquary_frontend_api::{
    Action, Clock, Cue, Field, Kind, Point, Role, Show, Stage, Token, Vitals, Widget,
};
use serde_json::json;

use crate::rig::{Rig, button, panel, scene};

/// A game with ticks of 50 ms and two controls to hold, resumed from its opening pause.
fn running() -> Rig {
    let held = |name: &str, hotkey| {
        let mut control = button(name).hotkey(hotkey);
        control.release = Some(Action::send(json!({ "do": "stand" })));
        control
    };
    let mut scene = panel([held("walk", "left"), held("return", "right"), button("fire")]);
    scene.clock = Some(Clock::new(50, true));
    let mut rig = Rig::new(scene, None);
    assert!(ticks(&mut rig, 1000) == 0 && rig.screen().contains("Paused"));
    rig.write("p");
    rig
}

fn release(key: KeyCode) -> Event {
    Event::Key(KeyEvent::new_with_kind(key, KeyModifiers::NONE, KeyEventKind::Release))
}

fn ticks(rig: &mut Rig, ms: u32) -> u64 {
    rig.screen();
    rig.wait(ms);
    rig.sent().iter().filter_map(|command| command["ticks"].as_u64()).sum()
}

#[test]
fn the_clock_keeps_the_games_rate_at_each_speed() {
    let mut rig = running();
    assert_eq!(ticks(&mut rig, 1000), 20);
    rig.write("+++");
    assert_eq!(ticks(&mut rig, 1000), 80);
}

#[test]
fn time_stands_still_under_the_help_in_a_small_window_and_without_focus() {
    let hindrances: [fn(&mut Rig); 3] =
        [|rig| rig.write("?"), |rig| rig.size = (99, 30), |rig| rig.player.handle(&Event::FocusLost)];
    for hinder in hindrances {
        let mut rig = running();
        hinder(&mut rig);
        assert_eq!(ticks(&mut rig, 1000), 0);
    }
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut rig = running();
    rig.player.pass(60_000);
    assert_eq!(ticks(&mut rig, 0), 6);
}

#[test]
fn without_releases_a_control_is_held_while_its_key_repeats() {
    let mut rig = running();
    for pause in [500, 40, 40, 40] {
        rig.press([KeyCode::Left]);
        rig.wait(pause);
    }
    assert_eq!(rig.commands(), ["walk"]);
    rig.wait(200);
    assert_eq!(rig.commands(), ["stand"]);
}

#[test]
fn with_releases_a_control_is_held_until_it_is_let_go() {
    let mut rig = running();
    rig.player.handle(&release(KeyCode::Char('p')));
    rig.press([KeyCode::Left]);
    rig.wait(3000);
    assert_eq!(rig.commands(), ["walk"]);
    rig.player.handle(&release(KeyCode::Left));
    assert_eq!(rig.commands(), ["stand"]);
}

#[test]
fn a_key_that_is_still_down_takes_over_from_one_that_is_let_go() {
    let mut rig = running();
    rig.player.handle(&release(KeyCode::Char('p')));
    rig.press([KeyCode::Left, KeyCode::Right]);
    rig.player.handle(&release(KeyCode::Right));
    assert_eq!(rig.commands(), ["walk", "return", "stand", "walk"]);
    rig.press([KeyCode::Right]);
    rig.player.handle(&release(KeyCode::Left));
    assert_eq!(rig.commands(), ["return"]);
    rig.player.handle(&release(KeyCode::Right));
    assert_eq!(rig.commands(), ["stand"]);
}

#[test]
fn leaving_the_run_lets_go_of_what_is_held() {
    let mut rig = running();
    rig.press([KeyCode::Left, KeyCode::Char('m')]);
    assert_eq!(rig.commands(), ["walk", "stand"]);
}

#[test]
fn while_time_runs_a_click_acts_as_the_button_goes_down() {
    let mut rig = running();
    rig.mouse(MouseEventKind::Down(MouseButton::Left), "fire");
    assert_eq!(rig.commands(), ["fire"]);
    rig.mouse(MouseEventKind::Up(MouseButton::Left), "fire");
    assert!(rig.commands().is_empty());
}

/// A show of two seconds, in which a rat is hit twice and falls.
fn fight() -> Rig {
    let (mut field, mut show) = (Field::new(4.0, 4.0), Show::default());
    let mut rat = Token::new(Widget::tile("rat", "Rat").art("rat").role(Role::Enemy), Point::new(2.0, 2.0));
    rat.vitals = Some(Vitals::new(900, 900));
    field.tokens.push(rat);
    for amount in [100.0, 23.0] {
        show.add(500, Cue::Number { token: "rat".into(), amount, role: Role::Physical, big: false });
    }
    show.add(500, Cue::Vitals { token: "rat".into(), vitals: Vitals::new(777, 900) });
    show.add(600, Cue::Death { token: "absent".into() });
    show.add(1000, Cue::Death { token: "rat".into() });
    (show.scene, show.length_ms) = (Some(Box::new(scene(Stage::Field(field)))), 2000);
    let mut rig = Rig::new(
        panel([Widget::button("go", "Again").action(Action::send(json!({ "do": "fight" })))]),
        Some(show),
    );
    rig.press([KeyCode::Enter]);
    rig
}

#[test]
fn a_show_plays_its_cues_in_time_and_then_gives_way() {
    let mut rig = fight();
    let mut after = |ms| {
        rig.wait(ms);
        ["900", "-123", "777", "Rat", "Again"].map(|words| rig.screen().contains(words))
    };
    assert_eq!(after(400), [true, false, false, true, false]);
    assert_eq!(after(200), [false, true, true, true, false]);
    assert_eq!(after(1000), [false; 5]);
    assert_eq!(after(400), [false, false, false, false, true]);
}

#[test]
fn a_show_can_be_paused_hurried_and_skipped() {
    for (key, ms, is_over) in
        [(KeyCode::Char('p'), 9000, false), (KeyCode::Char('+'), 1000, true), (KeyCode::Esc, 0, true)]
    {
        let mut rig = fight();
        rig.press([key]);
        rig.wait(ms);
        assert_eq!(rig.screen().contains("Again"), is_over, "{key}");
    }
}

#[test]
fn a_slow_widget_is_filled_after_the_frame() {
    let later = Widget::new(Kind::Later { page: json!({ "page": "odds" }) }, "Working").key("odds");
    let mut rig = Rig::new(panel([later]), None);
    assert!(rig.screen().contains("Working …"));
    rig.wait(200);
    assert!(rig.screen().contains("Page \"odds\""));
}
