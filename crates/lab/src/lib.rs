//! Plays many runs of a game with a bot, and says what happened: as text, as JSON and as an HTML report.
//!
//! Knows no particular game, and opens no file. Runs are added up in integers, so the results are the same
//! bytes however the runs are spread over threads or machines.

mod error;
mod experiment;
mod findings;
mod picks;
mod report;
mod results;
mod shard;
mod spread;
mod statistics;
mod subject;
mod summary;
mod table;
mod tally;
mod text;
mod tune;
mod wording;

pub use error::Error;
pub use experiment::{Experiment, Plan};
pub use results::Results;
pub use shard::{Shard, merge};
pub use subject::{Loader, Subject};
pub use tune::{Target, Tuning, tune};
