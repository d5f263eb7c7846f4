//! Holding and spending gold.

use std::fmt;

use reliquary_effects::Chance;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Gold;

/// Somewhere that gold is kept.
pub trait Purse {
    /// Whether it holds a price.
    fn afford(&self, price: Gold) -> Result<(), Shortfall>;
    /// Pays a price that it can afford.
    fn pay(&mut self, price: Gold);
    /// Takes gold in.
    fn earn(&mut self, amount: Gold);
}

impl Purse for Gold {
    fn afford(&self, price: Gold) -> Result<(), Shortfall> {
        if *self >= price { Ok(()) } else { Err(Shortfall { price, held: *self }) }
    }

    fn pay(&mut self, price: Gold) {
        debug_assert!(*self >= price, "paid {price} out of {self}");
        *self = *self - price;
    }

    fn earn(&mut self, amount: Gold) {
        *self += amount;
    }
}

/// A price that cannot be paid. It displays as a sentence for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortfall {
    price: Gold,
    held: Gold,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "That costs {} gold, and you have {}.", self.price, self.held)
    }
}

/// What a shop pays for things.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Resale {
    /// The share of the price, rounded down.
    share: Chance,
    /// The least that it pays.
    #[serde(default)]
    at_least: Gold,
}

impl Resale {
    /// What the shop pays for something that cost `price`.
    pub fn of(&self, price: Gold) -> Gold {
        Gold::nearest(self.share.share().of(price.into())).max(self.at_least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resale_rounds_down_but_pays_its_minimum() {
        let resale: Resale = reliquary_pack::parse("{ share: 70%, at_least: 1 }").unwrap();
        assert_eq!([1, 3, 5, 45].map(|price| resale.of(Gold(price))), [1, 2, 3, 31].map(Gold));
    }

    #[test]
    fn a_shortfall_names_both_sums() {
        assert_eq!(Gold(3).afford(Gold(3)), Ok(()));
        assert_eq!(Gold(3).afford(Gold(4)).unwrap_err().to_string(), "That costs 4 gold, and you have 3.");
    }
}
