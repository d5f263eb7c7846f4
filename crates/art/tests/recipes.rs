//! Recipes as content authors write them, checked against the manual's word list.

use std::collections::{BTreeMap, BTreeSet};

use reliquary_art::{check, contact_sheet, draw};

const MANUAL: &str = include_str!("../../../docs/art.md");
const ELEMENTS: [&str; 11] = [
    "svg",
    "defs",
    "g",
    "use",
    "path",
    "circle",
    "ellipse",
    "rect",
    "radialGradient",
    "linearGradient",
    "stop",
];

/// The quoted words in the manual's table row with this title.
fn row(title: &str) -> Vec<&'static str> {
    let line = MANUAL.lines().find(|line| line.starts_with(&format!("| {title} |"))).unwrap();
    line.split('`').skip(1).step_by(2).collect()
}

fn rows(titles: &[&str]) -> Vec<&'static str> {
    titles.iter().flat_map(|title| row(title)).collect()
}

fn subjects() -> Vec<&'static str> {
    rows(&["Figures", "A bust", "Creatures", "Bosses", "Icons", "Backdrops", "Held", "Motif"])
}

fn assert_sound(recipe: &str) {
    let svg = draw(recipe).unwrap();
    assert!(svg.len() < 32_000, "`{recipe}` takes {} bytes", svg.len());
    let document = roxmltree::Document::parse(&svg).unwrap_or_else(|error| panic!("`{recipe}`: {error}"));
    let ids: BTreeSet<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
    for node in document.descendants().filter(|node| !node.is_root()) {
        assert!(ELEMENTS.contains(&node.tag_name().name()), "`{recipe}` has {node:?}");
        for attribute in node.attributes() {
            let value = attribute.value();
            let sound = match attribute.name() {
                "d" => svgtypes::PathParser::from(value).all(|segment| segment.is_ok()),
                "cx" | "cy" | "x" | "y" => value.parse::<f32>().is_ok(),
                "r" | "rx" | "ry" | "width" | "height" => value.parse::<f32>().is_ok_and(|size| size > 0.0),
                "opacity" => value.parse::<f32>().is_ok_and(|opacity| opacity < 1.0),
                "href" => value.strip_prefix('#').is_some_and(|id| ids.contains(id)),
                _ => value.strip_prefix("url(#").is_none_or(|id| ids.contains(id.trim_end_matches(')'))),
            };
            assert!(sound, "`{recipe}` has {}=\"{value}\"", attribute.name());
        }
    }
}

fn assert_all_differ(recipes: impl IntoIterator<Item = String>) {
    let mut seen = BTreeMap::new();
    for recipe in recipes {
        assert_eq!(seen.insert(draw(&recipe).unwrap(), recipe.clone()), None, "`{recipe}` is a repeat");
    }
}

#[test]
fn every_subject_is_sound_svg_plain_and_fully_dressed() {
    for subject in subjects() {
        assert_sound(subject);
        assert_sound(&format!("{subject} rank3 shade"));
        assert_sound(&format!("{subject} rank5 leaf e4572e teal white crown curly beard glasses trident"));
    }
}

#[test]
fn every_dressing_word_is_sound_svg() {
    for word in rows(&["Colour", "Held", "Motif", "Head", "Hair", "Extras", "Skin", "Mood", "Rank"]) {
        for subject in ["rogue", "portrait", "sword"] {
            assert_sound(&format!("{subject} {word}"));
        }
    }
}

#[test]
fn subjects_differ_even_in_the_same_colours() {
    assert_all_differ(subjects().iter().map(|subject| format!("{subject} teal gold white")));
}

#[test]
fn every_word_in_a_slot_changes_every_figure() {
    for figure in row("Figures") {
        for slot in ["Held", "Motif", "Head", "Hair", "Skin", "Rank"] {
            assert_all_differ(row(slot).iter().map(|word| format!("{figure} {word}")));
        }
    }
}

#[test]
fn the_main_colour_shows_on_every_subject() {
    for subject in subjects() {
        assert_all_differ([format!("{subject} lime"), format!("{subject} magenta")]);
    }
}

#[test]
fn the_third_colour_is_the_hair_of_a_figure_as_of_its_portrait() {
    let hair = |subject: &str, words: &str| draw(&format!("{subject} {words} long_hair")).unwrap();
    for subject in ["portrait", "duelist"] {
        assert!(hair(subject, "teal gold").contains("6e4430"), "the hair of {subject} is brown by default");
        let dyed = hair(subject, "teal gold 123456");
        assert!(dyed.contains("123456") && !dyed.contains("6e4430"), "{subject}");
    }
}

#[test]
fn a_second_icon_is_inset_in_the_first() {
    assert_all_differ(["sword", "sword bow", "bow sword", "sword sword", "sword flame"].map(String::from));
}

#[test]
fn case_and_spacing_do_not_matter() {
    assert_eq!(draw(" Mage\tE4572E\r\nRANK2 "), draw("mage e4572e rank2"));
}

#[test]
fn the_first_subject_and_the_last_word_of_a_slot_win() {
    assert_eq!(draw("crimson mage knight axe rank5 bow rank2"), draw("mage crimson bow rank2"));
}

#[test]
fn a_word_that_does_not_apply_is_ignored() {
    assert_eq!(draw("sword beard hood skin5 shade"), draw("sword"));
}

#[test]
fn a_fragment_passes_the_check_but_cannot_be_drawn() {
    for fragment in ["", "crimson rank2 hood"] {
        assert_eq!(check(fragment), Ok(()));
        assert!(draw(fragment).unwrap_err().to_string().contains("nothing to draw"));
    }
}

#[test]
fn an_unknown_word_is_named_with_the_nearest_known_one() {
    let error = check("mage Crimsno").unwrap_err();
    assert_eq!(error.to_string(), "unknown art word `Crimsno`");
    assert_eq!(error.suggestion(), Some("crimson"));
    assert_eq!(draw("vangard").unwrap_err().suggestion(), Some("vanguard"));
    assert_eq!(draw("qqqqqqqq").unwrap_err().suggestion(), None);
}

#[test]
fn hostile_text_and_inner_pieces_are_refused() {
    let long = "é".repeat(100_000);
    for word in
        ["\"/><script>", "#e4572e", "+4572e", "e4572e'", "\u{1b}[2J", "figure_frame", "sword.icon", &long]
    {
        let message = draw(&format!("mage {word}")).unwrap_err().to_string();
        assert!(message.starts_with("unknown art word") && message.len() < 120, "{message}");
        assert!(!message.contains(char::is_control));
    }
}

#[test]
fn the_contact_sheet_shows_every_subject_and_escapes_what_it_is_given() {
    let page = contact_sheet(&[("<b>A & B".into(), "mage".into()), ("Broken".into(), "\"><script>".into())]);
    for subject in subjects() {
        assert!(page.contains(&format!("<figcaption>{subject}</figcaption>")), "{subject} is missing");
    }
    assert!(page.contains("<figcaption>&lt;b&gt;A &amp; B</figcaption>"));
    assert_eq!(page.matches("unknown art word").count(), 1);
    assert!(!page.contains("<script"));
}
