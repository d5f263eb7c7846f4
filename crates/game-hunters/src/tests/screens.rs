//! What the screens say, and what they ask first.

use reliquary_economy::Gold;
use reliquary_effects::Fixed;
use reliquary_frontend_api::{Action, Widget};
use reliquary_game_api::{Present, stagecraft::token_key};
use serde_json::json;

use super::{RATS, TestRun, id};
use crate::{
    Hunters,
    rules::{Battlefield, GateProgress},
};

fn words(widgets: &[Widget]) -> String {
    let mut words = String::new();
    widgets.iter().for_each(|it| it.walk(&mut |it| words += &format!("{} {}\n", it.label, it.value)));
    words
}

impl TestRun {
    fn shown(&self, key: &str) -> Option<Widget> {
        let (scene, mut found) = (Hunters::scene(&self.state.view(&self.content)), None);
        scene.walk(&mut |widget| found = found.or((widget.key == key).then_some(widget)));
        found.cloned()
    }

    #[track_caller]
    fn question(&self, key: &str) -> Option<String> {
        let Some(Action::Send { confirm, .. }) = self.shown(key).unwrap().action else {
            panic!("{key} sends nothing")
        };
        confirm
    }

    /// Uses a control, which must be on screen and usable.
    #[track_caller]
    fn click(&mut self, key: &str) {
        let widget = self.shown(key).unwrap_or_else(|| panic!("no {key}"));
        let (Some(Action::Send { command, .. }), None) = (widget.action, widget.disabled) else {
            panic!("{key} is dead")
        };
        self.send(command);
    }

    /// Goes where the mentor points, and returns her goal.
    fn follow(&mut self) -> String {
        if self.shown("follow-advice").is_some() {
            self.click("follow-advice");
        }
        assert_eq!(self.shown("follow-advice"), None);
        self.shown("advice").unwrap().value
    }

    /// A strong party that has cleared the first rank, and has an empty bag.
    fn past_the_first_gate(overrides: &[&str]) -> Self {
        let mut run = Self::new("tank", 1, overrides);
        run.set_level(20);
        run.state.town.ranks = 1;
        run.state.town.gold = Gold(500);
        run
    }

    fn dress(&mut self) {
        self.give("scrap_iron", 3);
        self.send(json!({"do": "craft", "recipe": "cellar_blade"}));
        self.send(json!({"do": "equip", "hunter": "hero", "item": "cellar_blade"}));
    }
}

#[test]
fn the_guide_sends_nobody_to_craft_or_wear_what_they_cannot() {
    let mut run = TestRun::past_the_first_gate(&[]);
    assert_eq!(run.follow(), "Next: Gather materials");
    run.give("lampwort", 1);
    run.send(json!({"do": "craft", "recipe": "black_tea"}));
    assert_eq!(run.follow(), "Next: Gather materials");
    run.give("scrap_iron", 3);
    assert_eq!(run.follow(), "Next: Craft some equipment");
    run.click("craft-cellar_blade");
    assert_eq!(run.follow(), "Next: Equip it");
    run.click("item-cellar_blade");
}

#[test]
fn the_guide_offers_a_quest_only_from_somebody_who_has_one() {
    let mut run = TestRun::past_the_first_gate(&["rules.start.party=[pell, juno]"]);
    run.dress();
    assert_eq!(run.follow(), "Next: Win some trust");
    run.set_trust("pell", 25);
    assert_eq!(run.follow(), "Next: Accept a quest");
    assert!(run.shown("advice").unwrap().label.starts_with("Pell"));
    run.click("quest");

    // Pell's raiders are not in the cellars.
    run.send(json!({"do": "scout", "gate": "tallow_cellars"}));
    assert_eq!(run.follow(), "Next: Do what the quest asks");
    let gate = &run.content.gates[run.state.town.scouted.unwrap()];
    assert!(gate.monster_kinds().any(|monster| monster == "hedge_raider"));

    run.state.town.active_quests.values_mut().for_each(|progress| *progress = 3);
    run.send(json!({"do": "talk", "member": "juno"}));
    assert_eq!(run.follow(), "Next: Finish the quest");
    run.click("quest");
}

#[test]
fn the_guide_leads_to_the_gate_that_it_names() {
    let mut run = TestRun::past_the_first_gate(&[]);
    run.dress();
    run.state.town.finished_quests.push(id("a_second_look"));
    run.set_trust("oda", 50);
    run.send(json!({"do": "scout", "gate": "tallow_cellars"}));
    assert!(
        run.shown("advice")
            .unwrap()
            .label
            .ends_with("The map shows The Tallow Cellars now, not Thornwake Wood.")
    );
    run.follow();
    run.click("enter-normal");
    assert_eq!(run.content.gates[run.bout().gate].name, "Thornwake Wood");
}

#[test]
fn a_recipe_promises_nothing_to_whoever_wears_its_accessory_already() {
    let mut run = TestRun::new("tank", 1, &["rules.start.party=[]"]);
    run.send(json!({"do": "visit", "screen": "crafting"}));
    let promise = |run: &TestRun| words(&run.shown("recipe-runners_boots").unwrap().detail);
    assert!(promise(&run).contains('→'));
    run.give("runners_boots", 1);
    run.send(json!({"do": "equip", "hunter": "hero", "item": "runners_boots"}));
    assert!(!promise(&run).contains('→') && promise(&run).contains("Worn already"));
}

#[test]
fn the_tooltip_of_speed_names_the_limit_on_dodging() {
    let run = TestRun::past_the_first_gate(&["rules.most_dodge=12%"]);
    assert!(words(&run.shown("train-speed").unwrap().detail).contains("past 12%"));
}

#[test]
fn an_extraction_says_what_it_would_replace_and_asks_if_that_is_dear() {
    for (stored, cost, asks) in
        [(&[][..], "", false), (&["cellar_rat"], "Cellar Rat", false), (&["larder_queen"], "Queen", true)]
    {
        let mut run =
            TestRun::new("necromancer", 1, &[RATS, "rules.shadows.stored=1", "rules.shadows.fielded=1"]);
        for monster in stored {
            run.state.town.shadows.store(&run.content, id(monster), Fixed::ONE);
        }
        run.enter("tallow_cellars", "normal");
        let key = token_key(run.fight().enemies().next().unwrap());
        run.finish_wave();
        let detail = words(&run.shown(&key).unwrap().detail);
        assert_eq!(
            detail.contains(&format!("{cost}. \n")) && detail.contains("would replace"),
            !stored.is_empty(),
            "{detail}"
        );
        assert_eq!(run.question(&key).is_some(), asks);
    }
}

#[test]
fn leaving_asks_while_a_bosss_shadow_can_be_extracted() {
    for class in ["necromancer", "tank"] {
        let mut run = TestRun::new(class, 1, &[RATS]);
        run.set_level(30);
        run.enter("tallow_cellars", "normal");
        run.finish_wave();
        while run.bout().progress == GateProgress::Lull {
            run.click("press-on");
            run.finish_wave();
        }
        assert_eq!(run.question("leave").is_some_and(|it| it.contains("Queen")), class == "necromancer");
    }
}

#[test]
fn a_gate_asks_first_while_the_party_has_a_free_place() {
    let mut run = TestRun::new("tank", 1, &[]);
    run.send(json!({"do": "visit", "screen": "gates"}));
    assert_eq!(run.question("enter-normal"), None);
    run.send(json!({"do": "bench", "member": "oda"}));
    assert!(run.question("enter-normal").unwrap().contains("is 3 strong, and could be 4"));
}

#[test]
fn a_short_name_is_not_a_bare_article() {
    let mut run = TestRun::new("tank", 1, &[]);
    run.state.town.hunters[0].typed_name = Some("The Nameless One".into());
    run.enter("tallow_cellars", "normal");
    assert_eq!(run.shown("switch-hero").unwrap().label, "Nameless");
}
