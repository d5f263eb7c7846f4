//! The cases that games of this kind get wrong.

use reliquary_game_api::Present;

use super::*;

/// Rats kill whomever they bite, and always bite the hero first if it is a mage.
const ASSASSINS: [&str; 5] = [
    RATS,
    "monsters.cellar_rat.stats={hp: 100000, attack: 5000, speed: 20}",
    "moves.bite.action.target=weakest_enemy",
    "gates.tallow_cellars.waves=[1]",
    "classes.mage.attributes={endurance: 0, speed: 10}",
];

#[test]
fn when_the_choosing_hunter_dies_the_menu_closes_and_the_next_gets_a_fresh_one() {
    let mut table = Table::fighting("mage", &[ASSASSINS.as_slice(), &["skills.taunt.stamina=999"]].concat());
    table.until_window();
    assert_eq!(table.bout().window.unwrap().who, HERO);
    table.until(|table| !table.scan().is_alive(HERO));
    assert!(table.bout().window.is_none_or(|window| window.who != HERO));
    assert_eq!(table.refusal(json!({"do": "act", "hunter": "hero", "skill": "spark"})), "Wren has fallen.");
    table.until_window();
    let window = table.bout().window.unwrap();
    assert_eq!((window.who, window.open_for), (table.slot("oda"), 0));
    table.send(json!({"do": "act", "hunter": "oda", "skill": "shield_bash"}));
}

#[test]
fn when_the_chosen_target_dies_first_nothing_is_spent_and_the_player_chooses_again() {
    let mut table = Table::fighting("mage", &[RATS, "monsters.cellar_rat.stats={hp: 80, speed: 1}"]);
    table.until_window();
    let enemies: Vec<_> = table.scan().enemies().collect();
    table.until(|table| table.scan().enemies().count() < enemies.len());
    let dead = *enemies.iter().find(|&&enemy| !table.scan().is_alive(enemy)).unwrap();
    let before = json!(table.run);
    let refusal = table.refusal(json!({"do": "act", "hunter": "hero", "skill": "fireball", "target": dead}));
    assert!(refusal.ends_with("has fallen. Nothing was spent: choose again."), "{refusal}");
    assert_eq!(json!(table.run), before);
    assert_eq!(table.bout().marked_enemy, table.scan().enemies().next());
    table.send(json!({"do": "act", "hunter": "hero", "skill": "fireball"}));
}

/// Checks that after the hero is revived, everybody goes on acting.
fn everybody_acts_again(table: &mut Table) {
    assert_eq!(table.heard("revived").len(), 1);
    table.events.clear();
    (0..50).for_each(|_| table.step());
    let acted: Vec<_> = table.heard("cast").iter().map(|event| event["source"].clone()).collect();
    assert!((0..4).all(|hunter| acted.contains(&json!(hunter))), "{acted:?}");
}

#[test]
fn an_ally_revived_by_an_item_acts_and_every_bar_keeps_filling() {
    let mut table = Table::fighting("mage", &ASSASSINS);
    table.until(|table| !table.scan().is_alive(HERO));
    table.until_window();
    table.send(json!({"do": "use", "hunter": "oda", "item": "waking_salts"}));
    assert_eq!(table.run.town.inventory.count(id("waking_salts")), 0);
    everybody_acts_again(&mut table);
}

#[test]
fn an_ally_revived_by_a_skill_acts_and_every_bar_keeps_filling() {
    let mut table =
        Table::new("mage", 1, &[ASSASSINS.as_slice(), &["skills.rise_and_shine.mana=0"]].concat());
    table.set_trust("pell", 75);
    table.enter("tallow_cellars", "normal");
    while table.heard("revived").is_empty() {
        table.step();
    }
    assert_eq!(table.heard("revived")[0]["cause"], "skill.rise_and_shine");
    everybody_acts_again(&mut table);
}

#[test]
fn a_third_extraction_on_one_corpse_is_refused_with_the_reason() {
    let mut table =
        Table::fighting("necromancer", &[RATS, "rules.shadows.chance=0", "rules.shadows.mark_bonus=0"]);
    table.finish_wave();
    let corpse = table.bout().beasts().find(|(_, beast)| beast.attempts == 0).unwrap().0;
    let extract = json!({"do": "act", "hunter": "hero", "skill": "shadow_extraction", "target": corpse});
    table.send(extract.clone());
    table.send(extract.clone());
    assert!(table.refusal(extract).ends_with("has had its 2 attempts, and its shadow is gone."));
}

#[test]
fn fighting_beside_a_member_who_starts_below_25_trust_opens_their_first_quest() {
    for (member, _) in built_in().members.iter() {
        let mut table = Table::new("warrior", 1, &[]);
        table.set_level(20);
        (table.run.town.ranks, table.run.town.companions) = (3, vec![member]);
        let accept = json!({"do": "accept", "quest": table.run.town.next_quest(&table.content, member)});
        while table.run.town.trust(member) < 25 {
            assert!(table.refusal(accept.clone()).starts_with("That needs 25 trust"));
            table.clear("tallow_cellars", "normal");
        }
        assert!((1..=5).contains(&table.run.town.attempts()));
        table.send(accept);
    }
}

#[test]
fn a_name_in_any_script_or_with_markup_is_shown_as_typed() {
    for name in ["<b>Ash</b>", "李小龍", "مريم", "Zoë \"Z\" O'Hara", "👩‍🚒"] {
        let content = built_in();
        let mut table = Table { run: Hunters::start(&content, 1), content, events: Vec::new() };
        table.send(json!({"do": "create", "name": name, "class": "mage"}));
        for _ in ["the hub", "the fight"] {
            let mut is_shown = false;
            Hunters::scene(&table.run.view(&table.content))
                .walk(&mut |widget| is_shown |= widget.label == name);
            assert!(is_shown, "{name}");
            if table.run.delve.is_none() {
                table.enter("tallow_cellars", "normal");
            }
        }
    }
}

#[test]
fn a_name_that_will_not_do_is_refused_with_the_reason() {
    let content = built_in();
    let mut table = Table { run: Hunters::start(&content, 1), content, events: Vec::new() };
    let mut refusal = |name: &str| table.refusal(json!({"do": "create", "name": name, "class": "mage"}));
    assert_eq!(refusal("  "), "A hunter needs a name.");
    assert_eq!(refusal(&"龍".repeat(25)), "A name can have at most 24 characters.");
    assert_eq!(refusal("a\nb"), "A name cannot have control characters.");
}
