//! Columns, rows and grids: how widgets share a width.

use reliquary_frontend_api::{Kind, Widget};

use super::Layout;
use crate::draw::block::{Block, width_of};

/// A width at which nothing wraps.
const AMPLE: i32 = 200;
const FEW_TILES: usize = 4;
/// The widths that cards ask for.
const CARD: i32 = 26;
const WORDY_CARD: i32 = 44;

/// Whether a widget has a width of its own, and gains nothing from more.
fn is_rigid(widget: &Widget) -> bool {
    match widget.kind {
        Kind::Stat | Kind::Tag | Kind::Button | Kind::Tile { .. } | Kind::Picture => true,
        Kind::Text | Kind::Heading => width_of(&widget.label).max(width_of(&widget.value)) <= 40,
        Kind::Row => widget.children.iter().all(is_rigid),
        _ => false,
    }
}

fn gap<'w>(widgets: impl IntoIterator<Item = &'w Widget>) -> i32 {
    let is_boxed =
        |widget: &Widget| matches!(widget.kind, Kind::Card | Kind::Button | Kind::Tile { .. } | Kind::Tag);
    if widgets.into_iter().all(is_boxed) { 1 } else { 2 }
}

/// Whether a widget only groups others.
fn is_stack(widget: &Widget) -> bool {
    let is_bare = widget.label.is_empty() && widget.detail.is_empty() && widget.accepts.is_empty();
    matches!(widget.kind, Kind::Section | Kind::Row | Kind::Grid) && is_bare
}

/// Whether a widget is a one-liner, or a stack of them.
fn is_slim(widget: &Widget) -> bool {
    if is_stack(widget) {
        widget.children.iter().all(is_slim)
    } else {
        is_rigid(widget) || matches!(widget.kind, Kind::Bar { .. })
    }
}

fn unstacked(widget: &Widget) -> Vec<&Widget> {
    if is_stack(widget) { widget.children.iter().flat_map(unstacked).collect() } else { vec![widget] }
}

impl Layout<'_> {
    /// The width that a widget asks for.
    pub(crate) fn basis(&mut self, widget: &Widget) -> i32 {
        let gap = gap(&widget.children);
        let children = Vec::from_iter(widget.children.iter().map(|child| self.basis(child)));
        let widest = children.iter().copied().max().unwrap_or(0);
        match widget.kind {
            Kind::Row | Kind::Grid => children.iter().map(|basis| basis + gap).sum::<i32>() - gap,
            Kind::Card if self.is_compact => 17,
            Kind::Card if widget.children.iter().map(|child| child.label.len()).sum::<usize>() > 160 => {
                WORDY_CARD
            }
            Kind::Card => CARD,
            Kind::Bar { .. } => width_of(&widget.label) + width_of(&widget.value) + 8,
            Kind::Entry => (width_of(&widget.label) + width_of(&widget.value) + 6).max(widest.min(28)),
            Kind::Section | Kind::Fold => widest.max(width_of(&widget.label) + 2),
            Kind::Tabs | Kind::Search | Kind::Input { .. } | Kind::Inspector => widest.max(30),
            Kind::Log | Kind::Later { .. } => 24,
            Kind::Chart { .. } | Kind::Speech => 40,
            Kind::Text | Kind::Heading if !self.is_compact => self.widget(widget, 42).width,
            _ => self.widget(widget, AMPLE).width,
        }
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

    /// Tables wrap badly, so a column makes way for them.
    pub(crate) fn widest_table(&mut self, widgets: &[Widget]) -> i32 {
        let widths = widgets.iter().map(|widget| match widget.kind {
            Kind::Table { .. } => self.basis(widget),
            _ => self.widest_table(&widget.children),
        });
        widths.max().unwrap_or(0)
    }

    /// A column beside the stage. Details that would not fit push out what stands above their inspector.
    pub(crate) fn sidebar(&mut self, widgets: &[Widget], width: i32, height: i32, is_in_use: bool) -> Block {
        let details = self.details;
        let whole = self.spaced(widgets, width);
        match widgets.iter().position(|widget| widget.kind == Kind::Inspector) {
            Some(place @ 1..) if whole.height > height && !details.is_empty() && !is_in_use => {
                self.details = details;
                self.spaced(&widgets[place..], width)
            }
            _ => whole,
        }
    }

    /// A row above or below the stage. If it must wrap anyway, its stacks of one-liners are unstacked to save lines.
    pub(crate) fn strip(&mut self, widgets: &[Widget], width: i32) -> Block {
        self.is_compact = true;
        let block = if widgets.iter().map(|widget| self.basis(widget) + 2).sum::<i32>() - 2 <= width {
            self.row(widgets, width)
        } else {
            let (slim, tall): (Vec<_>, Vec<_>) = widgets.iter().partition(|widget| is_slim(widget));
            let slim = self.row(slim.into_iter().flat_map(unstacked), width);
            slim.above(self.row(tall, width))
        };
        self.is_compact = false;
        block
    }

    /// Fills lines by what each widget asks for, then shares what is left among those that can use it.
    pub(super) fn row<'w>(&mut self, widgets: impl IntoIterator<Item = &'w Widget>, width: i32) -> Block {
        let widgets = Vec::from_iter(widgets);
        let (gap, mut lines) = (gap(widgets.iter().copied()), Vec::<(i32, Vec<(&Widget, i32)>)>::new());
        // Cards that are a choice stand side by side as equals, if they can.
        let share = (width + gap) / widgets.len().max(1) as i32 - gap;
        let is_choice = !self.is_compact && share >= CARD && widgets.iter().all(|it| it.kind == Kind::Card);
        for widget in widgets {
            let basis = if is_choice { share.min(WORDY_CARD) } else { self.basis(widget).min(width) };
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
        if self.is_compact && widgets.iter().all(is_rigid) {
            return self.row(widgets, width);
        }
        let (gap, found) = (gap(widgets), Vec::from_iter(widgets.iter().filter(|it| self.is_found(it))));
        let basis = found.iter().map(|widget| self.basis(widget)).max().unwrap_or(1).max(1);
        // A hoard of tiles is set two or more to a line, with their names cut short.
        let is_hoard =
            found.len() > FEW_TILES && found.iter().all(|widget| matches!(widget.kind, Kind::Tile { .. }));
        let basis = if is_hoard { basis.min((width - gap) / 2).max(1) } else { basis };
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
