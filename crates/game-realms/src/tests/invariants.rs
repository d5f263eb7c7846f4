//! A run that keeps to the rules has no violations, and each way of breaking one is named.

use reliquary_economy::Gold;
use reliquary_game_api::Study;

use super::{SHIPPED, TestRun, id};
use crate::{
    Realms,
    content::GearSlot,
    rules::{Command, Journey},
};

#[test]
fn each_broken_state_is_named() {
    let mut run = TestRun::begin(&SHIPPED, 1, "rogue");
    run.play(Command::Buy { item: id("mana_tonic") });
    run.play(Command::Sell { item: id("fire_flask") });
    // 55 to start with, 20 for the tonic, and 60% of the flask's 35.
    assert_eq!(run.journey().ledger.gold, Gold(55 - 20 + 21));
    assert_eq!(Realms::violations(&SHIPPED, &run.state), [""; 0]);

    type Damage = fn(&mut Journey);
    let cases: [(Damage, &str); 12] = [
        (|it| it.hero.gold += Gold(1), "gold was created or lost"),
        (|it| it.hero.gold = it.hero.gold - Gold(1), "gold was created or lost"),
        (|it| it.hero.bag.add(id("boot_knife"), 1), "an item was created or lost"),
        (|it| it.hero.gear.clear(), "an item was created or lost"),
        (
            |it| it.hero.gear = [(GearSlot::Trinket, id("boot_knife"))].into(),
            "an item is worn in the wrong slot",
        ),
        (|it| it.hero.hp += 1, "HP is out of bounds"),
        (|it| it.hero.mana = -1, "mana is out of bounds"),
        (|it| it.untrained = 1, "there are points for levels that were never gained"),
        (|it| it.hero.equipped.retain(|known| *known != "stab"), "no free move is equipped"),
        (|it| it.hero.known.extend([(id("bite"), 1)]), "a move was learnt without a win"),
        (|it| it.realm.trail.push(0), "a floor was skipped or counted twice"),
        (|it| it.totals.wins = 1, "the wins do not match the fights"),
    ];
    for (damage, fault) in cases {
        let mut broken = run.clone();
        damage(broken.journey());
        assert_eq!(Realms::violations(&SHIPPED, &broken.state), [fault]);
    }
}
