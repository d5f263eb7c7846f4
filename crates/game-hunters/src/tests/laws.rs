//! The built-in content does what its tooltips say, and nothing is spent on nothing.

use reliquary_combat::Event as Combat;
use reliquary_effects::{Fixed, Target};

use super::*;

fn necromancer(overrides: &[&str]) -> Table {
    let mut table = Table::new("necromancer", 1, &[&[RATS, DUMMIES, ALONE], overrides].concat());
    table.run.town.shadows.store(&table.content, id("soot_bat"), Fixed::ONE);
    table.enter("tallow_cellars", "normal");
    table
}

fn using(item: &str) -> Value {
    json!({"do": "use", "hunter": "hero", "item": item})
}

#[test]
fn a_dodged_crush_does_not_stun() {
    let nimble = ["rules.base.dodge=100%", "rules.most_dodge=100%", "monsters.cellar_rat.moves=[crush]"];
    let mut table = Table::fighting("warrior", &[[RATS, DUMMIES, ALONE].as_slice(), &nimble].concat());
    table.advance(200);
    assert!(table.heard("dodged").len() > 2);
    assert_eq!(table.heard("status_applied"), [Value::Null; 0]);
}

#[test]
fn unmaking_gaze_leaves_a_shadow_its_shade() {
    let gaze = [
        "monsters.cellar_rat.moves=[gaze]",
        "moves.gaze.action.target=all_enemies",
        "statuses.shade.grants={}",
    ];
    let mut table = necromancer(&gaze);
    table.act("summon_stored_shadow");
    table.advance(150);
    let shadow = table.scan().fielded_shadows().next().unwrap();
    assert!(
        table.heard("damaged").iter().any(|it| it["cause"] == "move.gaze" && it["target"] == json!(shadow))
    );
    table.act("shadow_army_support");
    assert!(table.heard("status_applied").iter().any(|it| it["status"] == "status.emboldened"));
}

#[test]
fn what_would_do_nothing_is_refused_with_the_reason() {
    let mut table = necromancer(&[]);
    ["black_tea", "tonic"].into_iter().for_each(|item| table.give(item, 1));
    table.until_window();
    let support = json!({"do": "act", "hunter": "hero", "skill": "shadow_army_support"});
    assert_eq!(table.refusal(support), "Shadow Army Support would do nothing: no shadow is fighting.");
    assert_eq!(table.refusal(using("black_tea")), "Black Tea would do nothing now.");
    table.act("summon_stored_shadow");
    table.until_window();
    table.send(using("black_tea"));

    let mut table = Table::fighting("healer", &[RATS, DUMMIES]);
    table.until_window();
    let heal = json!({"do": "act", "hunter": "hero", "skill": "team_heal"});
    assert_eq!(table.refusal(heal), "Team Heal would do nothing: everybody it would reach is unhurt.");
}

#[test]
fn an_item_sets_off_no_skill_use() {
    let mut table = Table::new("mage", 1, &[RATS, DUMMIES, ALONE]);
    ["tide_pearl", "flash_powder"].into_iter().for_each(|item| table.give(item, 1));
    table.send(json!({"do": "equip", "hunter": "hero", "item": "tide_pearl"}));
    table.enter("tallow_cellars", "normal");
    table.act("mana_burst");
    table.until_window();
    let before = table.scan().body(HERO).mana;
    table.send(using("flash_powder"));
    assert_eq!(
        table.scan().body(HERO).mana,
        before + Fixed::whole(table.content.rules.fight.recovery.into())
    );
}

#[test]
fn the_log_credits_the_kings_signet_with_its_life_steal() {
    let rats = "monsters.cellar_rat.stats={hp: 100000, attack: 9, speed: 100}";
    let mut table = Table::new("mage", 1, &[RATS, rats, ALONE, "rules.base.hp=9000", "rules.base.magic=200"]);
    table.give("kings_signet", 1);
    table.send(json!({"do": "equip", "hunter": "hero", "item": "kings_signet"}));
    table.enter("tallow_cellars", "normal");
    table.until(|table| table.scan().health(HERO) < Fixed::ONE);
    table.act("fireball");
    table.advance(80);
    let lines = table.run.delve.as_ref().unwrap().lines().map(|line| line.sentence.as_str());
    let heals = Vec::from_iter(lines.filter(|line| line.contains(" heals ")));
    assert!(
        heals.len() > 1 && heals.iter().all(|line| line.starts_with("Wren's King's Signet heals")),
        "{heals:?}"
    );
}

#[test]
fn a_turn_stays_the_players_after_a_switch() {
    let mut table = Table::fighting("warrior", &[RATS, DUMMIES]);
    table.until_window();
    table.send(json!({"do": "switch", "hunter": "pell"}));
    table.advance(100);
    let acts = |table: &Table| table.heard("cast").iter().filter(|event| event["source"] == 0).count();
    assert_eq!((acts(&table), table.bout().window.unwrap().who), (0, HERO));
    table.send(json!({"do": "act", "hunter": "hero", "skill": "light_attack"}));
    table.until_window();
    assert_eq!(table.bout().window.unwrap().who, table.slot("pell"));
    table.until(|table| acts(table) == 2);
}

#[test]
fn between_waves_an_item_goes_to_the_marked_ally_unless_another_needs_it() {
    let sweep = [
        "moves.bite.action={target: weakest_enemy, count: 2, effects: [{damage: {kind: pure, amount: 300}}]}",
    ];
    let rats = "monsters.cellar_rat.stats={hp: 150, speed: 400}";
    let mut table = Table::fighting(
        "tank",
        &[RATS, rats, NO_LUCK, "rules.base.hp=90000", "rules.fight.rest.hp=0%", sweep[0]],
    );
    table.send(json!({"do": "mark", "target": HERO}));
    table.finish_wave();
    assert_eq!(table.bout().marked_ally, None);
    let hurt =
        Vec::from_iter(table.scan().standing_hunters().filter(|&who| table.scan().health(who) < Fixed::ONE));
    let [first, second] = hurt[..] else { panic!("{hurt:?}") };
    let unhurt = table.scan().standing_hunters().find(|who| !hurt.contains(who)).unwrap();
    for (marked, healed) in [(second, second), (unhurt, first)] {
        table.send(json!({"do": "mark", "target": marked}));
        table.send(using("tonic"));
        assert_eq!(table.heard("healed").last().unwrap()["target"], json!(healed));
    }
}

/// Where nothing else happens first on its tick, a monster's move is the one that was shown, for those that were shown.
#[test]
fn a_monster_makes_the_move_that_it_shows_on_those_that_it_menaces() {
    let mut compared = 0;
    for (gate, _) in built_in().public_gates() {
        let mut table = Table::new("tank", 1, &[]);
        table.set_level(30);
        table.run.set_out(&table.content, gate, id("normal"), &mut Sink::off());
        while matches!(table.bout().stage, Stage::Fighting | Stage::Lull) {
            if table.bout().stage == Stage::Lull {
                table.send(json!({"do": "press_on"}));
            }
            let before = table.run.delve.clone().unwrap();
            table.events.clear();
            table.step();
            let scan = Scan { content: &table.content, delve: &before };
            let mut events =
                table.events.iter().filter_map(|it| if let Event::Combat(it) = it { Some(it) } else { None });
            let (Some(Combat::Cast { source, cause }), Some(Combat::Reached { targets, .. })) =
                (events.next(), events.next())
            else {
                continue;
            };
            let Some(beast) = before.bout.beast(*source).filter(|beast| beast.shadow.is_none()) else {
                continue;
            };
            let shown = beast.next_move(&table.content);
            assert_eq!(cause.name, shown.name);
            if matches!(shown.action.target, Target::Target | Target::WeakestEnemy | Target::AllEnemies) {
                let menaced = scan.standing_hunters().filter(|&who| scan.menaces(*source, who));
                assert_eq!(*targets, Vec::from_iter(menaced), "{} in {gate}", shown.name);
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}
