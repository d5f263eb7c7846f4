//! Fields and maps, scaled to the room that is left.

mod effects;
mod projection;
mod theatre;
mod token;

use projection::Projection;
use ratatui::style::Style;
use reliquary_frontend_api::{Cell, Graph, Role, Stage};
use theatre::Actor;
pub(crate) use theatre::Theatre;
use token::Company;

use crate::draw::{
    block::{Block, cut},
    palette::Palette,
    spot::Area,
};

/// With more tokens than this, the names of small enemies would hide each other.
const CROWD: usize = 9;
const WIDEST_PLACE: i32 = 18;

pub(crate) fn lay_out(stage: &Stage, theatre: &Theatre, palette: Palette, width: i32, height: i32) -> Block {
    let (room, mut block) = (Area::new(0, 0, width, height), Block::default());
    let projection = match stage {
        Stage::Field(field) => {
            let is_board =
                field.cells.iter().any(|cell| matches!(cell.widget.role, Role::Ally | Role::Enemy));
            let projection = Projection::new(field.size, field.stretch, is_board, room);
            field.cells.iter().for_each(|cell| ground(&mut block, cell, projection, palette));
            projection
        }
        Stage::Graph(graph) => {
            let projection = Projection::new(graph.size, 4.0, false, room);
            links(&mut block, graph, projection, palette);
            projection
        }
        Stage::Panel { .. } => return block,
    };
    effects::under(&mut block, theatre, projection, palette);
    let actors = theatre.actors();
    for actor in &actors {
        let company = match stage {
            Stage::Graph(_) => Company::Map(elbow_room(actor, &actors, theatre.now, projection)),
            _ if actors.len() > CROWD => Company::Crowd,
            _ => Company::Few,
        };
        let margins = token::margins(actor, &actors, theatre.now, projection);
        token::draw(&mut block, actor, theatre.now, company, margins, projection, palette);
    }
    effects::over(&mut block, theatre, projection, palette);
    if let Stage::Field(reliquary_frontend_api::Field { slow_motion: Some(caption), .. }) = stage {
        let sign = Block::text(&format!("« {caption} »"), palette.style(Role::Primary).bold());
        projection.put(&mut block, (width / 2, 0), sign);
    }
    block.cropped(width, height)
}

fn ground(
    stage: &mut Block,
    Cell { widget, at, size, fill, .. }: &Cell,
    projection: Projection,
    palette: Palette,
) {
    let area = projection.area(*at, *size);
    let (whole, mut block) = (Area::new(0, 0, area.width, area.height), Block::default());
    let is_dark = (at.x.floor() + at.y.floor()) % 2.0 == 0.0;
    let wash = Style::new().bg(palette.wash(widget.role, if is_dark { 8 } else { 14 }));
    let (x, y) = whole.centre();
    match widget.role {
        Role::Ally | Role::Enemy | Role::Muted => {
            block.fill(whole, " ", wash);
            block.write(x, y, if widget.role == Role::Muted { "_" } else { "·" }, palette.faint());
        }
        Role::Bad => {
            let struck = Area { width: (fill.clamp(0.0, 1.0) * whole.width as f32).round() as i32, ..whole };
            block.fill(whole, "╱", Style::new().fg(palette.wash(Role::Bad, 55)));
            block.fill(struck.moved((whole.width - struck.width) / 2, 0), "▒", palette.style(Role::Bad));
        }
        Role::Plain => (block.width, block.height) = (whole.width, whole.height),
        role => {
            block.fill(whole, " ", Style::new().bg(palette.wash(role, 12)));
            block.fill(Area::new(0, whole.height - 1, whole.width, 1), "─", palette.style(role));
            block.place(
                0,
                whole.height - 1,
                Block::text(cut(&widget.label, whole.width), palette.style(role)).centred(whole.width),
            );
        }
    }
    let is_control = widget.action.is_some() || !widget.accepts.is_empty() || !widget.detail.is_empty();
    stage.place(area.x, area.y, if is_control { block.control_of(widget.clone()) } else { block });
}

/// The columns that a place on a map can take without touching another.
fn elbow_room(place: &Actor, all: &[&Actor], now: u64, projection: Projection) -> i32 {
    let centre = |place: &Actor| token::area(place, now, projection).centre();
    let (x, y) = centre(place);
    let others = all.iter().filter(|other| other.token.at != place.token.at).map(|other| centre(other));
    let room = |(other, _): (i32, i32)| {
        // A name at the edge is pushed inwards, but must still end halfway to its neighbour.
        let halfway = x.midpoint(other);
        (other - x).abs().min(if other > x { halfway + 1 } else { projection.room.width - halfway })
    };
    others.filter(|other| (other.1 - y).abs() < 2).map(room).fold(WIDEST_PLACE, i32::min)
}

fn links(stage: &mut Block, graph: &Graph, projection: Projection, palette: Palette) {
    let place = |key: &str| graph.nodes.iter().find(|node| node.widget.key == key).map(|node| node.at);
    let mut links = Vec::from_iter(&graph.links);
    links.sort_by_key(|link| link.role != Role::Muted);
    for link in links {
        let (Some(from), Some(to)) = (place(&link.from), place(&link.to)) else { continue };
        let (dot, style) = if link.role == Role::Muted {
            ("·", palette.faint())
        } else {
            ("•", palette.style(link.role))
        };
        projection.path(from, to).0.for_each(|(x, y)| stage.write(x, y, dot, style));
    }
}
