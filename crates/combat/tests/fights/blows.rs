//! What a blow does, and what rides on it.

use reliquary_combat::Event;
use reliquary_effects::{Flag, Stat};
use reliquary_pack::parse;

use crate::{FOE, HERO, Table};

const BLOW: &str = "{ damage: { kind: pure, amount: 100 } }";

#[test]
fn all_that_rides_on_a_dodged_blow_misses_and_what_the_source_does_for_itself_does_not() {
    let mut table = Table::new("{}", "add: { dodge: 100% }", 1);
    table.cast(FOE, "{ shield: 50 }", FOE);
    let stun = "{ apply: { status: stun } }";
    let own = "{ then: { target: self, effects: [{ shield: { base: 7, dealt: 100% } }] } }";
    table.cast(HERO, &format!("dispel, {BLOW}, {stun}, {{ then: {{ effects: [{stun}] }} }}, {own}"), FOE);
    let foe = table.battle.fighter(FOE);
    assert_eq!((foe.hp, foe.shield, foe.is(Flag::Stunned)), (1000, 50, false));
    assert_eq!(
        (table.battle.fighter(HERO).shield, table.count(|it| matches!(it, Event::Dodged { .. }))),
        (7, 1)
    );
}

#[test]
fn what_follows_a_dodged_strike_misses_too() {
    let mut table = Table::new("{}", "add: { dodge: 100% }", 1);
    table.cast(HERO, "strike, { apply: { status: stun } }", FOE);
    assert!(!table.battle.fighter(FOE).is(Flag::Stunned));
}

#[test]
fn a_skill_without_a_blow_and_a_blow_on_oneself_cannot_be_dodged() {
    let mut table = Table::new("{}", "add: { dodge: 100% }", 1);
    table.cast(FOE, BLOW, FOE);
    table.cast(HERO, "{ apply: { status: stun } }", FOE);
    assert_eq!((table.lost(FOE), table.battle.fighter(FOE).is(Flag::Stunned)), (100, true));
}

#[test]
fn overkill_is_not_dealt_for_a_skill_a_reaction_or_vamp() {
    let leech = "{ add: { omnivamp: 100% }, reactions: [{ on: attack, do: { target: self, effects: [{ heal: { dealt: 100% } }] } }] }";
    let mut table = Table::new(leech, "{}", 1);
    table.wound(HERO, 997, FOE);
    table.wound(FOE, 500, HERO);
    table.cast(
        HERO,
        &format!("{BLOW}, {{ then: {{ target: self, effects: [{{ heal: {{ dealt: 100% }} }}] }} }}"),
        FOE,
    );
    assert_eq!(table.hp(HERO), 500 + 3 * 3);
    assert_eq!(table.count(|it| matches!(it, Event::Damaged { amount: 100, overkill: 97, .. })), 1);
}

#[test]
fn small_heals_and_pulses_add_up_to_their_stated_sum() {
    let mends = "{ on: { timer: 1s }, do: { target: self, effects: [{ heal: 0.3 }] } }";
    let mut table = Table::new(&format!("{{ add: {{ omnivamp: 0.5% }}, reactions: [{mends}] }}"), "{}", 1);
    table.wound(FOE, 500, HERO);
    (0..60).for_each(|_| table.act(|fight| fight.attack(HERO, FOE)));
    assert_eq!(table.hp(HERO), 500 + 600 / 200);
    table.cast(FOE, "{ apply: { status: venom, size: 1.4 } }", FOE);
    table.wait(10);
    assert_eq!((table.hp(HERO), table.lost(FOE)), (503 + 3, 600 + 14));
}

#[test]
fn vamp_is_credited_to_the_one_thing_that_gives_it() {
    let mut table = Table::new("add: { omnivamp: 50% }", "{}", 1);
    table.wound(FOE, 500, HERO);
    table.cast(HERO, "{ apply: { status: burn } }", FOE);
    table.wait(2);
    assert_eq!(
        table.count(|it| matches!(it, Event::Healed { cause, amount: 5, .. } if cause.id == "hero")),
        1
    );
}

#[test]
fn an_item_is_neither_an_attack_nor_a_skill() {
    let shields = |triggers: &[&str]| {
        let reactions = triggers
            .iter()
            .map(|on| format!("{{ on: {on}, do: {{ target: self, effects: [{{ shield: 1 }}] }} }}"));
        format!(
            "{{ add: {{ dodge: 100%, crit_chance: 100%, crit_damage: 100% }}, reactions: [{}] }}",
            Vec::from_iter(reactions).join(", ")
        )
    };
    let mut table = Table::new(
        &shields(&["attack", "cast", "skill_hit", "crit"]),
        &shields(&["struck", "enemy_cast", "dodge"]),
        1,
    );
    let flask = table.book.add_item("flask", "Flask", &parse(&format!("effects: [{BLOW}]")).unwrap());
    table.act(|fight| fight.perform(HERO, flask, 1, Some(FOE)));
    assert_eq!((table.lost(FOE), table.count(|it| matches!(it, Event::Shielded { .. }))), (100, 0));
}

#[test]
fn a_repeat_at_half_strength_halves_each_number_once() {
    let mut table =
        Table::new("reactions: [{ on: { timer: 20s }, do: { effects: [{ recast: 50% }] } }]", "{}", 1);
    table.wound(FOE, 500, HERO);
    let statuses = "{ apply: { status: stun, for: 4s } }, { apply: { status: fury, for: 10s, size: 2 } }";
    let drain = "{ then: { target: self, effects: [{ heal: { dealt: 100% } }] } }";
    table.cast(HERO, &format!("{BLOW}, {statuses}, {drain}"), FOE);
    table.wait(21);
    assert_eq!((table.lost(FOE), table.hp(HERO)), (100 + 50, 500 + 100 + 50));
    assert_eq!(
        (table.battle.stats(FOE)[Stat::Attack].floor(), table.battle.fighter(FOE).is(Flag::Stunned)),
        (15, true)
    );
    table.wait(1);
    assert!(!table.battle.fighter(FOE).is(Flag::Stunned));
}

#[test]
fn trying_a_skill_out_tells_whether_it_changes_anything() {
    let mut table = Table::new("{}", "{}", 1);
    let heal = table.skill("{ target: self, effects: [cleanse, { heal: 5 }] }");
    assert!(!table.act(|fight| fight.try_out(HERO, heal, 1, None)));
    table.cast(FOE, "{ apply: { status: burn } }", HERO);
    assert!(table.act(|fight| fight.try_out(HERO, heal, 1, None)));
}
