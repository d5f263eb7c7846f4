//! The lane, its marked ground and all who stand on it.

use reliquary_combat::Slot;
use reliquary_frontend_api::{Action, Cell, Field, Point, Role, Token, Widget};
use reliquary_game_api::{
    Pace,
    stagecraft::{status_icon, token_key, vitals},
};

use super::articles;
use crate::{
    command::Command,
    content::{Class, Content},
    lane::{Body, HERO, Lane, PACE, Part},
    state::Mark,
    view::View,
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

fn in_paces(x: i32) -> f32 {
    x as f32 / PACE as f32
}

/// The middle of the lane's depth at `x`.
pub(super) fn ground_at(x: i32) -> Point {
    Point::new(WALL + in_paces(x), (BACK + FRONT) / 2.0)
}

/// A figure's art, its size, and what it shoots.
pub(super) fn looks<'a>(content: &'a Content, body: &Body) -> (&'a str, f32, Option<&'a String>) {
    if let Some(monster) = content.monsters.get(body.kind) {
        (&monster.art, monster.size.to_f64() as f32, monster.shot.as_ref())
    } else if let Some(ally) = content.allies.get(body.kind) {
        (&ally.art, ally.size.to_f64() as f32 * 0.85, ally.shot.as_ref())
    } else {
        (&content.heroes[body.kind].art, 1.35, content.heroes[body.kind].shot.as_ref())
    }
}

/// Where a figure of this size is centred. Each stands a little off its row, so that a crowd is no parade.
fn centre(lane: &Lane, who: Slot, body: &Body, size: f32) -> Point {
    let depth = (f32::from(body.row) + 0.5) / f32::from(lane.rows);
    let stray = if who == HERO { 0.2 } else { f32::from(who.0 % 5) * 0.04 - 0.08 };
    Point::new(WALL + in_paces(body.x), BACK + (FRONT - BACK) * depth + stray - size * FIGURE * 0.44)
}

fn token(view: &View<'_>, who: Slot, body: &Body, crowded: bool) -> Token {
    let content = view.content;
    let (art, size, _) = looks(content, body);
    let is_champion = content.monsters.get(body.kind).is_some_and(|it| it.class >= Class::Elite);
    let role = if body.part == Part::Monster { Role::Enemy } else { Role::Ally };
    let mut widget = Widget::tile(token_key(who), content.name(body.kind)).art(art).role(role);
    if is_champion {
        widget = widget.value(content.name(body.kind));
    }
    let mut token = Token::new(widget, centre(view.lane, who, body, size));
    (token.scale, token.faces_left) = (size * FIGURE, body.faces_left);
    let (bars, stands_out) = (view.battle.bars(who), is_champion || who == HERO);
    if stands_out || bars.hp < bars.max_hp || bars.shield > 0 {
        token.vitals = Some(vitals(bars));
    }
    if stands_out || !crowded {
        for borne in view.battle.statuses(&content.book, who) {
            let icon = status_icon(who, content.book.cause(borne.key), borne.stacks);
            let is_new = token.statuses.iter().all(|shown| shown.key != icon.key);
            if is_new && borne.waits.is_none() && content.book.status(borne.key).is_some() {
                token.statuses.push(icon);
            }
        }
    }
    token
}

fn strip(widget: Widget, from: i32, to: i32) -> Cell {
    Cell::new(widget, ground_at((from + to) / 2), Point::new(in_paces(to - from), FRONT - BACK + 0.3))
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
    if mark.left.is_none() {
        let (post, walk) = (articles::post(view.content, mark.ground), Command::Move { to: mark.x });
        widget = widget.detail(post.detail()).action(Action::send(walk));
    }
    let mut cell = strip(widget, (mark.x - mark.radius).max(0), (mark.x + mark.radius).min(view.lane.length));
    if mark.hostile {
        let warning = view.content.ticks(ground.after);
        cell.fill = ((view.run.tick - mark.since + 1) as f32 / warning as f32).min(1.0);
    }
    cell
}

pub(super) fn field(view: &View<'_>) -> Field {
    let (lane, run) = (view.lane, view.run);
    let mut field = Field::new(WALL + in_paces(lane.length) + FAR_END, HEIGHT);
    field.stretch = 1.4;
    let steps = view.places().map(|to| {
        let widget =
            Widget::tile(format!("place-{to}"), "Walk here").action(Action::send(Command::Move { to }));
        Cell::new(widget, Point::new(WALL + in_paces(to), HEIGHT / 2.0), Point::new(1.0, HEIGHT))
    });
    let marks = run.marks.iter().enumerate().map(|(index, mark)| marked(view, mark, index));
    field.cells = steps.chain(marks).collect();
    if run.pace() != Pace::Running {
        field.cells.iter_mut().for_each(|cell| cell.widget.action = None);
    }
    let crowded = lane.foes().count() > CROWD;
    let shown = lane.bodies().filter(|(who, body)| body.fell.is_none() || *who == HERO);
    field.tokens = shown.map(|(who, body)| token(view, who, body, crowded)).collect();
    field
}
