//! Tooltips say what the data says.

use reliquary_effects::{Action, Bundle, Describer, Flag, NoSpecial, Status, Wording};
use reliquary_pack::{Id, parse};

struct Words(Status);

impl Wording<NoSpecial> for Words {
    fn status(&self, _: Id) -> Option<&Status> {
        Some(&self.0)
    }

    fn special(&self, special: &NoSpecial, _: &str, _: Option<u8>) -> String {
        match *special {}
    }
}

fn haste() -> Words {
    Words(parse("{ name: Haste, art: haste, grants: { boost: { attack_speed: 1 } } }").unwrap())
}

fn action(yaml: &str, rank: Option<u8>) -> String {
    Describer::new(&haste(), rank).action(&parse::<Action>(yaml).unwrap())
}

#[test]
fn figures_are_those_of_one_rank_or_of_all() {
    let undertow = "{ target: farthest_enemy, effects: [{ damage: { kind: magic, amount: [180, 315] } }, { pull: { cells: 2 } }] }";
    let rest = "magic damage to the farthest enemy and pulls it 2 cells closer.";
    assert_eq!(action(undertow, None), format!("Deals 180/315 {rest}"));
    assert_eq!(action(undertow, Some(3)), format!("Deals 315 {rest}"));
}

#[test]
fn a_status_is_spelt_out_at_the_size_that_it_is_applied_with() {
    let rush = "{ target: self, effects: [{ apply: { status: haste, for: 3s, size: 40%, up_to: 2 } }] }";
    assert_eq!(action(rush, None), "Gains Haste for 3 s (+40% attack speed; stacks 2 times).");
}

#[test]
fn a_condition_on_several_targets_is_said_of_each() {
    let when =
        "effects: [{ when: { if: { target_has: haste }, effects: [{ heal: 9 }], otherwise: [cleanse] } }]";
    assert_eq!(
        action(when, None),
        "If the target has Haste, heals the target for 9, or else cleanses the target."
    );
    assert_eq!(
        action(&format!("{{ target: all_allies, {when} }}"), None),
        "For all allies, each in turn: if it has Haste, heals it for 9, or else cleanses it."
    );
}

#[test]
fn a_reaction_names_each_of_its_limits() {
    let bundle: Bundle = parse(
        "
add: { armour: 20 }
reactions:
  - { on: struck, every: 3, if: { hp_below: 50% }, limit: 2, cooldown: 4s, do: { effects: [{ push: { cells: 1 } }] } }",
    )
    .unwrap();
    assert_eq!(
        Describer::new(&haste(), None).bundle(&bundle),
        [
            "+20 armour.",
            "On every 3rd attack taken, if under 50% HP, up to 2 times, at most every 4 s: knocks the attacker back 1 cell."
        ]
    );
}

#[test]
fn the_list_of_flags_lacks_none() {
    let schema = schemars::schema_for!(Flag);
    let names = schema.as_value()["oneOf"].as_array().unwrap().iter().map(|flag| flag["const"].clone());
    assert_eq!(serde_json::json!(Flag::ALL), names.collect::<serde_json::Value>());
}
