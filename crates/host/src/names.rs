//! What runs may be called.

use std::collections::BTreeSet;

use reliquary_frontend_api::HostError;

const LONGEST: usize = 64;

/// The name without surrounding spaces, if a run may have it.
pub(crate) fn checked(name: &str) -> Result<&str, HostError> {
    let name = name.trim();
    // A URL cannot hold `.` or `..` as a part of its path.
    if name.chars().count() > LONGEST || name.chars().any(char::is_control) || matches!(name, "" | "." | "..")
    {
        return Err(HostError::Invalid(format!(
            "A run's name needs 1 to {LONGEST} printable characters, and cannot be \".\" or \"..\"."
        )));
    }
    Ok(name)
}

/// `stem-N` for the first N from `first` that is not taken.
pub(crate) fn free(stem: &str, first: u64, taken: Vec<String>) -> String {
    let (stem, taken) = (String::from_iter(stem.chars().take(LONGEST - 8)), BTreeSet::from_iter(taken));
    (first..)
        .map(|number| format!("{stem}-{number}"))
        .find(|name| !taken.contains(name))
        .unwrap_or(stem.clone())
}
