//! The rows above and below the lane.

use reliquary_effects::{Fixed, Stat};
use reliquary_frontend_api::{Action, Kind, Role, Widget};
use reliquary_game_api::Pace;

use super::articles;
use crate::{
    command::Command,
    content::{CardKind, Nature, Time},
    lane::HERO,
    state::Held,
    view::View,
};

pub(super) const SKILL_KEYS: [&str; 6] = ["q", "w", "e", "r", "t", "y"];
const POTION_KEYS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];
/// The time left is shown for at least this long before the run is lost.
const COUNTDOWN_SECONDS: u32 = 300;

pub(super) fn top(view: &View<'_>) -> Vec<Widget> {
    let content = view.content;
    let crowd = view.lane.foes().count();
    let (count, role) = match content.courage(crowd) - Fixed::ONE {
        Fixed::ZERO => (crowd.to_string(), Role::Plain),
        courage => (format!("{crowd} (+{})", courage.as_percent()), Role::Bad),
    };
    let horde = Widget::stat("Horde", count).key("horde").art("skull").role(role);
    let limit =
        Widget::text(format!("At {} the wall is overrun, and the run is lost.", content.rules.overrun_at));
    let mut top =
        vec![Widget::stat("Time", view.time()).key("clock").art("hourglass").detail([limit.clone()])];
    top.extend(
        boss_bar(view).unwrap_or_else(|| Vec::from_iter(view.run.ending.is_none().then(|| phase_bar(view)))),
    );
    let left = Time { seconds: content.rules.overrun_at.seconds.saturating_sub(view.time().seconds) };
    if view.run.ending.is_none() && (left.seconds <= COUNTDOWN_SECONDS || view.boss().is_some()) {
        top.push(Widget::stat("Overrun in", left).key("overrun").art("flag").role(Role::Bad).detail([limit]));
    }
    top.push(horde.detail([Widget::text(articles::courage(content))]));
    top.push(Widget::stat("Gold", view.run.gold).key("gold").art("coin").role(Role::Money));
    top
}

/// How far the phase has gone, and in its detail the monsters that it brings.
fn phase_bar(view: &View<'_>) -> Widget {
    let (content, tick, phase) = (view.content, view.run.tick, view.phase());
    let until =
        content.phases.get(content.phase_at(tick) + 1).map_or(content.rules.overrun_at, |next| next.from);
    let (from, now) = (phase.from.seconds, view.time().seconds);
    let bar = Widget::bar(&phase.name, (now - from).into(), (until.seconds - from).into()).key("phase");
    let comers = phase.spawns.at(content.minute_at(tick)).map(|spawn| {
        let monster = &content.monsters[spawn.monster];
        Widget::entry("", &monster.name).art(&monster.art).children(monster.advice.iter().map(Widget::text))
    });
    let bar = bar.value(Time { seconds: until.seconds.saturating_sub(now) });
    let heading = Widget::heading(&phase.name).value(&phase.caption);
    bar.role(if phase.alarm { Role::Bad } else { Role::Primary }).detail([heading].into_iter().chain(comers))
}

/// The boss's HP, and the time until it enrages.
fn boss_bar(view: &View<'_>) -> Option<Vec<Widget>> {
    let (content, (who, body)) = (view.content, view.boss()?);
    let (bars, name) = (view.battle.bars(who), content.name(body.kind));
    let bar = Widget::bar(name, bars.hp, bars.max_hp).key("boss").role(Role::Enemy);
    let advice = content.monsters[body.kind].advice.iter().map(Widget::text);
    let countdown = view.battle.statuses(&content.book, who).into_iter().find_map(|borne| {
        let (status, waits) = (content.book.cause(borne.key), content.time_at(borne.waits?));
        Some(
            Widget::stat(format!("{} in", status.name), waits).key("enrage").art(&status.art).role(Role::Bad),
        )
    });
    Some([bar.detail(advice)].into_iter().chain(countdown).collect())
}

/// A control that sends a command, or says why it cannot.
fn order(view: &View<'_>, widget: Widget, command: Command) -> Widget {
    widget.action(Action::send(command)).disabled(view.check(&command).err())
}

/// A card of the build, with its rank in the corner.
pub(super) fn held_tile(view: &View<'_>, key: String, held: &Held) -> Widget {
    let article = articles::card(view.content, held.card, Some(held.rank));
    let rank = Widget::text(format!("Rank {} of {}.", held.rank, view.content.rules.draw.top_rank))
        .role(Role::Muted);
    let tile = Widget::tile(key, &article.name).art(&article.art).role(article.role);
    let speed = view.battle.stats(HERO)[Stat::Recharge];
    let recharge = match view.content.cards[held.card].is {
        Nature::Skill { cooldown, .. } if speed != Fixed::ONE && speed > Fixed::ZERO => {
            let seconds = f64::from(cooldown.ticks(1)) / speed.to_f64() / 1000.0;
            Some(Widget::text(format!("At your recharge speed, {seconds:.1} s.")).role(Role::Good))
        }
        _ => None,
    };
    tile.value(held.rank).detail(article.detail()).detail(recharge).detail([rank])
}

/// The cards of one kind, then its empty slots.
fn slots(view: &View<'_>, kind: CardKind, hotkeys: &[&str]) -> Vec<Widget> {
    let held = view.run.of_kind(view.content, kind).enumerate().map(|(index, held)| {
        let mut tile = held_tile(view, format!("card-{}", held.card), held);
        match view.content.cards[held.card].is {
            Nature::Skill { cooldown, .. } => {
                tile.kind = Kind::Tile { cooldown: held.cooldown_ms as f32 / cooldown.ticks(1) as f32 };
                let speed = view.battle.stats(HERO)[Stat::Recharge].to_f64().max(0.01);
                let seconds = (f64::from(held.cooldown_ms) / speed / 1000.0).ceil();
                tile.value = if held.cooldown_ms > 0 { format!("{seconds}s") } else { String::new() };
            }
            Nature::Potion(_) => tile.value = format!("×{}", held.doses),
            _ => return tile,
        }
        tile.hotkey = hotkeys.get(index).filter(|_| view.run.pace() == Pace::Running).map(|&key| key.into());
        order(view, tile, Command::Use { card: held.card })
    });
    let mut tiles = Vec::from_iter(held);
    for index in tiles.len()..view.content.rules.draw.slots(kind) {
        tiles.push(Widget::tile(format!("{}-{index}", kind.name()), format!("Room for a {}", kind.name())));
    }
    tiles
}

fn hero(view: &View<'_>) -> Widget {
    let (content, bars) = (view.content, view.battle.bars(HERO));
    let kind = view.lane[HERO].kind;
    let sheet = [articles::sheet(content, &view.battle.stats(HERO)), articles::knack(content, kind)];
    let health =
        Widget::bar(format!("Level {}", view.run.level), bars.hp, bars.max_hp).key("hp").role(Role::Health);
    let health = health.detail([Widget::heading(content.name(kind))]).detail(sheet.map(Widget::text));
    let walks = [("left", "Back", 0), ("right", "On", view.lane.length)].map(|(key, label, to)| {
        let mut button = order(view, Widget::button(format!("walk-{key}"), label), Command::Move { to });
        button.release = Some(Action::send(Command::Stop { to: Some(to) }));
        button.hotkey(key)
    });
    Widget::section("", [health, Widget::row(walks)]).key("hero")
}

fn shop(view: &View<'_>) -> Widget {
    let content = view.content;
    let draw = Widget::button("draw", "Draw cards").value(content.rules.draw.price).art("scroll");
    let level = Widget::button("level", "Level up").art("star");
    let level = level.value(view.level_price().map(|price| price.to_string()).unwrap_or_default());
    let buttons = [
        (draw.detail(articles::draw_gives(content).into_iter().map(Widget::text)), Command::Draw {}, "d"),
        (level.detail([Widget::text(articles::level_gives(content))]), Command::Level {}, "f"),
    ];
    let buttons = buttons.map(|(button, command, key)| {
        let button = order(view, button.role(Role::Money), command).hotkey(key);
        let affordable = button.disabled.is_none();
        button.marked(affordable)
    });
    Widget::section("", buttons).key("shop")
}

pub(super) fn bottom(view: &View<'_>) -> Vec<Widget> {
    let row = |kind, hotkeys| Widget::row(slots(view, kind, hotkeys));
    let build = [CardKind::Companion, CardKind::Passive].map(|kind| slots(view, kind, &[])).concat();
    vec![
        hero(view),
        Widget::section("Skills", [row(CardKind::Skill, &SKILL_KEYS[..])]).key("skills"),
        Widget::section("Potions", [row(CardKind::Potion, &POTION_KEYS)]).key("potions"),
        shop(view),
        Widget::section(
            "",
            build.chunks(build.len().div_ceil(2).max(1)).map(|tiles| Widget::row(tiles.to_vec())),
        )
        .key("build"),
    ]
}
