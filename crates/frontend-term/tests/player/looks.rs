use ratatui::crossterm::event::KeyCode;
use reliquary_frontend_api::{
    Cell, Field, Graph, Kind, Link, Point, Role, Scene, Series, Stage, Token, Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::rig::{Rig, panel, scene};

/// One widget of each kind that shows words, all with the same label.
fn gallery(label: &str) -> Vec<Widget> {
    let table = Kind::Table {
        headers: vec!["Name".into(), "HP".into()],
        rows: vec![vec![label.into(), "12".into()]],
    };
    let series = vec![Series::new(label, Role::Money, vec![0.0, 50.0, 20.0])];
    let chart = Kind::Chart { axis: ["1", "2", "3"].map(String::from).into(), series };
    let card = |key: &str| Widget::card(key, label).value("3 gold").children([Widget::tag(label)]);
    vec![
        Widget::heading(label).value("A subtitle"),
        Widget::row([
            Widget::stat(label, 7),
            Widget::button("button", label).hotkey("b").value(2),
            Widget::button("dear", label).disabled(Some("No.")),
            Widget::new(Kind::Tile { cooldown: 0.5 }, label).art("potion crimson"),
            Widget::bar(label, 3, 4),
        ]),
        Widget::grid([
            card("one").art("wolf"),
            card("two").marked(true),
            Widget::new(Kind::Speech, label).value("Ida").art("portrait"),
        ]),
        Widget::row([
            Widget::new(chart, "Gold"),
            Widget::section(
                label,
                [
                    Widget::entry("entry", label).value("2/4").art("flame"),
                    Widget::new(Kind::Fold, label).key("fold").children([Widget::text("Hidden")]),
                    Widget::new(table, ""),
                    Widget::new(Kind::Log, "Log").children([Widget::text(label)]),
                ],
            ),
        ]),
    ]
}

/// The gallery in every region at once.
fn crowded(label: &str) -> Scene {
    let mut scene = panel(gallery(label));
    for region in [&mut scene.top, &mut scene.left, &mut scene.right, &mut scene.bottom] {
        *region = gallery(label);
    }
    scene
}

#[test]
fn every_kind_of_widget_is_drawn() {
    insta::assert_snapshot!(Rig::new(panel(gallery("Ember")), None).screen());
}

#[test]
fn a_map_joins_its_places() {
    let mut graph = Graph::new(3.0, 3.0);
    for (name, role, x, y) in
        [("Camp", Role::Good, 0.5, 1.5), ("Cave", Role::Primary, 1.5, 0.5), ("Keep", Role::Muted, 2.5, 1.5)]
    {
        graph.nodes.push(Token::new(Widget::tile(name, name).role(role), Point::new(x, y)));
    }
    graph.links = vec![Link::new("Camp", "Cave", Role::Primary), Link::new("Cave", "Keep", Role::Muted)];
    insta::assert_snapshot!(Rig::new(scene(Stage::Graph(graph)), None).screen());
}

#[test]
fn a_name_on_a_board_borrows_from_free_squares_but_never_from_a_neighbour() {
    let (mut field, at) = (Field::new(16.0, 14.0), |x: u8| Point::new(f32::from(x) + 0.5, 0.5));
    let square = |x| Cell::new(Widget::tile("", "").role(Role::Ally), at(x), Point::new(1.0, 1.0));
    field.cells.extend((0..16).map(square));
    for (name, x) in
        [("Rime Warden", 1), ("Harpooner", 3), ("Lamplighter", 5), ("Cinder Squire", 6), ("Pathfinder", 7)]
    {
        field.tokens.push(Token::new(Widget::tile(name, name), at(x)));
    }
    let screen = Rig::new(scene(Stage::Field(field)), None).screen();
    let names = screen.lines().next().unwrap().replace('·', " ");
    assert_eq!(
        Vec::from_iter(names.split_whitespace()),
        ["Rime", "Warden", "Harpooner", "Lampligh", "Cinde", "Pathfind"]
    );
}

#[test]
fn crowded_places_on_a_map_keep_whole_words() {
    let mut graph = Graph::new(12.0, 1.0);
    for (name, x) in
        [("The Counting House", 0.5), ("The Belfry of Kings", 2.0), ("Dire Wolf", 9.5), ("Bog Slime", 10.5)]
    {
        graph.nodes.push(Token::new(Widget::tile(name, name), Point::new(x, 0.5)));
    }
    let screen = Rig::new(scene(Stage::Graph(graph)), None).screen();
    assert_eq!(Vec::from_iter(screen.split_whitespace().take(4)), ["House", "Belfry", "Wolf", "Slime"]);
}

#[test]
fn a_choice_of_cards_stays_on_one_line_however_wordy_they_are() {
    let card = |name: &str, words| Widget::card(name, name).children([Widget::text("word ".repeat(words))]);
    let screen =
        Rig::new(panel([Widget::row([card("One", 5), card("Two", 50), card("Three", 50)])]), None).screen();
    let top = screen.lines().find(|line| line.contains("One")).unwrap();
    assert_eq!(Vec::from_iter(top.split_whitespace().map(str::width)), [31; 3], "{screen}");
}

#[test]
fn wide_letters_keep_frames_in_line() {
    let screen =
        Rig::new(panel([Widget::card("card", "龍の巣").children([Widget::text("火".repeat(70))])]), None)
            .screen();
    let widths =
        Vec::from_iter(screen.lines().filter(|line| line.ends_with(['╮', '│', '╯'])).map(str::width));
    assert_eq!(widths, [98; 4], "{screen}");
}

#[test]
fn hostile_text_stays_text_in_every_widget_and_region() {
    for label in ["\u{1b}[2J\u{7}\u{9b}\r\u{202e}evil", &"龍e\u{301}🐉 ".repeat(40), ""] {
        let mut rig = Rig::new(crowded(label), None);
        rig.press([KeyCode::Down, KeyCode::Right, KeyCode::Tab, KeyCode::Enter, KeyCode::PageDown]);
        let screen = rig.screen();
        assert!(
            !screen.contains(|letter: char| letter.is_control() && letter != '\n' || letter == '\u{202e}')
        );
        assert!(screen.lines().all(|line| line.width() <= 100), "{screen}");
    }
}

#[test]
fn a_small_window_says_so_and_any_size_can_be_drawn() {
    let mut rig = Rig::new(crowded("Ember"), None);
    for (size, is_too_small) in [
        ((80, 24), true),
        ((100, 29), true),
        ((100, 30), false),
        ((400, 120), false),
        ((1, 1), false),
        ((0, 0), false),
    ] {
        rig.size = size;
        assert_eq!(rig.screen().contains(&format!("too small: {}×{}", size.0, size.1)), is_too_small);
    }
}
