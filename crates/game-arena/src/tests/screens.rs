//! What the screens say, and what they ask first.

use reliquary_effects::Fixed;
use reliquary_frontend_api::{Action, Kind, Page, Scene, Widget};
use reliquary_game_api::{Pace, Present};
use serde_json::json;

use super::{Trial, content_with, id};
use crate::{
    Arena,
    run::{Command, Held, Note},
};

fn all(widgets: &[Widget]) -> Vec<&Widget> {
    let mut all = Vec::new();
    widgets.iter().for_each(|widget| widget.walk(&mut |widget| all.push(widget)));
    all
}

fn words(widgets: &[Widget]) -> String {
    all(widgets).iter().map(|widget| format!("{} {}\n", widget.label, widget.value)).collect()
}

fn find(scene: &Scene, key: &str) -> Widget {
    let mut found = None;
    scene.walk(&mut |widget| found = found.or((widget.key == key).then_some(widget)));
    found.unwrap_or_else(|| panic!("no {key}")).clone()
}

impl Trial<'_> {
    fn shown(&self, key: &str) -> Widget {
        find(&Arena::scene(&self.view()), key)
    }

    fn page(&self, name: &str) -> Page {
        Arena::page(&self.view(), &json!({ "page": name, "board": "" })).unwrap()
    }

    fn question(&self, key: &str) -> Option<String> {
        let Some(Action::Send { confirm, .. }) = self.shown(key).action else {
            panic!("{key} sends nothing")
        };
        confirm
    }

    fn log(&self) -> Vec<Widget> {
        find(&self.page("recap").scene.unwrap(), "log-search").children
    }
}

#[test]
fn the_gold_tooltip_counts_the_interest_that_a_relic_allows() {
    let mut trial = Trial::new();
    trial.run.table.relics.push(Held { relic: id("dragons_hoard"), might: Fixed::ONE });
    trial.field("cinder_squire", 3, 3, 4);
    assert_eq!(
        trial.shown("gold").detail[0].label,
        "This round pays 4 gold, 8 in interest and 1 more for a win. Relics add 2. Interest is 1 for each 10 held, up to 8."
    );
    trial.fight();
    assert_eq!(trial.run.table.gold, 100 + 4 + 8 + 1 + 2);
    trial.run.table.round = 100;
    assert!(trial.shown("gold").detail[0].label.starts_with("A win ends the run."));
}

#[test]
fn a_units_figures_are_those_that_it_fights_with() {
    let content =
        content_with(&["basics.bow.stats={ add: { attack_speed: 9, crit_chance: 200%, mana: 900 } }"]);
    let mut trial = Trial::of(&content);
    let unit = trial.field("cinder_squire", 1, 3, 4);
    trial.equip(unit, "bow").unwrap();
    let mana = content.units[id("cinder_squire")].stats[reliquary_effects::Stat::Mana].floor() + 900;
    let detail = words(&trial.shown(&format!("unit-{unit}")).detail);
    for figure in ["Speed 5.00", "Crit 100%", &format!("({mana} mana)")] {
        assert!(detail.contains(figure), "no {figure} in {detail}");
    }
}

#[test]
fn a_fight_asks_first_while_the_bench_could_fill_a_free_place() {
    let mut trial = Trial::new();
    assert!(trial.question("fight").unwrap().contains("no unit"));
    let benched = trial.bench("ash_poacher", 1);
    assert_eq!(trial.question("fight"), None, "an empty board is filled by itself");
    trial.field("cinder_squire", 1, 3, 4);
    assert!(trial.question("fight").unwrap().contains("room on the board for one more"));
    trial.send(Command::Place { id: benched, x: 3, y: 7 }).unwrap();
    assert_eq!(trial.question("fight"), None);
    trial.field("sleet_adept", 1, 4, 7);
    trial.bench("rime_warden", 1);
    assert_eq!(trial.question("fight"), None, "level 3 fields three");
}

#[test]
fn a_merge_names_what_it_would_forge_and_asks_first() {
    let mut trial = Trial::new();
    let copies = [trial.bench("ash_poacher", 1), trial.bench("ash_poacher", 1)];
    trial.run.table.shop[0] = Some(id("ash_poacher"));
    trial.equip(copies[0], "blade").unwrap();
    assert_eq!(trial.question("shop-0"), None);
    trial.equip(copies[1], "blade").unwrap();
    assert!(trial.question("shop-0").unwrap().contains("forges Headsman"));
    assert!(trial.buy("ash_poacher").unwrap().contains(&Note::Combined { item: id("headsman") }));
}

#[test]
fn a_reroll_asks_before_it_gives_up_a_locked_shop() {
    let mut trial = Trial::new();
    assert_eq!(trial.question("reroll"), None);
    trial.send(Command::Lock { locked: true }).unwrap();
    assert!(trial.question("reroll").unwrap().contains("locked"));
}

#[test]
fn the_relic_choice_and_the_ending_lead_to_the_last_fight() {
    let mut trial = Trial::new();
    trial.skip_to(10);
    for pace in [Pace::Waiting, Pace::Lost] {
        trial.fight();
        assert_eq!(trial.run.table.pace, pace);
        let scene = Arena::scene(&trial.view());
        let pages = |widgets: &[Widget]| {
            let opened = all(widgets).into_iter().filter_map(|widget| match &widget.action {
                Some(Action::Open { page }) if page["page"] != "suggest" => Some(page["page"].clone()),
                _ => None,
            });
            Vec::from_iter(opened)
        };
        assert_eq!(pages(&scene.dialog), ["recap", "replay", "sandbox"]);
        assert!(pages(&scene.right).is_empty());
        (trial.run.table.offer, trial.run.table.hp) = (Vec::new(), 1);
    }
}

#[test]
fn a_replay_and_the_sandbox_say_what_they_are() {
    let mut trial = Trial::new();
    trial.field("cinder_squire", 2, 3, 4);
    trial.fight();
    let sandbox = Arena::page(&trial.view(), &json!({ "page": "sandbox", "fight": true })).unwrap();
    let staged = |page: Page| *page.show.unwrap().scene.unwrap();
    for (scene, name) in [
        (staged(trial.page("replay")), "Replay"),
        (sandbox.scene.clone().unwrap(), "Sandbox"),
        (staged(sandbox), "Sandbox"),
    ] {
        assert_eq!(scene.title, format!("{name} of round 1"));
        assert_eq!([&scene.top[0].label, &scene.top[0].value], [name, "Round 1"]);
    }
}

#[test]
fn a_fight_that_ran_out_of_time_says_so_everywhere() {
    let content = content_with(&["rules.fight.timeout=1s", "rules.fight.ramp_from=500ms"]);
    let mut trial = Trial::of(&content);
    trial.field("cinder_squire", 2, 0, 7);
    trial.fight();
    for widgets in
        [trial.page("recap").scene.unwrap().top, vec![trial.shown("last-fight")], vec![trial.shown("recent")]]
    {
        assert!(words(&widgets).contains("out of time"), "{}", words(&widgets));
    }
}

#[test]
fn the_forecast_says_when_a_loss_would_end_the_run() {
    let mut trial = Trial::new();
    trial.skip_to(95);
    trial.field("dawn_novice", 1, 0, 7);
    let mut requests = Vec::new();
    // All 16 monsters survive.
    for (hp, loss, is_fatal) in [(17, "16.0", false), (16, "16.0", true), (3, "3.0", true)] {
        trial.run.table.hp = hp;
        let forecast = words(&trial.page("forecast").widgets);
        assert!(forecast.contains(&format!("Expected loss {loss} HP")), "{forecast}");
        assert_eq!(forecast.contains("A loss would end the run."), is_fatal, "{forecast}");
        requests.push(trial.shown("forecast").kind);
    }
    assert_ne!(requests[0], requests[1], "frontends must ask again");

    let mut trial = Trial::new();
    trial.field("cinder_squire", 3, 3, 4);
    trial.run.table.hp = 2;
    let forecast = words(&trial.page("forecast").widgets);
    assert!(forecast.contains("100%") && forecast.contains("A bad loss could end the run."), "{forecast}");
}

#[test]
fn every_line_of_the_log_is_of_a_kind_that_a_search_finds() {
    let mut trial = Trial::new();
    trial.field("cinder_squire", 3, 3, 4);
    trial.fight();
    let log = trial.log();
    assert!(log.iter().any(|line| line.label.ends_with("falls.")));
    assert!(log.iter().all(|line| matches!(line.kind, Kind::Entry | Kind::Fold)));
}

#[test]
fn the_log_names_items_and_stats_as_their_tooltips_do() {
    let zap =
        "{ reactions: [{ on: attack, do: { effects: [damage: { kind: magic, amount: { magic: 50% } }] } }] }";
    let content = content_with(&[&format!("items.headsman.effect={zap}")]);
    let is_child = |item: &crate::content::Item| item.tier == 2 && item.parts.unwrap()[0] == "headsman";
    let (child, item) = content.items.iter().find(|(_, item)| is_child(item)).unwrap();
    let mut trial = Trial::of(&content);
    let unit = trial.field("cinder_squire", 1, 3, 4);
    trial.equip(unit, child.as_str()).unwrap();
    trial.fight();
    let log = words(&trial.log());
    assert!(
        log.contains(&format!("Cinder Squire's {} hits", item.name)) && !log.contains("Headsman"),
        "{log}"
    );
    assert!(
        log.contains(" spell power)") && log.contains(" magic resist)") && !log.contains(" magic)"),
        "{log}"
    );
}
