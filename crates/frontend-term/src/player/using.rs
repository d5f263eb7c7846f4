//! Using a control, by whichever key or button.

use reliquary_frontend_api::{Role, Widget};

use super::Player;
use crate::{
    controls::{acceptance, with_fields},
    draw::spot::{Spot, Target},
    input::Gesture,
};

impl Player {
    /// Whether the player can have meant this gesture for the control with this id. If not, they are told.
    pub(super) fn means(&mut self, gesture: Gesture, id: &str, widget: Option<&Widget>) -> bool {
        let is_meant = self.intent.admit(gesture, id, widget, self.now_ms);
        if !is_meant {
            self.say("That came as the screen changed, and did nothing.", Role::Muted);
        }
        is_meant
    }

    /// Does what Enter or a click does on a control.
    pub(super) fn activate(&mut self, spot: &Spot) {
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
    pub(super) fn drop_on(&mut self, place: &Widget) -> bool {
        let Some(accept) = acceptance(place, self.attention.selected.as_deref()) else { return false };
        if let Some(drag) = self.attention.selected.take().and_then(|carried| carried.drag.clone()) {
            self.perform(&with_fields(&accept.action, &drag.fields));
        }
        true
    }

    pub(super) fn use_widget(&mut self, widget: &Widget) {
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
