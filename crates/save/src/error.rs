//! Why a save cannot be read or written.

use std::fmt::Display;

use crate::{FORMAT, StoreError};

/// Why a save cannot be read or written, in a sentence that names the run.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// No run has this name.
    #[error("There is no saved run called \"{0}\".")]
    Missing(String),
    /// A run has this name already.
    #[error("There is already a saved run called \"{0}\".")]
    Taken(String),
    /// The run was played elsewhere since it was opened.
    #[error("The run \"{0}\" was changed elsewhere, so that was not done. Open it again to go on.")]
    Changed(String),
    /// The run was deleted elsewhere since it was opened.
    #[error("The run \"{0}\" was deleted elsewhere, so that was not done.")]
    Deleted(String),
    /// Steps are missing from the run's journal, or altered.
    #[error(
        "The journal of the save \"{0}\" is damaged or incomplete. The run can be played on, but not replayed."
    )]
    JournalIncomplete(String),
    /// The run, and what is wrong with it.
    #[error("The save \"{0}\" is damaged: {1}. It has been left as it is.")]
    Damaged(String, String),
    /// The run, and its format.
    #[error(
        "The save \"{0}\" is from a newer version of Reliquary (format {1}; this version reads up to {FORMAT}). \
         It has been left as it is."
    )]
    Newer(String, u64),
    /// What makes a file no exported run.
    #[error("This is not an exported run: {0}.")]
    NotAnExport(String),
    /// The store failed.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl SaveError {
    /// The run of this name is damaged.
    pub fn damaged(name: &str, cause: impl Display) -> Self {
        Self::Damaged(name.into(), cause.to_string())
    }
}
