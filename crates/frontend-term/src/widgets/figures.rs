//! Tables and charts.

use reliquary_frontend_api::{Role, Series, Widget, short_number};

use super::Layout;
use crate::draw::{
    block::{Block, repeated, width_of},
    spot::Area,
};

const CHART_LINES: i32 = 6;
/// Each series has a mark of its own, for terminals without colour.
const MARKS: [&str; 4] = ["•", "×", "+", "o"];

impl Layout<'_> {
    /// The widest columns give way, and their cells wrap.
    pub(super) fn table(
        &self,
        widget: &Widget,
        headers: &[String],
        rows: &[Vec<String>],
        width: i32,
    ) -> Block {
        let lines = || [headers].into_iter().chain(rows.iter().map(Vec::as_slice));
        let count = lines().map(<[_]>::len).max().unwrap_or(0);
        let widest =
            |column: usize| lines().filter_map(|line| line.get(column)).map(|cell| width_of(cell)).max();
        let mut widths = Vec::from_iter((0..count).map(|column| widest(column).unwrap_or(0).min(width)));
        let excess =
            |widths: &[i32], gap: i32| widths.iter().map(|width| width + gap).sum::<i32>() - gap - width;
        let gap = if excess(&widths, 2) > 0 { 1 } else { 2 };
        for _ in 0..excess(&widths, gap) {
            widths.iter_mut().max().into_iter().for_each(|widest| *widest = (*widest - 1).max(1));
        }
        let body = Block::column(lines().enumerate().map(|(index, cells)| {
            let (mut line, mut x) = (Block::default(), 0);
            for (cell, width) in cells.iter().zip(&widths) {
                let style = if index == 0 { self.muted() } else { self.palette.ink(widget) };
                line.place(x, 0, Block::paragraph(cell, style, *width));
                x += width + gap;
            }
            line
        }));
        self.caption(widget, body.width).above(body)
    }

    pub(super) fn chart(&self, widget: &Widget, axis: &[String], series: &[Series], width: i32) -> Block {
        let values = series.iter().flat_map(|series| &series.values).filter(|value| value.is_finite());
        let (low, high) = values.fold((0.0, 1.0), |(low, high), value| (value.min(low), value.max(high)));
        let [floor, ceiling] = [low, high].map(|value: f64| short_number(value.round() as i64));
        let left = width_of(&floor).max(width_of(&ceiling));
        let (columns, mut plot, mut legend) = ((width - left - 1).max(2), Block::default(), Block::default());
        plot.write(left - width_of(&ceiling), 0, &ceiling, self.muted());
        plot.write(left - width_of(&floor), CHART_LINES - 1, &floor, self.muted());
        plot.fill(Area::new(left, 0, 1, CHART_LINES), "│", self.palette.faint());
        plot.write(left, CHART_LINES, &format!("╰{}", repeated("─", columns)), self.palette.faint());
        if let [first, .., last] = axis {
            plot.write(left + 1, CHART_LINES, first, self.muted());
            plot.write(width - width_of(last), CHART_LINES, last, self.muted());
        }
        for (line, mark) in series.iter().zip(MARKS.iter().cycle()) {
            let style = self.palette.style(if line.role == Role::Plain { Role::Primary } else { line.role });
            let steps = axis.len().max(line.values.len()).saturating_sub(1) as f64;
            for column in 0..columns {
                let place = f64::from(column) / f64::from(columns - 1) * steps;
                let ends = [place.floor(), place.ceil()].map(|step| line.values.get(step as usize));
                let [Some(from), Some(to)] = ends else { continue };
                let height = (from + (to - from) * place.fract() - low) / (high - low);
                let y = ((1.0 - height.clamp(0.0, 1.0)) * f64::from(CHART_LINES - 1)).round() as i32;
                plot.write(left + 1 + column, y, mark, style);
            }
            legend = legend.beside(2, Block::text(mark, style).then(&line.label, self.muted()));
        }
        Block::column([self.caption(widget, width), plot, legend.cropped(width, 1)])
    }
}
