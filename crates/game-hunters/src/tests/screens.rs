//! What the screens say, and what they ask first.

use reliquary_effects::Fixed;
use reliquary_frontend_api::{Action, Widget};
use reliquary_game_api::{Present, stagecraft::token_key};
use serde_json::json;

use super::{RATS, Table, id};
use crate::{
    Hunters,
    delve::{Stage, Survey},
};

fn words(widgets: &[Widget]) -> String {
    let mut words = String::new();
    widgets.iter().for_each(|it| it.walk(&mut |it| words += &format!("{} {}\n", it.label, it.value)));
    words
}

impl Table {
    fn shown(&self, key: &str) -> Option<Widget> {
        let (scene, mut found) = (Hunters::scene(&self.run.view(&self.content)), None);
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
        let mut table = Self::new("tank", 1, overrides);
        table.set_level(20);
        (table.run.town.ranks, table.run.town.gold) = (1, 500);
        table
    }

    fn dress(&mut self) {
        self.give("scrap_iron", 3);
        self.send(json!({"do": "craft", "recipe": "cellar_blade"}));
        self.send(json!({"do": "equip", "hunter": "hero", "item": "cellar_blade"}));
    }
}

#[test]
fn the_guide_sends_nobody_to_craft_or_wear_what_they_cannot() {
    let mut table = Table::past_the_first_gate(&[]);
    assert_eq!(table.follow(), "Next: Gather materials");
    table.give("lampwort", 1);
    table.send(json!({"do": "craft", "recipe": "black_tea"}));
    assert_eq!(table.follow(), "Next: Gather materials");
    table.give("scrap_iron", 3);
    assert_eq!(table.follow(), "Next: Craft some equipment");
    table.click("craft-cellar_blade");
    assert_eq!(table.follow(), "Next: Equip it");
    table.click("item-cellar_blade");
}

#[test]
fn the_guide_offers_a_quest_only_from_somebody_who_has_one() {
    let mut table = Table::past_the_first_gate(&["rules.start.party=[pell, juno]"]);
    table.dress();
    assert_eq!(table.follow(), "Next: Win some trust");
    table.set_trust("pell", 25);
    assert_eq!(table.follow(), "Next: Accept a quest");
    assert!(table.shown("advice").unwrap().label.starts_with("Pell"));
    table.click("quest");

    // Pell's raiders are not in the cellars.
    table.send(json!({"do": "scout", "gate": "tallow_cellars"}));
    assert_eq!(table.follow(), "Next: Do what the quest asks");
    let gate = &table.content.gates[table.run.town.scouted.unwrap()];
    assert!(gate.denizens().any(|monster| monster == "hedge_raider"));

    table.run.town.active_quests.values_mut().for_each(|progress| *progress = 3);
    table.send(json!({"do": "talk", "member": "juno"}));
    assert_eq!(table.follow(), "Next: Finish the quest");
    table.click("quest");
}

#[test]
fn the_guide_leads_to_the_gate_that_it_names() {
    let mut table = Table::past_the_first_gate(&[]);
    table.dress();
    table.run.town.finished_quests.push(id("a_second_look"));
    table.set_trust("oda", 50);
    table.send(json!({"do": "scout", "gate": "tallow_cellars"}));
    assert!(
        table
            .shown("advice")
            .unwrap()
            .label
            .ends_with("The map shows The Tallow Cellars now, not Thornwake Wood.")
    );
    table.follow();
    table.click("enter-normal");
    assert_eq!(table.content.gates[table.bout().gate].name, "Thornwake Wood");
}

#[test]
fn a_recipe_promises_nothing_to_whoever_wears_its_accessory_already() {
    let mut table = Table::new("tank", 1, &["rules.start.party=[]"]);
    table.send(json!({"do": "visit", "screen": "crafting"}));
    let promise = |table: &Table| words(&table.shown("recipe-runners_boots").unwrap().detail);
    assert!(promise(&table).contains('→'));
    table.give("runners_boots", 1);
    table.send(json!({"do": "equip", "hunter": "hero", "item": "runners_boots"}));
    assert!(!promise(&table).contains('→') && promise(&table).contains("Worn already"));
}

#[test]
fn the_tooltip_of_speed_names_the_limit_on_dodging() {
    let table = Table::past_the_first_gate(&["rules.most_dodge=12%"]);
    assert!(words(&table.shown("train-speed").unwrap().detail).contains("past 12%"));
}

#[test]
fn an_extraction_says_what_it_would_replace_and_asks_if_that_is_dear() {
    for (stored, cost, asks) in
        [(&[][..], "", false), (&["cellar_rat"], "Cellar Rat", false), (&["larder_queen"], "Queen", true)]
    {
        let mut table =
            Table::new("necromancer", 1, &[RATS, "rules.shadows.stored=1", "rules.shadows.fielded=1"]);
        for monster in stored {
            table.run.town.shadows.store(&table.content, id(monster), Fixed::ONE);
        }
        table.enter("tallow_cellars", "normal");
        let key = token_key(table.scan().enemies().next().unwrap());
        table.finish_wave();
        let detail = words(&table.shown(&key).unwrap().detail);
        assert_eq!(
            detail.contains(&format!("{cost}. \n")) && detail.contains("would replace"),
            !stored.is_empty(),
            "{detail}"
        );
        assert_eq!(table.question(&key).is_some(), asks);
    }
}

#[test]
fn leaving_asks_while_a_bosss_shadow_can_be_extracted() {
    for class in ["necromancer", "tank"] {
        let mut table = Table::new(class, 1, &[RATS]);
        table.set_level(30);
        table.enter("tallow_cellars", "normal");
        table.finish_wave();
        while table.bout().stage == Stage::Lull {
            table.click("press-on");
            table.finish_wave();
        }
        assert_eq!(table.question("leave").is_some_and(|it| it.contains("Queen")), class == "necromancer");
    }
}

#[test]
fn a_gate_asks_first_while_the_party_has_a_free_place() {
    let mut table = Table::new("tank", 1, &[]);
    table.send(json!({"do": "visit", "screen": "gates"}));
    assert_eq!(table.question("enter-normal"), None);
    table.send(json!({"do": "bench", "member": "oda"}));
    assert!(table.question("enter-normal").unwrap().contains("is 3 strong, and could be 4"));
}

#[test]
fn a_short_name_is_not_a_bare_article() {
    let mut table = Table::new("tank", 1, &[]);
    table.run.town.hunters[0].name = "The Nameless One".into();
    table.enter("tallow_cellars", "normal");
    assert_eq!(table.shown("switch-hero").unwrap().label, "Nameless");
}
