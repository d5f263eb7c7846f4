//! Things that are each their own, such as a unit with its stars and items.

use serde::{Deserialize, Serialize};

/// Owned things in the order in which they came, each with a number that is never used again.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Owned<T> {
    issued: u32,
    things: Vec<(u32, T)>,
}

impl<T> Owned<T> {
    /// Adds a thing, and returns its number.
    pub fn add(&mut self, thing: T) -> u32 {
        self.issued = self.issued.saturating_add(1);
        self.things.push((self.issued, thing));
        self.issued
    }

    fn position(&self, number: u32) -> Option<usize> {
        self.things.binary_search_by_key(&number, |&(number, _)| number).ok()
    }

    /// The thing with this number.
    pub fn get(&self, number: u32) -> Option<&T> {
        Some(&self.things[self.position(number)?].1)
    }

    /// The thing with this number, to change.
    pub fn get_mut(&mut self, number: u32) -> Option<&mut T> {
        let position = self.position(number)?;
        Some(&mut self.things[position].1)
    }

    /// Takes a thing out.
    pub fn remove(&mut self, number: u32) -> Option<T> {
        Some(self.things.remove(self.position(number)?).1)
    }

    /// Each thing with its number, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> + Clone {
        self.things.iter().map(|(number, thing)| (*number, thing))
    }
}

impl<T> Default for Owned<T> {
    fn default() -> Self {
        Self { issued: 0, things: Vec::new() }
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
