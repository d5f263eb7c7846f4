//! Lays random effects, reactions, statuses and phases over a game's pack.

use reliquary_pack::Pack;
use reliquary_rng::{Dice, Stream};
use serde_json::{Map, Value, json};

use crate::subject::each_string;

/// The keys under which the games keep an action, and those under which they keep a bundle.
const ACTIONS: [&str; 3] = ["action", "skill", "does"];
const BUNDLES: [&str; 6] = ["grants", "passive", "members", "team", "effect", "impatience"];
/// It is given only at the start and for good.
const INNATE: &str = "birthmark";

struct Generator<'a> {
    dice: &'a mut Stream,
    /// Times as the game writes them, and what it can summon.
    spans: Vec<Value>,
    creatures: Vec<Value>,
    statuses: Vec<Value>,
}

pub(super) fn pack(built_in: &Pack, dice: &mut Stream) -> Pack {
    let read = |(stem, text): (&str, &str)| (stem.to_owned(), reliquary_pack::parse(text).unwrap());
    let mut files = Value::Object(built_in.files().map(read).collect());
    let mut generator = Generator { dice, spans: Vec::new(), creatures: Vec::new(), statuses: Vec::new() };
    generator.spans = strings_under("for", &files);
    let art = files["statuses"].as_object().unwrap().values().next().unwrap()["art"].clone();
    let statuses = generator.statuses(&art);

    for (_, file) in files.as_object_mut().unwrap().iter_mut().filter(|(stem, _)| *stem != "statuses") {
        // Not everything may summon in every game, so only a file that does so already gets more of it.
        generator.creatures = strings_under("creature", file);
        generator.extend(file, "");
    }
    generator.creatures = strings_under("creature", &files["monsters"]);
    for monster in files["monsters"].as_object_mut().unwrap().values_mut() {
        if monster.get("phases").is_none() && generator.dice.below(2) == 0 {
            monster["phases"] = generator.phases();
        }
    }
    files["statuses"].as_object_mut().unwrap().extend(statuses);
    Pack::embedded(
        files.as_object().unwrap().iter().map(|(stem, file)| (format!("{stem}.yaml"), file.to_string())),
    )
}

fn strings_under(wanted: &str, value: &Value) -> Vec<Value> {
    let mut found = Vec::new();
    each_string(value, "", &mut |key, text| found.extend((key == wanted).then(|| text.into())));
    found
}

impl Generator<'_> {
    fn one_of(&mut self, choices: Value) -> Value {
        self.dice.pick(choices.as_array().unwrap()).unwrap().clone()
    }

    fn span(&mut self) -> Value {
        self.dice.pick(&self.spans).unwrap().clone()
    }

    fn statuses(&mut self, art: &Value) -> Map<String, Value> {
        let wound =
            json!({ "every": self.span(), "effects": [{ "damage": { "kind": "pure", "amount": 2.6 } }] });
        let Value::Object(mut statuses) = json!({
            "odd_stun": { "harmful": true, "grants": { "flags": ["stunned"] } },
            "odd_snare": { "harmful": true, "grants": { "flags": ["rooted", "disarmed"] } },
            "odd_curse": { "harmful": true, "grants": { "boost": { "hp": "-40%" } } },
            "odd_wound": { "harmful": true, "pulse": wound },
            "odd_sore": { "harmful": true, "pulse": wound },
            "odd_growth": { "grants": { "boost": { "hp": "30%" } } },
            "odd_blur": { "grants": { "add": { "dodge": "40%" } } },
            "odd_thirst": { "grants": { "add": { "omnivamp": "35%", "damage_dealt": "25%" } } },
            "odd_whim": {},
        }) else {
            unreachable!()
        };
        self.statuses = statuses.keys().map(|id| id.as_str().into()).collect();
        statuses["odd_whim"]["grants"] = json!({ "reactions": [self.reaction(), self.reaction()] });
        statuses.insert(INNATE.into(), json!({ "grants": { "add": { "dodge": "5%" } } }));
        for (id, status) in &mut statuses {
            status["name"] = id.as_str().into();
            status["art"] = art.clone();
            status["stacking"] = self.one_of(json!(["by_cause", "strongest", "separate"]));
        }
        statuses
    }

    /// Adds to about half of the actions and bundles in a file.
    fn extend(&mut self, value: &mut Value, key: &str) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.extend(item, "")),
            Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| self.extend(field, key)),
            _ => {}
        }
        let Some(fields) = value.as_object_mut().filter(|_| self.dice.below(2) == 0) else { return };
        if ACTIONS.contains(&key)
            && let Some(Value::Array(effects)) = fields.get_mut("effects")
        {
            let at = self.dice.below(effects.len() as u64 + 1) as usize;
            effects.insert(at, self.effect(1));
        } else if BUNDLES.contains(&key)
            && let Value::Array(reactions) = fields.entry("reactions").or_insert(json!([]))
        {
            reactions.push(self.reaction());
        }
    }

    fn phases(&mut self) -> Value {
        let on_self = |on: &str, effect| json!({ "on": on, "limit": 1, "do": { "target": "self", "effects": [effect] } });
        let innate = on_self("start", json!({ "apply": { "status": INNATE } }));
        let revive = on_self("death", json!({ "revive": { "hp": "20%" } }));
        json!([
            { "name": "First", "at": "100%", "grants": { "reactions": [innate] } },
            { "name": "Second", "at": "60%", "grants": { "reactions": [self.reaction()] } },
            { "name": "Third", "at": "25%", "grants": { "reactions": [revive, self.reaction()] } },
        ])
    }

    fn reaction(&mut self) -> Value {
        let timer = json!({ "timer": self.span() });
        let on = self.one_of(json!([
            "start",
            timer,
            timer,
            "attack",
            "crit",
            "struck",
            "dodge",
            "hurt",
            "cast",
            "skill_hit",
            "shield_broken",
            "kill",
            "death",
            "ally_died",
            "enemy_died",
            "enemy_cast",
        ]));
        // The limit keeps two fighters from reviving each other for ever.
        json!({ "on": on, "every": 1 + self.dice.below(2), "limit": 1 + self.dice.below(6), "do": self.action(1) })
    }

    fn action(&mut self, depth: u8) -> Value {
        let target = self.one_of(json!([
            "self",
            "self",
            "target",
            "target",
            "target",
            "all_enemies",
            "all_allies",
            "weakest_enemy",
            "random_enemy",
            "weakest_ally",
            "fallen_ally",
        ]));
        json!({ "target": target, "effects": [self.effect(depth), self.effect(depth)] })
    }

    fn effect(&mut self, depth: u8) -> Value {
        let amounts = json!([3, { "attack": "40%" }, { "dealt": "50%" }, { "target_max_hp": "2.7%" }]);
        let amount = self.one_of(amounts);
        match self.dice.below(if depth > 0 { 14 } else { 11 }) {
            0..=3 => self.application(),
            4 => {
                json!({ "damage": { "kind": self.one_of(json!(["physical", "magic", "pure"])), "amount": amount } })
            }
            5 => json!({ "heal": amount }),
            6 => self.one_of(json!([{ "shield": amount }, { "mana": 5 }, { "execute": { "below": "30%" } }])),
            7 => self.one_of(json!(["cleanse", "dispel", "dispel", { "revive": { "hp": "30%" } }])),
            8 => self.one_of(json!(["dash", { "retreat": { "cells": 2 } }, { "push": { "cells": 1 } }])),
            9 => match self.dice.pick(&self.creatures) {
                Some(creature) => json!({ "summon": { "creature": creature } }),
                None => json!("strike"),
            },
            10 => self.one_of(json!(["strike", { "recast": "50%" }])),
            11 => json!({ "then": self.action(depth - 1) }),
            12 => json!({ "repeat": { "times": 2, "effects": [self.effect(depth - 1)] } }),
            _ => json!({ "when": { "if": { "chance": "50%" }, "effects": [self.effect(depth - 1)] } }),
        }
    }

    fn application(&mut self) -> Value {
        let status = self.dice.pick(&self.statuses).unwrap().clone();
        let mut apply = json!({ "status": status, "for": self.span(), "up_to": 1 + self.dice.below(2) });
        if self.dice.below(3) == 0 {
            apply["after"] = self.span();
        }
        json!({ "apply": apply })
    }
}
