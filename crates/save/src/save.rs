//! One run's place in a store.

use std::sync::Arc;

use crate::{
    Entry, FORMAT, Header, Journal, Row, SaveError, Standing, Store, StoredPack, Write, format::verify,
};

/// An open save. It writes only over the revision that it last read or wrote.
pub struct Save {
    store: Arc<dyn Store>,
    name: String,
    header: Header,
    /// The header as it stands in the store.
    revision: String,
}

impl Save {
    /// Saves a run under a name that must be free. The header's account of its journal is replaced.
    pub fn create(
        store: Arc<dyn Store>,
        name: &str,
        header: &Header,
        state: &str,
        pack: &StoredPack,
        journal: &Journal,
    ) -> Result<Self, SaveError> {
        let mut header = Header { steps: 0, journal: String::new(), ..header.clone() };
        header.append(journal);
        let journal = journal.texts();
        let row = Row { header: header.seal(state), state: state.into(), pack: header.pack.clone() };
        if !store.write(&Write { name, replaces: None, row: &row, journal, pack: Some(&pack.text) })? {
            return Err(SaveError::Taken(name.into()));
        }
        Ok(Self { store, name: name.into(), header, revision: row.header })
    }

    /// Opens a save, and returns it with its state, which is in the format that the header names.
    pub fn open(store: Arc<dyn Store>, name: &str) -> Result<(Self, String), SaveError> {
        let row = store.row(name)?.ok_or_else(|| SaveError::Missing(name.into()))?;
        let header = serde_json::from_str(&row.header).unwrap_or_default();
        verify(name, &header, &row.state)?;
        let header = Header::from_value(name, &header)?;
        Ok((Self { store, name: name.into(), header, revision: row.header }, row.state))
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
        StoredPack::verified(&self.name, &self.header, self.store.pack(&self.header.pack)?)
    }

    /// Fails if the run has been played or deleted elsewhere since the last read or write.
    pub fn verify_current(&self) -> Result<(), SaveError> {
        match self.store.row(&self.name)? {
            Some(row) if row.header == self.revision => Ok(()),
            Some(_) => Err(SaveError::Changed(self.name.clone())),
            None => Err(SaveError::Deleted(self.name.clone())),
        }
    }

    /// Fails unless the store has every step that led to this state.
    pub(crate) fn verify_journal(&self) -> Result<(), SaveError> {
        let mut texts = self.store.journal(&self.name)?;
        // Another process may have played on since the snapshot was read.
        texts.truncate(self.header.steps);
        let is_whole = self.header.vouches_for(&texts) && !self.header.journal_incomplete;
        is_whole.then_some(()).ok_or_else(|| SaveError::JournalIncomplete(self.name.clone()))
    }

    /// Saves a new state, in the present format, and the steps that led to it, in one transaction.
    pub fn write(&mut self, standing: Standing, state: &str, steps: &[Entry]) -> Result<(), SaveError> {
        let mut header = Header { format: FORMAT, standing, ..self.header.clone() };
        let steps = Journal::from_iter(steps.iter().cloned());
        header.append(&steps);
        let row = Row { header: header.seal(state), state: state.into(), pack: header.pack.clone() };
        if !self.store.write(&Write {
            name: &self.name,
            replaces: Some(&self.revision),
            row: &row,
            journal: steps.texts(),
            pack: None,
        })? {
            self.verify_current()?;
            return Err(SaveError::Changed(self.name.clone()));
        }
        self.header = header;
        self.revision = row.header;
        Ok(())
    }
}
