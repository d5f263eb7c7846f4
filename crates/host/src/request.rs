//! Reads a JSON request strictly, and says in a sentence what is wrong with it.

use reliquary_game_api::{Game, MOST_TICKS, Step};
use reliquary_pack::did_you_mean;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::timeline::Move;

/// What can be asked of a run.
pub(crate) enum Request<C> {
    Move(Move<C>),
    Hint,
}

pub(crate) fn parse<G: Game>(request: &Value) -> Result<Request<G::Command>, String> {
    let (Some(fields), Some(name)) = (request.as_object(), request["do"].as_str()) else {
        return Err(r#"A command is a JSON object with a "do" field, such as {"do":"hint"}."#.into());
    };
    let only = |known: &[&str]| match fields.keys().find(|field| !known.contains(&field.as_str())) {
        Some(field) => Err(surplus(name, field)),
        None => Ok(()),
    };
    match name {
        "hint" => only(&["do"]).map(|()| Request::Hint),
        // A game that has an `undo` of its own keeps it.
        "undo" if G::Command::deserialize(request).is_err() => {
            only(&["do"]).map(|()| Request::Move(Move::Undo))
        }
        "advance" => {
            only(&["do", "ticks"])?;
            let ticks = request["ticks"].as_u64().and_then(|ticks| u32::try_from(ticks).ok());
            let sentence = || format!(r#"Advance needs "ticks", a whole number from 1 to {MOST_TICKS}."#);
            ticks.map(|ticks| Request::Move(Move::Step(Step::Advance(ticks)))).ok_or_else(sentence)
        }
        _ => {
            let command =
                G::Command::deserialize(request).map_err(|error| explain::<G>(name, fields, &error))?;
            match ignored_field(request, "", &command) {
                Some(field) => Err(surplus(name, &field)),
                None => Ok(Request::Move(Move::Step(Step::Command(command)))),
            }
        }
    }
}

fn surplus(name: &str, field: &str) -> String {
    format!("The command {name:?} has no field {field:?}.")
}

/// A field at or below `pointer` that had no part in `command`. Serde passes over surplus fields of some variants
/// even when told to deny them, so this spoils each field that `command` does not write back, to see if it matters.
fn ignored_field<C>(request: &Value, pointer: &str, command: &C) -> Option<String>
where
    C: Serialize + for<'a> Deserialize<'a>,
{
    let written = json!(command);
    request.pointer(pointer)?.as_object()?.keys().find_map(|field| {
        let pointer = format!("{pointer}/{}", field.replace('~', "~0").replace('/', "~1"));
        if written.pointer(&pointer).is_some() {
            return ignored_field(request, &pointer, command);
        }
        let mut spoilt = request.clone();
        *spoilt.pointer_mut(&pointer)? = json!([[{ "": [] }]]);
        C::deserialize(&spoilt).is_ok().then(|| field.clone())
    })
}

fn explain<G: Game>(name: &str, fields: &Map<String, Value>, error: &serde_json::Error) -> String {
    let mut names = Vec::new();
    command_names(schemars::schema_for!(G::Command).as_value(), &mut names);
    if !names.iter().any(|known| known == name) {
        names.extend(["advance".into(), "hint".into(), "undo".into()]);
        return match did_you_mean(name, &names) {
            Some(question) => format!("There is no command {name:?}; {question}"),
            None => format!("There is no command {name:?}. The commands are {}.", names.join(", ")),
        };
    }
    // Serde does not say which field has the wrong type: it is the one without which the complaint changes.
    let complaint = error.to_string();
    let is_culprit = |field: &&String| {
        let mut rest = fields.clone();
        rest.remove(*field);
        G::Command::deserialize(Value::from(rest)).err().is_none_or(|other| other.to_string() != complaint)
    };
    let culprit = fields.keys().filter(|field| *field != "do").take(16).find(is_culprit);
    match culprit {
        Some(field) if complaint.starts_with("unknown field") => surplus(name, field),
        Some(field) if !complaint.starts_with("missing field") => {
            format!("The field {field:?} of {name:?} is wrong: {complaint}.")
        }
        _ => format!("The command {name:?} cannot be read: {complaint}."),
    }
}

fn command_names(schema: &Value, names: &mut Vec<String>) {
    names.extend(schema.pointer("/properties/do/const").and_then(Value::as_str).map(String::from));
    for variant in ["oneOf", "anyOf"].iter().filter_map(|key| schema[key].as_array()).flatten() {
        command_names(variant, names);
    }
}
