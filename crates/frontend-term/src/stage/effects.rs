//! Draws what is in the air.

use ratatui::style::Style;
use reliquary_frontend_api::{Point, Role};

use super::{
    projection::Projection,
    theatre::{Shape, Theatre, between, share},
    token,
};
use crate::draw::{
    block::{Block, shortened},
    palette::Palette,
    spot::Area,
};

/// What lies under the tokens.
pub(super) fn under(stage: &mut Block, theatre: &Theatre, projection: Projection, palette: Palette) {
    for effect in &theatre.effects {
        match effect.shape {
            Shape::Burst(at, radius) => {
                let area = projection.area(at, Point::new(radius * 2.0, radius * 2.0));
                stage.fill(area, "░", Style::new().fg(palette.wash(effect.role, 55)));
            }
            Shape::Beam(from, to) => {
                let (cells, stroke) = projection.path(from, to);
                cells.for_each(|(x, y)| stage.write(x, y, stroke, palette.style(effect.role).bold()));
            }
            _ => {}
        }
    }
}

pub(super) fn over(stage: &mut Block, theatre: &Theatre, projection: Projection, palette: Palette) {
    let mut banner = None;
    for effect in &theatre.effects {
        let (style, done) = (palette.style(effect.role).bold(), share(theatre.now, effect.start, effect.end));
        match &effect.shape {
            Shape::Bolt(from, to) => {
                let bolt = if effect.role == Role::Physical { "•" } else { "*" };
                projection.put(stage, projection.cell(between(*from, *to, done)), Block::text(bolt, style));
            }
            Shape::Floater { over, words, .. } => {
                let Some(actor) = theatre.actor(*over) else { continue };
                let area = token::area(actor, theatre.now, projection);
                let rise = if area.height > 3 { (done * 2.0) as i32 - 1 } else { 1 };
                let words = shortened(words, (area.width * 2).max(14));
                projection.put(stage, (area.centre().0, area.y - rise), Block::text(&words, style));
            }
            Shape::Banner(text, caption) => banner = Some((text, caption, style)),
            Shape::Burst(..) | Shape::Beam(..) => {}
        }
    }
    if let Some((text, caption, style)) = banner {
        let width = projection.room.width;
        let lines = [(text, style), (caption, palette.style(Role::Plain))];
        let words = Block::column(
            lines.map(|(words, style)| Block::paragraph(words, style, width - 6).centred(width)),
        );
        let (area, mut block) = (Area::new(0, 0, width, words.height + 2), Block::default());
        block.fill(area, "─", style.bg(palette.panel));
        block.fill(area.inset(0, 1), " ", Style::new().bg(palette.panel));
        block.place(0, 1, words);
        projection.put(stage, (0, projection.room.height / 3), block);
    }
}
