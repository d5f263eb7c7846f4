//! Brings saves of earlier formats up to date, in memory. The store changes only when the run is played on.

use serde_json::Value;

use crate::{Header, SaveError, StoredPack};

/// A save as plain JSON, in whatever format it has reached.
pub(crate) struct Parts {
    pub(crate) header: Value,
    pub(crate) state: Value,
    pub(crate) pack: Value,
}

/// Turns one format into the next, or says why it cannot. `header["game"]` tells whose state it is.
pub(crate) type Migration = fn(&mut Parts) -> Result<(), String>;

/// The first turns format 1 into 2, and so on. Adding one raises [`FORMAT`].
pub(crate) const MIGRATIONS: &[Migration] = &[];

/// The format that this version writes, and the newest that it reads.
pub const FORMAT: u64 = 1 + MIGRATIONS.len() as u64;

/// The header, state and pack of a verified save, after each of `migrations` from its `format` on.
pub(crate) fn migrate(
    name: &str,
    migrations: &[Migration],
    (format, header): (u64, Value),
    state: String,
    pack: StoredPack,
) -> Result<(Header, String, StoredPack), SaveError> {
    let mut pending = (1..).zip(migrations).filter(|(from, _)| *from >= format).peekable();
    if pending.peek().is_none() {
        return Ok((Header::from_value(name, &header)?, state, pack));
    }
    let parse = |text| serde_json::from_str(text).map_err(|error| SaveError::damaged(name, error));
    let mut parts = Parts { header, state: parse(&state)?, pack: parse(&pack.text)? };
    for (from, migration) in pending {
        migration(&mut parts)
            .map_err(|cause| SaveError::damaged(name, format_args!("in format {from}, {cause}")))?;
    }
    let pack = StoredPack::new(parts.pack);
    let header = Header { pack: pack.digest.clone(), ..Header::from_value(name, &parts.header)? };
    Ok((header, parts.state.to_string(), pack))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const RENAME_THEN_DOUBLE: &[Migration] = &[
        |parts| {
            parts.state = json!({ "gold": parts.state.get("coins").ok_or("the coins are missing")? });
            Ok(())
        },
        |parts| {
            parts.state["gold"] = (parts.state["gold"].as_u64().unwrap() * 2).into();
            parts.pack["doubled"] = true.into();
            Ok(())
        },
    ];

    fn migrated(format: u64, state: &str) -> Result<(Header, String, StoredPack), SaveError> {
        let header = json!(Header::default());
        migrate("old", RENAME_THEN_DOUBLE, (format, header), state.into(), StoredPack::new(json!({})))
    }

    #[test]
    fn a_save_goes_through_each_migration_after_its_own_format() {
        assert_eq!(migrated(1, r#"{"coins":3}"#).unwrap().1, r#"{"gold":6}"#);
        assert_eq!(migrated(2, r#"{"gold":3}"#).unwrap().1, r#"{"gold":6}"#);
        assert_eq!(migrated(3, r#"{"gold":3}"#).unwrap().1, r#"{"gold":3}"#);
    }

    #[test]
    fn a_migrated_pack_gets_a_new_digest() {
        let (header, _, pack) = migrated(2, r#"{"gold":3}"#).unwrap();
        assert_eq!((pack.text(), header.pack), (r#"{"doubled":true}"#, crate::digest(pack.text())));
    }

    #[test]
    fn a_failed_migration_names_the_run() {
        let damaged = SaveError::damaged("old", "in format 1, the coins are missing");
        assert_eq!(migrated(1, "{}").unwrap_err(), damaged);
    }
}
