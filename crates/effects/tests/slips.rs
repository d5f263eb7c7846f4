//! Valid YAML that does not say what its writer meant: refused for a new run, and read as ever for a saved one.

use std::collections::BTreeMap;

use reliquary_effects::{Action, Effect, Fixed, Ranked};
use reliquary_pack::{Pack, Problems, parse};
use serde_json::json;

fn read(pack: &Pack) -> Result<Action, Problems> {
    pack.read(|reader| reader.file("skill")).map(|loaded| loaded.content)
}

/// The pack of a run that release 1 saved with this file.
fn saved(text: &str) -> Pack {
    serde_json::from_value(json!({ "files": { "skill": text }, "overrides": [] })).unwrap()
}

/// Each text, a part of its error, the place of that, and what release 1 took it for.
const SLIPS: &[[&str; 4]] = &[
    ["effects:\n- apply:\n    status: burn\n    for:", "no value", "4:5", "effects: [apply: {status: burn}]"],
    ["effects: [apply: {status: burn, for }]", "no value", "1:33", "effects: [apply: {status: burn}]"],
    ["within:  # 2\neffects: [dash]", "no value", "1:1", "effects: [dash]"],
    ["name: Jab\neffects:\n", "no value", "2:1", "{name: Jab, effects: []}"],
    [
        "effects:\n- repeat: {times: 2, effects: }",
        "no value",
        "2:22",
        "effects: [repeat: {times: 2, effects: []}]",
    ],
    [
        "effects: [heal: [1,200, 1,800, 2,700]]",
        "a comma",
        "1:18",
        "effects: [heal: [1, 200, 1, 800, 2, 700]]",
    ],
    ["effects: [heal: [900,1,200]]", "a comma", "1:22", "effects: [heal: [900, 1, 200]]"],
    ["effects: [heal: [10%, 12,5%]]", "a comma", "1:23", "effects: [heal: [0.1, 12, 0.05]]"],
    ["effects: [heal: 010]", "leading zeros", "1:17", "effects: [heal: 10]"],
    ["effects: [heal: '010']", "leading zeros", "1:17", "effects: [heal: 10]"],
    ["effects: [heal: [5, -01.5]]", "leading zeros", "1:21", "effects: [heal: [5, -1.5]]"],
    ["effects: [execute: {below: 05%}]", "leading zeros", "1:28", "effects: [execute: {below: 5%}]"],
    [
        "effects: [apply: {status: a, for: 05s}]",
        "leading zeros",
        "1:35",
        "effects: [apply: {status: a, for: 5s}]",
    ],
    ["within: 0x10\neffects: []", "leading zeros", "1:9", "{within: 16, effects: []}"],
    ["within: 0o10\neffects: []", "leading zeros", "1:9", "{within: 8, effects: []}"],
    ["name: !!str 5\neffects: []", "tags", "1:7", "{name: '5', effects: []}"],
    ["effects: !!set [dash]", "tags", "1:10", "effects: [dash]"],
    ["effects: [dash,!!str cleanse]", "tags", "1:16", "effects: [dash, cleanse]"],
    ["!loud effects: [dash]", "tags", "1:1", "effects: [dash]"],
];

#[test]
fn a_slip_is_an_error_with_its_place() {
    for [text, cause, place, _] in SLIPS {
        let report = read(&Pack::embedded([("skill.yaml", text)])).expect_err(text).to_string();
        assert!(
            report.contains(cause) && report.contains(&format!("skill.yaml:{place}]")),
            "{text}\n{report}"
        );
    }
}

#[test]
fn a_saved_run_reads_a_slip_as_it_always_did() {
    for [text, _, _, taken_for] in SLIPS {
        assert_eq!(read(&saved(text)).expect(text), parse(taken_for).unwrap(), "{text}");
    }
}

#[test]
fn an_override_is_held_to_the_same_checks_and_can_fill_a_blank() {
    let set = |assignment: &str| {
        let mut pack = Pack::embedded([("skill.yaml", "effects:")]);
        pack.set(assignment).and_then(|()| read(&pack))
    };
    for value in ["[heal: [1,200, 1,800]]", "[heal: 010]", "!!set [dash]", "[apply: {status: a, for: }]"] {
        let report = set(&format!("skill.effects={value}")).expect_err(value).to_string();
        assert!(report.contains("--set skill.effects="), "{report}");
    }
    assert_eq!(set("skill.effects=[dash]").unwrap().effects, [Effect::Dash]);
}

#[test]
fn what_is_unmistakable_is_still_read() {
    for (text, plain) in [
        ("effects:\n- cleanse:\nwithin: null", "effects: [cleanse]"),
        ("effects: [heal: [80,120,200]]", "effects: [heal: [80, 120, 200]]"),
        ("effects: [heal: [1,5,\n  9]]", "effects: [heal: [1, 5, 9]]"),
        ("effects: [heal: [0, 0.05,0.5%]]", "effects: [heal: [0, 5%, 0.005]]"),
        ("name: 007\neffects: []", "{name: '007', effects: []}"),
        ("effects: []\nname: |-\n  Wow! & more & more", "{name: 'Wow! & more & more', effects: []}"),
    ] {
        assert_eq!(parse::<Action>(text).expect(text), parse(plain).unwrap());
    }
}

#[test]
fn a_number_that_is_a_key_has_no_leading_zero_either() {
    assert!(parse::<BTreeMap<u8, Fixed>>("010: 1").unwrap_err().to_string().contains("leading zeros"));
}

#[test]
fn an_alias_means_the_latest_anchor_of_its_name_in_a_new_run_and_once_that_is_saved() {
    let text = "# é\nname: '&a'\neffects: [heal: [&a 1, *a, &a 2, &a-2 3, *a, &a 4, &b 5, *a, *a-2, *b]]";
    let expected: Action = parse("{name: '&a', effects: [heal: [1, 1, 2, 3, 2, 4, 5, 4, 3, 5]]}").unwrap();
    let pack = Pack::embedded([("skill.yaml", text)]);
    assert_eq!(read(&pack).unwrap(), expected);
    assert_eq!(read(&serde_json::from_value(json!(pack)).unwrap()).unwrap(), expected);
    assert_eq!(parse::<Ranked>("[&a 1, &a 2, &b 3, *a]").unwrap().at(4), Fixed::whole(2));
}

#[test]
fn a_run_of_release_1_keeps_the_numbers_that_its_aliases_had() {
    let read = read(&saved("effects: [heal: [&a 1, &a 2, &b 3, *a]]")).unwrap();
    assert_eq!(read, parse("effects: [heal: [1, 2, 3, 3]]").unwrap());
}
