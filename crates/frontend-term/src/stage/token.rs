//! Draws a token in as much detail as its room allows: from a few letters to a sprite with all its bars.

use ratatui::style::Style;
use reliquary_frontend_api::{Point, Role, Token, Vitals, Widget, short_number};

use super::{Projection, theatre::Actor};
use crate::draw::{
    art::{glyph, sprite},
    block::{Block, cut, repeated, shortened, width_of},
    palette::Palette,
    spot::Area,
};

/// The room that a token has.
pub(super) fn area(actor: &Actor, now: u64, projection: Projection) -> Area {
    let scale = actor.token.scale.clamp(0.1, 8.0);
    projection.area(actor.at(now), Point::new(scale, scale))
}

pub(super) fn draw(
    stage: &mut Block,
    actor: &Actor,
    now: u64,
    is_place: bool,
    projection: Projection,
    palette: Palette,
) {
    let (token, room) = (&actor.token, area(actor, now, projection));
    let mut centre = room.centre();
    if actor.fell_at.is_some() {
        return projection.put(stage, centre, Block::text("†", palette.style(Role::Muted)));
    }
    let mut ink = palette.ink(&token.widget).bold();
    if actor.flashes_until > now {
        ink = palette.style(Role::Pure).bg(palette.wash(Role::Bad, 60)).bold();
    }
    let painter = Painter { token, palette, ink };
    let (block, name_line) = match (room.width, room.height) {
        _ if is_place => (painter.place(room.width), 0),
        (7.., 4..) => painter.large(room.width.clamp(10, 22), room.height),
        _ => (painter.small((room.width - 1).max(1), room.height), 0),
    };
    if actor.lunge.1 > now {
        centre.0 += actor.lunge.0 * (1 + room.width / 8);
    }
    let widget = &token.widget;
    let is_control = widget.action.is_some()
        || widget.drag.is_some()
        || !(widget.detail.is_empty() && widget.accepts.is_empty());
    let mut block = if is_control { block.control_of(painter.with_icons()) } else { block };
    block.spots.iter_mut().for_each(|spot| spot.handle.y = name_line);
    projection.put(stage, centre, block);
}

struct Painter<'a> {
    token: &'a Token,
    palette: Palette,
    ink: Style,
}

impl Painter<'_> {
    /// Statuses are too small to point at, so their names join the token's details.
    fn with_icons(&self) -> Widget {
        let tag = |status: &Widget| {
            Widget::tag(format!("{} {}", icon(status), status.label)).value(&status.value).role(status.role)
        };
        let (mut widget, statuses) = (self.token.widget.clone(), &self.token.statuses);
        widget.detail.extend((!statuses.is_empty()).then(|| Widget::row(statuses.iter().map(tag))));
        widget
    }

    fn place(&self, width: i32) -> Block {
        let widget = &self.token.widget;
        let [open, close] = match widget.role {
            _ if widget.marked => ["»", "«"],
            Role::Primary => ["[", "]"],
            Role::Good => ["✓", " "],
            _ => [" ", " "],
        };
        let name = format!("{} {}", glyph(widget), widget.label);
        let name = Block::text(
            &format!("{open}{}{close}", shortened(name.trim(), (width * 5 / 4 - 2).max(5))),
            self.ink,
        );
        let caption =
            Block::text(&shortened(&widget.value, name.width.max(width)), self.palette.style(Role::Muted));
        let width = name.width.max(caption.width);
        name.centred(width).above(caption.centred(width))
    }

    /// Enemies are in lower case, so that sides can be told apart without colour.
    fn small(&self, width: i32, height: i32) -> Block {
        let Token { widget, stars, badges, statuses, vitals, .. } = self.token;
        let mut name =
            if widget.role == Role::Enemy { widget.label.to_lowercase() } else { widget.label.clone() };
        if let Some((first, last)) = name.rsplit_once(' ').filter(|_| width_of(&name) > width) {
            name = if widget.role == Role::Enemy { last } else { first }.into();
        }
        let marks = match (vitals, statuses.last()) {
            (_, Some(status)) if height < 3 && width > 3 => self.icons(std::slice::from_ref(status)),
            (Some(_), _) if height < 3 && *stars > 1 => {
                Block::text(&stars.to_string(), self.palette.style(Role::Gold))
            }
            _ => Block::default(),
        };
        let name = format!("{}{name}", if widget.marked { "»" } else { "" });
        let head = Block::text(cut(&name, width - marks.width), self.ink).beside(0, marks);
        let pips = if width < i32::from(*stars) + badges.len() as i32 {
            format!("{stars}★")
        } else {
            repeated("★", (*stars).into())
        };
        let icons = Block::text(&pips, self.palette.style(Role::Gold))
            .beside(0, self.icons(badges))
            .beside(0, self.icons(statuses));
        let lines = [
            head.centred(width),
            vitals.map(|vitals| self.health(vitals, width)).unwrap_or_default(),
            icons.centred(width),
            Block::text(cut(&widget.value, width), self.palette.style(Role::Muted)).centred(width),
        ];
        let mut block = Block::column(lines)
            .cropped(width, height.max(if vitals.is_some() && width > 2 { 2 } else { 1 }));
        (block.width, block.height) = (width, block.height.max(height.min(2)));
        block
    }

    /// The block, and the line of it that has the name.
    fn large(&self, width: i32, height: i32) -> (Block, i32) {
        let Token { widget, stars, badges, statuses, vitals, faces_left, .. } = self.token;
        let (palette, bar) = (self.palette, (width - 2).min(14));
        let name = if widget.marked {
            format!("»{}«", shortened(&widget.label, width - 2))
        } else {
            shortened(&widget.label, width)
        };
        let mut lines = vec![
            Block::text(&name, self.ink).then(&repeated("★", (*stars).into()), palette.style(Role::Gold)),
        ];
        if let Some(vitals) = vitals {
            let amount = Block::text(&short_number(vitals.hp.ceil() as i64), palette.style(Role::Plain));
            lines.push(self.health(*vitals, bar - amount.width - 1).beside(1, amount));
            let mana = (vitals.max_mana > 0.0).then(|| (vitals.mana / vitals.max_mana, "─", Role::Mana));
            let gauges = Vec::from_iter(
                mana.into_iter().chain(vitals.charge.map(|it| (it.into(), "›", Role::Primary))),
            );
            let each = (bar + 1) / gauges.len().max(1) as i32 - 1;
            let gauges =
                gauges.into_iter().map(|(share, piece, role)| self.gauge(&[(share, piece, role)], each));
            lines.push(gauges.fold(Block::default(), |line, gauge| line.beside(1, gauge)));
        }
        let caption = Block::text(&widget.value, palette.style(Role::Muted));
        lines.push(self.icons(badges).beside(0, self.icons(statuses)).beside(1, caption));
        let words = Block::column(lines.into_iter().map(|line| line.cropped(width, 1).centred(width)));
        let figure = sprite(widget, *faces_left, self.ink).then(glyph(widget), self.ink);
        // The figure's room does not depend on the statuses, or it would flicker as they come and go.
        let figure = figure.cropped(width, (height - 2).max(1)).centred(width);
        let name_line = figure.height;
        let mut block = figure.above(words);
        (block.width, block.height) = (width, block.height.max(name_line + 3 + i32::from(vitals.is_some())));
        (block, name_line)
    }

    fn icons(&self, widgets: &[Widget]) -> Block {
        widgets.iter().fold(Block::default(), |line, widget| {
            line.beside(0, Block::text(icon(widget), self.palette.ink(widget)))
        })
    }

    fn health(&self, Vitals { hp, max_hp, shield, .. }: Vitals, width: i32) -> Block {
        let whole = max_hp.max(hp + shield).max(1.0);
        let role = if self.token.widget.role == Role::Enemy { Role::Bad } else { Role::Health };
        self.gauge(&[(hp / whole, "━", role), (shield / whole, "═", Role::Shield)], width)
    }

    /// Shares of a line, one after another. Any share above zero shows.
    fn gauge(&self, parts: &[(f64, &str, Role)], width: i32) -> Block {
        let mut block = Block::text(&repeated("┄", width), self.palette.faint());
        let mut x = 0;
        for (share, piece, role) in parts {
            let length = ((share.clamp(0.0, 1.0) * f64::from(width)).round() as i32)
                .max((*share > 0.0).into())
                .min(width);
            x = x.min(width - length);
            block.write(x, 0, &repeated(piece, length), self.palette.style(*role));
            x += length;
        }
        block
    }
}

fn icon(widget: &Widget) -> &'static str {
    Some(glyph(widget)).filter(|glyph| !glyph.is_empty()).unwrap_or("•")
}
