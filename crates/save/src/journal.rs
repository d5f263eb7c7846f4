//! The steps of a run, and the chain of digests that guards them.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor},
};
use serde_json::{Value, json};

use crate::{Header, digest, export::read_part, format::canonical};

/// One step of a journal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The command that was accepted.
    pub command: Value,
    /// The hash of the state after it.
    pub hash: String,
}

impl Entry {
    /// A step, with the hash that it led to.
    pub fn new(command: Value, hash: String) -> Self {
        Self { command, hash }
    }
}

/// Steps in the form in which they are stored. As text, a long run takes a tenth of the memory.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Journal(Vec<String>);

impl Journal {
    /// How many steps it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each step, the first first.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.0.iter().map(|text| serde_json::from_str(text).expect("each text was written from an entry"))
    }

    pub(crate) fn texts(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn into_texts(self) -> Vec<String> {
        self.0
    }

    pub(crate) fn matches(&self, header: &Header) -> bool {
        header.vouches_for(&self.0)
    }

    /// Makes a stored header vouch for these steps, and say that they are not all.
    pub(crate) fn declare_incomplete(&self, header: &mut Value) {
        header["steps"] = self.len().into();
        header["journal"] = chain("", &self.0).into();
        header["journal_incomplete"] = true.into();
    }
}

impl Header {
    /// Counts steps into the journal's digest.
    pub(crate) fn append(&mut self, steps: &Journal) {
        self.journal = chain(&self.journal, &steps.0);
        self.steps += steps.len();
    }

    /// Whether these are the texts of its journal.
    pub(crate) fn vouches_for(&self, texts: &[String]) -> bool {
        texts.len() == self.steps && chain("", texts) == self.journal
    }
}

fn chain(start: &str, texts: &[String]) -> String {
    texts.iter().fold(start.into(), |link, text| digest(&(link + text)))
}

impl FromIterator<Entry> for Journal {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self(entries.into_iter().map(|entry| canonical(json!(entry))).collect())
    }
}

impl<'de> Deserialize<'de> for Journal {
    /// Reads one entry at a time.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Steps;

        impl<'de> Visitor<'de> for Steps {
            type Value = Journal;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("a list of steps")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<Journal, A::Error> {
                let mut texts = Vec::new();
                while let Some(step) = steps.next_element()? {
                    let blame =
                        |cause| A::Error::custom(format_args!("in step {}, {cause}", texts.len() + 1));
                    let entry: Entry = read_part(step).map_err(blame)?;
                    texts.push(canonical(json!(entry)));
                }
                Ok(Journal(texts))
            }
        }

        deserializer.deserialize_seq(Steps)
    }
}
