//! Gold: what draws and levels cost, and what kills pay.

use reliquary_economy::{Gold, Progression, Purse};
use reliquary_game_api::Refusal;

use super::Minute;
use crate::content::{Content, Monster};

/// What it costs to leave a level. `None` at the highest.
pub(crate) fn level_price(content: &Content, level: u32) -> Option<Gold> {
    content.rules.level.price.to_leave(level).map(Gold)
}

pub(super) fn afford(purse: &impl Purse, price: Gold) -> Result<(), Refusal> {
    purse.afford(price).map_err(Refusal::new)
}

pub(super) fn pay_for_draw(content: &Content, purse: &mut impl Purse) {
    purse.pay(content.rules.draw.price);
}

pub(super) fn pay_to_leave(content: &Content, level: u32, purse: &mut impl Purse) {
    purse.pay(level_price(content, level).unwrap_or_default());
}

/// What the death of a monster of this level pays.
pub(super) fn kill_reward(content: &Content, monster: &Monster, level: u8) -> Gold {
    content.rules.kill_pays + Gold(level.into()) + monster.bonus
}

/// The minute counts all of the gold, even what a full purse cannot take.
pub(super) fn earn(gold: Gold, purse: &mut impl Purse, minute: &mut Minute) {
    purse.earn(gold);
    minute.gold += i64::from(gold);
}
