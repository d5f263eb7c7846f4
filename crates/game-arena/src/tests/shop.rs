//! The shop, the bench and the board.

use proptest::prelude::*;
use reliquary_game_api::{Game, Pace, Sight, Sink, find_bot, play};
use reliquary_pool::Stock;
use reliquary_rng::Stream;

use super::{BUILT_IN, Trial, id};
use crate::{
    Arena,
    run::{Cell, Command, Note, Place, Posting},
};

const NINE_OTHERS: [&str; 9] = [
    "ash_poacher",
    "rime_warden",
    "sleet_adept",
    "briar_knight",
    "moss_acolyte",
    "spark_runner",
    "rivet_guard",
    "dawn_novice",
    "alley_knife",
];

#[test]
fn a_run_starts_with_100_hp_level_3_and_8_gold() {
    let view = serde_json::to_value(Arena::view(&BUILT_IN, &Arena::start(&BUILT_IN, 1))).unwrap();
    assert_eq!(
        ["round", "hp", "level", "gold", "xp"].map(|key| view[key].as_u64().unwrap()),
        [1, 100, 3, 8, 0]
    );
    assert_eq!(view["shop"].as_array().unwrap().len(), 5);
}

#[test]
fn one_more_copy_makes_a_three_star_at_once() {
    let mut trial = Trial::new();
    let fielded = trial.field("cinder_squire", 2, 3, 4);
    for star in [2, 1, 1] {
        trial.bench("cinder_squire", star);
    }
    trial.buy("cinder_squire").unwrap();
    let owned: Vec<_> = trial.run.table.units.iter().map(|(id, unit)| (id, unit.star, unit.cell())).collect();
    assert_eq!(owned, [(fielded, 3, Some(Cell { x: 3, y: 4 }))]);
}

#[test]
fn a_full_bench_allows_only_a_purchase_that_merges() {
    let mut trial = Trial::new();
    trial.field("ash_poacher", 1, 3, 7);
    for unit in NINE_OTHERS {
        trial.bench(unit, 1);
    }
    assert_eq!(trial.buy("rime_warden").unwrap_err(), "Your bench is full.");
    assert!(
        trial.buy("ash_poacher").unwrap().iter().any(|note| matches!(note, Note::Merged { star: 2, .. }))
    );
    assert_eq!(trial.run.table.units.iter().count(), 9);
}

#[test]
fn with_a_full_bench_and_board_a_bench_unit_swaps_with_a_board_unit() {
    let mut trial = Trial::new();
    let fielded = [0, 1, 2].map(|x| trial.field("kiln_tinker", x + 1, x, 4));
    let benched = NINE_OTHERS.map(|unit| trial.bench(unit, 1));
    assert!(trial.send(Command::Place { id: benched[4], x: 7, y: 7 }).unwrap_err().contains("can field 3"));
    trial.send(Command::Place { id: benched[4], x: 1, y: 4 }).unwrap();
    assert_eq!(trial.unit(benched[4]).place, Place::Board(Cell { x: 1, y: 4 }));
    assert_eq!(trial.unit(fielded[1]).place, Place::Bench(4));
}

#[test]
fn selling_pays_70_percent_and_returns_copies_and_items() {
    for (unit, star, gold, copies) in
        [("cinder_squire", 1, 1, 1), ("cinder_squire", 2, 2, 3), ("night_regent", 3, 31, 9)]
    {
        let mut trial = Trial::new();
        let sold = trial.bench(unit, star);
        trial.equip(sold, "blade").unwrap();
        let left = |trial: &Trial| trial.json()["pool"][unit].as_u64().unwrap();
        let before = left(&trial);
        trial.send(Command::Sell { id: sold }).unwrap();
        assert_eq!((trial.run.table.gold, left(&trial)), (100 + gold, before + copies));
        assert_eq!(trial.run.table.inventory.count(id("blade")), 1);
    }
}

#[test]
fn xp_costs_4_for_4_carries_over_and_stops_at_level_10() {
    let mut trial = Trial::new();
    trial.run.table.gold = 1000;
    (0..2).for_each(|_| drop(trial.send(Command::BuyXp {})));
    assert_eq!((trial.run.table.experience.level, trial.run.table.experience.xp), (4, 2));
    while trial.send(Command::BuyXp {}).is_ok() {}
    // 6 + 10 + 20 + 36 + 56 + 80 + 100 XP from level 3.
    assert_eq!((trial.run.table.experience.level, trial.run.table.gold), (10, 1000 - 308));
    assert_eq!(trial.send(Command::BuyXp {}).unwrap_err(), "You are at the top level.");
}

#[test]
fn a_locked_shop_outlasts_one_fight() {
    let mut trial = Trial::new();
    let cards = trial.run.table.shop.clone();
    trial.send(Command::Lock { locked: true }).unwrap();
    trial.fight();
    assert_eq!(trial.run.table.shop, cards);
    trial.fight();
    assert_ne!(trial.run.table.shop, cards);
}

#[test]
fn turrets_come_with_engineers_can_be_moved_and_take_no_place_in_the_team() {
    let mut trial = Trial::new();
    let units = ["cog_apprentice", "kiln_tinker", "ash_poacher"].map(|unit| trial.bench(unit, 1));
    for (id, x) in units.into_iter().zip(0..) {
        trial.send(Command::Place { id, x, y: 4 }).unwrap();
    }
    trial.send(Command::MoveTurret { turret: 0, x: 6, y: 6 }).unwrap();
    assert_eq!(trial.run.table.turrets, [Cell { x: 6, y: 6 }]);
    assert_eq!(trial.json()["units"].as_array().unwrap().len(), 3);
    trial.send(Command::Bench { id: units[0], slot: 0 }).unwrap();
    assert_eq!(trial.run.table.turrets, []);
}

#[test]
fn a_layout_is_refused_whole() {
    let mut trial = Trial::new();
    let [one, other] = ["ash_poacher", "rime_warden"].map(|unit| trial.bench(unit, 1));
    let mut arrange = |units: &[(u32, u8, u8)]| {
        let units = units.iter().map(|&(id, x, y)| Posting { id, x, y }).collect();
        trial.send(Command::Arrange { units, turrets: Vec::new() }).is_ok()
    };
    assert!(!arrange(&[(one, 0, 4), (other, 0, 4)]) && !arrange(&[(one, 0, 4), (one, 1, 4)]));
    assert!(!arrange(&[(one, 0, 3)]) && !arrange(&[(one, 255, 255)]) && !arrange(&[(99, 0, 4)]));
    assert!(arrange(&[(one, 0, 4), (other, 7, 7)]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_copy_or_item_is_made_or_lost(seed: u64, bot in prop::sample::select(&["random", "casual"][..])) {
        let content = &*BUILT_IN;
        let (mut run, mut dice) = (Arena::start(content, seed), Stream::new(seed, "bot"));
        let mut bot = find_bot::<Arena>(content, bot).unwrap();
        for _ in 0..400 {
            if run.table.pace != Pace::Waiting {
                break;
            }
            let step = bot.decide(&Sight::new(content, &run), &mut dice);
            play::<Arena>(content, &mut run, &step, &mut Sink::off()).unwrap();
            let table = &run.table;
            for (kind, left) in table.pool.left() {
                let on_show = table.shop.iter().filter(|card| **card == Some(kind)).count() as u32;
                let owned: u32 = table.units.iter().filter(|(_, it)| it.unit == kind).map(|(_, it)| it.copies()).sum();
                prop_assert_eq!(left + on_show + owned, [29, 22, 18, 12, 10][content.units[kind].cost as usize - 1]);
            }
            let worn = table.units.iter().flat_map(|(_, unit)| unit.items.items().iter().map(|&item| (item, 1)));
            let basics: u32 = table.inventory.iter().chain(worn).map(|(item, count)| count << content.items[item].tier).sum();
            prop_assert_eq!(basics, table.pity.total());
            prop_assert!(table.fielded().count() <= table.experience.level as usize);
        }
    }
}
