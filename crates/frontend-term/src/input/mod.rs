//! Keys and the mouse, and the controls that they reach.

mod attention;
mod grip;
mod intent;
mod keyboard;
mod mouse;
mod repeats;

pub(crate) use attention::Attention;
pub(crate) use grip::Grip;
pub(crate) use intent::Intent;
use reliquary_frontend_api::{Accept, Action, Role, Scene, Stage, Widget};
pub(crate) use repeats::Repeats;
use serde_json::{Map, Value};

use crate::{
    Player,
    draw::spot::{Spot, Target},
};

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
    let stage = match &scene.stage {
        Stage::Field(field) => field
            .tokens
            .iter()
            .map(|token| &token.widget)
            .chain(field.cells.iter().map(|cell| &cell.widget))
            .collect(),
        Stage::Graph(graph) => graph.nodes.iter().map(|node| &node.widget).collect(),
        Stage::Panel { widgets } => widgets.iter().collect(),
        _ => Vec::new(),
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

impl Player {
    /// Does what Enter or a click does on a control.
    fn activate(&mut self, spot: &Spot) {
        match &spot.target {
            Target::Widget(widget) => {
                if !self.drop_on(widget) {
                    self.use_widget(widget);
                }
            }
            Target::Tab { key, index, .. } => self.attention.open_tab(key, *index),
            Target::Fold(key) => {
                let folds = &mut self.attention.forms.open_folds;
                if !folds.remove(key) {
                    folds.insert(key.clone());
                }
            }
            Target::Text { submit: Some(widget), .. } => self.use_widget(widget),
            Target::Text { .. } => self.attention.cycle(true),
            Target::Tool(tool) => self.use_tool(*tool),
        }
    }

    /// Puts down what is carried, if `place` takes it.
    fn drop_on(&mut self, place: &Widget) -> bool {
        let Some(accept) = acceptance(place, self.attention.selected.as_deref()) else { return false };
        if let Some(drag) = self.attention.selected.take().and_then(|carried| carried.drag.clone()) {
            self.perform(&with_fields(&accept.action, &drag.fields));
        }
        true
    }

    fn use_widget(&mut self, widget: &Widget) {
        match (&widget.disabled, &widget.action) {
            (Some(reason), _) => self.say(reason, Role::Bad),
            (None, Some(action)) => {
                self.attention.is_curious = false;
                self.perform(action);
            }
            (None, None) => self.attention.select(widget),
        }
    }
}
