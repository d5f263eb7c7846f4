//! The hero's cards, as tiles.

use reliquary_effects::{Fixed, Stat};
use reliquary_frontend_api::{Kind, Role, Widget};
use reliquary_game_api::Pace;

use super::{checked, codex};
use crate::{
    content::{Ability, CardKind},
    rules::{Command, HERO, Held, View, is_spent},
};

pub(super) const SKILL_KEYS: [&str; 6] = ["q", "w", "e", "r", "t", "y"];
pub(super) const POTION_KEYS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];
/// A hero whose skills do not recharge at all is shown the wait at this speed.
const SLOWEST_RECHARGE: f64 = 0.01;

/// A card of the build, with its rank in the corner.
pub(super) fn held_tile(view: &View<'_>, key: String, held: &Held) -> Widget {
    let article = codex::card(view.content, held.card, Some(held.rank));
    let rank = format!("Rank {} of {}.", held.rank, view.content.rules.draw.top_rank);
    let tile = Widget::tile(key, &article.name).art(&article.art).role(article.role).value(held.rank);
    let tile = tile.detail(article.detail()).detail(recharge_note(view, held));
    let tile = if is_spent(view.content, view.battle, held.card) { spent(tile) } else { tile };
    tile.detail([Widget::text(rank).role(Role::Muted)])
}

/// Shades the tile of a card that can do no more, and crosses out its rank.
fn spent(tile: Widget) -> Widget {
    let note = Widget::text("Spent. It does nothing more in this run.").role(Role::Bad);
    let shaded =
        Widget { kind: Kind::Tile { cooldown: 1.0 }, label: format!("{} (spent)", tile.label), ..tile };
    shaded.value("×").role(Role::Muted).detail([note])
}

/// How long a skill really takes to recharge, where that is not what its card says.
fn recharge_note(view: &View<'_>, held: &Held) -> Option<Widget> {
    let Ability::Skill { cooldown, .. } = view.content.cards[held.card].is else { return None };
    let speed = view.battle.stats(HERO)[Stat::Recharge];
    if speed == Fixed::ONE || speed <= Fixed::ZERO {
        return None;
    }
    let seconds = f64::from(cooldown.ticks(1)) / speed.to_f64() / 1000.0;
    Some(Widget::text(format!("At your recharge speed, {seconds:.1} s.")).role(Role::Good))
}

/// The cards of one kind, then its empty slots.
pub(super) fn slots(view: &View<'_>, kind: CardKind, hotkeys: &[&str]) -> Vec<Widget> {
    let held = view.run.of_kind(view.content, kind).enumerate();
    let mut tiles = Vec::from_iter(held.map(|(index, held)| slot(view, held, hotkeys.get(index).copied())));
    for index in tiles.len()..view.content.rules.draw.slots(kind) {
        tiles.push(Widget::tile(format!("{}-{index}", kind.name()), format!("Room for a {}", kind.name())));
    }
    tiles
}

/// A held card under the lane. One that can be fired shows its cooldown or its doses in place of its rank.
fn slot(view: &View<'_>, held: &Held, hotkey: Option<&str>) -> Widget {
    let mut tile = held_tile(view, format!("card-{}", held.card), held);
    match view.content.cards[held.card].is {
        Ability::Skill { cooldown, .. } => {
            tile.kind = Kind::Tile { cooldown: held.cooldown_ms as f32 / cooldown.ticks(1) as f32 };
            let speed = view.battle.stats(HERO)[Stat::Recharge].to_f64().max(SLOWEST_RECHARGE);
            let seconds = (f64::from(held.cooldown_ms) / speed / 1000.0).ceil();
            tile.value = if held.cooldown_ms > 0 { format!("{seconds}s") } else { String::new() };
        }
        Ability::Potion(_) => tile.value = format!("×{}", held.doses),
        Ability::Passive(_) | Ability::Companion(_) => return tile,
    }
    if view.run.pace() == Pace::Running {
        tile.hotkey = hotkey.map(String::from);
    }
    checked(view, tile, Command::Use { card: held.card })
}
