//! The widgets that hold others, and choose which of them to show.

use reliquary_frontend_api::{Role, Widget};
use serde_json::Value;
use unicode_truncate::UnicodeTruncateStr;

use super::Layout;
use crate::draw::{
    block::{Block, repeated, width_of},
    spot::Target,
};

const LOG_ENTRIES: usize = 60;
const COMPACT_LOG_LINES: i32 = 4;
const LONGEST_QUERY: usize = 60;

impl Layout<'_> {
    /// A label with a rule after it, or nothing.
    pub(super) fn caption(&self, widget: &Widget, width: i32) -> Block {
        if widget.label.is_empty() {
            return Block::default();
        }
        let ink = if widget.role == Role::Plain { self.muted() } else { self.palette.ink(widget) };
        let label = Block::paragraph(format!("{} {}", widget.label, widget.value).trim(), ink.bold(), width);
        let rule = repeated("─", width - label.width - 1);
        label.then(&rule, self.palette.faint())
    }

    pub(super) fn section(&mut self, widget: &Widget, width: i32) -> Block {
        let body = self.column(&widget.children, width);
        if body.height == 0 && !self.query.is_empty() {
            body
        } else {
            self.caption(widget, width).above(body)
        }
    }

    pub(super) fn log(&mut self, widget: &Widget, width: i32) -> Block {
        let lines = self.column(&widget.children[..widget.children.len().min(LOG_ENTRIES)], width);
        self.caption(widget, width)
            .above(lines.cropped(width, if self.is_compact { COMPACT_LOG_LINES } else { i32::MAX }))
    }

    pub(super) fn fold(&mut self, widget: &Widget, width: i32) -> Block {
        let key = if widget.key.is_empty() { &widget.label } else { &widget.key };
        let is_open = self.forms.open_folds.contains(key) != widget.marked || !self.query.is_empty();
        let arrow = Block::text(if is_open { "▾" } else { "▸" }, self.muted());
        let words = format!("{} {}", widget.label, widget.value);
        let head = Self::led(arrow, words.trim(), self.palette.ink(widget), width)
            .control(key.clone(), Target::Fold(key.clone()));
        head.above(self.column(if is_open { &widget.children } else { &[] }, width - 2).indented(2))
    }

    /// A search looks through every tab at once.
    pub(super) fn tabs(&mut self, widget: &Widget, width: i32) -> Block {
        let (tabs, count) = (&widget.children, widget.children.len());
        if !self.query.is_empty() || count == 0 {
            return self.column(tabs, width);
        }
        let chosen =
            self.forms.tabs.get(&widget.key).copied().or_else(|| tabs.iter().position(|tab| tab.marked));
        let (open, mut strip, mut line) =
            (chosen.unwrap_or(0).min(count - 1), Block::default(), Block::default());
        for (index, tab) in tabs.iter().enumerate() {
            let is_open = index == open;
            let style =
                if is_open { self.palette.style(Role::Primary).bold().underlined() } else { self.muted() };
            let target = Target::Tab { key: widget.key.clone(), index, count, is_open };
            let label = Block::text(&tab.label, style).control(format!("{} tab {index}", widget.key), target);
            if line.width + 2 + label.width > width {
                strip = strip.above(std::mem::take(&mut line));
            }
            line = line.beside(2, label);
        }
        let page = &tabs[open];
        let body = if page.kind == reliquary_frontend_api::Kind::Section {
            self.column(&page.children, width)
        } else {
            self.widget(page, width)
        };
        strip.above(line).above(body)
    }

    /// A labelled box that shows the end of its text.
    fn text_box(&self, widget: &Widget, text: &str, target: Target, width: i32) -> Block {
        let label = Block::text(&widget.label, self.muted()).cropped(width / 2, 1);
        let room = (width - label.width - 1).clamp(2, 34);
        let shown = text.unicode_truncate_start(room as usize - 1).0;
        let padded = format!("{shown}{}", repeated("_", room - width_of(shown)));
        let field =
            Block::text(&padded, self.palette.style(Role::Plain).bg(self.palette.wash(Role::Muted, 20)));
        label.beside(1, field.control(widget.key.clone(), target))
    }

    pub(super) fn search(&mut self, widget: &Widget, width: i32) -> Block {
        let text = self.forms.texts.get(&widget.key).cloned().unwrap_or_default();
        let outer = std::mem::replace(&mut self.query, text.trim().to_lowercase());
        let found = self.column(&widget.children, width);
        self.query = outer;
        let target =
            Target::Text { key: widget.key.clone(), text: text.clone(), limit: LONGEST_QUERY, submit: None };
        let mut block = self.text_box(widget, &text, target, width);
        block.place(
            0,
            2,
            if found.height > 0 { found } else { Block::text("Nothing matches.", self.muted()) },
        );
        block
    }

    pub(super) fn input(&mut self, widget: &Widget, field: &str, limit: u32, width: i32) -> Block {
        let text = self.forms.texts.get(&widget.key).unwrap_or(&widget.value).clone();
        self.fields.insert(field.into(), text.as_str().into());
        let body = self.column(&widget.children, width);
        self.fields.remove(field);
        let actions = body.spots.iter().filter_map(|spot| match &spot.target {
            Target::Widget(widget) if widget.action.is_some() => Some(widget.clone()),
            _ => None,
        });
        let submit = <[_; 1]>::try_from(Vec::from_iter(actions)).ok().map(|[only]| only);
        let target =
            Target::Text { key: widget.key.clone(), text: text.clone(), limit: limit as usize, submit };
        self.text_box(widget, &text, target, width).above(body)
    }

    pub(super) fn inspector(&mut self, widget: &Widget, width: i32) -> Block {
        self.has_inspector = true;
        // Taken, so that an inspector among the details cannot show itself for ever.
        match std::mem::take(&mut self.details) {
            [] => self.column(&widget.children, width),
            details => self.details(details, width),
        }
    }

    /// Until the new page comes, the old one stays, dimmed, so that nothing jumps.
    pub(super) fn later(&mut self, widget: &Widget, page: &Value, width: i32) -> Block {
        let known = self.forms.later.get(&widget.key);
        let request = (widget.key.clone(), page.clone());
        let is_fresh = known.is_some_and(|(known, _)| known == page);
        if !is_fresh && !self.wanted.contains(&request) {
            self.wanted.push(request);
        }
        match known {
            Some((_, widgets)) if is_fresh => self.column(widgets, width),
            Some((_, widgets)) => self.column(widgets, width).styled(self.muted().dim()),
            None => Block::text(&widget.label, self.muted()).then("…", self.muted()),
        }
    }
}
