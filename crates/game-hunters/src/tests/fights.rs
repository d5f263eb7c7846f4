//! Bars, windows, modes, skills and the log.

use reliquary_effects::{Fixed, Stat};

use super::*;

fn charge(run: &TestRun, who: Slot) -> Fixed {
    run.bout().get(who).unwrap().charge
}

#[test]
fn a_bar_fills_in_four_seconds_at_100_speed_and_in_two_at_200() {
    for (points, ticks) in [(10, 40), (110, 20)] {
        let speed = format!("classes.mage.attributes.speed={points}");
        let mut run = TestRun::fighting("mage", &[RATS, DUMMIES, "rules.fight.head_start=0", &speed]);
        run.until_window();
        assert_eq!(run.bout().ticks, ticks);
    }
}

#[test]
fn a_window_slows_the_party_to_a_quarter_and_the_enemy_not_at_all() {
    let quick = "classes.mage.attributes.speed=310";
    let mut run = TestRun::fighting("mage", &[RATS, DUMMIES, "rules.fight.head_start=0", quick]);
    run.until_window();
    let (ally, rat) = (run.slot("pell"), run.fight().enemies().next().unwrap());
    let before = [charge(&run, ally), charge(&run, rat)];
    run.advance(8);
    assert_eq!(charge(&run, ally) - before[0], run.fight().stat(ally, Stat::Speed) * 2);
    assert_eq!(charge(&run, rat) - before[1], Fixed::whole(800));
}

#[test]
fn an_enemy_lands_a_hit_during_an_open_decision_window() {
    let mut run = TestRun::fighting("warrior", &[RATS, ALONE, NO_LUCK]);
    run.until_window();
    let hp = run.fight().body(HERO).hp;
    run.events.clear();
    run.advance(40);
    assert_eq!(run.bout().window.map(|window| window.open_for), Some(40));
    assert!(!run.blows("move.bite").is_empty());
    assert_eq!(run.fight().body(HERO).hp, hp - run.blows("move.bite").iter().sum::<i64>());
}

#[test]
fn the_partys_statuses_run_slowly_in_a_window_too() {
    let mut run = TestRun::fighting("warrior", &[RATS, DUMMIES, ALONE]);
    run.act("guard");
    run.until_window();
    let left =
        |run: &TestRun| run.fight().expedition.battle.statuses(&run.content.book, HERO)[0].left.unwrap();
    let before = left(&run);
    run.advance(20);
    assert_eq!(before - left(&run), 5);
}

#[test]
fn the_pause_option_stops_time_until_the_choice_is_made() {
    let mut run = TestRun::fighting("warrior", &[]);
    run.send(json!({"do": "set_pause", "on": true}));
    run.advance(1_000);
    assert_eq!((run.state.pace(), run.bout().window.unwrap().open_for), (Pace::Waiting, 0));
    run.act("light_attack");
    assert_eq!(run.state.pace(), Pace::Running);
}

#[test]
fn switching_hands_the_window_on_and_a_manual_ally_has_one_too() {
    let mut run = TestRun::fighting("warrior", &[RATS, DUMMIES]);
    run.until_window();
    run.send(json!({"do": "switch", "hunter": "pell"}));
    run.send(json!({"do": "set_mode", "hunter": "oda", "mode": "manual"}));
    run.events.clear();
    (0..150).for_each(|_| run.step());
    let mut asked: Vec<_> = run.heard("window_opened").iter().map(|it| it["who"].as_u64().unwrap()).collect();
    asked.sort_unstable();
    asked.dedup();
    assert_eq!(asked, ["oda", "pell"].map(|hunter| u64::from(run.slot(hunter).0)));
    assert!(run.heard("cast").iter().any(|event| event["source"] == 0));
}

#[test]
fn an_aggressive_ally_strikes_the_highest_threat() {
    let mixed =
        "gates.tallow_cellars.monsters=[{monster: cellar_rat, at_most: 1}, {monster: soot_bat, at_most: 1}]";
    let menace = "monsters.soot_bat.stats={hp: 900000, attack: 2, speed: 100}";
    let mut run = TestRun::fighting("warrior", &[mixed, DUMMIES, menace, "rules.start.party=[juno]"]);
    let bat = run.bout().beasts().find(|(_, beast)| beast.monster == "soot_bat").unwrap().0;
    run.advance(600);
    let targets: Vec<_> = run.heard("damaged").into_iter().filter(|event| event["source"] == 1).collect();
    assert!(targets.len() > 2 && targets.iter().all(|event| event["target"] == json!(bat)));
}

#[test]
fn a_defensive_ally_protects_the_ally_with_least_hp() {
    let frail = ["classes.mage.attributes.endurance=0", "moves.bite.action.target=weakest_enemy"];
    let mut run = TestRun::new("mage", 1, &[[RATS, DUMMIES].as_slice(), &frail].concat());
    run.send(json!({"do": "set_mode", "hunter": "pell", "mode": "defensive"}));
    run.enter("tallow_cellars", "normal");
    run.advance(400);
    let shields = run.heard("shielded").into_iter().filter(|event| event["cause"] == "skill.shield");
    let targets: Vec<_> = shields.map(|event| event["target"].clone()).collect();
    assert!(!targets.is_empty() && targets.iter().all(|target| *target == 0), "{targets:?}");
}

#[test]
fn a_supporting_ally_heals_first_and_an_aggressive_one_does_not() {
    let fierce = "monsters.cellar_rat.stats={hp: 100000, attack: 45, speed: 100}";
    let mut run =
        TestRun::fighting("mage", &[RATS, fierce, "skills.team_heal.mana=0", "skills.team_heal.cooldown=0"]);
    run.until(|run| run.fight().health(run.fight().most_wounded().unwrap()) < Fixed::percent(65));
    let purpose = |run: &TestRun| {
        let (pell, fight) = (run.slot("pell"), run.fight());
        run.content.skills[fight.bout().hunter(pell).unwrap().skills[fight.instinct(pell).unwrap().skill].0]
            .purpose
    };
    assert_eq!(purpose(&run), crate::content::Purpose::Heal);
    run.send(json!({"do": "set_mode", "hunter": "pell", "mode": "aggressive"}));
    assert_eq!(purpose(&run), crate::content::Purpose::Strike);
}

#[test]
fn everybody_has_a_free_action_with_nothing_left_to_spend() {
    let spent = ["rules.base={hp: 60, attack: 4, speed: 90}", "rules.attributes={}", RATS, DUMMIES, ALONE];
    let content = Arc::new(load(&spent).unwrap());
    for (class, definition) in content.classes.iter() {
        let mut run =
            TestRun { state: Hunters::start(&content, 1), content: Arc::clone(&content), events: vec![] };
        run.send(json!({"do": "create", "name": "Wren", "class": class}));
        run.enter("tallow_cellars", "normal");
        (0..3).for_each(|_| run.act(definition.free.as_str()));
    }
}

#[test]
fn a_skill_that_cannot_be_used_says_why() {
    let mut run = TestRun::fighting("warrior", &[RATS, DUMMIES, ALONE, "skills.double_strike.stamina=99"]);
    let act = |skill| json!({"do": "act", "hunter": "hero", "skill": skill});
    assert_eq!(run.refusal(act("guard")), "It is not Wren's turn yet.");
    run.act("guard");
    run.until_window();
    assert_eq!(run.refusal(act("guard")), "Guard is ready after 2 more actions.");
    assert_eq!(run.refusal(act("double_strike")), "Double Strike costs 99 stamina, and Wren has 43.");
    assert_eq!(run.refusal(act("fireball")), "Wren does not know Fireball.");
    assert_eq!(run.refusal(json!({"do": "leave"})), "There is no way out until the wave ends.");
}

fn duel(class: &str, skills: &[&str]) -> TestRun {
    let mut run = TestRun::fighting(class, &[RATS, DUMMIES, ALONE, NO_LUCK]);
    skills.iter().for_each(|skill| run.act(skill));
    run
}

#[test]
fn each_striking_class_does_more_with_its_interaction() {
    // The warrior has 26.5 attack, the assassin 20.5 and the mage 34 spell power, and the rats no defence.
    let cases = [
        ("warrior", "double_strike", "heavy_attack", 45, 63),
        ("assassin", "dash_strike", "backstab", 28, 45),
        ("mage", "fireball", "mana_burst", 57, 85),
    ];
    for (class, opener, finisher, alone, primed) in cases {
        let cause = format!("skill.{finisher}");
        assert_eq!(duel(class, &[finisher]).blows(&cause), [alone]);
        assert_eq!(duel(class, &[opener, finisher]).blows(&cause), [primed]);
    }
}

#[test]
fn a_tank_who_guards_after_taunting_hurts_attackers() {
    for (skills, hurts) in [(["shield_bash", "tank_guard"], false), (["taunt", "tank_guard"], true)] {
        let mut run = duel("tank", &skills);
        run.advance(50);
        assert_eq!(!run.blows("status.anvil").is_empty(), hurts);
    }
}

#[test]
fn a_healers_attack_heals_whoever_they_have_shielded() {
    let fierce = "monsters.cellar_rat.stats={hp: 100000, attack: 15, speed: 200}";
    for (opener, heals) in [("healer_light_attack", false), ("shield", true)] {
        let mut run = TestRun::fighting("healer", &[RATS, fierce, ALONE, NO_LUCK]);
        run.act(opener);
        run.act("healer_light_attack");
        assert_eq!(!run.heard("healed").is_empty(), heals);
    }
}

#[test]
fn a_sundering_heavy_attack_interrupts_a_heavy_move() {
    let slow = ["monsters.cellar_rat.moves=[pounce]", "moves.pounce.time=10"];
    let mut run = TestRun::fighting("warrior", &[[RATS, DUMMIES, ALONE].as_slice(), &slow].concat());
    run.act("double_strike");
    run.act("heavy_attack");
    assert_eq!(run.heard("interrupted")[0]["cancelled"], "Pounce");
    assert_eq!(charge(&run, run.bout().marked_enemy.unwrap()), Fixed::ZERO);
}

#[test]
fn an_extracted_shadow_is_kept_between_gates_and_fights_when_summoned() {
    let mut run = TestRun::fighting("necromancer", &[RATS, "rules.shadows.chance=100%"]);
    run.finish_wave();
    run.send(json!({"do": "act", "hunter": "hero", "skill": "shadow_extraction"}));
    run.send(json!({"do": "leave"}));
    assert_eq!(run.state.town.shadows.stored[0].monster, "cellar_rat");
    run.state.town.companions.clear();
    run.enter("tallow_cellars", "red");
    run.act("summon_stored_shadow");
    let shadow = run.fight().fielded_shadows().next().unwrap();
    assert_eq!(
        run.fight().stat(shadow, Stat::Attack),
        run.content.monsters[id("cellar_rat")].stats[Stat::Attack] * Fixed::percent(60)
    );
}

#[test]
fn shadows_swarm_an_enemy_only_if_it_has_the_grave_mark() {
    for (opener, swarms) in [(None, false), (Some("basic_magic_attack"), true)] {
        let mut run = TestRun::new("necromancer", 1, &[RATS, DUMMIES, ALONE]);
        run.state.town.shadows.store(&run.content, id("soot_bat"), Fixed::ONE);
        run.enter("tallow_cellars", "normal");
        ["summon_stored_shadow"].into_iter().chain(opener).for_each(|skill| run.act(skill));
        run.act("shadow_army_support");
        assert_eq!(!run.heard("attacked").is_empty(), swarms);
    }
}

#[test]
fn the_mark_on_a_fallen_shadow_does_not_pass_to_a_monster_of_the_next_wave() {
    let brief = "rules.shadows.grants={reactions: [{on: {timer: 1s}, \
                 do: {target: self, effects: [{damage: {kind: pure, amount: 9999}}]}}]}";
    let mut run = TestRun::new("necromancer", 1, &[RATS, ALONE, brief, "rules.base.hp=9000"]);
    run.state.town.shadows.store(&run.content, id("soot_bat"), Fixed::ONE);
    run.enter("tallow_cellars", "normal");
    run.act("summon_stored_shadow");
    let shadow = run.fight().fielded_shadows().next().unwrap();
    run.send(json!({"do": "mark", "target": shadow}));
    assert_eq!(run.bout().marked_ally, Some(shadow));
    run.finish_wave();
    run.send(json!({"do": "press_on"}));
    assert!(run.fight().enemies().any(|enemy| enemy == shadow));
    assert_eq!(run.bout().marked_ally, None);
}

#[test]
fn shadows_that_set_each_other_swarming_come_to_a_stop() {
    let eager = "rules.shadows.grants={reactions: [{on: attack, do: {effects: [{special: swarm}]}}]}";
    let mut run = TestRun::new("necromancer", 1, &[RATS, DUMMIES, ALONE, eager]);
    run.state.town.shadows.store(&run.content, id("soot_bat"), Fixed::ONE);
    run.enter("tallow_cellars", "normal");
    ["summon_stored_shadow", "basic_magic_attack"].into_iter().for_each(|skill| run.act(skill));
    run.until_window();
    run.events.clear();
    run.act("shadow_army_support");
    // One act causes at most 5,000 effects.
    assert!((2..=5_000).contains(&run.heard("attacked").len()));
}

#[test]
fn a_taunt_turns_a_move_even_if_that_picks_its_own_target() {
    for target in ["target", "weakest_enemy"] {
        let aim = format!("moves.bite.action.target={target}");
        let mut run = TestRun::fighting("tank", &[RATS, DUMMIES, NO_LUCK, "rules.start.party=[pell]", &aim]);
        run.act("taunt");
        run.events.clear();
        run.advance(45);
        let bites = run.heard("damaged").into_iter().filter(|event| event["cause"] == "move.bite");
        let bitten = Vec::from_iter(bites.map(|event| event["target"].clone()));
        assert!(!bitten.is_empty() && bitten.iter().all(|who| *who == json!(HERO)), "{bitten:?}");
    }
}

#[test]
fn a_joint_ability_needs_the_bond_and_spends_both_bars() {
    let mut run = TestRun::new("mage", 1, &[RATS, DUMMIES]);
    run.set_trust("oda", 74);
    run.set_trust("juno", 75);
    run.enter("tallow_cellars", "normal");
    run.until_window();
    let refusal = run.refusal(json!({"do": "act", "hunter": "hero", "skill": "hold_the_bridge"}));
    assert_eq!(refusal, "Wren does not know Hold the Bridge.");
    run.act("race_you");
    assert_eq!([charge(&run, HERO), charge(&run, run.slot("juno"))], [Fixed::ZERO; 2]);
    assert_eq!([run.blows("skill.race_you").len(), run.blows("partner.race_you").len()], [1, 1]);
}

#[test]
fn a_wave_that_cannot_end_is_lost_after_three_minutes() {
    let mut run = TestRun::fighting("tank", &[RATS, DUMMIES]);
    run.advance(20_000);
    assert_eq!((run.bout().progress, run.bout().ticks), (GateProgress::Defeated, 1_800));
}

/// Works out "30 (attack), × 0.8 (25 defence) = 24" afresh, and returns that with the stated result.
fn rework(working: &str) -> (i64, i64) {
    let (terms, stated) = working.rsplit_once(" = ").unwrap();
    let mut total = 0;
    for term in terms.split("), ").filter(|term| !term.is_empty()) {
        let (sum, _) = term.split_once(" (").unwrap();
        let (operation, value) = sum.rsplit_once(' ').unwrap_or(("+", sum));
        let value = (value.parse::<f64>().unwrap() * 10_000.0).round() as i64;
        total = match operation {
            "+" => total + value,
            "−" => total - value,
            "×" => total * value / 10_000,
            "at least" => total.max(value),
            "at most" => total.min(value),
            other => panic!("{other} in {working}"),
        };
    }
    (total / 10_000, stated.parse().unwrap())
}

#[test]
fn every_logged_number_equals_its_stated_arithmetic() {
    let (content, mut checked) = (built_in(), 0);
    for ((gate, definition), class) in content.gates.iter().zip(content.classes.ids().cycle()) {
        let mut run = TestRun::new(class.as_str(), 3, &[]);
        run.set_level(u32::from(definition.level) * 2);
        content.members.ids().for_each(|member| run.set_trust(member.as_str(), 100));
        run.state.town.ranks = 5;
        run.enter(gate.as_str(), "normal");
        let mut read = 0;
        while matches!(run.bout().progress, GateProgress::Fighting | GateProgress::Lull) {
            if run.bout().progress == GateProgress::Lull {
                run.send(json!({"do": "press_on"}))
            } else {
                run.step()
            }
            for line in run.log().into_iter().filter(|line| line.number > read) {
                let said = line
                    .sentence
                    .rsplit_once(" for ")
                    .map(|(_, rest)| rest.split([' ', '.']).next().unwrap());
                assert_eq!(said.is_some(), line.working.is_some(), "{}", line.sentence);
                if let Some((said, working)) = said.zip(line.working.as_ref()) {
                    let said = said.parse().unwrap();
                    assert_eq!(rework(working), (said, said), "{} {working}", line.sentence);
                    checked += 1;
                }
            }
            read = run.log().last().unwrap().number;
        }
    }
    assert!(checked > 1_000, "{checked}");
}

#[test]
fn the_first_wave_reads_as_before() {
    let mut run = TestRun::fighting("warrior", &[]);
    run.finish_wave();
    let lines = run.log().into_iter().map(|line| match &line.working {
        Some(working) => format!("{}\n    {working}", line.sentence),
        None => line.sentence.clone(),
    });
    insta::assert_snapshot!("first_wave", Vec::from_iter(lines).join("\n"));
}
