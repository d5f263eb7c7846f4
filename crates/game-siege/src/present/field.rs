//! The lane, its marked ground and all who stand on it.

use reliquary_combat::Slot;
use reliquary_frontend_api::{Action, Cell, Field, Point, Role, Token, Widget};
use reliquary_game_api::{
    Pace,
    stagecraft::{status_icon, token_key, vitals},
};

use super::codex;
use crate::{
    content::{Class, Content},
    rules::{Body, Command, HERO, Lane, Mark, PACE, Part, View},
};

const HEIGHT: f32 = 7.2;
/// The far edge and the near edge of the ground on which the rows stand.
const BACK: f32 = 3.9;
const FRONT: f32 = 6.95;
/// Room at the ends of the lane, for the backdrop's wall and for figures that stand at the very end.
const WALL: f32 = 1.5;
const FAR_END: f32 = 1.1;
/// How many paces across a figure of size 1 is drawn.
const FIGURE: f32 = 1.3;
/// In a crowd larger than this, ordinary monsters go without status icons.
const CROWD: usize = 30;
/// How much wider than tall the field may be drawn.
const STRETCH: f32 = 1.4;
/// The size of a hero, and what that of an ally is multiplied by.
const HERO_SIZE: f32 = 1.35;
const ALLY_SCALE: f32 = 0.85;
/// How far a figure's centre is above its feet, as a share of its height.
const CENTRE_HEIGHT: f32 = 0.44;
/// The hero stands this far in front of its row. The others stand in one of so many lines, this far apart, of
/// which the first is this far behind their row.
const HERO_FORWARD: f32 = 0.2;
const LINES: u16 = 5;
const LINE_GAP: f32 = 0.04;
const FIRST_LINE: f32 = 0.08;
/// How much deeper than the rows marked ground is drawn.
const MARK_OVERHANG: f32 = 0.3;

fn in_paces(x: i32) -> f32 {
    x as f32 / PACE as f32
}

/// The middle of the lane's depth at `x`.
pub(super) fn ground_at(x: i32) -> Point {
    Point::new(WALL + in_paces(x), (BACK + FRONT) / 2.0)
}

/// How a figure is drawn.
pub(super) struct Looks<'a> {
    art: &'a str,
    size: f32,
    /// The art of what it shoots.
    pub(super) shot: Option<&'a String>,
}

pub(super) fn looks<'a>(content: &'a Content, body: &Body) -> Looks<'a> {
    if let Some(monster) = content.monsters.get(body.kind) {
        Looks { art: &monster.art, size: monster.size.to_f64() as f32, shot: monster.shot.as_ref() }
    } else if let Some(ally) = content.allies.get(body.kind) {
        Looks { art: &ally.art, size: ally.size.to_f64() as f32 * ALLY_SCALE, shot: ally.shot.as_ref() }
    } else {
        let hero = &content.heroes[body.kind];
        Looks { art: &hero.art, size: HERO_SIZE, shot: hero.shot.as_ref() }
    }
}

/// Where a figure of this size is centred. Each stands a little off its row, so that a crowd is no parade.
fn centre(lane: &Lane, who: Slot, body: &Body, size: f32) -> Point {
    let depth = (f32::from(body.row) + 0.5) / f32::from(lane.rows);
    let stray = if who == HERO { HERO_FORWARD } else { f32::from(who.0 % LINES) * LINE_GAP - FIRST_LINE };
    Point::new(WALL + in_paces(body.x), BACK + (FRONT - BACK) * depth + stray - size * FIGURE * CENTRE_HEIGHT)
}

fn token(view: &View<'_>, who: Slot, body: &Body, crowded: bool) -> Token {
    let content = view.content;
    let Looks { art, size, .. } = looks(content, body);
    let is_champion = content.monsters.get(body.kind).is_some_and(|it| it.class >= Class::Elite);
    let role = if body.part == Part::Monster { Role::Enemy } else { Role::Ally };
    let mut widget = Widget::tile(token_key(who), content.name(body.kind)).art(art).role(role);
    if is_champion {
        widget = widget.value(content.name(body.kind));
    }
    let bars = view.battle.bars(who);
    let stands_out = is_champion || who == HERO;
    let shows_bars = stands_out || bars.hp < bars.max_hp || bars.shield > 0;
    Token {
        scale: size * FIGURE,
        faces_left: body.faces_left,
        vitals: shows_bars.then(|| vitals(bars)),
        statuses: if stands_out || !crowded { status_icons(view, who) } else { Vec::new() },
        ..Token::new(widget, centre(view.lane, who, body, size))
    }
}

/// One icon for each status that is at work on a fighter.
fn status_icons(view: &View<'_>, who: Slot) -> Vec<Widget> {
    let book = &view.content.book;
    let mut icons = Vec::<Widget>::new();
    for status in view.battle.statuses(book, who) {
        let icon = status_icon(who, book.cause(status.key), status.stacks);
        let is_new = icons.iter().all(|shown| shown.key != icon.key);
        if is_new && status.waits.is_none() && book.status(status.key).is_some() {
            icons.push(icon);
        }
    }
    icons
}

fn strip(widget: Widget, from: i32, to: i32) -> Cell {
    Cell::new(
        widget,
        ground_at((from + to) / 2),
        Point::new(in_paces(to - from), FRONT - BACK + MARK_OVERHANG),
    )
}

fn marked(view: &View<'_>, mark: &Mark, index: usize) -> Cell {
    let ground = &view.content.grounds[mark.ground];
    let role = match (mark.hostile, ground.helps) {
        (true, _) => Role::Bad,
        (false, true) if ground.heals() => Role::Good,
        (false, true) => Role::Money,
        (false, false) => Role::Magic,
    };
    let twins = view.run.marks[..index].iter().filter(|other| other.since == mark.since).count();
    let mut widget =
        Widget::tile(format!("mark-{}-{twins}", mark.since), &ground.name).art(&ground.art).role(role);
    widget.marked = ground.helps && !mark.hostile && mark.covers(view.lane[HERO].x);
    if mark.is_post() {
        let post = codex::post(view.content, mark.ground);
        widget = widget.detail(post.detail()).action(Action::send(Command::Move { to: mark.x }));
    }
    let mut cell = strip(widget, (mark.x - mark.radius).max(0), (mark.x + mark.radius).min(view.lane.length));
    if mark.hostile {
        let warning = view.content.ticks(ground.after);
        cell.fill = ((view.run.tick - mark.since + 1) as f32 / warning as f32).min(1.0);
    }
    cell
}

pub(super) fn field(view: &View<'_>) -> Field {
    let View { lane, run, .. } = view;
    let steps = view.places().map(|to| {
        let widget =
            Widget::tile(format!("place-{to}"), "Walk here").action(Action::send(Command::Move { to }));
        Cell::new(widget, Point::new(WALL + in_paces(to), HEIGHT / 2.0), Point::new(1.0, HEIGHT))
    });
    let marks = run.marks.iter().enumerate().map(|(index, mark)| marked(view, mark, index));
    let mut cells = Vec::from_iter(steps.chain(marks));
    if run.pace() != Pace::Running {
        for cell in &mut cells {
            cell.widget.action = None;
        }
    }
    let crowded = lane.foes().count() > CROWD;
    let shown = lane.bodies().filter(|(who, body)| body.fell.is_none() || *who == HERO);
    let tokens = shown.map(|(who, body)| token(view, who, body, crowded)).collect();
    Field { stretch: STRETCH, cells, tokens, ..Field::new(WALL + in_paces(lane.length) + FAR_END, HEIGHT) }
}
