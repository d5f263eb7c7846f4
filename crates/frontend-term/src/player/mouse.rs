//! What the mouse does: hover moves the focus, a click uses, and a drag carries.

use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use reliquary_frontend_api::Widget;

use super::Player;
use crate::{
    controls::acceptance,
    draw::spot::{Spot, Target},
    input::Gesture,
};

const WHEEL_LINES: i32 = 3;

impl Player {
    pub(super) fn mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
        let at = (i32::from(column), i32::from(row));
        let under = self.attention.spot_at(at).cloned();
        let is_text = under.as_ref().is_some_and(|spot| matches!(spot.target, Target::Text { .. }));
        let click = Gesture::Click(at.0, at.1);
        if matches!(kind, MouseEventKind::Moved | MouseEventKind::Drag(_)) {
            self.intent.turn_from(click);
        }
        match kind {
            MouseEventKind::ScrollUp => self.attention.wheel(at, -WHEEL_LINES),
            MouseEventKind::ScrollDown => self.attention.wheel(at, WHEEL_LINES),
            // A passing mouse neither starts nor stops typing.
            MouseEventKind::Moved if is_text || self.attention.is_typing() => {}
            MouseEventKind::Moved => self.attention.hover(under),
            MouseEventKind::Down(MouseButton::Left) => {
                self.notice = None;
                if under.as_ref().is_some_and(|spot| !self.means(click, &spot.id, spot.widget())) {
                    return;
                }
                self.attention.hover(under.clone());
                self.attention.pressed = under.clone();
                // While time runs, what was pressed may have moved on before the button comes up.
                let is_running = self.scene().clock.is_some();
                let acts_at_once = |it: &&Widget| {
                    it.release.is_some() || is_running && it.action.is_some() && it.drag.is_none()
                };
                if let Some(widget) = under.as_ref().and_then(|spot| spot.widget()).filter(acts_at_once) {
                    self.attention.pressed = None;
                    self.hold(widget, None);
                    self.use_widget(widget);
                } else if under.is_none() {
                    self.attention.selected = None;
                }
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                let has_left = |from: &mut Spot| {
                    !from.area.contains(at) && from.widget().is_some_and(|widget| widget.drag.is_some())
                };
                if let Some(Target::Widget(widget)) =
                    self.attention.pressed.take_if(has_left).map(|it| it.target)
                {
                    (self.attention.selected, self.attention.is_dragging) = (Some(widget), true);
                }
                self.attention.hover(under);
            }
            MouseEventKind::Up(MouseButton::Left) => {
                self.release(None);
                let pressed = self.attention.pressed.take();
                if std::mem::take(&mut self.attention.is_dragging) {
                    let carried = self.attention.selected.as_deref();
                    match under
                        .filter(|spot| spot.widget().is_some_and(|it| acceptance(it, carried).is_some()))
                    {
                        Some(place) => self.activate(&place),
                        None => self.attention.selected = None,
                    }
                } else if let Some(spot) =
                    under.filter(|spot| !is_text && pressed.is_some_and(|it| it.id == spot.id))
                    && spot.widget().is_none_or(|widget| self.intent.has_seen(widget, self.now_ms))
                {
                    self.activate(&spot);
                }
            }
            MouseEventKind::Down(MouseButton::Right) => match under.as_ref().and_then(|spot| spot.widget()) {
                Some(widget) => self.attention.select(widget),
                None => self.attention.selected = None,
            },
            _ => {}
        }
    }
}
