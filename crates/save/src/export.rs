//! A whole run in one JSON file.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use crate::{
    Entry, FORMAT, Header, SaveError, Store, StoredPack,
    format::verify,
    migrate::{MIGRATIONS, migrate},
};

/// A value takes tens of times its size in the file once it is read, so the file's size alone does not bound memory.
const MOST_VALUES: usize = 2_000_000;

/// The text of an export file. It copies the save as it is, even if that is damaged or from a newer version.
pub fn export(store: &dyn Store, name: &str) -> Result<String, SaveError> {
    let row = store.row(name)?.ok_or_else(|| SaveError::Missing(name.into()))?;
    let embed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    let (header, mut journal) = (embed(&row.header), store.journal(name)?);
    // Another process may have played on since the snapshot was read.
    if verify(name, &header, &row.state).is_ok() {
        journal.truncate(Header::from_value(name, &header).map_or(usize::MAX, |header| header.steps));
    }
    let journal = Vec::from_iter(journal.iter().map(|entry| format!("\n    {}", embed(entry)))).join(",");
    let pack = store.pack(&row.pack)?.as_deref().map_or(Value::Null, embed);
    // The state stays a string, out of reach of tools that would reorder its keys or round its numbers.
    let (name, state) = (json!(name), json!(row.state));
    Ok(format!(
        "{{\n  \"name\": {name},\n  \"header\": {header},\n  \"journal\": [{journal}\n  ],\n  \
         \"state\": {state},\n  \"pack\": {pack}\n}}\n"
    ))
}

/// Whether this text is an export file, of any format, sound or not.
pub fn is_export(text: &str) -> bool {
    #[derive(Deserialize)]
    #[expect(dead_code, reason = "it only matters that the fields are there")]
    struct Outline {
        name: String,
        header: IgnoredAny,
        journal: IgnoredAny,
        state: IgnoredAny,
    }
    serde_json::from_str::<Outline>(text).is_ok()
}

/// A run read from an export file, in the present format.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The name that it was saved under.
    pub name: String,
    /// Its header.
    pub header: Header,
    /// Its state, as JSON.
    pub state: String,
    /// Its pack.
    pub pack: StoredPack,
    /// Its journal, which [`Export::verify_journal`] vouches for.
    pub journal: Vec<Entry>,
}

/// The part of an export that is the same in every format.
#[derive(Deserialize)]
#[serde(expecting = "an object with a name and a header")]
struct Envelope {
    name: String,
    header: Value,
}

#[derive(Deserialize)]
struct Body {
    journal: Vec<Entry>,
    state: String,
    pack: Value,
}

impl Export {
    /// Reads the text of an export file.
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
            return Err(SaveError::NotAnExport(format!(
                "it holds more than the limit of {MOST_VALUES} values"
            )));
        }
        let Envelope { name, header } =
            serde_json::from_str(text).map_err(|error| SaveError::NotAnExport(error.to_string()))?;
        if let Some(format) = header["format"].as_u64().filter(|format| *format > FORMAT) {
            return Err(SaveError::Newer(name, format));
        }
        let Body { journal, state, pack } =
            serde_json::from_str(text).map_err(|error| SaveError::damaged(&name, error))?;
        let format = verify(&name, &header, &state)?;
        let pack = StoredPack::verified(&name, &header, Some(StoredPack::new(pack).text))?;
        let (header, state, pack) = migrate(&name, MIGRATIONS, (format, header), state, pack)?;
        Ok(Self { name, header, state, pack, journal })
    }

    /// Whether the journal is the one that was saved. A replay goes on without this, to find the step at fault.
    pub fn verify_journal(&self) -> Result<(), SaveError> {
        let mut recount = Header::default();
        recount.append(&self.journal);
        let is_intact = (recount.steps, &recount.journal) == (self.header.steps, &self.header.journal);
        is_intact
            .then_some(())
            .ok_or_else(|| SaveError::damaged(&self.name, "its journal does not match its checksum"))
    }
}
