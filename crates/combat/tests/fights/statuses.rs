//! A status's life, and what a stun holds up.

use reliquary_combat::{Event, Slot};
use reliquary_effects::{Flag, Stat};

use crate::{FOE, HERO, Table};

#[test]
fn a_delayed_status_merges_when_it_starts_and_stacks_as_far_as_it_may() {
    for (up_to, attack) in [(1, 15), (2, 20)] {
        let mut table = Table::new("{}", "{}", 1);
        let skill = table.skill(&format!(
            "effects: [{{ apply: {{ status: fury, after: 1s, for: 5s, up_to: {up_to} }} }}]"
        ));
        for _ in 0..3 {
            table.act(|fight| fight.perform(HERO, skill, 1, Some(HERO)));
            table.wait(1);
        }
        assert_eq!(table.battle.stats(HERO)[Stat::Attack].floor(), attack);
    }
}

#[test]
fn a_delayed_stun_does_not_take_hold_on_one_who_has_become_unstoppable() {
    let mut table = Table::new("{}", "{}", 1);
    table.cast(HERO, "{ apply: { status: stun, after: 2s } }, { apply: { status: resolve } }", FOE);
    table.wait(3);
    assert!(!table.battle.fighter(FOE).is(Flag::Stunned));
}

#[test]
fn what_a_fighter_gives_itself_at_the_start_for_good_outlasts_a_dispel_and_a_death() {
    let start = "{ on: start, do: { target: self, effects: [{ apply: { status: fury } }, { apply: { status: growth, for: 99s } }] } }";
    let revive = "{ on: death, do: { target: self, effects: [{ revive: { hp: 100% } }] } }";
    let mut table = Table::new("{}", &format!("reactions: [{start}, {revive}]"), 1);
    let sheet = |table: &Table| [Stat::Attack, Stat::Hp].map(|stat| table.battle.stats(FOE)[stat].floor());
    assert_eq!(sheet(&table), [15, 1500]);
    table.cast(HERO, "dispel", FOE);
    assert_eq!(sheet(&table), [15, 1000]);
    table.wound(HERO, 5000, FOE);
    assert_eq!(sheet(&table), [15, 1000]);
}

#[test]
fn a_dispel_that_breaks_a_shield_sets_off_shield_broken() {
    let mut table =
        Table::new("{}", "reactions: [{ on: shield_broken, do: { effects: [{ shield: 3 }] } }]", 1);
    table.cast(HERO, "{ shield: 50 }, dispel", FOE);
    assert_eq!([HERO, FOE].map(|who| table.battle.fighter(who).shield), [3, 0]);
}

#[test]
fn max_hp_that_changes_and_returns_neither_heals_nor_kills() {
    // The HP before, the status, the HP meanwhile, a wound meanwhile, and the HP afterwards.
    for (before, status, meanwhile, wound, after) in [
        (300, "curse", 300, 0, 300),
        (700, "curse", 500, 0, 700),
        (700, "curse", 500, 450, 250),
        (100, "growth", 600, 0, 100),
        (100, "growth", 600, 550, 1),
    ] {
        let mut table = Table::new("{}", "{}", 1);
        table.wound(HERO, 1000 - before, FOE);
        table.cast(HERO, &format!("{{ apply: {{ status: {status}, for: 2s }} }}"), FOE);
        assert_eq!(table.hp(FOE), meanwhile);
        table.wound(HERO, wound, FOE);
        table.wait(2);
        assert_eq!(table.hp(FOE), after, "{status} at {before}");
    }
}

#[test]
fn a_deeper_fall_of_max_hp_gives_back_nothing_that_the_first_cut() {
    let mut table = Table::new("{}", "{}", 1);
    table.cast(HERO, "{ apply: { status: curse, for: 2s } }", FOE);
    table.wound(HERO, 450, FOE);
    table.cast(HERO, "{ apply: { status: curse, for: 2s, size: 50% } }", FOE);
    assert_eq!((table.hp(FOE), table.battle.bars(FOE).max_hp), (50, 250));
    table.wait(2);
    assert_eq!(table.hp(FOE), 1000 - 450);
}

#[test]
fn a_pulse_keeps_the_damage_that_its_source_dealt_when_it_was_applied() {
    let mut table = Table::new("{}", "{}", 2);
    table.cast(HERO, "{ apply: { status: burn } }", FOE);
    table.cast(HERO, "{ apply: { status: zeal, for: 3s } }", HERO);
    table.cast(HERO, "{ apply: { status: burn } }", Slot(2));
    table.wait(4);
    assert_eq!([FOE, Slot(2)].map(|who| table.lost(who)), [10 + 10, 20 + 20]);
}

#[test]
fn a_status_passes_to_the_summoner_of_a_source_that_has_left_and_not_to_the_next_in_its_slot() {
    const SUMMON: Slot = Slot(2);
    let mut table = Table::new("{}", "{}", 1);
    table.cast(HERO, "{ summon: { creature: imp } }", HERO);
    table.cast(SUMMON, "{ apply: { status: burn } }", FOE);
    table.act(|fight| fight.dismiss(SUMMON));
    table.cast(FOE, "{ summon: { creature: imp } }", FOE);
    table.wait(2);
    assert!(matches!(table.events.last(), Some(Event::Damaged { source: HERO, target: FOE, .. })));
}

#[test]
fn the_stunned_do_not_act_however_it_is_set_off_but_thorns_and_regeneration_go_on() {
    let foe = "reactions: [
        { on: struck, do: { effects: [strike] } },
        { on: struck, do: { effects: [{ damage: { kind: pure, amount: { attack: 1000% } } }] } },
        { on: hurt, do: { effects: [{ summon: { creature: imp } }] } },
        { on: struck, do: { effects: [{ damage: { kind: pure, amount: 3 } }] } },
        { on: { timer: 1s }, do: { target: self, effects: [{ heal: 2 }] } } ]";
    let mut table = Table::new("{}", foe, 1);
    table.cast(HERO, "{ damage: { kind: pure, amount: 100 } }, { apply: { status: stun, for: 5s } }", FOE);
    table.act(|fight| fight.attack(FOE, HERO));
    table.wound(FOE, 50, HERO);
    table.wait(9);
    assert_eq!((table.lost(HERO), table.lost(FOE)), (3, 100 - 9 * 2));
    assert_eq!(table.count(|it| matches!(it, Event::Summoned { .. })), 0);
}

#[test]
fn a_timer_that_comes_due_in_a_stun_fires_once_when_that_ends_and_keeps_its_limit() {
    let timer = "{ on: { timer: 2s }, limit: 2, do: { target: all_enemies, effects: [{ damage: { kind: pure, amount: 1 } }] } }";
    let mut table = Table::new("{}", &format!("reactions: [{timer}]"), 1);
    table.cast(HERO, "{ apply: { status: stun, for: 7s } }", FOE);
    let lost = [6, 1, 1, 1, 9].map(|ticks| {
        table.wait(ticks);
        table.lost(HERO)
    });
    assert_eq!(lost, [0, 1, 1, 2, 2]);
}
