//! The clock of a run.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

/// A moment of the run, written as minutes and seconds: `"14:30"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub(crate) struct Time {
    pub(crate) seconds: u32,
}

impl TryFrom<String> for Time {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts = text.trim().split_once(':').filter(|(_, seconds)| seconds.len() == 2);
        match parts.map(|(minutes, seconds)| (minutes.parse::<u32>(), seconds.parse::<u32>())) {
            Some((Ok(minutes @ ..120), Ok(seconds @ ..60))) => Ok(Self { seconds: minutes * 60 + seconds }),
            _ => Err(format!("{text:?} is not a time from \"0:00\" to \"119:59\"")),
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.seconds / 60, self.seconds % 60)
    }
}
