//! Turns widgets into blocks of a given width.

mod containers;
mod figures;
mod flow;
mod leaves;

use std::collections::{HashMap, HashSet};

use reliquary_frontend_api::{Kind, Widget};
use serde_json::{Map, Value};

use crate::{
    controls::with_fields,
    draw::{block::Block, palette::Palette},
};

/// What the player has done to widgets, by their keys.
#[derive(Default)]
pub(crate) struct Forms {
    pub(crate) tabs: HashMap<String, usize>,
    pub(crate) open_folds: HashSet<String>,
    pub(crate) texts: HashMap<String, String>,
    /// The page that each slow widget last asked for, and what came of it.
    pub(crate) later: HashMap<String, (Value, Vec<Widget>)>,
}

/// One pass over the widgets of a frame.
pub(crate) struct Layout<'a> {
    pub(crate) palette: Palette,
    forms: &'a Forms,
    /// What an inspector shows.
    details: &'a [Widget],
    pub(crate) has_inspector: bool,
    /// The keys and pages of the slow widgets that are out of date.
    pub(crate) wanted: Vec<(String, Value)>,
    /// Whether lines are scarce, as above and below the stage.
    is_compact: bool,
    /// The lower-case text of the search box round the widget at hand.
    query: String,
    /// Whether that widget is part of one that the search has found.
    is_in_a_find: bool,
    /// The texts of the inputs round it.
    fields: Map<String, Value>,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(palette: Palette, forms: &'a Forms, details: &'a [Widget]) -> Self {
        Self {
            palette,
            forms,
            details,
            has_inspector: false,
            wanted: Vec::new(),
            is_compact: false,
            query: String::new(),
            is_in_a_find: false,
            fields: Map::new(),
        }
    }

    /// Gives these details to the inspectors that are laid out from now on.
    pub(crate) fn show(&mut self, details: &'a [Widget]) {
        (self.details, self.has_inspector) = (details, false);
    }

    pub(crate) fn details(&mut self, details: &[Widget], width: i32) -> Block {
        let mut block = self.column(details, width);
        block.spots.iter_mut().for_each(|spot| spot.is_detail = true);
        block
    }

    fn widget(&mut self, widget: &Widget, width: i32) -> Block {
        self.stretched(widget, width, 0)
    }

    /// Only a card heeds `height`, which lines it up with its neighbours.
    fn stretched(&mut self, widget: &Widget, width: i32, height: i32) -> Block {
        if !self.is_found(widget) {
            return Block::default();
        }
        let was_in_a_find = self.is_in_a_find;
        self.is_in_a_find |= !self.query.is_empty() && is_searched(widget);
        let block = self.shown(widget, width.max(1), height);
        self.is_in_a_find = was_in_a_find;
        block
    }

    fn shown(&mut self, widget: &Widget, width: i32, height: i32) -> Block {
        let block = match &widget.kind {
            Kind::Heading => self.heading(widget, width),
            Kind::Stat => self.stat(widget, width),
            Kind::Tag => self.tag(widget, width),
            Kind::Bar { fill } => self.bar(widget, *fill, width),
            Kind::Button => self.button(widget, width),
            Kind::Tile { cooldown } => self.tile(widget, *cooldown, width),
            Kind::Entry => self.entry(widget, width),
            Kind::Picture => self.picture(widget, width),
            Kind::Speech => self.speech(widget, width),
            Kind::Card => self.card(widget, width, height),
            Kind::Row => self.row(&widget.children, width),
            Kind::Grid => self.grid(&widget.children, width),
            Kind::Section => self.section(widget, width),
            Kind::Log => self.log(widget, width),
            Kind::Fold => return self.fold(widget, width),
            Kind::Tabs => self.tabs(widget, width),
            Kind::Search => self.search(widget, width),
            Kind::Input { field, max_length } => self.input(widget, field, *max_length, width),
            Kind::Inspector => self.inspector(widget, width),
            Kind::Later { page } => self.later(widget, page, width),
            Kind::Table { headers, rows } => self.table(widget, headers, rows, width),
            Kind::Chart { axis, series } => self.chart(widget, axis, series, width),
            Kind::Text => self.text(widget, width),
        };
        let is_control = widget.action.is_some()
            || widget.drag.is_some()
            || widget.disabled.is_some()
            || !(widget.detail.is_empty() && widget.accepts.is_empty())
            || widget.kind == Kind::Card && !widget.label.is_empty();
        if !is_control {
            return block;
        }
        let mut control = widget.clone();
        control.action = widget.action.as_ref().map(|action| with_fields(action, &self.fields));
        block.control_of(control)
    }

    /// Whether the search, if any, lets this widget show.
    fn is_found(&self, widget: &Widget) -> bool {
        let mut is_found = self.query.is_empty() || self.is_in_a_find || !is_searched(widget);
        if !is_found {
            widget.walk(&mut |part| {
                is_found |=
                    [&part.label, &part.value].iter().any(|it| it.to_lowercase().contains(&self.query))
            });
        }
        is_found
    }
}

/// Whether a search shows or hides this as a whole.
fn is_searched(widget: &Widget) -> bool {
    matches!(widget.kind, Kind::Text | Kind::Card | Kind::Entry | Kind::Fold)
}
