//! Columns, rows and grids: how widgets share a width.

use reliquary_frontend_api::{Kind, Widget};

use super::Layout;
use crate::draw::block::{Block, width_of};

/// A width at which nothing wraps.
const AMPLE: i32 = 200;

/// Whether a widget has a width of its own, and gains nothing from more.
fn is_rigid(widget: &Widget) -> bool {
    match widget.kind {
        Kind::Stat | Kind::Tag | Kind::Button | Kind::Tile { .. } | Kind::Picture => true,
        Kind::Text | Kind::Heading => width_of(&widget.label).max(width_of(&widget.value)) <= 40,
        Kind::Row => widget.children.iter().all(is_rigid),
        _ => false,
    }
}

impl Layout<'_> {
    /// The width that a widget asks for.
    pub(crate) fn basis(&mut self, widget: &Widget) -> i32 {
        let gap = self.gap(&widget.children);
        let children = Vec::from_iter(widget.children.iter().map(|child| self.basis(child)));
        let widest = children.iter().copied().max().unwrap_or(0);
        match widget.kind {
            Kind::Row | Kind::Grid => children.iter().map(|basis| basis + gap).sum::<i32>() - gap,
            Kind::Card if self.is_compact => 15,
            Kind::Card => 26,
            Kind::Bar { .. } => width_of(&widget.label) + width_of(&widget.value) + 8,
            Kind::Entry => (width_of(&widget.label) + width_of(&widget.value) + 6).max(widest.min(28)),
            Kind::Section | Kind::Fold => widest.max(width_of(&widget.label) + 2),
            Kind::Tabs | Kind::Search | Kind::Input { .. } | Kind::Inspector => widest.max(30),
            Kind::Log | Kind::Later { .. } => 24,
            Kind::Chart { .. } | Kind::Speech => 40,
            Kind::Text | Kind::Heading => self.widget(widget, 42).width,
            _ => self.widget(widget, AMPLE).width,
        }
    }

    fn gap(&self, widgets: &[Widget]) -> i32 {
        let is_boxed = |widget: &Widget| {
            matches!(widget.kind, Kind::Card | Kind::Button | Kind::Tile { .. } | Kind::Tag)
        };
        if widgets.iter().all(is_boxed) { 1 } else { 2 }
    }

    pub(super) fn column(&mut self, widgets: &[Widget], width: i32) -> Block {
        Block::column(widgets.iter().map(|widget| self.widget(widget, width)))
    }

    /// A column with a blank line round whatever is taller than a line.
    pub(crate) fn spaced(&mut self, widgets: &[Widget], width: i32) -> Block {
        let (mut column, mut was_tall) = (Block::default(), false);
        for block in widgets.iter().map(|widget| self.widget(widget, width)).filter(|block| block.height > 0)
        {
            let is_tall = block.height > 1;
            column.place(0, column.height + i32::from(column.height > 0 && (was_tall || is_tall)), block);
            was_tall = is_tall;
        }
        column
    }

    /// A row above or below the stage.
    pub(crate) fn strip(&mut self, widgets: &[Widget], width: i32) -> Block {
        self.is_compact = true;
        let block = self.row(widgets, width);
        self.is_compact = false;
        block
    }

    /// Fills lines by what each widget asks for, then shares what is left among those that can use it.
    pub(super) fn row(&mut self, widgets: &[Widget], width: i32) -> Block {
        let (gap, mut lines) = (self.gap(widgets), Vec::<(i32, Vec<(&Widget, i32)>)>::new());
        for widget in widgets {
            let basis = self.basis(widget).min(width);
            match lines.last_mut().filter(|(spare, _)| *spare >= gap + basis) {
                _ if basis <= 0 || !self.is_found(widget) => {}
                Some((spare, line)) => {
                    *spare -= gap + basis;
                    line.push((widget, basis));
                }
                None => lines.push((width - basis, vec![(widget, basis)])),
            }
        }
        Block::column(lines.into_iter().map(|(spare, mut line)| {
            let asked: i32 =
                line.iter().filter(|(widget, _)| !is_rigid(widget)).map(|(_, basis)| basis).sum();
            for (widget, basis) in line.iter_mut().filter(|(widget, _)| !is_rigid(widget)) {
                let most = if matches!(widget.kind, Kind::Card | Kind::Bar { .. }) { 16 } else { spare };
                *basis += (spare * *basis / asked).min(most);
            }
            self.line(&line, gap)
        }))
    }

    pub(super) fn grid(&mut self, widgets: &[Widget], width: i32) -> Block {
        let (gap, found) = (self.gap(widgets), Vec::from_iter(widgets.iter().filter(|it| self.is_found(it))));
        let basis = found.iter().map(|widget| self.basis(widget)).max().unwrap_or(1).max(1);
        let columns = ((width + gap) / (basis + gap)).min(widgets.len() as i32).max(1);
        let each = ((width + gap) / columns - gap).min(if columns > 1 { basis + 20 } else { width });
        let lines = found
            .chunks(columns as usize)
            .map(|line| Vec::from_iter(line.iter().map(|widget| (*widget, each))));
        Block::column(lines.map(|line| self.line(&line, gap)))
    }

    /// Widgets side by side at these widths, with cards of one height.
    fn line(&mut self, widgets: &[(&Widget, i32)], gap: i32) -> Block {
        let blocks = Vec::from_iter(widgets.iter().map(|(widget, width)| self.widget(widget, *width)));
        let cards = widgets.iter().zip(&blocks).filter(|((widget, _), _)| widget.kind == Kind::Card);
        let height = cards.map(|(_, block)| block.height).max().unwrap_or(0);
        let (mut line, mut x) = (Block::default(), 0);
        for ((widget, width), block) in widgets.iter().zip(blocks) {
            let is_short = widget.kind == Kind::Card && block.height < height;
            line.place(x, 0, if is_short { self.stretched(widget, *width, height) } else { block });
            x += width + gap;
        }
        line
    }
}
