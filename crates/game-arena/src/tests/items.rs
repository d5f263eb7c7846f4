//! Items, and the figures that units get from stars, items and synergies.

use reliquary_effects::{Fixed, Stat};
use reliquary_items::Forge;

use super::{BUILT_IN, TestRun, id};
use crate::{
    rules::fight::Recruiter,
    rules::{Command, Held},
};

#[test]
fn a_fourth_item_that_completes_a_recipe_combines() {
    let mut test = TestRun::new();
    let unit = test.bench("cinder_squire", 1);
    for item in ["blade", "rod", "vest"] {
        test.equip(unit, item).unwrap();
    }
    assert!(test.equip(unit, "wellspring").unwrap_err().contains("holds 3 items"));
    test.equip(unit, "blade").unwrap();
    assert_eq!(test.unit(unit).items.items(), ["rod", "vest", "headsman"]);
}

#[test]
fn a_catalyst_combines_whether_it_is_equipped_before_or_after_its_base() {
    for order in [["headsman", "skirmishers_sabre"], ["skirmishers_sabre", "headsman"]] {
        let mut test = TestRun::new();
        let unit = test.bench("cinder_squire", 1);
        for item in order {
            test.equip(unit, item).unwrap();
        }
        assert_eq!(test.unit(unit).items.items(), ["grim_sabre"]);
    }
}

#[test]
fn an_item_combines_with_itself_only_if_there_are_two() {
    let mut test = TestRun::new();
    let pair = Command::Combine { item: id("blade"), with: id("blade") };
    test.state.run.inventory.add(id("blade"), 1);
    assert_eq!(test.send(pair.clone()).unwrap_err(), "That takes two of Blade, and you have one.");
    test.state.run.inventory.add(id("blade"), 1);
    test.send(pair).unwrap();
    assert_eq!(test.json()["inventory"].to_string(), r#"[{"item":"headsman","tier":1}]"#);
}

#[test]
fn a_merge_keeps_every_item() {
    let mut test = TestRun::new();
    let [kept, other] = [(); 2].map(|()| test.bench("cinder_squire", 1));
    for (unit, item) in [(kept, "blade"), (kept, "rod"), (other, "vest"), (other, "wellspring")] {
        test.equip(unit, item).unwrap();
    }
    test.buy("cinder_squire").unwrap();
    assert_eq!(test.unit(kept).items.items(), ["blade", "rod", "vest"]);
    assert_eq!(test.state.run.inventory.count(id("wellspring")), 1);
}

#[test]
fn each_tier_2_item_follows_from_its_base_and_catalyst() {
    let content = &*BUILT_IN;
    let first: Vec<_> = content.items.iter().filter(|(_, item)| item.tier == 1).collect();
    for (index, &(base_id, base)) in first.iter().enumerate() {
        for offset in [1, 3, 7, 11, 15] {
            let (catalyst_id, catalyst) = first[(index + offset) % 20];
            let made = &content.items[content.recipes.combine(base_id, catalyst_id).unwrap()];
            assert_eq!(made.effects, [base.effects[0], catalyst.effects[0]]);
            for stat in [Stat::Hp, Stat::Armour, Stat::Magic, Stat::CritChance] {
                let [made, base, catalyst] =
                    [made, base, catalyst].map(|item| item.stats.add.get(stat).unwrap_or_default());
                assert_eq!(made, base * Fixed::percent(125) + catalyst * Fixed::percent(75));
            }
        }
    }
}

#[test]
fn stars_scale_hp_and_attack_by_1_75_and_2_8() {
    let base = &BUILT_IN.units[id("cinder_squire")].stats;
    for (star, percent) in [(1, 100), (2, 175), (3, 280)] {
        let mut test = TestRun::new();
        test.field("cinder_squire", star, 0, 4);
        let setup = test.view().setup();
        let stats = Recruiter::new(&BUILT_IN, &setup).unit(&setup.units[0]).stats();
        assert_eq!(
            [stats[Stat::Hp], stats[Stat::Attack]],
            [Stat::Hp, Stat::Attack].map(|stat| base[stat] * Fixed::percent(percent))
        );
    }
}

#[test]
fn field_power_follows_its_formula() {
    let content = super::content_with(&[
        "units.cinder_squire.stats={ hp: 1000, attack: 40, spell_power: 50, armour: 10, magic_resist: 20, attack_speed: 1, mana: 50 }",
        "basics.bow.stats.boost.attack_speed=10%",
    ]);
    let mut test = TestRun::of(&content);
    let unit = test.field("cinder_squire", 2, 0, 4);
    test.equip(unit, "bow").unwrap();
    // (0.16 × 1750 + 4 × 70 + 3 × 50 + 1.6 × 10 + 1.4 × 20 + 2 × 10 + 35 + 140) × 1.10
    assert_eq!(test.json()["field_power"], 1043);
}

#[test]
fn copies_and_the_bench_do_not_count_toward_synergies() {
    let mut test = TestRun::new();
    test.field("cinder_squire", 1, 0, 4);
    test.field("cinder_squire", 2, 1, 4);
    test.bench("ash_poacher", 1);
    assert!(test.view().synergies().iter().all(|count| (count.units, count.tier) == (1, 0)));
}

#[test]
fn kinship_raises_the_largest_origin_and_no_class() {
    let mut test = TestRun::new();
    // Two of Ember, and one of Frost.
    for (unit, x) in ["cinder_squire", "ash_poacher", "rime_warden"].into_iter().zip(0..) {
        test.field(unit, 1, x, 4);
    }
    let plain = test.view().synergies();
    let (relic, _) = BUILT_IN.relics.iter().find(|(_, relic)| relic.perks.kinship == 1).unwrap();
    test.state.run.relics.push(Held { relic, might: Fixed::ONE });
    let raised = test.view().synergies().into_iter().filter(|count| !plain.contains(count));
    let raised = Vec::from_iter(raised.map(|count| (BUILT_IN.synergy_at(count.synergy).0, count.units)));
    assert_eq!(raised, [(id("ember"), 3)]);
}
