//! Gold, income, interest, prices and XP curves.
//!
//! Knows nothing of what is bought, or of what a level brings.

mod gold;
mod income;
mod progression;
mod purse;

pub use gold::Gold;
pub use income::{Income, IncomeRules, Outcome};
pub use progression::{Experience, Progression, Rising, Thresholds};
pub use purse::{Purse, Resale, Shortfall};
