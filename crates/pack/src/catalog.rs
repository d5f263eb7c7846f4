//! Content by id, in the order of its file.

use std::ops::Index;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::Id;

/// Pieces of content by id, in the order of their file.
///
/// Indexing panics on an unknown id, so it is for ids that the reader has checked. Use [`Catalog::get`] for ids
/// that come from a command.
#[derive(Debug, Clone)]
pub struct Catalog<T>(IndexMap<Id, T, FxBuildHasher>);

impl<T> Catalog<T> {
    /// The entry with this id.
    #[inline]
    pub fn get(&self, id: Id) -> Option<&T> {
        self.0.get(&id)
    }

    /// Where this id stands in the file, for tables that run parallel to the catalog.
    #[inline]
    pub fn position(&self, id: Id) -> Option<usize> {
        self.0.get_index_of(&id)
    }

    /// The entry at a position.
    #[inline]
    pub fn at(&self, position: usize) -> Option<(Id, &T)> {
        self.0.get_index(position).map(|(id, entry)| (*id, entry))
    }

    /// Every id with its entry.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id, &T)> + Clone {
        self.0.iter().map(|(id, entry)| (*id, entry))
    }

    /// Every id.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.0.keys().copied()
    }

    /// Every entry.
    pub fn values(&self) -> impl ExactSizeIterator<Item = &T> + Clone {
        self.0.values()
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self(IndexMap::default())
    }
}

impl<T> Index<Id> for Catalog<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.0[&id]
    }
}

impl<T> FromIterator<(Id, T)> for Catalog<T> {
    fn from_iter<I: IntoIterator<Item = (Id, T)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl<T> IntoIterator for Catalog<T> {
    type Item = (Id, T);
    type IntoIter = indexmap::map::IntoIter<Id, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
