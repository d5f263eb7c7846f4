//! Laid-out text with its controls. Blocks are built from blocks, and painted only at the end.

use std::rc::Rc;

use ratatui::{
    buffer::Buffer,
    style::{Modifier, Style},
};
use reliquary_frontend_api::Widget;
use reliquary_text::printable;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::spot::{Area, Pane, Spot, Target};

pub(crate) fn width_of(text: &str) -> i32 {
    text.width() as i32
}

/// As much of the text as fits.
pub(crate) fn cut(text: &str, width: i32) -> &str {
    text.unicode_truncate(width.max(0) as usize).0
}

/// The same, with a mark where it was cut.
pub(crate) fn shortened(text: &str, width: i32) -> String {
    if width_of(text) <= width || width < 2 {
        cut(text, width).into()
    } else {
        format!("{}…", cut(text, width - 1))
    }
}

pub(crate) fn repeated(piece: &str, times: i32) -> String {
    piece.repeat(times.max(0) as usize)
}

#[derive(Debug, Clone)]
struct Stroke {
    x: i32,
    y: i32,
    text: String,
    style: Style,
}

/// Later strokes cover earlier ones, but keep their background unless they have one.
#[derive(Debug, Clone, Default)]
pub(crate) struct Block {
    pub(crate) width: i32,
    pub(crate) height: i32,
    strokes: Vec<Stroke>,
    pub(crate) spots: Vec<Spot>,
}

impl Block {
    pub(crate) fn text(text: &str, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// Adds a word to the first line, after a space. An empty one adds nothing.
    pub(crate) fn then(mut self, text: &str, style: Style) -> Self {
        if !text.is_empty() {
            self.write(self.width + i32::from(self.width > 0), 0, text, style);
        }
        self
    }

    pub(crate) fn paragraph(text: &str, style: Style, width: i32) -> Self {
        let mut block = Self::default();
        for line in text.lines() {
            for piece in textwrap::wrap(&printable(line), width.max(1) as usize) {
                block.write(0, block.height, &piece, style);
            }
        }
        block
    }

    pub(crate) fn column(blocks: impl IntoIterator<Item = Self>) -> Self {
        blocks.into_iter().fold(Self::default(), Self::above)
    }

    pub(crate) fn above(mut self, other: Self) -> Self {
        self.place(0, self.height, other);
        self
    }

    pub(crate) fn beside(mut self, gap: i32, other: Self) -> Self {
        if other.width > 0 {
            self.place(if self.width > 0 { self.width + gap } else { 0 }, 0, other);
        }
        self
    }

    pub(crate) fn indented(self, by: i32) -> Self {
        let mut block = Self::default();
        block.place(by, 0, self);
        block
    }

    pub(crate) fn centred(self, width: i32) -> Self {
        let margin = ((width - self.width) / 2).max(0);
        self.indented(margin)
    }

    pub(crate) fn write(&mut self, x: i32, y: i32, text: &str, style: Style) {
        let text = printable(&text.replace('\n', " "));
        (self.width, self.height) = (self.width.max(x + width_of(&text)), self.height.max(y + 1));
        self.strokes.push(Stroke { x, y, text, style });
    }

    pub(crate) fn place(&mut self, x: i32, y: i32, other: Self) {
        if other.height > 0 {
            (self.width, self.height) = (self.width.max(x + other.width), self.height.max(y + other.height));
        }
        self.strokes.extend(other.strokes.into_iter().map(|it| Stroke { x: it.x + x, y: it.y + y, ..it }));
        let moved =
            |spot: Spot| Spot { area: spot.area.moved(x, y), handle: spot.handle.moved(x, y), ..spot };
        self.spots.extend(other.spots.into_iter().map(moved));
    }

    pub(crate) fn fill(&mut self, area: Area, piece: &str, style: Style) {
        (area.y..area.bottom()).for_each(|y| self.write(area.x, y, &repeated(piece, area.width), style));
    }

    /// A frame round the edge of `area`, with two lines if it is to stand out.
    pub(crate) fn frame(&mut self, area: Area, is_double: bool, style: Style) {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = if is_double {
            ["╔", "╗", "╚", "╝", "═", "║"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│"]
        };
        let rule = repeated(across, area.width - 2);
        for x in [area.x, area.right() - 1] {
            self.fill(Area::new(x, area.y + 1, 1, area.height - 2), down, style);
        }
        self.write(area.x, area.y, &format!("{top_left}{rule}{top_right}"), style);
        self.write(area.x, area.bottom() - 1, &format!("{bottom_left}{rule}{bottom_right}"), style);
    }

    /// Lays a style over all of it.
    pub(crate) fn styled(mut self, style: Style) -> Self {
        self.strokes.iter_mut().for_each(|stroke| stroke.style = stroke.style.patch(style));
        self
    }

    /// Without what lies beyond this size.
    pub(crate) fn cropped(mut self, width: i32, height: i32) -> Self {
        self.strokes.retain(|stroke| stroke.y < height && stroke.x < width);
        if self.width > width {
            self.strokes
                .iter_mut()
                .for_each(|stroke| stroke.text = shortened(&stroke.text, width - stroke.x));
        }
        self.spots.retain(|spot| spot.area.y < height);
        Self { width: self.width.min(width), height: self.height.min(height), ..self }
    }

    /// Makes the whole block a control, under any that it holds.
    pub(crate) fn control(mut self, id: String, target: Target) -> Self {
        let area = Area::new(0, 0, self.width, self.height);
        let handle = Area { height: 1, ..area };
        self.spots.insert(0, Spot { id, target, area, handle, pane: Pane::Stage, is_detail: false });
        self
    }

    pub(crate) fn control_of(self, widget: Widget) -> Self {
        let id = if widget.key.is_empty() { widget.label.clone() } else { widget.key.clone() };
        self.control(id, Target::Widget(Rc::new(widget)))
    }

    /// Paints what falls inside `window`, with the block's corner at the origin of the screen.
    pub(crate) fn paint(&self, buffer: &mut Buffer, window: Area) {
        for Stroke { x, y, text, style } in
            self.strokes.iter().filter(|it| (window.y..window.bottom()).contains(&it.y))
        {
            let shown =
                text.unicode_truncate_start((width_of(text) - (window.x - x).max(0)).max(0) as usize).0;
            let x = x + width_of(text) - width_of(shown);
            let (Ok(left), Ok(top), Ok(room)) =
                (u16::try_from(x), u16::try_from(*y), usize::try_from(window.right() - x))
            else {
                continue;
            };
            if !buffer.area.contains((left, top).into()) {
                continue;
            }
            // Half of a wide letter cannot stay.
            if left > 0 && buffer[(left - 1, top)].symbol().width() > 1 {
                buffer[(left - 1, top)].set_symbol(" ");
            }
            let plain = Style::new().remove_modifier(Modifier::all());
            buffer.set_stringn(left, top, shown, room, plain.patch(*style));
        }
    }
}
