use ratatui::crossterm::event::{
    Event,
    KeyCode::{self, Backspace, Down, Enter, Esc, Right},
    KeyEvent, KeyModifiers,
    MouseButton::{self, Left},
    MouseEventKind,
};
use reliquary_frontend_api::{Action, Cell, Field, Kind, Point, Role, Stage, Token, Widget};
use serde_json::json;

use crate::rig::{Rig, button, panel, scene};

/// A pawn on the first of three squares.
fn board() -> Rig {
    let (mut field, at) = (Field::new(3.0, 1.0), |x: u8| Point::new(f32::from(x) + 0.5, 0.5));
    for x in 0..3 {
        let place = Action::send(json!({ "do": "place", "x": x }));
        let square =
            Widget::tile(format!("square-{x}"), "").role(if x == 2 { Role::Muted } else { Role::Ally });
        field.cells.push(Cell::new(square.accept("pawn", place, vec![]), at(x), Point::new(1.0, 1.0)));
    }
    let pawn =
        Widget::tile("pawn", "Pawn").drag(vec!["pawn".into()], "id", 7).detail([button("sell").hotkey("e")]);
    field.tokens.push(Token::new(pawn, at(0)));
    let mut scene = scene(Stage::Field(field));
    scene.right = vec![Widget::new(Kind::Inspector, "").children([Widget::text("Nothing chosen")])];
    Rig::new(scene, None)
}

#[test]
fn a_token_is_carried_square_by_square_with_the_keys() {
    let mut rig = board();
    rig.press([Enter, Right, Right, Enter]);
    assert_eq!(rig.sent(), [json!({ "do": "place", "x": 2, "id": 7 })]);
}

#[test]
fn a_token_is_dragged_or_clicked_to_its_place() {
    let (down, drag, up) = (MouseEventKind::Down(Left), MouseEventKind::Drag(Left), MouseEventKind::Up(Left));
    for moves in [
        &[(down, "Pawn"), (drag, "_"), (up, "_")][..],
        &[(down, "Pawn"), (up, "Pawn"), (down, "_"), (up, "_")],
    ] {
        let mut rig = board();
        moves.iter().for_each(|(kind, words)| rig.mouse(*kind, words));
        assert_eq!(rig.sent(), [json!({ "do": "place", "x": 2, "id": 7 })]);
    }
}

#[test]
fn only_a_drag_ends_on_a_group_so_that_a_click_in_it_sells_nothing() {
    let (down, drag, up) = (MouseEventKind::Down(Left), MouseEventKind::Drag(Left), MouseEventKind::Up(Left));
    for (moves, command) in [
        (&[(down, "Pawn"), (drag, "buy"), (up, "buy")][..], json!({ "do": "sell", "id": 7 })),
        (&[(down, "Pawn"), (up, "Pawn"), (down, "buy"), (up, "buy")], json!({ "do": "buy" })),
    ] {
        let pawn = Widget::tile("pawn", "Pawn").drag(vec!["pawn".into()], "id", 7);
        let sell = Action::send(json!({ "do": "sell" }));
        let shop = Widget::section("", [button("buy")]).key("shop").accept("pawn", sell, vec![]);
        let mut rig = Rig::new(panel([pawn, shop]), None);
        moves.iter().for_each(|(kind, words)| rig.mouse(*kind, words));
        assert_eq!(rig.sent(), [command]);
    }
}

#[test]
fn a_details_hotkey_works_only_while_it_is_inspected() {
    let mut rig = board();
    rig.write("e");
    assert!(rig.sent().is_empty() && rig.screen().contains("Nothing chosen"));
    rig.mouse(MouseEventKind::Moved, "Pawn");
    assert!(rig.screen().contains("[e sell]"));
    rig.press_slowly([KeyCode::Char('e')]);
    assert_eq!(rig.sent(), [json!({ "do": "sell" })]);
}

#[test]
fn a_disabled_control_and_a_failed_save_say_why() {
    let mut rig = Rig::new(
        panel([button("buy").hotkey("b").disabled(Some("Too dear.")), button("fail").hotkey("f")]),
        None,
    );
    for (key, sentence) in [("b", "Too dear."), ("f", "The disk is full.")] {
        rig.write(key);
        assert!(rig.sent().is_empty() && rig.screen().contains(sentence));
    }
}

#[test]
fn a_question_must_be_answered_with_yes() {
    let action = Action::Send { command: json!({ "do": "flee" }), confirm: Some("Really flee?".into()) };
    let mut rig = Rig::new(panel([Widget::button("flee", "Flee").action(action)]), None);
    rig.press([Enter]);
    assert!(rig.screen().contains("Really flee?"));
    rig.press_slowly([Enter, Enter, Esc]);
    assert!(rig.sent().is_empty());
    rig.press([Enter, KeyCode::Char('y')]);
    assert_eq!(rig.sent(), [json!({ "do": "flee" })]);
}

#[test]
fn a_dialog_keeps_keys_from_what_is_under_it() {
    let mut scene = panel([button("under").hotkey("u")]);
    scene.dialog = vec![button("over")];
    let mut rig = Rig::new(scene, None);
    rig.press([KeyCode::Char('u'), Enter]);
    assert_eq!(rig.sent(), [json!({ "do": "over" })]);
}

#[test]
fn typed_text_goes_into_the_command_and_not_to_hotkeys() {
    let input =
        Widget::new(Kind::Input { field: "name".into(), max_length: 4 }, "Name").key("name").value("A");
    let mut rig = Rig::new(panel([input.children([button("create")])]), None);
    rig.press([KeyCode::Char('/'), Backspace]);
    rig.player.handle(&Event::Paste("龍\u{1b}".into()));
    rig.write("qh too long");
    rig.press([Enter]);
    assert_eq!(
        (rig.sent(), rig.player.has_left()),
        (vec![json!({ "do": "create", "name": "龍qh " })], false)
    );
}

#[test]
fn a_search_looks_through_every_tab() {
    let chapter = |title: &str, name: &str| Widget::section(title, [Widget::card(name, name)]);
    let tabs =
        Widget::new(Kind::Tabs, "").key("tabs").children([chapter("Beasts", "Wolf"), chapter("Arms", "Axe")]);
    let mut rig = Rig::new(panel([Widget::new(Kind::Search, "Find").key("find").children([tabs])]), None);
    let shown = |rig: &mut Rig| ["Wolf", "Axe", "Nothing matches"].map(|words| rig.screen().contains(words));
    assert_eq!(shown(&mut rig), [true, false, false]);
    rig.write("aX");
    assert_eq!(shown(&mut rig), [false, true, false]);
    rig.write("z");
    assert_eq!(shown(&mut rig), [false, false, true]);
}

#[test]
fn a_long_list_scrolls_to_the_focus() {
    let mut rig = Rig::new(panel((0..80).map(|number| button(&format!("item {number}")))), None);
    rig.press([Down; 60]);
    assert!(rig.screen().contains("[item 60]") && !rig.screen().contains("[item 0]"));
    rig.press([Enter]);
    assert_eq!(rig.sent(), [json!({ "do": "item 60" })]);
}

#[test]
fn a_games_hotkey_moves_the_frontends_to_alt() {
    let mut rig = Rig::new(panel([button("quake").hotkey("q")]), None);
    rig.write("Q");
    assert!(
        rig.sent() == [json!({ "do": "quake" })]
            && rig.screen().contains("alt-q Quit")
            && !rig.player.has_left()
    );
    rig.player.handle(&Event::Key(KeyEvent::new(KeyCode::Char('q'), KeyModifiers::ALT)));
    assert!(rig.player.has_left());
}

#[test]
fn a_hint_is_shown_first_and_taken_second() {
    let mut rig = Rig::new(panel([]), None);
    rig.write("h");
    assert!(rig.sent().is_empty() && rig.screen().contains("Hint: Wave."));
    rig.press_slowly([KeyCode::Char('h')]);
    assert_eq!(rig.sent(), [json!({ "do": "wave" })]);
}

#[test]
fn a_hotkey_acts_on_the_thing_whose_details_offer_it() {
    let thing = |name: &str| Widget::entry(name, name).detail([button(&format!("sell {name}")).hotkey("e")]);
    let relic = Widget::entry("Relic", "Relic").detail([Widget::text("Not for sale")]);
    for (pointed_at, sold) in [("Rook", &["sell Rook"][..]), ("Relic", &[])] {
        let mut rig = Rig::new(panel([thing("Pawn"), thing("Rook"), relic.clone()]), None);
        rig.mouse(MouseEventKind::Down(MouseButton::Right), "Pawn");
        rig.mouse(MouseEventKind::Moved, pointed_at);
        assert!(!rig.screen().contains("sell Pawn"));
        rig.write("e");
        assert_eq!(rig.commands(), sold);
    }
}

#[test]
fn enter_goes_to_the_control_that_shows_it_when_the_focused_one_is_gone() {
    let mut rig = Rig::scripted(panel([button("strike")]), None, |scene, _| {
        *scene = panel([button("drink"), button("onward").hotkey("enter")]);
    });
    rig.press_slowly([Enter, Enter]);
    assert_eq!(rig.commands(), ["strike", "onward"]);
}

#[test]
fn hotkeys_work_on_russian_and_french_keyboards() {
    let mut rig = Rig::new(panel([button("reroll").hotkey("d"), button("buy").hotkey("1")]), None);
    rig.write("в&");
    assert_eq!(rig.commands(), ["reroll", "buy"]);
}

#[test]
fn a_search_filters_plain_lines_too_and_shows_a_card_whole() {
    let card = Widget::card("water", "Waterfalls").children([Widget::text("Wet.")]);
    let lines = [Widget::text("Rat falls."), Widget::text("Wolf dodges."), card];
    let mut rig = Rig::new(panel([Widget::new(Kind::Search, "Find").key("find").children(lines)]), None);
    rig.write("falls");
    assert_eq!(["Rat", "Wolf", "Wet."].map(|words| rig.screen().contains(words)), [true, false, true]);
}

#[test]
fn undo_is_offered_with_what_it_takes_back_and_works_by_its_key_and_by_control_z() {
    for key in [KeyEvent::from(KeyCode::Char('u')), KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL)]
    {
        let mut rig = Rig::new(panel([button("sell").hotkey("e")]), None);
        assert!(!rig.screen().contains("Undo"));
        rig.write("e");
        assert!(rig.screen().contains("u Undo") && rig.screen().contains("takes back: Sell Pawn."));
        rig.player.handle(&Event::Key(key));
        assert_eq!(rig.commands(), ["sell", "undo"]);
        assert!(rig.screen().contains("Undone: Sell Pawn.") && !rig.screen().contains("u Undo"));
    }
}

#[test]
fn autoplay_asks_before_it_starts_and_stops_at_once() {
    let mut rig = Rig::new(panel([]), None);
    rig.press_slowly([KeyCode::Char('a'), Enter]);
    rig.wait(2000);
    assert!(rig.sent().is_empty());
    rig.write("ay");
    rig.wait(400);
    assert_eq!(rig.commands(), ["wave"]);
    rig.write("a");
    rig.wait(2000);
    assert!(rig.sent().is_empty());
}

#[test]
fn nothing_on_a_page_plays_the_run_under_it() {
    let mut rig = Rig::new(panel([button("sell").hotkey("e")]), None);
    rig.write("echahyu");
    rig.player.handle(&Event::Key(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL)));
    rig.press([Esc]);
    rig.wait(2000);
    assert_eq!(rig.commands(), ["sell"]);
}
