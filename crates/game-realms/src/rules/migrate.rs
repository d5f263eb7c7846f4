//! Brings the state of an older save to the present shape.

use serde_json::{Value, json};

/// Brings a state that was saved in `format` to the next format.
pub(crate) fn migrate(format: u64, state: &mut Value) -> Result<(), String> {
    match format {
        1 => keep_sentences(state),
        _ => Ok(()),
    }
}

/// Format 1 held its log as sentences. They stay as they were written, each as a `Line::Sentence`.
fn keep_sentences(state: &mut Value) -> Result<(), String> {
    // Until a class is chosen there is no log.
    let Some(journey) = state.get_mut("journey").filter(|journey| !journey.is_null()) else { return Ok(()) };
    let lines = journey.pointer_mut("/log/lines").and_then(Value::as_array_mut);
    for line in lines.ok_or("its log has no list of lines")? {
        *line = json!({ "sentence": line.take() });
    }
    Ok(())
}
