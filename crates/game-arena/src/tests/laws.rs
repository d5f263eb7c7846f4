//! The built-in content does what its tooltips say.

use reliquary_combat::{Event, Slot};
use reliquary_effects::{Fixed, Stat};

use super::{
    TestRun, content_with,
    fights::{count, log, setup, wear},
    id,
};
use crate::{
    rules::fight::Recruiter,
    rules::{Command, Held},
};

#[test]
fn phoenix_down_and_the_phoenix_egg_each_undo_one_death() {
    let content = content_with(&["monsters.crusher.multiply={ hp: 99, attack: 999 }"]);
    let mut setup = setup(&content, &[("rivet_guard", 3, 4)], &[("crusher", 3, 3)]);
    wear(&content, &mut setup, 0, "phoenix_down");
    setup.relics.push(Held { relic: id("phoenix_egg"), might: Fixed::ONE });
    let story = log(&content, &setup).into_iter().filter_map(|(_, event)| match event {
        Event::Died { .. } => Some("dies".into()),
        Event::Revived { cause, .. } => Some(cause.name.clone()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(story), ["dies", "Phoenix Down", "dies", "Phoenix Egg", "dies"]);
}

#[test]
fn morvane_revives_even_if_one_blow_takes_him_from_full_hp_to_none() {
    let content = content_with(&["units.ash_poacher.stats.attack=1000000"]);
    let log = log(&content, &setup(&content, &[("ash_poacher", 3, 4)], &[("lich", 3, 3)]));
    assert_eq!(count(&log, |event| matches!(event, Event::PhaseBegan { .. })), 2);
    assert_eq!(count(&log, |event| matches!(event, Event::Summoned { .. })), 3);
    assert_eq!(count(&log, |event| matches!(event, Event::Revived { who: Slot(1), .. })), 1);
}

#[test]
fn a_stat_that_is_given_as_0_or_100_percent_is_not_taken_for_absent() {
    let given =
        "{ hp: 500, attack_speed: 1, mana: 50, crit_chance: 0%, mana_on_attack: 0, crit_damage: 100% }";
    let content = content_with(&[
        &format!("units.ash_poacher.stats={given}"),
        &format!("creatures.wolf.stats={given}"),
    ]);
    for stats in [&content.units[id("ash_poacher")].stats, &content.creatures[id("wolf")].stats] {
        let read =
            [Stat::CritChance, Stat::ManaOnAttack, Stat::CritDamage, Stat::Magic].map(|stat| stats[stat]);
        assert_eq!(read, [0, 0, 1, 100].map(Fixed::whole));
    }
}

#[test]
fn a_slow_attack_speed_is_as_slow_as_it_says() {
    let content = content_with(&[
        "units.ash_poacher.stats={ hp: 99999, attack: 1, attack_speed: 0.1, mana: 9999, range: 4 }",
    ]);
    let log = log(&content, &setup(&content, &[("ash_poacher", 3, 4)], &[("bulwark", 3, 3)]));
    let attacks = log.iter().filter(|(_, event)| matches!(event, Event::Attacked { source: Slot(0), .. }));
    assert_eq!(Vec::from_iter(attacks.map(|(tick, _)| *tick)), [1, 101, 201, 301, 401]);
}

#[test]
fn monsters_fight_on_the_cells_and_with_the_hp_that_the_preview_shows() {
    let mut test = TestRun::new();
    for _ in 0..25 {
        let shown = test.json()["enemies"].clone();
        test.state.run.hp = 100;
        test.state.run.offer.clear();
        test.send(Command::Fight {}).unwrap();
        let setup = &test.state.run.last.as_ref().unwrap().setup;
        let fought =
            Vec::from_iter(Recruiter::new(test.content, setup).entrants().map(|it| (it.cell, it.max_hp())));
        let shown = shown.as_array().unwrap().iter().map(|enemy| {
            (serde_json::from_value(enemy["cell"].clone()).unwrap(), enemy["hp"].as_i64().unwrap())
        });
        assert_eq!(fought, Vec::from_iter(shown));
    }
}
