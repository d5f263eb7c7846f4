//! The built-in content does what its tooltips say, and nothing is spent on nothing.

use reliquary_combat::Event as Combat;
use reliquary_effects::{Fixed, Target};

use super::*;
use crate::rules::Targeting;

fn necromancer(overrides: &[&str]) -> TestRun {
    let mut run = TestRun::new("necromancer", 1, &[&[RATS, DUMMIES, ALONE], overrides].concat());
    run.state.town.shadows.store(&run.content, id("soot_bat"), Fixed::ONE);
    run.enter("tallow_cellars", "normal");
    run
}

fn using(item: &str) -> Value {
    json!({"do": "use", "hunter": "hero", "item": item})
}

#[test]
fn a_dodged_crush_does_not_stun() {
    let nimble = ["rules.base.dodge=100%", "rules.most_dodge=100%", "monsters.cellar_rat.moves=[crush]"];
    let mut run = TestRun::fighting("warrior", &[[RATS, DUMMIES, ALONE].as_slice(), &nimble].concat());
    run.advance(200);
    assert!(run.heard("dodged").len() > 2);
    assert_eq!(run.heard("status_applied"), [Value::Null; 0]);
}

#[test]
fn unmaking_gaze_leaves_a_shadow_its_shade() {
    let gaze = [
        "monsters.cellar_rat.moves=[gaze]",
        "moves.gaze.action.target=all_enemies",
        "statuses.shade.grants={}",
    ];
    let mut run = necromancer(&gaze);
    run.act("summon_stored_shadow");
    run.advance(150);
    let shadow = run.fight().fielded_shadows().next().unwrap();
    assert!(
        run.heard("damaged").iter().any(|it| it["cause"] == "move.gaze" && it["target"] == json!(shadow))
    );
    run.act("shadow_army_support");
    assert!(run.heard("status_applied").iter().any(|it| it["status"] == "status.emboldened"));
}

#[test]
fn what_would_do_nothing_is_refused_with_the_reason() {
    let mut run = necromancer(&[]);
    ["black_tea", "tonic"].into_iter().for_each(|item| run.give(item, 1));
    run.until_window();
    let support = json!({"do": "act", "hunter": "hero", "skill": "shadow_army_support"});
    assert_eq!(run.refusal(support), "Shadow Army Support would do nothing: no shadow is fighting.");
    assert_eq!(run.refusal(using("black_tea")), "Black Tea would do nothing now.");
    run.act("summon_stored_shadow");
    run.until_window();
    run.send(using("black_tea"));

    let mut run = TestRun::fighting("healer", &[RATS, DUMMIES]);
    run.until_window();
    let heal = json!({"do": "act", "hunter": "hero", "skill": "team_heal"});
    assert_eq!(run.refusal(heal), "Team Heal would do nothing: everybody it would reach is unhurt.");
}

#[test]
fn an_item_sets_off_no_skill_use() {
    let mut run = TestRun::new("mage", 1, &[RATS, DUMMIES, ALONE]);
    ["tide_pearl", "flash_powder"].into_iter().for_each(|item| run.give(item, 1));
    run.send(json!({"do": "equip", "hunter": "hero", "item": "tide_pearl"}));
    run.enter("tallow_cellars", "normal");
    run.act("mana_burst");
    run.until_window();
    let before = run.fight().body(HERO).mana;
    run.send(using("flash_powder"));
    assert_eq!(run.fight().body(HERO).mana, before + Fixed::whole(run.content.rules.fight.recovery.into()));
}

#[test]
fn the_log_credits_the_kings_signet_with_its_life_steal() {
    let rats = "monsters.cellar_rat.stats={hp: 100000, attack: 9, speed: 100}";
    let mut run = TestRun::new("mage", 1, &[RATS, rats, ALONE, "rules.base.hp=9000", "rules.base.magic=200"]);
    run.give("kings_signet", 1);
    run.send(json!({"do": "equip", "hunter": "hero", "item": "kings_signet"}));
    run.enter("tallow_cellars", "normal");
    run.until(|run| run.fight().health(HERO) < Fixed::ONE);
    run.act("fireball");
    run.advance(80);
    let lines = run.log().into_iter().map(|line| line.sentence);
    let heals = Vec::from_iter(lines.filter(|line| line.contains(" heals ")));
    assert!(
        heals.len() > 1 && heals.iter().all(|line| line.starts_with("Wren's King's Signet heals")),
        "{heals:?}"
    );
}

#[test]
fn a_turn_stays_the_players_after_a_switch() {
    let mut run = TestRun::fighting("warrior", &[RATS, DUMMIES]);
    run.until_window();
    run.send(json!({"do": "switch", "hunter": "pell"}));
    run.advance(100);
    let acts = |run: &TestRun| run.heard("cast").iter().filter(|event| event["source"] == 0).count();
    assert_eq!((acts(&run), run.bout().window.unwrap().who), (0, HERO));
    run.send(json!({"do": "act", "hunter": "hero", "skill": "light_attack"}));
    run.until_window();
    assert_eq!(run.bout().window.unwrap().who, run.slot("pell"));
    run.until(|run| acts(run) == 2);
}

#[test]
fn between_waves_an_item_goes_to_the_marked_ally_unless_another_needs_it() {
    let sweep = [
        "moves.bite.action={target: weakest_enemy, count: 2, effects: [{damage: {kind: pure, amount: 300}}]}",
    ];
    let rats = "monsters.cellar_rat.stats={hp: 150, speed: 400}";
    let mut run = TestRun::fighting(
        "tank",
        &[RATS, rats, NO_LUCK, "rules.base.hp=90000", "rules.fight.rest.hp=0%", sweep[0]],
    );
    run.send(json!({"do": "mark", "target": HERO}));
    run.finish_wave();
    assert_eq!(run.bout().marked_ally, None);
    let hurt =
        Vec::from_iter(run.fight().standing_hunters().filter(|&who| run.fight().health(who) < Fixed::ONE));
    let [first, second] = hurt[..] else { panic!("{hurt:?}") };
    let unhurt = run.fight().standing_hunters().find(|who| !hurt.contains(who)).unwrap();
    for (marked, healed) in [(second, second), (unhurt, first)] {
        run.send(json!({"do": "mark", "target": marked}));
        run.send(using("tonic"));
        assert_eq!(run.heard("healed").last().unwrap()["target"], json!(healed));
    }
}

/// Where nothing else happens first on its tick, a monster's move is the one that was shown, for those that were shown.
#[test]
fn a_monster_makes_the_move_that_it_shows_on_those_that_it_menaces() {
    let mut compared = 0;
    for (gate, _) in built_in().public_gates() {
        let mut run = TestRun::new("tank", 1, &[]);
        run.set_level(30);
        run.state.town.ranks = 5;
        run.enter(gate.as_str(), "normal");
        while matches!(run.bout().progress, GateProgress::Fighting | GateProgress::Lull) {
            if run.bout().progress == GateProgress::Lull {
                run.send(json!({"do": "press_on"}));
            }
            let before = run.state.expedition.clone().unwrap();
            run.events.clear();
            run.step();
            let fight = FightView { content: &run.content, expedition: &before };
            let mut events =
                run.events.iter().filter_map(|it| if let Event::Combat(it) = it { Some(it) } else { None });
            let (Some(Combat::Cast { source, cause }), Some(Combat::Reached { targets, .. })) =
                (events.next(), events.next())
            else {
                continue;
            };
            let Some(beast) = before.bout.beast(*source).filter(|beast| beast.shadow.is_none()) else {
                continue;
            };
            let shown = beast.next_move(&run.content);
            assert_eq!(cause.name, shown.name);
            if matches!(shown.action.target, Target::Target | Target::WeakestEnemy | Target::AllEnemies) {
                let menaced = fight.standing_hunters().filter(|&who| fight.menaces(*source, who));
                assert_eq!(*targets, Vec::from_iter(menaced), "{} in {gate}", shown.name);
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}
