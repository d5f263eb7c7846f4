//! The board and the bench.

use reliquary_combat::Slot;
use reliquary_effects::{Stat, Stats};
use reliquary_frontend_api::{self as scene, Action, Field, Point, Role, Token, Vitals, Widget};
use reliquary_game_api::stagecraft::token_key;

use super::{articles, inspect, sending};
use crate::{
    content::Content,
    fight::{Fielded, Muster},
    run::{Cell, Command, Place, Rank, Unit, View},
};

const WIDTH: f32 = 9.0;
const BENCH_Y: f32 = 8.8;

pub(super) fn point(x: i32, y: i32) -> Point {
    Point::new(x as f32 + 1.0, y as f32 + 0.65)
}

fn centre(cell: Cell) -> Point {
    point(cell.x.into(), cell.y.into())
}

fn bench_width(content: &Content) -> f32 {
    (WIDTH / f32::from(content.rules.bench)).min(1.0)
}

fn bench_centre(content: &Content, slot: u8) -> Point {
    let from_middle = f32::from(slot) + 0.5 - f32::from(content.rules.bench) / 2.0;
    Point::new(WIDTH / 2.0 + from_middle * bench_width(content), BENCH_Y)
}

/// The bare board and bench. `open` says what may be dropped on each of the player's places.
pub(super) fn empty(content: &Content, open: impl Fn(Widget, Place) -> Widget) -> Field {
    let mut field = Field::new(WIDTH, 9.3);
    field.stretch = 1.45;
    for cell in (0..8).flat_map(|y| (0..8).map(move |x| Cell { x, y })) {
        let label = format!("Row {}, column {}", cell.y + 1, cell.x + 1);
        let tile = Widget::tile(format!("cell-{}-{}", cell.x, cell.y), label);
        let tile = if cell.is_players() {
            open(tile.role(Role::Ally), Place::Board(cell))
        } else {
            tile.role(Role::Enemy)
        };
        field.cells.push(scene::Cell::new(tile, centre(cell), Point::new(1.0, 1.0)));
    }
    for slot in 0..content.rules.bench {
        let tile =
            Widget::tile(format!("bench-{slot}"), format!("Bench slot {}", slot + 1)).role(Role::Muted);
        let size = Point::new(bench_width(content), 1.0);
        field.cells.push(scene::Cell::new(open(tile, Place::Bench(slot)), bench_centre(content, slot), size));
    }
    field
}

fn vitals(stats: &Stats) -> Vitals {
    let hp = stats[Stat::Hp].floor().max(1);
    let mut vitals = Vitals::new(hp, hp);
    (vitals.mana, vitals.max_mana) =
        (stats[Stat::StartMana].min(stats[Stat::Mana]).to_f64(), stats[Stat::Mana].to_f64());
    vitals
}

fn unit_token(muster: &Muster<'_>, key: String, unit: &Fielded, controls: Vec<Widget>) -> Token {
    let content = muster.content;
    let kind = &content.units[unit.unit];
    let badges = unit.items.items().iter().zip(0..).map(|(&item, index)| {
        let item = articles::item(content, &content.items[item]);
        Widget::tile(format!("{key}-item-{index}"), item.name).art(item.art).role(item.role)
    });
    let badges = badges.collect();
    let widget = Widget::tile(key, &kind.name).art(&kind.art).role(Role::Ally);
    let mut token = Token::new(widget.detail(inspect::unit(muster, unit, controls)), centre(unit.cell));
    (token.stars, token.badges, token.vitals) = (unit.star, badges, Some(vitals(&muster.unit(unit).stats())));
    token.scale = 0.94 + 0.06 * f32::from(unit.star);
    token
}

/// A token for each fighter, keyed by its slot.
pub(super) fn fighters(muster: &Muster<'_>) -> Vec<Token> {
    let (content, lineup) = (muster.content, muster.lineup);
    let first_enemy = lineup.units.len() + lineup.turrets.len();
    let token = |(slot, entrant): (usize, crate::fight::Entrant)| {
        let key = token_key(Slot(slot as u16));
        if let Some(unit) = lineup.units.get(slot) {
            let worn = unit.items.items().iter().map(|&item| &content.items[item]);
            let worn = worn.map(|item| Widget::text(&item.name).art(&item.art));
            return unit_token(muster, key, unit, worn.collect());
        }
        let (kind, stats) = (entrant.recruit.identity.kind, entrant.stats());
        let mut token = match slot.checked_sub(first_enemy).map(|index| &lineup.enemies[index]) {
            None => {
                let creature = &content.creatures[kind];
                let widget = Widget::tile(key, &creature.name).art(&creature.art).role(Role::Ally);
                Token::new(widget.detail(inspect::creature(content, kind, &stats)), centre(entrant.cell))
            }
            Some(enemy) => {
                let (ornament, scale) = match enemy.rank {
                    Rank::Minion => ("", 0.8),
                    Rank::Normal => ("", 1.0),
                    Rank::Elite => (" rank3", 1.15),
                    Rank::Boss => ("", 1.45),
                };
                let widget = Widget::tile(key, inspect::enemy_name(content, enemy)).role(Role::Enemy);
                let widget = widget.art(format!("{}{ornament}", content.monsters[kind].art));
                let mut token =
                    Token::new(widget.detail(inspect::enemy(content, enemy, &stats)), centre(enemy.cell));
                token.scale = scale;
                token
            }
        };
        token.vitals = Some(vitals(&stats));
        token
    };
    muster.entrants().enumerate().map(token).collect()
}

/// A unit on the board or on the bench.
fn owned_token(muster: &Muster<'_>, id: u32, unit: &Unit, controls: Vec<Widget>) -> Token {
    let key = format!("unit-{id}");
    let slot = match unit.place {
        Place::Board(cell) => return unit_token(muster, key, &Fielded::new(id, unit, cell), controls),
        Place::Bench(slot) => slot,
    };
    // Synergies do not reach the bench.
    let mut benched = Muster::new(muster.content, muster.lineup);
    benched.synergies.clear();
    let mut token = unit_token(&benched, key, &Fielded::new(id, unit, Cell { x: 0, y: 0 }), controls);
    (token.at, token.vitals, token.scale) = (bench_centre(muster.content, slot), None, 0.88);
    token
}

/// The units on the bench that are not in this fight, to be looked at.
pub(super) fn onlookers(view: View<'_>, muster: &Muster<'_>) -> Vec<Token> {
    let sits_out = |(id, unit): &(u32, &Unit)| {
        unit.cell().is_none() && muster.lineup.units.iter().all(|fielded| fielded.id != *id)
    };
    view.table
        .units
        .iter()
        .filter(sits_out)
        .map(|(id, unit)| owned_token(muster, id, unit, Vec::new()))
        .collect()
}

/// Lets units and turrets be dropped on a place. The dragged thing supplies the id.
fn accepting(widget: Widget, place: Place) -> Widget {
    match place {
        Place::Bench(slot) => widget.accept("unit", Action::send(Command::Bench { id: 0, slot }), Vec::new()),
        Place::Board(Cell { x, y }) => widget
            .accept("unit", Action::send(Command::Place { id: 0, x, y }), Vec::new())
            .accept("turret", Action::send(Command::MoveTurret { turret: 0, x, y }), Vec::new()),
    }
}

pub(super) fn preparation(view: View<'_>, muster: &Muster<'_>) -> Field {
    let (content, table) = (view.content, view.table);
    let mut field = empty(content, accepting);
    field.tokens = fighters(muster).split_off(muster.lineup.units.len());
    for (token, (turret, &cell)) in field.tokens.iter_mut().zip((0..).zip(&table.turrets)) {
        let widget = std::mem::take(&mut token.widget).key(format!("turret-{turret}"));
        token.widget = accepting(widget, Place::Board(cell)).drag(vec!["turret".into()], "turret", turret);
    }
    for (id, unit) in table.units.iter() {
        let mut token = owned_token(muster, id, unit, controls(view, id, unit));
        let tags = vec![format!("unit:{id}"), "unit".into()];
        let mut widget = accepting(token.widget, unit.place).drag(tags, "id", id);
        for (item, _) in table.inventory.iter() {
            let fit = unit.items.with(item, content.rules.items.per_unit.into(), &content.recipes);
            if let Some(fit) = fit.filter(|fit| fit.result != item) {
                let equip = Action::send(Command::Equip { id, item });
                widget = widget.accept(format!("item:{item}"), equip, inspect::preview(content, fit.result));
            }
        }
        if let Some((item, _)) = table.inventory.iter().next() {
            widget = widget.accept("item", Action::send(Command::Equip { id, item }), Vec::new());
        }
        token.widget = widget;
        field.tokens.push(token);
    }
    field
}

/// Sell, bench or field, and the items, which come off on a click.
fn controls(view: View<'_>, id: u32, unit: &Unit) -> Vec<Widget> {
    let (content, table) = (view.content, view.table);
    let sell = Widget::button(format!("sell-{id}"), "Sell").value(view.resale(unit)).art("coin").hotkey("e");
    let swap = Widget::button(format!("swap-{id}"), if unit.cell().is_some() { "Bench" } else { "Field" })
        .hotkey("w");
    let command = match unit.cell() {
        Some(_) => table.free_bench_slot(content.rules.bench).map(|slot| Command::Bench { id, slot }),
        None => view.natural_cell(unit).map(|Cell { x, y }| Command::Place { id, x, y }),
    };
    let swap = match command {
        Some(command) => sending(swap, view, &command),
        None => swap.disabled(Some("Your bench is full.")),
    };
    let items = unit.items.items().iter().zip(0..).map(|(&item, index)| {
        let article = articles::item(content, &content.items[item]);
        let tile =
            Widget::tile(format!("worn-{id}-{index}"), &article.name).art(&article.art).role(article.role);
        let hint = Widget::text("Click to unequip.").role(Role::Muted);
        sending(tile.detail(article.detail()).detail([hint]), view, &Command::Unequip { id, item })
    });
    let mut rows = vec![Widget::row([sending(sell, view, &Command::Sell { id }), swap])];
    rows.extend((!unit.items.items().is_empty()).then(|| Widget::row(items)));
    rows
}
