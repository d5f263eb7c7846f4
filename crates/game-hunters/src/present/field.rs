//! The fighters on the stage, and the warnings under them.

use reliquary_combat::{Side, Slot};
use reliquary_effects::{Stat, Target, Wording};
use reliquary_frontend_api::{Action, Cell, Field, Point, Role, Token, Widget};
use reliquary_game_api::stagecraft::{status_icon, token_key, vitals};

use super::{
    articles::{self, figure},
    warnings,
};
use crate::{
    command::Command,
    content::Aim,
    delve::{Barren, Part, Scan, Seat, Stage, Survey},
    view::View,
};

/// Two ranks, both low enough to stand on the backdrop's ground.
const BACK: f32 = 2.65;
const FRONT: f32 = 4.5;
const HUNTERS: [(f32, f32); 4] = [(2.7, FRONT), (3.0, BACK), (1.0, FRONT), (1.4, BACK)];
const SHADOWS: [(f32, f32); 3] = [(4.2, FRONT), (4.5, BACK), (5.1, 3.6)];
const MONSTERS: [(f32, f32); 8] = [
    (7.8, BACK),
    (7.6, FRONT),
    (9.3, BACK),
    (9.1, FRONT),
    (10.8, BACK),
    (10.6, FRONT),
    (6.3, BACK),
    (6.1, FRONT),
];
/// A boss has the first place, and the others stand clear of it.
const COURT: [(f32, f32); 8] = [
    (9.9, 2.2),
    (7.6, FRONT),
    (7.6, BACK),
    (9.1, FRONT),
    (10.6, FRONT),
    (6.1, FRONT),
    (6.1, BACK),
    (7.0, 0.9),
];

pub(super) fn position(scan: Scan<'_>, seat: &Seat) -> Point {
    let bout = scan.bout();
    let places: &[_] = match (&seat.part, seat.side()) {
        (Part::Hunter(_), _) => &HUNTERS,
        (_, Side::Player) => &SHADOWS,
        _ if bout.wave == scan.content.gates[bout.gate].last_wave() => &COURT,
        _ => &MONSTERS,
    };
    let (x, y) = places[usize::from(seat.place.unwrap_or(0))];
    Point::new(x, y)
}

pub(super) fn field(view: &View<'_>, scan: Scan<'_>) -> Field {
    let bout = scan.bout();
    let mut field = Field::new(11.6, 5.5);
    field.stretch = 1.35;
    field.tokens = bout.seated().map(|(who, seat)| token(view, scan, who, seat)).collect();
    field.slow_motion = bout.window.map(|window| {
        let time = if view.town.pauses { "time stands still" } else { "the enemy does not wait" };
        format!("{}'s turn: {time}", bout.name(window.who))
    });
    for (prey, seat) in bout.seated().filter(|&(who, seat)| seat.side() == Side::Player && scan.is_alive(who))
    {
        let blows = scan.enemies().filter(|&enemy| scan.winds_up(enemy) && scan.menaces(enemy, prey));
        let soonest = blows.filter_map(|enemy| bout.get(enemy)).map(|enemy| enemy.fill()).max();
        if let Some(fill) = soonest.filter(|_| bout.stage == Stage::Fighting) {
            let (at, warning) =
                (position(scan, seat), Widget::tile(format!("warning-{}", prey.0), "").role(Role::Bad));
            let mut cell = Cell::new(warning, Point::new(at.x, at.y + 0.25), Point::new(1.3, 0.6));
            cell.fill = fill.to_f64() as f32;
            field.cells.push(cell);
        }
    }
    field
}

/// The art of a fighter's figure.
pub(super) fn art(view: &View<'_>, seat: &Seat) -> String {
    match &seat.part {
        Part::Hunter(hunter) => {
            view.town.hunter(hunter.id).map(|it| it.figure(view.content)).unwrap_or_default()
        }
        Part::Beast(beast) if beast.shadow.is_some() => {
            format!("{} shade", view.content.monsters[beast.monster].art)
        }
        Part::Beast(beast) => view.content.monsters[beast.monster].art.clone(),
    }
}

fn token(view: &View<'_>, scan: Scan<'_>, who: Slot, seat: &Seat) -> Token {
    let (content, bout, battle) = (view.content, scan.bout(), &scan.delve.battle);
    let role = if seat.side() == Side::Player { Role::Ally } else { Role::Enemy };
    let is_marked = [bout.marked_enemy, bout.marked_ally].contains(&Some(who));
    let widget = Widget::tile(token_key(who), &*seat.name).art(art(view, seat)).role(role).marked(is_marked);
    let mut token = Token::new(widget.detail(detail(view, scan, who, seat)), position(scan, seat));
    let is_boss = seat.beast().is_some_and(|beast| content.monsters[beast.monster].is_boss());
    token.scale = match (is_boss, role) {
        (true, Role::Enemy) if scan.is_alive(who) => 2.2,
        _ if seat.beast().is_some() && role == Role::Ally => 1.0,
        _ => 1.2,
    };
    let mut bars = vitals(battle.bars(who));
    bars.max_mana = 0.0;
    bars.charge = scan.is_alive(who).then(|| seat.fill().to_f64() as f32);
    token.vitals = Some(bars);
    token.statuses = statuses(scan, who);
    let mark = Command::Mark { target: who.0 };
    token.widget.action = (bout.stage != Stage::Cleared && view.allows(&mark)).then(|| Action::send(mark));
    match &seat.part {
        Part::Hunter(_) => {
            token.widget.value =
                if who == bout.controlled { format!("▸ {}", seat.name) } else { seat.name.to_string() }
        }
        Part::Beast(beast) if beast.shadow.is_some() => {}
        Part::Beast(_) if !scan.is_alive(who) => corpse(view, scan, who, &mut token),
        Part::Beast(beast) => {
            let deed = beast.next_move(content);
            let article = articles::deed(content, deed);
            let badge =
                Widget::tile(format!("intent-{}", who.0), &deed.name).art(&deed.art).role(article.role);
            token.badges.push(badge.detail(article.detail()));
            let prey = bout
                .seated()
                .find(|&(prey, _)| scan.menaces(who, prey))
                .map(|(_, prey)| familiar_name(view, prey));
            let prey = if deed.action.target == Target::AllEnemies { Some("all".into()) } else { prey };
            let warning = if deed.heavy { "⚠ " } else { "" };
            token.widget.value =
                format!("{warning}{}{}", deed.name, prey.map(|it| format!(" → {it}")).unwrap_or_default());
        }
    }
    token
}

/// A companion's first name. Any other name may mean nothing unless it is whole.
fn familiar_name(view: &View<'_>, seat: &Seat) -> String {
    let is_companion = seat.hunter().is_some_and(|hunter| view.content.members.get(hunter.id).is_some());
    if is_companion { first_name(&seat.name) } else { seat.name.to_string() }
}

/// What the party calls somebody: one word of their name.
pub(super) fn first_name(name: &str) -> String {
    let is_article =
        |word: &&str| ["the", "a", "an"].iter().any(|article| word.eq_ignore_ascii_case(article));
    name.split_whitespace().find(|word| !is_article(word)).unwrap_or(name).into()
}

/// Lets a click on a corpse try for its shadow, if anybody in the party can.
fn corpse(view: &View<'_>, scan: Scan<'_>, who: Slot, token: &mut Token) {
    let Some((hunter, skill)) = scan.extractor() else { return };
    let left = view.content.rules.shadows.attempts - scan.bout().beast(who).map_or(0, |beast| beast.attempts);
    let caption = match scan.extraction_chance(who) {
        Ok(chance) => format!("Extract: {}% ×{left}", chance.of(100)),
        Err(Barren::Taken) => "Shadow taken".into(),
        Err(_) => "Shadow gone".into(),
    };
    let extract = Command::Act { hunter, skill, target: Some(who.0) };
    let widget = view.offer(std::mem::take(&mut token.widget).value(caption), extract);
    token.widget = warnings::of_extraction(widget, scan, who);
}

fn statuses(scan: Scan<'_>, who: Slot) -> Vec<Widget> {
    let (content, book) = (scan.content, &scan.content.book);
    let mut icons: Vec<Widget> = Vec::new();
    for borne in scan.delve.battle.statuses(book, who) {
        let Some(status) = book.status(borne.key) else { continue };
        let left = borne.left.map(|ticks| {
            format!("{} s left", (u64::from(ticks) * u64::from(content.rules.fight.tick_ms)).div_ceil(1000))
        });
        let heading = Widget::heading(&status.name).value(left.unwrap_or_default());
        let does = Widget::text(content.describer().status(status, borne.size));
        let icon = status_icon(who, book.cause(borne.key), borne.stacks).detail([heading, does]);
        if icons.iter().all(|shown| shown.key != icon.key) {
            icons.push(icon);
        }
    }
    icons
}

fn detail(view: &View<'_>, scan: Scan<'_>, who: Slot, seat: &Seat) -> Vec<Widget> {
    let (content, stats) = (view.content, scan.delve.battle.stats(who));
    let shown = [Stat::Attack, Stat::Armour, Stat::Speed]
        .map(|stat| Widget::stat(content.stat(stat), figure(stat, stats[stat])));
    let mut widgets = vec![Widget::heading(&*seat.name), Widget::grid(shown)];
    if let Some(beast) = seat.beast().filter(|_| scan.is_alive(who)) {
        let (monster, deed) = (&content.monsters[beast.monster], beast.next_move(content));
        widgets[0].value = format!("Threat {}", scan.threat(who));
        widgets.push(Widget::text(format!(
            "Next, {}: {}",
            deed.name,
            content.describer().action(&deed.action)
        )));
        let phases = monster.phases.iter().filter(|_| scan.suits(Aim::Enemy, who));
        widgets.extend(phases.map(|phase| Widget::text(content.describer().phase(phase)).role(Role::Muted)));
    }
    widgets
}
