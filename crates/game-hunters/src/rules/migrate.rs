//! Brings the state of an older save to the present shape.
//!
//! It works on JSON alone. What it does not recognise it leaves as it is, for the reader of the state to refuse.

use serde_json::{Value, json};

use crate::content::hero_id;

pub(crate) fn migrate(format: u64, state: &mut Value) -> Result<(), String> {
    if format == 1 {
        forget_members_names(state);
        keep_news_as_written(state);
        keep_log_as_written(state)?;
    }
    Ok(())
}

/// The elements of the list at a JSON pointer, if there is one.
fn list<'a>(state: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    state.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Format 1 copied each member's name out of the pack. The names of the monsters on the field stay as they were
/// written, since it takes the pack to tell a number in a name from one that was added to it.
fn forget_members_names(state: &mut Value) {
    let is_member = |id: &Value| id.as_str().is_some_and(|id| hero_id() != id);
    for hunter in list(state, "/town/hunters").filter_map(Value::as_object_mut) {
        if hunter.get("id").is_some_and(is_member) {
            hunter.shift_remove("name");
        }
    }
    for seat in list(state, "/delve/bout/seats") {
        if let Some(id) = seat.pointer("/part/hunter/id").filter(|id| is_member(id)).cloned() {
            seat["name"] = json!({ "member": id });
        }
    }
}

fn keep_news_as_written(state: &mut Value) {
    for news in list(state, "/town/report/news") {
        *news = json!({ "written": news.take() });
    }
}

fn keep_log_as_written(state: &mut Value) -> Result<(), String> {
    for line in list(state, "/delve/log") {
        let sentence = line.get("sentence").ok_or("a line of its log has no sentence")?;
        let written = json!({ "sentence": sentence, "working": line["working"] });
        *line = json!({ "number": line["number"], "entry": { "written": written } });
    }
    Ok(())
}
