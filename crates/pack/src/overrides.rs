//! `KEY=VALUE` changes to a pack.

use serde_json::{Map, Value};

use crate::{
    Problem, did_you_mean,
    fault::Fault,
    slips::{self, BLANK},
    tree::{self, find_key},
};

const LONGEST_PATH: usize = 48;

pub(crate) struct Override {
    text: String,
    pub(crate) path: Vec<String>,
    value: Value,
    /// If the path had to be created: how much of it existed, and a near name that does.
    created: Option<(usize, Option<String>)>,
}

impl Override {
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let malformed =
            || blame(text, &Fault::new("expected KEY=VALUE").help("for example: rules.start.gold=50"));
        let (key, value) = text.split_once('=').ok_or_else(malformed)?;
        let path: Vec<_> = key.trim().split('.').map(str::to_ascii_lowercase).collect();
        if path.iter().any(String::is_empty) || path.len() > LONGEST_PATH || value.trim().is_empty() {
            return Err(malformed());
        }
        let value = match tree::parse(&format!("--set {key}"), value)? {
            Value::Null if value.trim().starts_with('#') => {
                return Err(blame(text, &Fault::new("`#` starts a comment").help("put the value in quotes")));
            }
            value => value,
        };
        Ok(Self { text: text.into(), path, value, created: None })
    }

    /// Marks the blanks in its value, and refuses other [slips].
    pub(crate) fn vet(&mut self) -> Result<(), Problem> {
        let (_, written) = self.text.split_once('=').unwrap_or_default();
        let slips = slips::find(written, &mut self.value);
        slips.first().map_or(Ok(()), |(_, cause)| Err(blame(&self.text, &Fault::new(cause))))
    }

    /// Changes the tree of the file that the path starts with. The value `null` removes what is there.
    pub(crate) fn apply(&mut self, tree: &mut Value) -> Result<(), Problem> {
        let mut place = tree;
        for (depth, segment) in self.path.iter().enumerate().skip(1) {
            let removes = self.value.is_null() && depth + 1 == self.path.len();
            if place.is_null() || *place == BLANK {
                *place = Map::new().into();
            }
            let wrong = |fault: Fault| blame(&self.text, &fault);
            let parent = self.path[..depth].join(".");
            place = match place {
                Value::Object(entries) => {
                    let key = find_key(entries, segment).cloned();
                    match key {
                        Some(key) if removes => {
                            entries.shift_remove(&key);
                            return Ok(());
                        }
                        Some(key) => &mut entries[&key],
                        None if self.value.is_null() => {
                            return Err(wrong(Fault::unknown(
                                "key",
                                segment,
                                &Vec::from_iter(entries.keys()),
                            )));
                        }
                        None => {
                            // Only the game's types know whether this is a slip or a key that was left out.
                            self.created
                                .get_or_insert_with(|| (depth, did_you_mean(segment, entries.keys())));
                            entries.entry(segment).or_insert(Value::Null)
                        }
                    }
                }
                Value::Array(items) => match segment.parse::<usize>() {
                    Ok(position) if position < items.len() && removes => {
                        items.remove(position);
                        return Ok(());
                    }
                    Ok(position) if position < items.len() => &mut items[position],
                    _ => {
                        let fault = Fault::new(format_args!("`{parent}` has no position `{segment}`"));
                        return Err(wrong(
                            fault.help(format_args!("it is a list of {}, counted from 0", items.len())),
                        ));
                    }
                },
                _ => {
                    return Err(wrong(Fault::new(format_args!(
                        "`{parent}` is one value, with no `{segment}` in it"
                    ))));
                }
            };
        }
        *place = self.value.clone();
        Ok(())
    }

    /// Whether this override wrote what is at `path`.
    pub(crate) fn wrote(&self, path: &[String]) -> bool {
        let written = &self.path[..self.created.as_ref().map_or(self.path.len(), |(depth, _)| depth + 1)];
        path.len() >= written.len()
            && written.iter().zip(path).all(|(own, other)| own.eq_ignore_ascii_case(other))
    }

    /// Whether this override wrote something inside what is at `path`.
    pub(crate) fn wrote_within(&self, path: &[String]) -> bool {
        self.path.iter().zip(path).all(|(own, other)| own.eq_ignore_ascii_case(other))
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The fault, as one of this override.
    pub(crate) fn problem(&self, fault: &Fault) -> Problem {
        let near = self.created.as_ref().and_then(|(_, near)| near.clone());
        blame(&self.text, &Fault { help: fault.help.clone().or(near), ..fault.clone() })
    }
}

fn blame(text: &str, fault: &Fault) -> Problem {
    Problem::new(format_args!("--set {text}: {fault}"), fault.help.as_deref())
}
