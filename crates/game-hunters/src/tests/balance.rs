//! How hard gates are, and that bots are as slow as people.

use reliquary_game_api::{Sight, find_bot};
use reliquary_rng::Stream;

use super::*;
use crate::{bots::rehearsal::rehearse, rules::Command};

/// How many of `tries` a party clears, with a second's reaction and no items.
fn clears(run: &TestRun, gate: Id, gate_type: &str, tries: u64) -> usize {
    let outcome = |seed| {
        rehearse(&run.content, &run.state.town, gate, id(gate_type), 10, &mut Stream::new(seed, "test"))
    };
    (0..tries).filter(|&seed| outcome(seed).bout.progress == GateProgress::Cleared).count()
}

#[test]
fn a_new_party_of_any_class_clears_rank_e_and_loses_a_c_gate() {
    for class in built_in().classes.ids() {
        let run = TestRun::new(class.as_str(), 1, &[]);
        assert!(clears(&run, id("tallow_cellars"), "normal", 20) >= 19, "{class}");
        assert_eq!(clears(&run, id("drowned_belfry"), "normal", 20), 0, "{class}");
    }
}

#[test]
fn at_the_advised_level_double_and_red_gates_are_harder_than_normal() {
    let content = built_in();
    let blades = ["", "cellar_blade", "thornwood_axe", "belfry_hammer", "regents_sabre", "cinder_greatsword"];
    let foci = ["", "taper_wand", "briar_staff", "tide_orb", "book_of_heirs", "ember_lantern"];
    let armours = ["", "patched_jerkin", "bark_mail", "divers_coat", "funeral_plate", "drakeskin_harness"];
    let charms = ["", "", "wax_charm", "thorn_ring", "hour_bell", "kings_signet", "furnace_belt"];
    for (rank, (gate, definition)) in content.public_gates().enumerate() {
        let mut run = TestRun::new("warrior", 1, &[]);
        run.set_level(definition.level.into());
        while run.state.town.hunters[0].points(&content) > 0 {
            run.send(json!({"do": "train", "attribute": "strength"}));
        }
        for (hunter, weapons) in [("hero", blades), ("oda", blades), ("pell", foci), ("juno", blades)] {
            // What the ranks below have made it possible to craft.
            let gear = [weapons[rank], armours[rank], charms[rank], charms[rank + 1]];
            for item in gear.into_iter().filter(|item| !item.is_empty()) {
                run.give(item, 1);
                run.send(json!({"do": "equip", "hunter": hunter, "item": item}));
            }
        }
        let [normal, double, red] = ["normal", "double", "red"].map(|of| clears(&run, gate, of, 40));
        println!("{gate}: {normal}, {double} and {red} of 40");
        assert!(
            normal >= 20 && double + 15 <= normal && red + 15 <= normal,
            "{gate}: {normal}, {double}, {red}"
        );
    }
}

#[test]
fn a_fresh_bot_waits_out_its_reaction_time_in_every_window() {
    for (bot, ticks) in [("expert", 10), ("casual", 20)] {
        let (mut run, mut dice, mut waits) =
            (TestRun::fighting("assassin", &[]), Stream::new(1, "bot"), vec![]);
        while run.state.expedition.is_some() {
            let mut fresh = find_bot::<Hunters>(&run.content, bot).unwrap();
            let step = fresh.decide(&Sight::<Hunters>::new(&run.content, &run.state), &mut dice);
            if matches!(step, Step::Command(Command::Act { .. } | Command::Use { .. })) {
                waits.extend(run.bout().window.map(|window| window.open_for));
            }
            run.play(&step).unwrap();
        }
        assert!(waits.len() > 5 && waits.iter().all(|&wait| wait == ticks), "{bot}: {waits:?}");
    }
}
