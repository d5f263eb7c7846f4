//! The shape of realms.

use proptest::{prelude::*, test_runner::RngSeed};
use reliquary_rng::Stream;
use reliquary_rounds::FixedList;

use super::{SHIPPED, id, load};
use crate::{content::Content, rules::Realm};

fn realm(content: &Content, number: u32, seed: u64) -> Realm {
    let boss = [id("hollow_king")];
    Realm::generate(
        content,
        number,
        &content.rules.map.encounters,
        &FixedList(&boss),
        &mut Stream::new(seed, "map"),
    )
}

fn paths(realm: &Realm) -> Vec<(usize, usize)> {
    realm
        .rooms
        .iter()
        .enumerate()
        .flat_map(|(from, room)| room.exits.iter().map(move |&to| (from, to)))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn paths_never_cross_and_every_room_is_reached_and_leads_to_the_boss(
        first_seed: u32, branching in 0..=100, floors in 2..=12, fewest in 1..=3, more in 0..=3,
    ) {
        let content = load(&[
            &format!("rules.map.branching={branching}%"),
            &format!("rules.map.floors={floors}"),
            &format!("rules.map.rooms=[{fewest}, {}]", fewest + more),
        ]).unwrap();
        for (content, seed) in (0..100).flat_map(|offset| [&content, &**SHIPPED].map(|it| (it, u64::from(first_seed) + offset))) {
            let realm = realm(content, 1, seed);
            let paths = paths(&realm);
            // Rooms are numbered along each floor, so two paths cross if their ends are in opposite orders.
            prop_assert!(!paths.iter().any(|a| paths.iter().any(|b| a.0 < b.0 && a.1 > b.1)));
            prop_assert!(paths.iter().all(|&(from, to)| realm.rooms[to].floor == realm.rooms[from].floor + 1));
            for (number, room) in realm.rooms.iter().enumerate() {
                prop_assert!(room.floor == 1 || paths.iter().any(|path| path.1 == number));
                prop_assert_eq!(room.exits.is_empty(), number == realm.boss_room());
            }
        }
    }
}

#[test]
fn a_realm_has_six_floors_of_up_to_four_rooms_and_seven_in_ten_hold_monsters() {
    let (mut rooms, mut monsters) = (0, 0);
    for seed in 0..300 {
        let realm = realm(&SHIPPED, 2, seed);
        let widths =
            [1, 2, 3, 4, 5, 6].map(|floor| realm.rooms.iter().filter(|room| room.floor == floor).count());
        assert!(widths.iter().all(|width| (1..=4).contains(width)) && widths[5] == 1);
        for room in &realm.rooms {
            assert!(room.foe.is_none_or(|foe| foe.level == 6 + u32::from(room.floor)));
            assert_eq!(room.foe.is_some_and(|foe| SHIPPED.monsters[foe.monster].is_boss), room.floor == 6);
            rooms += usize::from(room.floor < 6);
            monsters += usize::from(room.floor < 6 && room.foe.is_some());
        }
    }
    assert!((68..=72).contains(&(monsters * 100 / rooms)), "{monsters} of {rooms}");
}

#[test]
fn the_branching_chance_sets_how_many_paths_there_are() {
    let count = |branching| paths(&realm(&load(&["rules.map.rooms=[4, 4]", branching]).unwrap(), 1, 1)).len();
    // Four joins between floors of four, with 4 to 7 paths each, and 4 paths to the boss.
    assert_eq!(["rules.map.branching=0%", "rules.map.branching=100%"].map(count), [4 * 4 + 4, 4 * 7 + 4]);
}

#[test]
fn a_realm_holds_the_monsters_of_whatever_source_it_is_given() {
    let (troll, witch) = ([id("troll")], [id("witch")]);
    let realm =
        Realm::generate(&SHIPPED, 1, &FixedList(&troll), &FixedList(&witch), &mut Stream::new(1, "map"));
    let mut monsters = Vec::from_iter(realm.rooms.iter().filter_map(|room| Some(room.foe?.monster)));
    monsters.dedup();
    assert_eq!(monsters, [id("troll"), id("witch")]);
}
