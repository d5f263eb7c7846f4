//! Things that are each their own, such as a unit with its stars and items.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use slotmap::{DefaultKey, SlotMap};

/// Owned things in the order in which they came, each with a number that is never used again.
///
/// The slot map's keys stay inside: which slot it reuses next is not restored by a reload, so they would differ
/// between a run and its saved twin.
#[derive(Debug, Clone)]
pub struct Owned<T> {
    things: SlotMap<DefaultKey, T>,
    numbers: Vec<(u32, DefaultKey)>,
    issued: u32,
}

impl<T> Owned<T> {
    /// Adds a thing, and returns its number.
    pub fn add(&mut self, thing: T) -> u32 {
        self.issued = self.issued.saturating_add(1);
        self.numbers.push((self.issued, self.things.insert(thing)));
        self.issued
    }

    fn position(&self, number: u32) -> Option<usize> {
        self.numbers.binary_search_by_key(&number, |&(number, _)| number).ok()
    }

    /// The thing with this number.
    pub fn get(&self, number: u32) -> Option<&T> {
        self.things.get(self.numbers[self.position(number)?].1)
    }

    /// The thing with this number, to change.
    pub fn get_mut(&mut self, number: u32) -> Option<&mut T> {
        let key = self.numbers[self.position(number)?].1;
        self.things.get_mut(key)
    }

    /// Takes a thing out.
    pub fn remove(&mut self, number: u32) -> Option<T> {
        let (_, key) = self.numbers.remove(self.position(number)?);
        self.things.remove(key)
    }

    /// Each thing with its number, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> + Clone {
        self.numbers.iter().map(|&(number, key)| (number, &self.things[key]))
    }
}

impl<T> Default for Owned<T> {
    fn default() -> Self {
        Self { things: SlotMap::new(), numbers: Vec::new(), issued: 0 }
    }
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    issued: u32,
    things: Vec<(u32, T)>,
}

impl<T: Serialize> Serialize for Owned<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { issued: self.issued, things: self.iter().collect() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Owned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        let mut things = SlotMap::new();
        let numbers =
            saved.things.into_iter().map(|(number, thing)| (number, things.insert(thing))).collect();
        Ok(Self { things, numbers, issued: saved.issued })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_never_used_again() {
        let mut owned = Owned::default();
        let [first, second] = ['a', 'b'].map(|thing| owned.add(thing));
        assert_eq!(owned.remove(first), Some('a'));
        let third = owned.add('c');
        assert_eq!(owned.get(first), None);
        assert_eq!(owned.iter().collect::<Vec<_>>(), [(second, &'b'), (third, &'c')]);
    }
}
