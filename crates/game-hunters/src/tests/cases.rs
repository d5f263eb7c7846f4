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
    let mut run = TestRun::fighting("mage", &[ASSASSINS.as_slice(), &["skills.taunt.stamina=999"]].concat());
    run.until_window();
    assert_eq!(run.bout().window.unwrap().who, HERO);
    run.until(|run| !run.fight().is_alive(HERO));
    assert!(run.bout().window.is_none_or(|window| window.who != HERO));
    assert_eq!(run.refusal(json!({"do": "act", "hunter": "hero", "skill": "spark"})), "Wren has fallen.");
    run.until_window();
    let window = run.bout().window.unwrap();
    assert_eq!((window.who, window.open_for), (run.slot("oda"), 0));
    run.send(json!({"do": "act", "hunter": "oda", "skill": "shield_bash"}));
}

#[test]
fn when_the_chosen_target_dies_first_nothing_is_spent_and_the_player_chooses_again() {
    let mut run = TestRun::fighting("mage", &[RATS, "monsters.cellar_rat.stats={hp: 80, speed: 1}"]);
    run.until_window();
    let enemies: Vec<_> = run.fight().enemies().collect();
    run.until(|run| run.fight().enemies().count() < enemies.len());
    let dead = *enemies.iter().find(|&&enemy| !run.fight().is_alive(enemy)).unwrap();
    let before = json!(run.state);
    let refusal = run.refusal(json!({"do": "act", "hunter": "hero", "skill": "fireball", "target": dead}));
    assert!(refusal.ends_with("has fallen. Nothing was spent: choose again."), "{refusal}");
    assert_eq!(json!(run.state), before);
    assert_eq!(run.bout().marked_enemy, run.fight().enemies().next());
    run.send(json!({"do": "act", "hunter": "hero", "skill": "fireball"}));
}

/// Checks that after the hero is revived, everybody goes on acting.
fn everybody_acts_again(run: &mut TestRun) {
    assert_eq!(run.heard("revived").len(), 1);
    run.events.clear();
    (0..50).for_each(|_| run.step());
    let acted: Vec<_> = run.heard("cast").iter().map(|event| event["source"].clone()).collect();
    assert!((0..4).all(|hunter| acted.contains(&json!(hunter))), "{acted:?}");
}

#[test]
fn an_ally_revived_by_an_item_acts_and_every_bar_keeps_filling() {
    let mut run = TestRun::fighting("mage", &ASSASSINS);
    run.until(|run| !run.fight().is_alive(HERO));
    run.until_window();
    run.send(json!({"do": "use", "hunter": "oda", "item": "waking_salts"}));
    assert_eq!(run.state.town.inventory.count(id("waking_salts")), 0);
    everybody_acts_again(&mut run);
}

#[test]
fn an_ally_revived_by_a_skill_acts_and_every_bar_keeps_filling() {
    let mut run =
        TestRun::new("mage", 1, &[ASSASSINS.as_slice(), &["skills.rise_and_shine.mana=0"]].concat());
    run.set_trust("pell", 75);
    run.enter("tallow_cellars", "normal");
    while run.heard("revived").is_empty() {
        run.step();
    }
    assert_eq!(run.heard("revived")[0]["cause"], "skill.rise_and_shine");
    everybody_acts_again(&mut run);
}

#[test]
fn a_third_extraction_on_one_corpse_is_refused_with_the_reason() {
    let mut run =
        TestRun::fighting("necromancer", &[RATS, "rules.shadows.chance=0", "rules.shadows.mark_bonus=0"]);
    run.finish_wave();
    let corpse = run.bout().beasts().find(|(_, beast)| beast.attempts == 0).unwrap().0;
    let extract = json!({"do": "act", "hunter": "hero", "skill": "shadow_extraction", "target": corpse});
    run.send(extract.clone());
    run.send(extract.clone());
    assert!(run.refusal(extract).ends_with("has had its 2 attempts, and its shadow is gone."));
}

#[test]
fn fighting_beside_a_member_who_starts_below_25_trust_opens_their_first_quest() {
    for (member, _) in built_in().members.iter() {
        let mut run = TestRun::new("warrior", 1, &[]);
        run.set_level(20);
        run.state.town.ranks = 3;
        run.state.town.companions = vec![member];
        let accept = json!({"do": "accept", "quest": run.state.town.next_quest(&run.content, member)});
        while run.state.town.trust(member) < 25 {
            assert!(run.refusal(accept.clone()).starts_with("That needs 25 trust"));
            run.clear("tallow_cellars", "normal");
        }
        assert!((1..=5).contains(&run.state.town.attempts()));
        run.send(accept);
    }
}

#[test]
fn a_name_in_any_script_or_with_markup_is_shown_as_typed() {
    for name in ["<b>Ash</b>", "李小龍", "مريم", "Zoë \"Z\" O'Hara", "👩‍🚒"] {
        let content = built_in();
        let mut run = TestRun { state: Hunters::start(&content, 1), content, events: Vec::new() };
        run.send(json!({"do": "create", "name": name, "class": "mage"}));
        for _ in ["the hub", "the fight"] {
            let mut is_shown = false;
            Hunters::scene(&run.state.view(&run.content))
                .walk(&mut |widget| is_shown |= widget.label == name);
            assert!(is_shown, "{name}");
            if run.state.expedition.is_none() {
                run.enter("tallow_cellars", "normal");
            }
        }
    }
}

#[test]
fn a_name_that_will_not_do_is_refused_with_the_reason() {
    let content = built_in();
    let mut run = TestRun { state: Hunters::start(&content, 1), content, events: Vec::new() };
    let mut refusal = |name: &str| run.refusal(json!({"do": "create", "name": name, "class": "mage"}));
    assert_eq!(refusal("  "), "A hunter needs a name.");
    assert_eq!(refusal(&"龍".repeat(25)), "A name can have at most 24 characters.");
    assert_eq!(refusal("a\nb"), "A name cannot have control characters.");
}
