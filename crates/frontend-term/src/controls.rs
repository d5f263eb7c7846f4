//! Questions about a scene's controls.

use reliquary_frontend_api::{Accept, Action, Scene, Stage, Widget};
use serde_json::{Map, Value};

pub(crate) fn sends(widget: &Widget, command: &Value) -> bool {
    matches!(&widget.action, Some(Action::Send { command: own, .. }) if own == command)
}

/// The action, with these fields laid over its command or page.
pub(crate) fn with_fields(action: &Action, fields: &Map<String, Value>) -> Action {
    let mut action = action.clone();
    if let Action::Send { command: Value::Object(own), .. } | Action::Open { page: Value::Object(own) } =
        &mut action
    {
        own.extend(fields.clone());
    }
    action
}

/// How `place` would take what is carried.
pub(crate) fn acceptance<'a>(place: &'a Widget, carried: Option<&Widget>) -> Option<&'a Accept> {
    let drag = carried.filter(|carried| carried.key != place.key)?.drag.as_ref()?;
    place.accepts.iter().find(|accept| drag.tags.contains(&accept.tag))
}

/// The outermost widgets that can be used: those of the dialog, if there is one.
pub(crate) fn in_reach(scene: &Scene) -> Vec<&Widget> {
    if !scene.dialog.is_empty() {
        return scene.dialog.iter().collect();
    }
    let stage: Vec<_> = match &scene.stage {
        Stage::Field(field) => field
            .tokens
            .iter()
            .map(|token| &token.widget)
            .chain(field.cells.iter().map(|cell| &cell.widget))
            .collect(),
        Stage::Graph(graph) => graph.nodes.iter().map(|node| &node.widget).collect(),
        Stage::Panel { widgets } => widgets.iter().collect(),
    };
    [&scene.top, &scene.left, &scene.right, &scene.bottom].into_iter().flatten().chain(stage).collect()
}

/// The first of these widgets or their children that has this hotkey.
pub(crate) fn with_hotkey<'a>(
    widgets: impl IntoIterator<Item = &'a Widget>,
    hotkey: &str,
) -> Option<&'a Widget> {
    widgets.into_iter().find_map(|widget| match &widget.hotkey {
        Some(own) if own == hotkey => Some(widget),
        _ => with_hotkey(widget.children.as_slice(), hotkey),
    })
}
