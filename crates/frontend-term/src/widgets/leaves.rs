//! The widgets that are mostly words.

use ratatui::style::Style;
use reliquary_frontend_api::{Role, Widget};

use super::Layout;
use crate::draw::{
    art::{glyph, icon, sprite},
    block::{Block, cut, repeated, shortened, width_of},
    spot::Area,
};

/// Below this width a tile has no room for brackets.
const NARROW_TILE: i32 = 14;
/// A compact card that has details shows no more lines than this.
const COMPACT_CARD_LINES: i32 = 3;

/// A hotkey as its key is labelled.
fn cap(widget: &Widget) -> &str {
    match widget.hotkey.as_deref().unwrap_or_default() {
        "left" => "←",
        "right" => "→",
        "up" => "↑",
        "down" => "↓",
        other => other,
    }
}

fn mark(widget: &Widget) -> &'static str {
    if widget.marked { "✓" } else { "" }
}

impl Layout<'_> {
    pub(super) fn muted(&self) -> Style {
        self.palette.style(Role::Muted)
    }

    pub(super) fn key_cap(&self, widget: &Widget) -> Block {
        let role = if widget.disabled.is_some() { Role::Muted } else { Role::Primary };
        Block::text(cap(widget), self.palette.style(role).bold())
    }

    /// The words, wrapped beside a lead such as an icon.
    pub(super) fn led(lead: Block, words: &str, style: Style, width: i32) -> Block {
        let room = width - lead.width - i32::from(lead.width > 0);
        lead.beside(1, Block::paragraph(words, style, room))
    }

    pub(super) fn text(&mut self, widget: &Widget, width: i32) -> Block {
        let ink = self.palette.ink(widget);
        let words = format!("{} {}", widget.label, widget.value);
        Self::led(Block::text(glyph(widget), ink), words.trim_end(), ink, width)
            .above(self.column(&widget.children, width))
    }

    pub(super) fn heading(&mut self, widget: &Widget, width: i32) -> Block {
        let ink =
            self.palette.style(if widget.role == Role::Plain { Role::Primary } else { widget.role }).bold();
        let title = Self::led(Block::text(glyph(widget), ink), &widget.label, ink, width);
        let block = if self.is_compact {
            title.then(&widget.value, self.muted()).cropped(width, 2)
        } else {
            title.above(Block::paragraph(&widget.value, self.muted(), width))
        };
        block.above(self.column(&widget.children, width))
    }

    pub(super) fn stat(&self, widget: &Widget, width: i32) -> Block {
        let ink = self.palette.ink(widget);
        let label = if widget.label.is_empty() { glyph(widget) } else { &widget.label };
        if width_of(label) + 1 + width_of(&widget.value) <= width {
            return Block::text(label, self.muted()).then(&widget.value, ink.bold());
        }
        Block::paragraph(label, self.muted(), width).above(Block::paragraph(&widget.value, ink.bold(), width))
    }

    pub(super) fn tag(&self, widget: &Widget, width: i32) -> Block {
        let words = format!("{}{} {}", mark(widget), widget.label, widget.value);
        Block::paragraph(words.trim(), self.palette.ink(widget).bg(self.palette.wash(widget.role, 18)), width)
    }

    pub(super) fn bar(&self, widget: &Widget, fill: f32, width: i32) -> Block {
        let ink = self.palette.ink(widget);
        let (label, value) =
            (Block::text(&widget.label, self.muted()), Block::text(&widget.value, ink.bold()));
        let gauge = |length: i32| {
            let full = (fill.clamp(0.0, 1.0) * length as f32).ceil() as i32;
            Block::text(&repeated("█", full), ink)
                .beside(0, Block::text(&repeated("░", length - full), self.palette.faint()))
        };
        match width - label.width - value.width - 2 {
            room @ 5.. => label.beside(1, gauge(room)).beside(1, value),
            _ => label.beside(1, value).cropped(width, 1).above(gauge(width)),
        }
    }

    /// The hotkey, label and value between brackets, with the label cut to fit.
    fn bracketed(&self, widget: &Widget, icon: &str, note: Block, width: i32) -> Block {
        let ink = if widget.role == Role::Primary {
            self.palette.ink(widget).bold()
        } else {
            self.palette.ink(widget)
        };
        let ink = if widget.marked { ink.underlined() } else { ink };
        let lead = self.key_cap(widget).then(icon, ink);
        let room = width
            - 2
            - [lead.width, note.width].iter().map(|width| width + i32::from(*width > 0)).sum::<i32>();
        let label = if widget.label == cap(widget) { "" } else { &widget.label };
        let inside = lead.then(&shortened(label, room.max(3)), ink).beside(1, note);
        self.enclosed(widget, inside).cropped(width, 1)
    }

    fn enclosed(&self, widget: &Widget, inside: Block) -> Block {
        let brackets = if widget.disabled.is_some() { ["(", ")"] } else { ["[", "]"] };
        let [open, close] = brackets.map(|bracket| Block::text(bracket, self.muted()));
        open.beside(0, inside).beside(0, close)
    }

    pub(super) fn button(&self, widget: &Widget, width: i32) -> Block {
        let value = Block::text(
            &widget.value,
            if widget.disabled.is_some() { self.muted() } else { self.palette.style(Role::Money) },
        );
        let icon = if widget.label.is_empty() { glyph(widget) } else { "" };
        let wash = self.palette.wash(widget.role, if widget.disabled.is_some() { 8 } else { 20 });
        self.bracketed(widget, icon, value, width).styled(Style::new().bg(wash))
    }

    pub(super) fn tile(&self, widget: &Widget, cooldown: f32, width: i32) -> Block {
        if widget.art.is_none() && widget.action.is_none() && widget.drag.is_none() {
            return Block::text("□", self.palette.faint());
        }
        let shade = ["", "▂", "▄", "▆", "█"][(cooldown.clamp(0.0, 1.0) * 4.0).ceil() as usize];
        let note = Block::text(shade, self.muted()).then(&widget.value, self.muted());
        let is_trinket = self.is_compact && widget.action.is_none() && widget.drag.is_none();
        let width = if is_trinket { width.min(NARROW_TILE - 4) } else { width };
        let fits = self.bracketed(widget, glyph(widget), note.clone(), width + 2).width <= width;
        if width >= NARROW_TILE || fits && !is_trinket {
            // A cooldown takes its room from the name, so that a row of skills stands still.
            let ready =
                self.bracketed(widget, glyph(widget), Block::default(), width).width.max(NARROW_TILE + 2);
            let mut tile = self.bracketed(
                widget,
                glyph(widget),
                note,
                if cooldown > 0.0 { ready.min(width) } else { width },
            );
            tile.width = tile.width.max(if widget.hotkey.is_some() { ready.min(width) } else { 0 });
            return tile;
        }
        let name = format!("{}{}", icon(widget), widget.label);
        Block::text(cut(&name, width - note.width - i32::from(note.width > 0)), self.palette.ink(widget))
            .beside(1, note)
    }

    pub(super) fn entry(&mut self, widget: &Widget, width: i32) -> Block {
        let ink = self.palette.ink(widget);
        let value = Block::text(&widget.value, if widget.role == Role::Plain { self.muted() } else { ink });
        let lead = self.key_cap(widget).then(if widget.marked { mark(widget) } else { glyph(widget) }, ink);
        let is_inline = value.width <= 7 || lead.width + width_of(&widget.label) + value.width + 2 <= width;
        let mut block = Self::led(
            lead,
            &widget.label,
            ink,
            if is_inline && value.width > 0 { width - value.width - 1 } else { width },
        );
        if is_inline {
            block.place(width - value.width, 0, value);
        } else {
            block = block.above(Block::paragraph(&widget.value, self.muted(), width - 2).indented(2));
        }
        block.width = width;
        block.above(self.row(&widget.children, width - 2).indented(2))
    }

    pub(super) fn picture(&self, widget: &Widget, width: i32) -> Block {
        let ink = self.palette.ink(widget);
        sprite(widget, false, ink).then(glyph(widget), ink).above(Block::paragraph(
            &widget.label,
            self.muted(),
            width,
        ))
    }

    pub(super) fn speech(&mut self, widget: &Widget, width: i32) -> Block {
        let accent = self.palette.style(Role::Primary);
        let portrait = if width >= 40 { sprite(widget, false, accent) } else { Block::default() };
        let room = width - portrait.width - 2 * i32::from(portrait.width > 0);
        let words = Block::paragraph(&widget.label, self.palette.ink(widget).italic(), room);
        let said = Block::paragraph(&widget.value, accent.bold(), room).above(words);
        portrait.beside(2, said.above(self.column(&widget.children, room)))
    }

    /// The name is in the top edge; the hotkey and a short value are in the bottom one.
    pub(super) fn card(&mut self, widget: &Widget, width: i32, height: i32) -> Block {
        let ink = self.palette.ink(widget);
        let margin = if self.is_compact { 1 } else { 2 };
        let room = width - 2 * margin;
        let cap =
            widget.hotkey.as_ref().map(|_| self.enclosed(widget, self.key_cap(widget))).unwrap_or_default();
        let is_short = width_of(&widget.value) + cap.width + 6 <= width;
        let title = format!("{} {}", glyph(widget), widget.label);
        let overflow =
            if width_of(title.trim()) > width - 4 && !self.is_compact { widget.label.as_str() } else { "" };
        // What the search has found is shown whole.
        let query = std::mem::take(&mut self.query);
        let figure = if self.is_compact { Block::default() } else { sprite(widget, false, ink) };
        let is_beside = figure.width > 0 && room >= 38;
        let text_room = if is_beside { room - 10 } else { room };
        let words = Block::column([
            Block::paragraph(overflow, ink.bold(), text_room),
            Block::paragraph(if is_short { "" } else { &widget.value }, self.muted(), text_room),
            if self.is_compact {
                self.row(&widget.children, room)
            } else {
                self.column(&widget.children, text_room)
            },
        ]);
        let mut body = if is_beside { figure } else { figure.centred(room) };
        body.place(room - text_room, if is_beside { 0 } else { body.height }, words);
        if self.is_compact && !widget.detail.is_empty() {
            body = body.cropped(room, COMPACT_CARD_LINES);
        }
        self.query = query;
        let (area, mut card) = (Area::new(0, 0, width, height.max(body.height + 2)), Block::default());
        let is_empty = widget.label.is_empty() || widget.role == Role::Plain && !widget.marked;
        card.frame(area, widget.marked, if is_empty { self.palette.faint() } else { ink });
        card.place(margin, 1, body);
        if overflow.is_empty() {
            card.write(margin, 0, &shortened(title.trim(), room), ink.bold());
        }
        card.place(margin, area.height - 1, cap);
        if is_short && !widget.value.is_empty() {
            card.write(
                width - 3 - width_of(&widget.value),
                area.height - 1,
                &format!(" {} ", widget.value),
                ink,
            );
        }
        card
    }
}
