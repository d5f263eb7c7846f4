//! The checks that [`Game::validate`](crate::Game::validate) is made of. Each error is a clause, without a full stop.

use std::{fmt::Display, ops::RangeInclusive};

use reliquary_pack::{Catalog, Id};

/// Whether a state fits its content, or else why not.
pub type Fit = Result<(), String>;

/// No run counts this far one at a time, and a `u32` that has still has room to go on.
pub const MOST_COUNT: u32 = 1_000_000_000;

/// Fails with `fault` unless the claim holds.
pub fn require(holds: bool, fault: &str) -> Fit {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// The entry with this id.
pub fn entry<'a, T>(catalog: &'a Catalog<T>, id: Id, noun: &str) -> Result<&'a T, String> {
    catalog.get(id).ok_or_else(|| format!("its pack has no {noun} `{id}`"))
}

/// Fails unless the catalog has each of these ids.
pub fn known<T>(catalog: &Catalog<T>, ids: impl IntoIterator<Item = Id>, noun: &str) -> Fit {
    ids.into_iter().try_for_each(|id| entry(catalog, id, noun).map(drop))
}

/// Fails unless the value is in the range.
pub fn within<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>, what: &str) -> Fit {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} is {value}, and not from {} to {}", range.start(), range.end()))
}

/// Fails if any of these is over [`MOST_COUNT`].
pub fn counts(values: impl IntoIterator<Item = u32>, what: &str) -> Fit {
    values.into_iter().try_for_each(|value| within(value, 0..=MOST_COUNT, what))
}

/// Fails with `fault` if a value comes twice.
pub fn distinct<T: Ord>(values: impl IntoIterator<Item = T>, fault: &str) -> Fit {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    require(values.windows(2).all(|pair| pair[0] != pair[1]), fault)
}
