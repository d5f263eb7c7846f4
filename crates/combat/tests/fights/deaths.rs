//! Deaths, revives and phases.

use reliquary_combat::{Event, Side, Slot};
use reliquary_effects::Phase;
use reliquary_pack::parse;

use crate::{FOE, HERO, Table, recruit};

fn revive(on: &str, target: &str, hp: &str) -> String {
    format!("{{ on: {on}, limit: 1, do: {{ target: {target}, effects: [{{ revive: {{ hp: {hp} }} }}] }} }}")
}

/// The HP that the foe has after each of so many killing blows.
fn lives(table: &mut Table, blows: usize) -> Vec<i64> {
    let after_a_blow = |_| {
        table.wound(HERO, 5000, FOE);
        table.hp(FOE)
    };
    (0..blows).map(after_a_blow).collect()
}

#[test]
fn each_death_uses_one_revive_and_that_of_a_status_first() {
    let foe = format!("reactions: [{}, {}]", revive("death", "self", "25%"), revive("death", "self", "70%"));
    let mut table = Table::new("{}", &foe, 1);
    table.cast(FOE, "{ apply: { status: ember, for: 9s } }", FOE);
    assert_eq!(lives(&mut table, 4), [50, 250, 700, 0]);
}

#[test]
fn two_allies_do_not_spend_their_revives_on_one_death() {
    let mut table = Table::new("{}", &format!("reactions: [{}]", revive("ally_died", "target", "10%")), 3);
    assert_eq!(lives(&mut table, 3), [100, 100, 0]);
}

#[test]
fn a_reaction_that_a_death_cuts_off_keeps_its_limit() {
    let last_stand = "{ on: hurt, limit: 1, do: { target: self, effects: [{ shield: 77 }] } }";
    let mut table =
        Table::new("{}", &format!("reactions: [{last_stand}, {}]", revive("death", "self", "50%")), 1);
    table.cast(HERO, "{ repeat: { times: 2, effects: [{ damage: { kind: pure, amount: 600 } }] } }", FOE);
    table.wound(HERO, 1, FOE);
    assert_eq!((table.hp(FOE), table.battle.fighter(FOE).shield), (499, 77));
}

#[test]
fn nothing_is_done_to_the_dead() {
    let mut table = Table::new("{}", "add: { mana: 50 }", 1);
    let rest = "{ heal: 9 }, { shield: 9 }, { mana: 9 }, { apply: { status: burn } }, strike";
    table.cast(HERO, &format!("{{ damage: {{ kind: pure, amount: 5000 }} }}, {rest}"), FOE);
    assert!(matches!(table.events.last(), Some(Event::Died { .. })), "{:?}", table.events.last());
}

/// Adds a boss that summons at 70% and shields itself at 30%, where it can also revive.
fn boss(table: &mut Table) -> Slot {
    let start = |effect| format!("{{ on: start, do: {{ target: self, effects: [{effect}] }} }}");
    let phases = format!(
        "[{{ name: Crypts, at: 70%, grants: {{ reactions: [{}] }} }}, {{ name: Urn, at: 30%, grants: {{ reactions: [{}, {}] }} }}]",
        start("{ summon: { creature: risen } }"),
        start("{ shield: 9 }"),
        revive("death", "self", "28%"),
    );
    let mut boss = recruit(Side::Monsters, "{ hp: 1000 }");
    boss.phases = Some(table.book.add_phases("boss", &parse::<Vec<Phase>>(&phases).unwrap())[0]);
    let who = table.battle.enlist(&table.book, boss);
    table.act(|fight| fight.begin([who]));
    who
}

#[test]
fn a_killing_blow_or_an_execution_skips_no_phase() {
    for effect in [
        "{ damage: { kind: pure, amount: 5000 } }",
        "{ damage: { kind: pure, amount: 1 } }, { execute: { below: 100% } }",
    ] {
        let mut table = Table::new("{}", "{}", 0);
        let boss = boss(&mut table);
        table.cast(HERO, effect, boss);
        let story = table.events.iter().filter_map(|event| match event {
            Event::PhaseBegan { phase, .. } => Some(phase.name.as_str()),
            Event::Died { .. } => Some("dies"),
            Event::Revived { .. } => Some("revives"),
            Event::Summoned { .. } => Some("summons"),
            Event::Shielded { .. } => Some("shields"),
            _ => None,
        });
        assert_eq!(Vec::from_iter(story), ["Crypts", "Urn", "dies", "revives", "summons", "shields"]);
    }
}

#[test]
fn the_summons_of_a_phase_wait_for_the_end_of_a_stun_even_if_the_phase_is_over() {
    let mut table = Table::new("{}", "{}", 0);
    let boss = boss(&mut table);
    table.cast(HERO, "{ apply: { status: stun, for: 3s } }", boss);
    table.wound(HERO, 800, boss);
    let summons = |table: &Table| table.count(|it| matches!(it, Event::Summoned { .. }));
    table.wait(2);
    assert_eq!((summons(&table), table.battle.fighter(boss).shield), (0, 9));
    table.wait(1);
    assert_eq!(summons(&table), 1);
}
