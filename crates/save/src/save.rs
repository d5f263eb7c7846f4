//! One run's place in a store.

use std::sync::Arc;

use serde_json::Value;

use crate::{
    Entry, FORMAT, Header, Row, SaveError, Standing, Store, StoredPack, Write,
    format::verify,
    migrate::{MIGRATIONS, migrate},
};

/// An open save. It writes only over the revision that it last read or wrote.
pub struct Save {
    store: Arc<dyn Store>,
    name: String,
    header: Header,
    /// The header as it stands in the store.
    revision: String,
    /// A pack that a migration made, until the next write stores it.
    migrated_pack: Option<StoredPack>,
}

impl Save {
    /// Saves a run under a name that must be free. The header's account of its journal is replaced.
    pub fn create(
        store: Arc<dyn Store>,
        name: &str,
        header: &Header,
        state: &str,
        pack: &StoredPack,
        journal: &[Entry],
    ) -> Result<Self, SaveError> {
        let mut header = Header { steps: 0, journal: String::new(), ..header.clone() };
        let journal = &header.append(journal);
        let row = Row { header: header.seal(state), state: state.into(), pack: header.pack.clone() };
        if !store.write(&Write { name, replaces: None, row: &row, journal, pack: Some(&pack.text) })? {
            return Err(SaveError::Taken(name.into()));
        }
        Ok(Self { store, name: name.into(), header, revision: row.header, migrated_pack: None })
    }

    /// Opens a save, and returns it with its state in the present format.
    pub fn open(store: Arc<dyn Store>, name: &str) -> Result<(Self, String), SaveError> {
        let row = store.row(name)?.ok_or_else(|| SaveError::Missing(name.into()))?;
        let header = serde_json::from_str(&row.header).unwrap_or_default();
        let format = verify(name, &header, &row.state)?;
        let (header, state, migrated_pack) = if format == FORMAT {
            (Header::from_value(name, &header)?, row.state, None)
        } else {
            let pack = StoredPack::verified(name, &header, store.pack(&row.pack)?)?;
            let (header, state, pack) = migrate(name, MIGRATIONS, (format, header), row.state, pack)?;
            (header, state, Some(pack))
        };
        Ok((Self { store, name: name.into(), header, revision: row.header, migrated_pack }, state))
    }

    /// The name that the run is saved under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The header, as of the last read or write.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The pack that the run is played with.
    pub fn pack(&self) -> Result<StoredPack, SaveError> {
        match &self.migrated_pack {
            Some(pack) => Ok(pack.clone()),
            None => {
                let text = self.store.pack(&self.header.pack)?;
                StoredPack::verified(&self.name, &serde_json::json!(self.header), text)
            }
        }
    }

    /// Saves a new state and the steps that led to it, in one transaction.
    pub fn write(&mut self, standing: Standing, state: &str, steps: &[Entry]) -> Result<(), SaveError> {
        let mut header = Header { standing, ..self.header.clone() };
        let journal = &header.append(steps);
        let row = Row { header: header.seal(state), state: state.into(), pack: header.pack.clone() };
        let pack = self.migrated_pack.as_ref().map(StoredPack::text);
        if !self.store.write(&Write {
            name: &self.name,
            replaces: Some(&self.revision),
            row: &row,
            journal,
            pack,
        })? {
            return Err(SaveError::Changed(self.name.clone()));
        }
        (self.header, self.revision, self.migrated_pack) = (header, row.header, None);
        Ok(())
    }
}

/// A saved run in a list.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The name that it is saved under.
    pub name: String,
    /// Its header, or as much of it as can be read.
    pub header: Header,
    /// Why it cannot be opened, if it cannot.
    pub problem: Option<SaveError>,
}

/// Every run in a store, the last saved first. One bad save hides no other.
pub fn list(store: &Arc<dyn Store>) -> Result<Vec<Listing>, SaveError> {
    let listing = |name: String| match Save::open(Arc::clone(store), &name) {
        Ok((save, _)) => Some(Listing { name, header: save.header, problem: None }),
        // Deleted since the names were read.
        Err(SaveError::Missing(_)) => None,
        Err(problem) => {
            Some(Listing { header: salvage(store.as_ref(), &name), name, problem: Some(problem) })
        }
    };
    let mut listings = Vec::from_iter(store.names()?.into_iter().filter_map(listing));
    listings.sort_by_key(|listing| std::cmp::Reverse(listing.header.standing.saved_at));
    Ok(listings)
}

fn salvage(store: &dyn Store, name: &str) -> Header {
    let row = store.row(name).ok().flatten().unwrap_or_default();
    let fields: Value = serde_json::from_str(&row.header).unwrap_or_default();
    let text = |field: &str| fields[field].as_str().unwrap_or_default().to_owned();
    let standing = Standing { saved_at: fields["saved_at"].as_u64().unwrap_or(0), ..Standing::default() };
    Header { game: text("game"), seed: text("seed"), standing, ..Header::default() }
}
