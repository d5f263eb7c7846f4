//! Sheets, gates, loot, trust, quests and crafting.

use reliquary_effects::{Fixed, Stat};
use reliquary_frontend_api::Kind;
use reliquary_game_api::{Present, Study};

use super::*;
use crate::content::Attribute;

#[test]
fn each_attribute_raises_its_stats() {
    let expected = [
        (Attribute::Strength, [Stat::Attack, Stat::Armour]),
        (Attribute::Endurance, [Stat::Hp, Stat::Stamina]),
        (Attribute::Speed, [Stat::Speed, Stat::Dodge]),
        (Attribute::Magic, [Stat::Mana, Stat::Power]),
        (Attribute::Senses, [Stat::CritChance, Stat::CritDamage]),
    ];
    for (attribute, raised) in expected {
        let mut run = TestRun::new("warrior", 1, &[]);
        let train = json!({"do": "train", "attribute": attribute});
        assert_eq!(run.refusal(train.clone()), "You have no attribute points. Each level brings more.");
        run.set_level(2);
        let before = run.state.town.hunters[0].stats(&run.content);
        run.send(train);
        let after = run.state.town.hunters[0].stats(&run.content);
        assert!(raised.iter().all(|&stat| after[stat] > before[stat]), "{attribute:?}");
    }
}

#[test]
fn the_classes_have_their_strengths_weaknesses_and_skills() {
    use Attribute::*;
    let sheet: [(&str, &[Attribute], &[Attribute], &str); 6] = [
        ("warrior", &[Strength, Endurance], &[Magic], "Light Attack, Heavy Attack, Double Strike, Guard"),
        ("assassin", &[Speed, Senses], &[Endurance], "Backstab, Dash Strike, Critical Boost, Evade"),
        ("mage", &[Magic], &[Strength], "Fireball, AoE Blast, Mana Burst, Elemental Control"),
        ("healer", &[Magic, Senses], &[Strength], "Self Heal, Team Heal, Shield, Light Attack"),
        ("tank", &[Endurance], &[Speed], "Taunt, Shield Wall, Damage Reduction, Guard"),
        (
            "necromancer",
            &[Magic],
            &[],
            "Basic Magic Attack, Summon Stored Shadow, Shadow Extraction, Shadow Army Support",
        ),
    ];
    let content = built_in();
    for (name, high, low, skills) in sheet {
        let class = &content.classes[id(name)];
        assert!(
            high.iter().all(|it| class.attributes[it] >= 13)
                && low.iter().all(|it| class.attributes[it] <= 7)
        );
        assert_eq!(
            Vec::from_iter(class.skills.iter().map(|&it| content.skills[it].name.as_str())).join(", "),
            skills
        );
    }
}

#[test]
fn double_has_half_again_the_enemies_and_stats_and_red_twice_the_stats() {
    let rat = "monsters.cellar_rat.stats={hp: 100, attack: 20, defence: 10, speed: 100}";
    for (gate_type, count, stats) in
        [("normal", 2, [100, 20, 10]), ("double", 3, [150, 30, 15]), ("red", 2, [200, 40, 20])]
    {
        let mut run = TestRun::new("warrior", 1, &[RATS, rat]);
        run.enter("tallow_cellars", gate_type);
        let (fight, first) = (run.fight(), run.fight().enemies().next().unwrap());
        assert_eq!(fight.enemies().count(), count);
        assert_eq!(
            [Stat::Hp, Stat::Attack, Stat::Armour].map(|stat| fight.stat(first, stat)),
            stats.map(Fixed::whole)
        );
    }
}

#[test]
fn only_a_red_gate_has_rare_drops() {
    let mut run = TestRun::new("warrior", 1, &[]);
    run.set_level(30);
    for (gate_type, is_rare) in [("normal", false), ("double", false), ("red", true)] {
        run.clear("tallow_cellars", gate_type);
        assert_eq!(run.state.town.inventory.count(id("red_shard")) > 0, is_rare);
    }
    assert_eq!(run.state.town.inventory.count(id("queens_wax")), 1 + 2 + 1);
}

#[test]
fn defeat_loses_the_gates_loot_and_withdrawing_keeps_it() {
    for withdraws in [true, false] {
        let mut run = TestRun::fighting("warrior", &["rules.fight.wave_growth=50"]);
        run.finish_wave();
        if withdraws {
            run.send(json!({"do": "leave"}))
        } else {
            assert_eq!(run.finish_gate(), GateProgress::Defeated)
        }
        let town = &run.state.town;
        assert_eq!(
            (town.inventory.count(id("scrap_iron")) > 0, town.gold > Gold(40)),
            (withdraws, withdraws)
        );
        assert_eq!((town.ranks, town.trust(id("oda")), run.state.pace()), (0, 20, Pace::Waiting));
    }
}

#[test]
fn clearing_a_rank_opens_the_next_and_clearing_s_wins_and_play_goes_on() {
    let mut run = TestRun::new("warrior", 1, &["rules.base.attack=5000", "rules.base.hp=50000"]);
    let locked = json!({"do": "enter", "gate": "thornwake_wood", "gate_type": "normal"});
    assert_eq!(run.refusal(locked), "Clear a rank E gate first.");
    for gate in
        ["tallow_cellars", "thornwake_wood", "drowned_belfry", "ossuary", "cinder_stair", "hollow_crown"]
    {
        assert_eq!(run.state.pace(), Pace::Waiting);
        run.clear(gate, "normal");
    }
    assert_eq!(run.state.pace(), Pace::Won);
    run.send(json!({"do": "play_on"}));
    run.clear("hollow_crown", "red");
    assert_eq!((run.state.pace(), run.state.town.ranks), (Pace::Waiting, 6));
}

#[test]
fn the_lab_gives_up_after_sixty_attempts() {
    let mut run = TestRun::new("warrior", 1, &[]);
    run.set_level(30);
    for _ in 0..60 {
        assert!(!Hunters::hopeless(&run.content, &run.state));
        run.enter("tallow_cellars", "normal");
        run.finish_wave();
        run.send(json!({"do": "leave"}));
    }
    assert!(Hunters::hopeless(&run.content, &run.state));
}

#[test]
fn the_history_is_summed_by_rank_and_the_lab_still_hears_of_every_attempt() {
    let mut run = TestRun::new("warrior", 1, &[]);
    run.set_level(30);
    for gate in ["tallow_cellars", "tallow_cellars"] {
        run.enter(gate, "normal");
        run.finish_wave();
        run.send(json!({"do": "leave"}));
    }
    for gate in ["tallow_cellars", "tallow_cellars", "tallow_cellars", "thornwake_wood"] {
        run.clear(gate, "normal");
    }
    let history =
        run.state.town.history.iter().map(|at_rank| (at_rank.ranks, at_rank.attempts, at_rank.failures));
    assert_eq!(Vec::from_iter(history), [(0, 3, 2), (1, 3, 0)]);
    let record = Hunters::record(&run.content, &run.state);
    assert_eq!(record.fights, [(1, false), (1, false), (1, true), (2, true), (2, true), (2, true)]);
    assert_eq!(record.timelines[1], ("gate_attempts", vec![3, 6]));
    assert_eq!(record.killer.as_deref(), Some("The Tallow Cellars"));
}

#[test]
fn only_a_members_gate_is_called_exclusive_on_the_map() {
    for (bond, caption) in [("{gate: counting_house}", "C, exclusive"), ("{skill: triage}", "Rank C")] {
        let mut run = TestRun::new("warrior", 1, &[&format!("members.sable.bond={bond}")]);
        run.send(json!({"do": "visit", "screen": "gates"}));
        let mut captions = Vec::new();
        Hunters::scene(&run.state.view(&run.content)).walk(&mut |widget| {
            captions.extend((widget.key == "gate-counting_house").then(|| widget.value.clone()))
        });
        assert_eq!(captions, [caption]);
    }
}

#[test]
fn trust_opens_quests_at_25_and_50_and_an_exclusive_gate_at_75() {
    let mut run = TestRun::new("warrior", 1, &[]);
    run.state.town.ranks = 3;
    let steps = [
        (25, json!({"do": "accept", "quest": "buttons"})),
        (50, json!({"do": "accept", "quest": "salvage_rights"})),
        (75, json!({"do": "enter", "gate": "counting_house", "gate_type": "normal"})),
    ];
    for (needed, command) in steps {
        run.set_trust("sable", needed - 1);
        assert!(run.refusal(command.clone()).contains(&format!("{needed} trust")));
        run.set_trust("sable", needed);
        run.send(command);
        let accepted = std::mem::take(&mut run.state.town.active_quests);
        run.state.town.finished_quests.extend(accepted.keys());
    }
}

#[test]
fn dialogue_changes_with_each_tier_and_trust_stops_at_100() {
    let mut run = TestRun::new("warrior", 1, &[]);
    run.send(json!({"do": "talk", "member": "pell"}));
    for (trust, tier) in [(0, 0), (24, 0), (25, 1), (49, 1), (50, 2), (74, 2), (75, 3), (98, 3)] {
        run.set_trust("pell", trust);
        let scene = Hunters::scene(&run.state.view(&run.content));
        let speech = scene.right.iter().find(|widget| widget.key == "talk").unwrap();
        assert_eq!(speech.label, run.content.members[id("pell")].talk[tier][0]);
    }
    run.set_level(9);
    run.clear("tallow_cellars", "normal");
    assert_eq!(run.state.town.trust(id("pell")), 100);
}

#[test]
fn a_quest_counts_its_kind_of_enemy_and_pays_once() {
    let mut run = TestRun::new("warrior", 1, &["gates.thornwake_wood.monsters=[{monster: briar_wolf}]"]);
    run.set_level(20);
    run.set_trust("juno", 25);
    run.send(json!({"do": "accept", "quest": "best_of_five"}));
    run.clear("tallow_cellars", "normal");
    let report = json!({"do": "report", "quest": "best_of_five"});
    assert_eq!(run.refusal(report.clone()), "That quest is at 0 of 5.");
    run.clear("thornwake_wood", "normal");
    let holdings = |run: &TestRun| {
        let town = &run.state.town;
        [
            town.hunters[0].experience.xp,
            town.gold.0,
            town.trust(id("juno")).into(),
            town.inventory.count(id("ironwood")),
        ]
    };
    let (before, rewards) = (holdings(&run), &built_in().quests[id("best_of_five")].rewards.xp.clone());
    run.send(report.clone());
    assert_eq!(holdings(&run), [before[0] + rewards, before[1] + 40, before[2] + 14, before[3] + 2]);
    assert_eq!(run.refusal(report), "That quest is finished.");
}

#[test]
fn crafting_takes_materials_and_gold_and_keeps_the_blueprint() {
    let mut run = TestRun::new("warrior", 1, &[]);
    let craft = json!({"do": "craft", "recipe": "thornwood_axe"});
    assert_eq!(run.refusal(craft.clone()), "That needs the blueprint Thornwake Patterns.");
    run.give("bp_thorn", 1);
    assert_eq!(run.refusal(craft.clone()), "That needs 3 Ironwood, and you have 0.");
    run.give("ironwood", 4);
    assert_eq!(run.refusal(craft.clone()), "That costs 60 gold, and you have 40.");
    run.state.town.gold = Gold(61);
    run.send(craft);
    let counts =
        ["bp_thorn", "ironwood", "thornwood_axe"].map(|item| run.state.town.inventory.count(id(item)));
    assert_eq!((counts, run.state.town.gold), ([1, 1, 1], Gold(1)));
}

#[test]
fn every_hunter_has_four_slots_and_the_sheet_shows_base_equipment_and_total() {
    let mut run = TestRun::new("mage", 1, &[]);
    for item in ["cellar_blade", "patched_jerkin", "runners_boots", "owl_feather", "thorn_ring"] {
        run.give(item, 1);
        run.send(json!({"do": "equip", "hunter": "juno", "item": item}));
    }
    assert_eq!(run.state.town.hunter(id("juno")).unwrap().gear.len(), 4);
    assert_eq!(run.state.town.inventory.count(id("owl_feather")), 1);
    let misplaced = json!({"do": "equip", "hunter": "juno", "item": "owl_feather", "slot": "weapon"});
    assert_eq!(run.refusal(misplaced), "Owl Feather does not go in that slot.");
    run.send(json!({"do": "select", "hunter": "juno"}));
    let mut lines = Vec::new();
    Hunters::scene(&run.state.view(&run.content)).walk(&mut |widget| {
        if let Kind::Table { rows, .. } = &widget.kind {
            lines.extend(rows.iter().map(|row| row.join(" ")));
        }
    });
    // The blade has 2 Strength and 4 attack, and the ring 3 Strength.
    assert!(
        lines.contains(&"Strength 15 +5 20".into()) && lines.contains(&"Attack 26 +12 38".into()),
        "{lines:?}"
    );
}
