//! Maps a stage's units to character cells.

use reliquary_frontend_api::Point;

use crate::draw::{block::Block, spot::Area};

#[derive(Clone, Copy)]
pub(super) struct Projection {
    pub(super) room: Area,
    /// Where the stage's corner lies, and the columns and lines in one unit.
    origin: Point,
    pub(super) unit: Point,
    pub(super) is_board: bool,
}

impl Projection {
    /// A board gets whole columns and lines for each square, or its squares would differ in size.
    pub(super) fn new(size: Point, stretch: f32, is_board: bool, room: Area) -> Self {
        let (size, width, height) =
            (Point::new(size.x.max(1.0), size.y.max(1.0)), room.width as f32, room.height as f32);
        let whole = |cells: f32| if is_board && cells >= 2.0 { cells.floor() } else { cells };
        let lines = whole(height / size.y);
        let unit = Point::new(whole((width / size.x).min(lines * 5.0 * stretch.max(1.0))), lines);
        let origin =
            Point::new(((width - unit.x * size.x) / 2.0).floor(), ((height - unit.y * size.y) / 2.0).floor());
        Self { room, origin, unit, is_board }
    }

    pub(super) fn cell(self, at: Point) -> (i32, i32) {
        let [x, y] = [self.origin.x + at.x * self.unit.x, self.origin.y + at.y * self.unit.y]
            .map(|it| (it - 0.01).clamp(-999.0, 9999.0));
        (x.floor() as i32, y.floor() as i32)
    }

    /// The cells of a rectangle centred on `at`, at least one.
    pub(super) fn area(self, at: Point, size: Point) -> Area {
        let edge = |origin: f32, place: f32, unit: f32| {
            (origin + place * unit + 0.01).round().clamp(-999.0, 9999.0) as i32
        };
        let [left, right] = [-0.5, 0.5].map(|side| edge(self.origin.x, at.x + side * size.x, self.unit.x));
        let [top, bottom] = [-0.5, 0.5].map(|side| edge(self.origin.y, at.y + side * size.y, self.unit.y));
        Area::new(left, top, (right - left).max(1), (bottom - top).max(1))
    }

    /// Places a block centred on a cell, but wholly on the stage.
    pub(super) fn put(self, stage: &mut Block, (x, y): (i32, i32), block: Block) {
        let x = (x - (block.width - 1) / 2).min(self.room.width - block.width).max(0);
        stage.place(x, (y - (block.height - 1) / 2).min(self.room.height - block.height).max(0), block);
    }

    /// The cells from one point to another, with the stroke that runs their way.
    pub(super) fn path(self, from: Point, to: Point) -> (impl Iterator<Item = (i32, i32)>, &'static str) {
        let (from, to) = (self.cell(from), self.cell(to));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let steps = across.abs().max(down.abs()).max(1);
        let along =
            move |distance: i32, step: i32| (distance as f32 * step as f32 / steps as f32).round() as i32;
        let stroke = match (across.abs(), down.abs()) {
            (across, down) if across > down * 4 => "─",
            (across, down) if down > across => "│",
            _ if across * down > 0 => "╲",
            _ => "╱",
        };
        ((0..=steps).map(move |step| (from.0 + along(across, step), from.1 + along(down, step))), stroke)
    }
}
