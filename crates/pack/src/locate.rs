//! Finds where a path is in the text of a file.
//!
//! The YAML parser gives places only with errors, so this parses again, follows the path, and fails there.

use std::{fmt, ops::Range};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::tree::child;

/// The part of `text` to underline for the deepest part of `path` that exists in its `tree`.
pub(crate) fn locate(text: &str, tree: &Value, path: &[String], on_key: bool) -> Range<usize> {
    let (mut value, mut depth) = (tree, 0);
    while let Some(next) = path.get(depth).and_then(|segment| child(value, segment)) {
        (value, depth) = (next, depth + 1);
    }
    let has_no_word = matches!(value, Value::Null | Value::Array(_) | Value::Object(_));
    let seek = Seek { path: &path[..depth], on_key: on_key || has_no_word };
    let place =
        seek.deserialize(serde_yaml::Deserializer::from_str(text)).err().and_then(|error| error.location());
    word_at(text, place.map_or(0, |place| place.index()))
}

/// The key or scalar that starts at `offset`.
pub(crate) fn word_at(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let line = text[offset..].lines().next().unwrap_or_default();
    let is_end = |(index, letter): &(usize, char)| *index > 0 && ":,]}#".contains(*letter);
    let word = &line[..line.char_indices().find(is_end).map_or(line.len(), |(index, _)| index)];
    offset..offset + word.trim_end().len()
}

#[derive(Clone, Copy)]
struct Seek<'a> {
    path: &'a [String],
    on_key: bool,
}

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// Scalars fail by default, which is just what the end of a path needs.
impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if let [position, path @ ..] = self.path {
            for _ in 0..position.parse().unwrap_or(0_usize) {
                list.next_element::<IgnoredAny>()?;
            }
            list.next_element_seed(Self { path, ..self })?;
        }
        Err(Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if let [name, path @ ..] = self.path {
            while let Some(found) = map.next_key_seed(Key { name, stop: self.on_key && path.is_empty() })? {
                if found {
                    return map.next_value_seed(Self { path, ..self });
                }
                map.next_value::<IgnoredAny>()?;
            }
        }
        Err(Error::custom("here"))
    }
}

struct Key<'a> {
    name: &'a str,
    stop: bool,
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = bool;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<bool, E> {
        let found = key.eq_ignore_ascii_case(self.name);
        if found && self.stop { Err(E::custom("here")) } else { Ok(found) }
    }
}
