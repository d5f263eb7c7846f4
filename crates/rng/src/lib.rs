//! Seeded PCG streams, and the samplers that all rules roll with.
//!
//! Knows nothing of games. The samplers are written here and pinned by tests, because a library's range and
//! shuffle results may change between its releases, and saved runs must not.

mod dice;
mod stream;

pub use dice::{Dice, Script};
pub use stream::Stream;
