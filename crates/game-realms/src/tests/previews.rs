//! Each preview is compared with what then happens.

use std::collections::BTreeMap;

use reliquary_combat::Event as Combat;
use reliquary_game_api::{Game, Pace, Player, Step};
use reliquary_rng::Stream;
use serde_json::{Value, json};

use super::{SHIPPED, TestRun, answer, dealt, id};
use crate::{
    Realms,
    rules::{
        Command, Event, Phase,
        fight::{HERO, MONSTER, Skill},
    },
};

/// All the text of the widget with this key in the run's scene.
fn shown(run: &TestRun, key: &str) -> String {
    fn find(value: &Value, key: &str) -> Option<String> {
        match value {
            Value::Object(fields) if fields.get("key").is_some_and(|it| it == key) => Some(value.to_string()),
            Value::Object(fields) => fields.values().find_map(|field| find(field, key)),
            Value::Array(items) => items.iter().find_map(|item| find(item, key)),
            _ => None,
        }
    }
    find(&json!(run.scene()), key).unwrap()
}

fn is_fighting(run: &TestRun) -> bool {
    run.state.journey.as_ref().is_some_and(|journey| matches!(journey.phase, Phase::Fight(_)))
}

/// Plays a command in a fight, and any turns that the hero then loses. Says how that differs from what was shown.
fn play_as_shown(run: &mut TestRun, command: Command, shown_for: &TestRun) -> Result<(), String> {
    let (round, view) =
        (shown_for.preview(command), json!(Realms::view(&shown_for.content, &shown_for.state)));
    let events = run.play(command);
    let made = answer(&events);
    let mut foreseen = [&round.preview.events[..], &round.preview.aftermath].concat();
    if round.preview.outcome.is_none() {
        let name = |skill: Option<Skill<'_>>| skill.map(|skill| skill.id.to_string());
        let answer =
            round.possible_answers().find(|it| name(it.skill) == made).ok_or("an answer had no odds")?;
        foreseen.extend([&answer.preview.events[..], &answer.preview.aftermath].concat());
    }
    let combat = events.into_iter().filter_map(|it| if let Event::Combat(it) = it { Some(it) } else { None });
    if !combat.eq(foreseen) {
        return Err("the round went otherwise".into());
    }
    let mut intents = view["fight"]["intents"].as_array().unwrap().iter();
    if made.is_some_and(|made| !intents.any(|it| it["move"] == made && it["odds"] != 0)) {
        return Err("a move that was listed at 0% was played".into());
    }
    while is_fighting(run) && Realms::check(&run.content, &run.state, &Command::Wait {}).is_ok() {
        run.play(Command::Wait {});
    }
    let was_warned = round.is_perilous() || round.preview.outcome == Some(false);
    if Realms::pace(&run.state) == Pace::Lost && !was_warned {
        return Err("the hero died without a warning".into());
    }
    Ok(())
}

#[test]
fn every_round_of_many_runs_goes_as_its_preview_says() {
    let mut rounds = BTreeMap::new();
    for (bot, seeds) in [("random", 0..60), ("casual", 60..100)] {
        for seed in seeds {
            let mut run = TestRun::begin(&SHIPPED, seed, ["knight", "wizard", "rogue"][seed as usize % 3]);
            let mut player = Player::<Realms>::new(&SHIPPED, bot, Stream::new(seed, "bot")).unwrap();
            while Realms::pace(&run.state) == Pace::Waiting {
                let Step::Command(command) = player.decide(&run.content, &run.state) else { break };
                if is_fighting(&run) {
                    let before = run.clone();
                    assert_eq!(
                        play_as_shown(&mut run, command, &before),
                        Ok(()),
                        "{bot} on {seed}: {command:?}"
                    );
                    *rounds.entry(matches!(command, Command::Use { .. })).or_insert(0) += 1;
                } else {
                    run.play(command);
                }
            }
        }
    }
    assert!(rounds[&false] > 1000 && rounds[&true] > 20, "{rounds:?}");
}

#[test]
fn a_preview_that_is_off_by_one_is_found() {
    let stronger = TestRun::plain(&["classes.knight.stats.attack=21"]).against_goblin();
    let played = play_as_shown(
        &mut TestRun::plain(&[]).against_goblin(),
        Command::Act { r#move: id("slash") },
        &stronger,
    );
    assert_eq!(played, Err("the round went otherwise".into()));
}

#[test]
fn each_status_pulses_for_the_amounts_on_its_card() {
    let mut compared = 0;
    let plain = TestRun::plain(&["classes.knight.stats={hp: 900, attack: 19, magic: 13, mana: 200}"]);
    for (name, _) in SHIPPED.moves.iter() {
        let mut run = plain.clone().knowing(name.as_str(), 3);
        run.hero().hp = 400;
        let mut run = run.against_goblin();
        let given = run.preview(Command::Act { r#move: name }).preview.statuses;
        let Some(given) = given.into_iter().find(|given| !given.pulses.is_empty()) else { continue };
        let events =
            [name.as_str(), "battle_cry", "slash", "slash", "slash"].map(|name| run.act(name)).concat();
        let pulses = events.into_iter().filter_map(|event| match event {
            Event::Combat(Combat::Damaged { cause, amount, .. } | Combat::Healed { cause, amount, .. }) => {
                (cause == *run.content.book.cause(given.key)).then_some(amount)
            }
            _ => None,
        });
        assert_eq!(Vec::from_iter(pulses), given.pulses, "{name}");
        compared += 1;
    }
    assert_eq!(compared, 8);
}

#[test]
fn envenom_says_what_the_poison_deals_even_if_the_hero_grows_stronger_meanwhile() {
    let rogue = "classes.knight.stats.attack=19";
    let mut run = TestRun::plain(&[rogue]).having("battle_brew").knowing("envenom", 1).against_goblin();
    // 35% of 19 is 6.65.
    assert!(shown(&run, "act-envenom").contains(r#""Poisoned 6""#));
    let events =
        [run.act("envenom"), run.play(Command::Use { item: id("battle_brew") }), run.act("slash")].concat();
    assert_eq!(dealt(&events, "poisoned"), [6, 6, 6]);
}

#[test]
fn a_card_shows_the_reflection_of_briar_mail_and_of_the_monsters_thorns() {
    let thorns = "environments.frozen_pass.effects=[{who: [goblin_warrior], gain: [{apply: {status: thorny, size: 3}}]}]";
    let card = shown(&TestRun::plain(&[thorns]).having("briar_mail").against_goblin(), "act-slash");
    assert!(card.contains("You take 3") && card.contains("It takes 4"), "{card}");
}

#[test]
fn a_stun_that_can_lead_to_death_is_warned_of() {
    // The bash deals 2 and the blade 7, and the goblin has nothing else to spend its turn on.
    let basher = ["monsters.goblin_warrior.moves=[rusty_blade, shield_bash]"];
    for (hp, warns) in [(9, true), (15, false)] {
        let mut run = TestRun::plain(&basher);
        run.hero().hp = hp;
        assert_eq!(shown(&run.against_goblin(), "act-slash").contains("Then it can kill you"), warns, "{hp}");
    }
}

#[test]
fn a_move_that_only_the_heros_blow_can_bring_is_not_listed_at_0() {
    let mut run = TestRun::plain(&[
        "monsters.goblin_warrior.moves=[rusty_blade, second_wind]",
        "monsters.goblin_warrior.stats.hp=40",
        "tempers.fierce.moods=[{hp: 100%, damage: 1, heal: 0, buff: 0, debuff: 0}, {hp: 50%, damage: 0, heal: 1, buff: 0, debuff: 0}]",
    ])
    .against_goblin();
    assert!(shown(&run, "intent-second_wind").contains("0–100%"));
    assert_eq!(answer(&run.act("slash")).unwrap(), "second_wind");
}

#[test]
fn a_consumable_has_a_preview_in_a_fight_and_between_fights() {
    let mut run = TestRun::plain(&[]).having("fire_flask").having("healing_draught");
    run.hero().hp = 80;
    assert!(shown(&run, "use-healing_draught").contains("Heals 20"));
    let mut run = run.against_goblin();
    // 25, and 8% of 500.
    assert!(
        shown(&run, "use-fire_flask").contains("65 damage")
            && shown(&run, "use-fire_flask").contains("Its answer")
    );
    run.play(Command::Use { item: id("fire_flask") });
    assert_eq!((run.bars(MONSTER).hp, run.bars(HERO).hp), (500 - 65, 80 - 7));
}
