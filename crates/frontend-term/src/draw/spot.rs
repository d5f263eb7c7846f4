//! Places on the screen, and what using them does.

use std::rc::Rc;

use reliquary_frontend_api::{Kind, Widget};

use crate::{controls::acceptance, tool::Tool};

/// A rectangle of character cells, which may reach off the screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> (i32, i32) {
        (self.x + (self.width - 1) / 2, self.y + (self.height - 1) / 2)
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    pub(crate) fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub(crate) fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The columns and the lines between two areas; below zero where they overlap.
    pub(crate) fn gaps(self, other: Self) -> (i32, i32) {
        (
            (other.x - self.right()).max(self.x - other.right()),
            (other.y - self.bottom()).max(self.y - other.bottom()),
        )
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        matches!(self.gaps(other), (..0, ..0))
    }
}

/// A part of the screen that scrolls by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pane {
    Top,
    Left,
    Stage,
    Right,
    Bottom,
    Dialog,
    Tooltip,
    Tools,
}

#[derive(Debug, Clone)]
pub(crate) enum Target {
    Widget(Rc<Widget>),
    Tab {
        key: String,
        index: usize,
        count: usize,
        is_open: bool,
    },
    Fold(String),
    /// A text box, with the control that Enter uses.
    Text {
        key: String,
        text: String,
        limit: usize,
        submit: Option<Rc<Widget>>,
    },
    Tool(Tool),
}

/// A control as it was laid out.
#[derive(Debug, Clone)]
pub(crate) struct Spot {
    /// The same from frame to frame.
    pub(crate) id: String,
    pub(crate) target: Target,
    pub(crate) area: Area,
    /// The part that lights up with the focus.
    pub(crate) handle: Area,
    pub(crate) pane: Pane,
    /// Whether it is among the details of something else.
    pub(crate) is_detail: bool,
}

impl Spot {
    pub(crate) fn widget(&self) -> Option<&Widget> {
        if let Target::Widget(widget) = &self.target { Some(widget) } else { None }
    }

    pub(crate) fn is_group(&self) -> bool {
        self.widget().is_some_and(|widget| matches!(widget.kind, Kind::Section | Kind::Row | Kind::Grid))
    }

    /// Whether Enter does anything here.
    pub(crate) fn is_usable(&self, carried: Option<&Widget>) -> bool {
        self.widget().is_none_or(|widget| {
            widget.action.is_some()
                || widget.drag.is_some()
                || !widget.detail.is_empty()
                || acceptance(widget, carried).is_some()
        })
    }
}
