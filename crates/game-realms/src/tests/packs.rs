//! What loading and the audits say of good and bad packs.

use reliquary_game_api::{Game, Study};

use super::{SHIPPED, id, load};
use crate::Realms;

#[test]
fn the_shipped_pack_has_no_warnings_and_passes_every_audit() {
    assert!(Realms::pack().read(Realms::load).unwrap().warnings.is_empty());
    for audit in Realms::audits(&SHIPPED) {
        assert_eq!(audit.failures, [""; 0], "{}", audit.claim);
    }
}

#[test]
fn each_audit_fails_on_a_pack_that_breaks_it() {
    let broken = load(&[
        "environments.storm_peaks=null",
        "monsters.troll.moves=[slam, crush, wind_up]",
        "moves.firebolt.cost={}",
        "moves.bite.tags=[heal]",
        "events.well.choices.0.stats={}",
        "equipment.wolf_tooth.grants={add: {attack: 3, speed: 5}}",
        "statuses.thorny.grants={flags: [rooted]}",
        "tempers.cunning.moods=[{hp: 100%, damage: 1, heal: 1, buff: 1, debuff: 1}]",
        "rules.fight.impatience={add: {speed: 5}}",
        "bosses.hollow_king.phases.0.grants={add: {range: 1}}",
    ]);
    let failures = Realms::audits(&broken.unwrap()).into_iter().map(|audit| audit.failures.join("\n"));
    let expected: [&[&str]; 5] = [
        &["there are 11 environments"],
        &["troll has 3 moves"],
        &["firebolt is magic, but costs no mana", "bite is tagged [Heal]"],
        &["well: \"Drink\" changes nothing"],
        &[
            "item.wolf_tooth: clause 2",
            "status.thorny: clause 1",
            "the temper Cunning changes no fight",
            "impatience: clause 1",
            "phase.hollow_king.1: clause 1",
        ],
    ];
    for (failures, expected) in failures.zip(expected) {
        assert!(expected.iter().all(|fault| failures.contains(fault)), "{failures}");
    }
}

#[test]
fn an_environment_that_does_nothing_for_one_of_those_that_it_names_is_found() {
    // The goblin's only move is physical, and the witch's are spells.
    let content = load(&[
        "monsters.goblin_warrior.moves=[rusty_blade]",
        "environments.frozen_pass.effects=[{who: [witch, goblin_warrior], gain: [{apply: {status: attuned, size: 50%}}]}]",
    ]);
    let audit = Realms::audits(&content.unwrap()).pop().unwrap();
    let failures =
        Vec::from_iter(audit.failures.iter().filter(|it| it.starts_with("environment.frozen_pass.1")));
    assert!(matches!(failures[..], [only] if only.ends_with("(for goblin_warrior)")), "{failures:?}");
}

#[test]
fn the_audits_exercise_every_id_of_every_catalog() {
    let exercised = Vec::from_iter(Realms::audits(&SHIPPED).into_iter().flat_map(|audit| audit.exercised));
    for (stem, ids) in &Realms::pack().read(Realms::load).unwrap().catalogs {
        for id in ids {
            assert!(exercised.contains(&id.to_string()), "{stem}.{id}");
        }
    }
}

#[test]
fn nonsense_is_refused_with_its_cause() {
    for (change, cause) in [
        ("classes.knight.moves=[slsh]", "slash"),
        ("classes.knight.moves=[shield_up]", "must be free"),
        ("classes.knight.moves=[slash, slash]", "twice"),
        ("monsters.witch.stats.hp=0", "1 or more"),
        ("monsters.witch.temper=sly", "temper"),
        ("bosses.hollow_king.loot=[]", "equipment to wear"),
        ("rules.map.floors=1", "from 2 to 12"),
        ("rules.map.rooms=[3, 2]", "from 3 to 6"),
        ("rules.map.encounters=[{monster: troll, until: 3}]", "floor 4"),
        ("rules.map.encounters=[{monster: hollow_king}]", "monster"),
        ("rules.rewards.gold=[9, 1]", "least comes first"),
        ("rules.levels.point={hp: 1}", "needs hp, attack"),
        ("tempers.fierce.moods=[]", "100%"),
        ("events.well.choices=[]", "1 to 9"),
        ("events.well.choices.1.label=Drink", "another choice has this label"),
        ("consumables.healing_draught.price=0", "1 or more"),
        ("rules.shop.resale.at_least=21", "would pay more"),
        ("moves.curse.action.effects.0.apply.for=2s", "in turns"),
        ("moves.curse.action.effects=[{summon: {creature: troll}}]", "summoned"),
    ] {
        let report = load(&[change]).map(drop).expect_err(change).render(false);
        assert!(
            report.split_whitespace().collect::<Vec<_>>().join(" ").contains(cause),
            "{change}: {report}"
        );
    }
}

#[test]
fn the_given_moves_read_as_given() {
    let mut page = String::new();
    let kits = ["witch", "giant_spider", "dragon", "goblin_warrior", "goblin_mage"]
        .map(|name| &SHIPPED.monsters[id(name)].moves);
    for &name in SHIPPED.classes[id("knight")].moves.iter().chain(kits.into_iter().flatten()) {
        let spec = &SHIPPED.moves[name];
        let does = SHIPPED.describer(Some(1)).action(&spec.action);
        page += &format!("{} ({} mana, {} HP): {does}\n", spec.name, spec.cost.mana, spec.cost.hp);
    }
    insta::assert_snapshot!("given_moves", page);
}
