//! Draws a token in as much detail as its room allows: from a few letters to a sprite with all its bars.

use ratatui::style::Style;
use reliquary_frontend_api::{Point, Role, Token, Vitals, Widget, short_number};

use super::{
    projection::Projection,
    theatre::{Actor, LARGE},
};
use crate::draw::{
    art::{glyph, icon, sprite},
    block::{Block, cut, repeated, shortened, width_of},
    palette::Palette,
    spot::Area,
};

/// What a token shares the stage with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Few,
    Crowd,
    /// Other places, which leave it this many columns.
    Map(i32),
}

/// The room that a token has.
pub(super) fn area(actor: &Actor, now: u64, projection: Projection) -> Area {
    // On a board, a larger or smaller token would stray from its square.
    let scale = if projection.is_board { 1.0 } else { actor.token.scale.clamp(0.1, 8.0) };
    projection.area(actor.at(now), Point::new(scale, scale))
}

/// The columns that a name may borrow to its left and right: up to half a token, and half of what is free.
pub(super) fn margins(actor: &Actor, all: &[&Actor], now: u64, projection: Projection) -> [i32; 2] {
    // Off a board, monsters come in crowds, whose names would never stop changing.
    if !projection.is_board && actor.token.widget.role != Role::Ally {
        return [0, 0];
    }
    let own = area(actor, now, projection);
    let most = own.width / 2;
    let mut margins = [own.x, projection.room.width - own.right()].map(|edge| edge.clamp(0, most));
    for other in all.iter().filter(|other| !std::ptr::eq(**other, actor)) {
        let other = area(other, now, projection);
        if let (gap, ..0) = own.gaps(other) {
            let margin = &mut margins[usize::from(other.x > own.x)];
            *margin = (*margin).min(gap.max(0) / 2);
        }
    }
    margins
}

pub(super) fn draw(
    stage: &mut Block,
    actor: &Actor,
    now: u64,
    company: Company,
    margins: [i32; 2],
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
    let has_sprites = if projection.is_board {
        room.width >= 10 && room.height >= 6
    } else {
        projection.unit.x >= 5.0 && projection.unit.y >= 3.5
    };
    let is_fodder = token.widget.role == Role::Enemy && token.scale < LARGE && !token.widget.marked;
    let (block, name) = match company {
        Company::Map(width) => (painter.place(width), None),
        _ if is_fodder && has_sprites && (company == Company::Crowd || token.vitals.is_none()) => {
            (painter.nameless(), None)
        }
        _ if has_sprites => {
            let least = if token.widget.role == Role::Enemy { 18 } else { 10 };
            let (block, name) = painter.large(room.width.clamp(least, 22));
            (block, Some(name))
        }
        _ => {
            let (block, name) = painter.small((room.width - 1).max(1), room.height, margins);
            (block, Some(name))
        }
    };
    if actor.lunge.1 > now {
        centre.0 += actor.lunge.0 * (1 + room.width / 8);
    }
    let widget = &token.widget;
    let is_control = widget.action.is_some()
        || widget.drag.is_some()
        || !(widget.detail.is_empty() && widget.accepts.is_empty());
    let mut block = if is_control { block.control_of(painter.with_icons()) } else { block };
    block.spots.iter_mut().for_each(|spot| spot.handle = name.unwrap_or(spot.handle));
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
            Role::Good => ["✓", ""],
            _ => ["", ""],
        };
        let (label, room) = (widget.label.as_str(), (width - 1 - width_of(open)).max(4));
        let names = [
            &format!("{} {label}", glyph(widget)),
            label,
            label.strip_prefix("The ").unwrap_or(label),
            label.split(" of ").next().and_then(|head| head.rsplit(' ').next()).unwrap_or(label),
        ];
        let name = names.into_iter().map(str::trim).find(|name| width_of(name) <= room).unwrap_or(names[3]);
        let name = Block::text(&format!("{open}{}{close}", shortened(name, room)), self.ink);
        let caption = Block::text(&shortened(self.caption(), width), self.palette.style(Role::Muted));
        let width = name.width.max(caption.width);
        name.centred(width).above(caption.centred(width))
    }

    /// What stands under the token, less any repeat of its name.
    fn caption(&self) -> &str {
        let Widget { label, value, .. } = &self.token.widget;
        match value.strip_prefix(label) {
            Some("") => "",
            rest => rest.and_then(|rest| rest.strip_prefix(", ")).unwrap_or(value),
        }
    }

    /// The name if it fits, or else one word: the last of "Cave Spider", but the first of "Gorm the Gatekeeper".
    fn telling_word(&self, width: i32) -> &str {
        let Widget { label, role, .. } = &self.token.widget;
        let mut words = label.split([' ', ',']).filter(|word| *word != "The" && !word.is_empty());
        let is_titled = label.contains(" the ") || label.contains(" of ") || label.contains(',');
        let word = if *role == Role::Enemy && !is_titled { words.next_back() } else { words.next() };
        word.filter(|_| width_of(label) > width).unwrap_or(label)
    }

    /// Enemies are in lower case and the large in capitals, so that they can be told apart without colour.
    fn short_name(&self, width: i32) -> String {
        let name = self.telling_word(width);
        match (self.token.widget.role == Role::Enemy, self.token.scale >= LARGE) {
            (true, true) => name.to_uppercase(),
            (true, false) => name.to_lowercase(),
            _ => name.into(),
        }
    }

    /// The block, and the place of its name, which may reach into the margins.
    fn small(&self, width: i32, height: i32, [left, right]: [i32; 2]) -> (Block, Area) {
        let Token { widget, stars, badges, statuses, vitals, .. } = self.token;
        let marks = match (vitals, statuses.last()) {
            (_, Some(status)) if height < 3 && width > 3 => self.icons(std::slice::from_ref(status)),
            (Some(_), _) if height < 3 && *stars > 1 => {
                Block::text(&stars.to_string(), self.palette.style(Role::Gold))
            }
            _ => Block::default(),
        };
        let (mark, room) = (if widget.marked { "»" } else { "" }, left + width + right - marks.width);
        let name = format!("{mark}{}", self.short_name(room - width_of(mark)));
        let head = Block::text(cut(&name, room), self.ink).beside(0, marks);
        let x = ((width - head.width) / 2).min(width + right - head.width).max(-left);
        let name = Area::new(x.min(0), 0, head.width.max(width), 1);
        let pips = if width < i32::from(*stars) + badges.len() as i32 {
            format!("{stars}★")
        } else {
            repeated("★", (*stars).into())
        };
        let icons = Block::text(&pips, self.palette.style(Role::Gold))
            .beside(0, self.icons(badges))
            .beside(0, self.icons(statuses));
        // With no line of their own, badges borrow the end of a bar that has nothing to tell.
        let bar = vitals.map(|vitals| {
            let has_room = height < 3 && vitals.hp >= vitals.max_hp && vitals.shield <= 0.0;
            let badges = self.icons(if has_room { badges } else { &[] });
            self.health(vitals, width - badges.width).beside(0, badges)
        });
        let lines = [
            bar.unwrap_or_default(),
            icons.centred(width),
            Block::text(cut(&widget.value, width), self.palette.style(Role::Muted)).centred(width),
        ];
        let height_under = (height - 1).max((vitals.is_some() && width > 2).into());
        let mut block = Block::default();
        block.place(x, 0, head);
        block.place(0, 1, Block::column(lines).cropped(width, height_under));
        (block.width, block.height) = (width, block.height.max(height.min(2)));
        (block, name)
    }

    /// A figure with its health, or its name if it has no figure.
    fn nameless(&self) -> Block {
        let figure = sprite(&self.token.widget, self.token.faces_left, self.ink);
        if figure.height == 0 {
            return self.small(6, 2, [0, 0]).0;
        }
        let bar = self.token.vitals.map(|vitals| self.health(vitals, 4)).unwrap_or_default();
        let under =
            bar.beside(0, self.icons(&self.token.statuses)).cropped(figure.width, 1).centred(figure.width);
        let height = figure.height + 1;
        let mut block = figure.above(under);
        block.height = height;
        block
    }

    /// The block, and the place of its name.
    fn large(&self, width: i32) -> (Block, Area) {
        let Token { widget, stars, badges, statuses, vitals, faces_left, .. } = self.token;
        let (palette, bar) = (self.palette, (width - 2).min(12));
        let room = width - 2 * i32::from(widget.marked);
        let name = shortened(self.telling_word(room), room);
        let name = if widget.marked { format!("»{name}«") } else { name };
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
        let caption = Block::text(self.caption(), palette.style(Role::Muted));
        lines.push(self.icons(badges).beside(0, self.icons(statuses)).beside(1, caption));
        let words = Block::column(lines.into_iter().map(|line| line.cropped(width, 1).centred(width)));
        let figure = sprite(widget, *faces_left, self.ink).then(glyph(widget), self.ink);
        let figure = figure.centred(width);
        let name_line = figure.height;
        let mut block = figure.above(words);
        // Its height does not depend on the statuses, or it would jump as they come and go.
        (block.width, block.height) = (width, block.height.max(name_line + 3 + i32::from(vitals.is_some())));
        (block, Area::new(0, name_line, width, 1))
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
