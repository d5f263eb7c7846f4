//! What a player may know, and its shape in JSON.

use reliquary_combat::{Borne, Slot};
use reliquary_economy::Progression;
use reliquary_effects::Stats;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    command::Command,
    content::Content,
    fight::{Answer, Deed, Duel, HERO, MONSTER, Prospect, Skill, threats},
    hero::Attribute,
    journey::{Journey, Phase},
};

/// All of a run but its dice.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) journey: Option<&'a Journey>,
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.journey {
            Some(journey) => report(self.content, journey),
            None => json!({ "phase": "class", "classes": Vec::from_iter(self.content.classes.ids()) }),
        }
        .serialize(serializer)
    }
}

/// For how many more turns a status works, as the hero's turn begins. One that lies on the monster until the hero
/// has moved counts that turn too, unless it works by pulses.
pub(crate) fn turns_left(content: &Content, bearer: Slot, borne: &Borne) -> Option<u32> {
    let steps = borne.left?.saturating_sub(borne.waits.unwrap_or(0));
    let pulses = content.book.status(borne.key).is_some_and(|status| status.pulse.is_some());
    Some(if borne.waits.is_some() || (pulses && bearer == MONSTER) { steps / 2 } else { steps.div_ceil(2) })
}

/// The five stats, under the names that `train` takes.
pub(crate) fn stats(stats: &Stats) -> Value {
    Attribute::ALL.iter().map(|it| (it.name().to_lowercase(), json!(stats[it.stat()]))).collect()
}

fn skill(Skill { id, level, spec }: Skill<'_>) -> Value {
    json!({ "move": id, "level": level, "cost": spec.cost, "tags": spec.tags })
}

fn report(content: &Content, journey: &Journey) -> Value {
    let Journey { hero, realm, .. } = journey;
    let (max_hp, max_mana) = hero.maxima(content);
    let offers = journey.shop.iter().copied().chain(content.consumables());
    let (phase, details) = match &journey.phase {
        Phase::Camp(screen) => ("camp", json!({ "screen": screen })),
        Phase::Fight(duel) => ("fight", fight(content, journey, duel)),
        Phase::Rewards(_, spoils) => ("rewards", json!(spoils)),
        Phase::LevelUp { placed, rolled } => {
            ("level_up", json!({ "placed": placed, "rolled": rolled.as_deref().map(stats) }))
        }
        Phase::Event { event, chosen, .. } => {
            let choices = content.events[*event].choices.iter();
            let chosen = choices.clone().position(|choice| Some(&choice.label) == chosen.as_ref());
            let choices = choices.map(|choice| stats(&choice.stats));
            ("event", json!({ "event": event, "choices": Vec::from_iter(choices), "chosen": chosen }))
        }
        Phase::Triumph { wins } => ("triumph", json!({ "wins": wins })),
        Phase::Fallen(duel) => ("fallen", json!(duel.foe)),
    };
    json!({
        "phase": phase,
        phase: details,
        "floor": journey.floor(),
        "hero": {
            "class": hero.class, "level": hero.experience.level, "xp": hero.experience.xp,
            "xp_needed": content.rules.levels.thresholds.to_leave(hero.experience.level),
            "hp": hero.hp, "max_hp": max_hp, "mana": hero.mana, "max_mana": max_mana, "gold": hero.gold,
            "stats": stats(&hero.stats(content)), "moves": Vec::from_iter(hero.skills(content).map(skill)),
            "known": hero.known, "gear": hero.gear, "bag": hero.bag,
        },
        "realm": realm,
        "shop": Vec::from_iter(offers.map(|item| json!({ "item": item, "price": content.items[item].price }))),
    })
}

fn fight(content: &Content, journey: &Journey, duel: &Duel) -> Value {
    let fighter = |who: Slot| {
        let statuses = duel.battle.statuses(&content.book, who).into_iter().map(|borne| {
            let (status, waits) = (content.book.cause(borne.key), borne.waits.map(|steps| steps.div_ceil(2)));
            json!({ "status": status, "size": borne.size, "turns": turns_left(content, who, &borne), "waits": waits })
        });
        json!({ "bars": duel.battle.bars(who), "stats": stats(&duel.battle.stats(who)), "statuses": Vec::from_iter(statuses) })
    };
    let commands = View { content, journey: Some(journey) }.legal();
    let prospects =
        commands.iter().map(|command| duel.prospect(content, Deed::of(content, &journey.hero, command)));
    let prospects = Vec::from_iter(prospects);
    let threats = threats(&Vec::from_iter(&prospects));
    let intents = threats
        .iter()
        .map(|it| json!({ "move": it.skill.id, "odds": it.odds, "damage": it.worst.preview.damage }));
    let previews = commands.iter().zip(&prospects).map(|(command, prospect)| preview(command, prospect));
    json!({
        "turn": duel.turn(), "foe": duel.foe, "environment": duel.environment,
        "hero": fighter(HERO), "monster": fighter(MONSTER), "intents": Vec::from_iter(intents),
        "previews": Vec::from_iter(previews),
    })
}

fn preview(command: &Command, prospect: &Prospect<'_>) -> Value {
    let answer = |Answer { skill, odds, preview, can_kill }: &Answer<'_>| {
        json!({
            "move": skill.map(|skill| skill.id), "odds": odds, "damage": preview.damage, "recoil": preview.recoil,
            "can_kill": can_kill,
        })
    };
    let preview = &prospect.preview;
    json!({
        "command": command, "damage": preview.damage, "healing": preview.healing, "recoil": preview.recoil,
        "wins": preview.outcome, "answers": Vec::from_iter(prospect.possible_answers().map(answer)),
    })
}

/// The run's configuration: the rules' figures, the classes, and the monsters of this realm with their moves.
pub(crate) fn configuration(view: &View<'_>) -> Value {
    let (content, rules) = (view.content, &view.content.rules);
    let classes = content.classes.iter().map(|(id, class)| {
        json!({
            "class": id, "name": class.name, "stats": stats(&class.stats), "growth": stats(&class.growth),
            "moves": class.moves, "items": class.items, "gold": class.gold,
        })
    });
    let moves = content.moves.iter().map(|(id, spec)| {
        let does = content.describer(None).action(&spec.action);
        json!({ "move": id, "name": spec.name, "cost": spec.cost, "tags": spec.tags, "description": does })
    });
    let realm = view.journey.map(|journey| &journey.realm);
    let monsters = realm.into_iter().flat_map(|realm| {
        realm.rooms.iter().enumerate().filter_map(move |(room, place)| {
            let (foe, monster) = (place.foe?, &content.monsters[place.foe?.monster]);
            Some(json!({
                "room": room, "monster": foe.monster, "name": monster.name, "level": foe.level, "boss": monster.is_boss,
                "stats": stats(&foe.stats(content, realm)), "moves": monster.moves, "wears": foe.wears,
            }))
        })
    });
    let thresholds = (1..).map_while(|level| rules.levels.thresholds.to_leave(level));
    json!({
        "rules": {
            "floors": rules.map.floors, "move_slots": rules.moves.slots, "top_move_level": rules.moves.top_level,
            "mana_per_turn": rules.fight.mana_per_turn, "xp_per_level": rules.rewards.xp_per_level,
            "thresholds": Vec::from_iter(thresholds), "gold": rules.rewards.gold,
        },
        "class": view.journey.map(|journey| journey.hero.class),
        "classes": Vec::from_iter(classes), "moves": Vec::from_iter(moves),
        "realm": realm, "monsters": Vec::from_iter(monsters),
    })
}
