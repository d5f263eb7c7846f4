//! The runs in a store, and what is wrong with each.

use std::{collections::BTreeSet, sync::Arc};

use serde_json::Value;

use crate::{Header, Save, SaveError, Standing, Store};

/// A saved run in a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    /// The name that it is saved under.
    pub name: String,
    /// Its header, or as much of it as can be read.
    pub header: Header,
    /// What is wrong with it. Only with [`SaveError::JournalIncomplete`] can it still be opened.
    pub problem: Option<SaveError>,
}

/// Every run in a store, the last saved first, with each of its four parts checked. One bad save hides no other.
pub fn list(store: &Arc<dyn Store>) -> Result<Vec<Listing>, SaveError> {
    let (mut listings, mut sound_packs) = (Vec::new(), BTreeSet::new());
    for name in store.names()? {
        let (header, problem) = match Save::open(Arc::clone(store), &name) {
            Ok((save, _)) => (save.header().clone(), examine(&save, &mut sound_packs).err()),
            Err(problem) => (salvage(store.as_ref(), &name), Some(problem)),
        };
        let was_deleted_meanwhile = problem.is_some() && store.row(&name) == Ok(None);
        if !was_deleted_meanwhile {
            listings.push(Listing { name, header, problem });
        }
    }
    listings.sort_by_key(|listing| std::cmp::Reverse(listing.header.standing.saved_at));
    Ok(listings)
}

fn examine(save: &Save, sound_packs: &mut BTreeSet<String>) -> Result<(), SaveError> {
    if !sound_packs.contains(&save.header().pack) {
        sound_packs.insert(save.pack()?.digest);
    }
    save.verify_journal()
}

fn salvage(store: &dyn Store, name: &str) -> Header {
    let row = store.row(name).ok().flatten().unwrap_or_default();
    let fields: Value = serde_json::from_str(&row.header).unwrap_or_default();
    let text = |field: &str| fields[field].as_str().unwrap_or_default().to_owned();
    let standing = Standing { saved_at: fields["saved_at"].as_u64().unwrap_or(0), ..Standing::default() };
    Header { game: text("game"), seed: text("seed"), standing, ..Header::default() }
}
