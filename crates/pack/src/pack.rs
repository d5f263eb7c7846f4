//! The files and overrides that make up one game's content.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

use crate::{Loaded, Problem, Problems, Reader, anchors, fault::Fault, overrides::Override, tree};

/// The size limit of one file of a pack.
pub const MOST_FILE_BYTES: usize = 1 << 20;

/// Files that replace a pack's own, such as those of a designer's folder.
pub trait Source {
    /// The name of each file, as diagnostics should show it. What is not YAML is passed over.
    fn names(&self) -> io::Result<Vec<String>>;
    /// The bytes of one of those files. There is no need to read far past [`MOST_FILE_BYTES`].
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
}

/// Names with their contents.
impl<N: AsRef<str>, B: AsRef<[u8]>> Source for [(N, B)] {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.iter().map(|(name, _)| name.as_ref().into()).collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let file = self.iter().find(|(other, _)| other.as_ref() == name);
        file.map(|(_, bytes)| bytes.as_ref().into()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// The files of one game's content, and overrides of values in them.
///
/// A save keeps a pack by serializing it. One that is deserialized again [is saved](Reader::is_saved).
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// Texts by stem.
    pub(crate) files: BTreeMap<String, String>,
    pub(crate) overrides: Vec<String>,
    /// What diagnostics call each file. A save keeps no paths.
    #[serde(skip)]
    names: BTreeMap<String, String>,
    /// What kept files from being taken in.
    #[serde(skip)]
    pub(crate) problems: Vec<Problem>,
    /// Whether it came out of a save.
    #[serde(skip, default = "out_of_a_save")]
    pub(crate) is_saved: bool,
}

fn out_of_a_save() -> bool {
    true
}

impl Pack {
    /// A pack of built-in files, by name (`rules.yaml`).
    pub fn embedded(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Self {
        Self::default().overlaid(Vec::from_iter(files).as_slice())
    }

    /// This pack with the files of `source` in place of those of the same name. Files that cannot be taken in
    /// are reported by [`Pack::read`], together with all else that is wrong.
    pub fn overlaid(mut self, source: &(impl Source + ?Sized)) -> Self {
        let names = source.names().unwrap_or_else(|error| {
            self.problems.push(Problem::new(error, None));
            Vec::new()
        });
        let mut taken = BTreeMap::new();
        for name in names {
            let Some(stem) = stem_of(&name) else { continue };
            let text = match taken.insert(stem.clone(), name.clone()) {
                Some(other) => Err(format!("{other} is the same file by another name; keep one of them")),
                None => {
                    source.read(&name).map_err(|error| error.to_string()).and_then(|bytes| text_of(&bytes))
                }
            };
            match text {
                Ok(text) => {
                    self.files.insert(stem.clone(), text);
                    self.names.insert(stem, name);
                }
                Err(cause) => self.problems.push(Problem::new(format_args!("{name}: {cause}"), None)),
            }
        }
        self
    }

    /// Overrides one value, as in `rules.start.gold=50` or `rules.odds.3.0=75`. The value is YAML, and `null`
    /// removes a key or list item. A key that the file lacks is added, and [`Pack::read`] says if it is unknown.
    pub fn set(&mut self, assignment: &str) -> Result<(), Problems> {
        let assignment = &match assignment.split_once('=') {
            Some((key, value)) => format!("{key}={}", anchors::made_unique(value.into())),
            None => assignment.into(),
        };
        let mut new = Override::parse(assignment)?;
        let stem = new.path[0].clone();
        if !self.files.contains_key(&stem) {
            return Err(new
                .problem(&Fault::unknown("file", &stem, &Vec::from_iter(self.files.keys())))
                .into());
        }
        new.apply(&mut self.tree(&stem)?)?;
        self.overrides.push(assignment.into());
        Ok(())
    }

    /// The values of one file, with the overrides applied.
    fn tree(&self, stem: &str) -> Result<Value, Problem> {
        let mut tree = tree::parse(&self.name_of(stem), self.files.get(stem).map_or("", String::as_str))?;
        for text in &self.overrides {
            let mut change = Override::parse(text)?;
            if change.path[0] == stem {
                change.apply(&mut tree)?;
            }
        }
        Ok(tree)
    }

    /// The same files, with no overrides.
    pub fn without_overrides(self) -> Self {
        Self { overrides: Vec::new(), ..self }
    }

    /// Each override, in order.
    pub fn overrides(&self) -> &[String] {
        &self.overrides
    }

    /// The stems of this pack's files whose values are not those of `other`. Comments and layout do not count.
    pub fn differences(&self, other: &Self) -> Result<Vec<&str>, Problems> {
        if !self.problems.is_empty() {
            return Err(Problems(self.problems.clone()));
        }
        let mut stems = Vec::new();
        for stem in self.files.keys() {
            // As text, since the order of a catalog matters.
            let [own, others] = [self.tree(stem)?, other.tree(stem)?].map(|tree| tree.to_string());
            if own != others {
                stems.push(stem.as_str());
            }
        }
        Ok(stems)
    }

    /// Reads typed content with `load`, which tells the reader all that it finds wrong.
    pub fn read<T>(&self, load: impl FnOnce(&mut Reader) -> Option<T>) -> Result<Loaded<T>, Problems> {
        let mut reader = Reader::open(self);
        let content = load(&mut reader);
        reader.finish(content)
    }

    /// The stem and text of each file, without overrides.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(stem, text)| (stem.as_str(), text.as_str()))
    }

    /// How many parts of a dotted `key`, its stem included, are there in the files.
    pub fn depth_of(&self, key: &str) -> usize {
        let mut segments = key.trim().split('.');
        let text = segments.next().and_then(|stem| self.files.get(&stem.to_ascii_lowercase()));
        let tree = text.and_then(|text| tree::parse("", text).ok());
        std::iter::successors(tree.as_ref(), |value| tree::child(value, segments.next()?)).count()
    }

    /// A fingerprint of the files and overrides.
    pub fn digest(&self) -> String {
        let mut hasher = Xxh3::new();
        for part in self.files.iter().flat_map(|(stem, text)| [stem, text]).chain(&self.overrides) {
            hasher.update(part.as_bytes());
            hasher.update(&[0xff]);
        }
        format!("{:032x}", hasher.digest128())
    }

    pub(crate) fn name_of(&self, stem: &str) -> String {
        self.names.get(stem).cloned().unwrap_or_else(|| format!("{stem}.yaml"))
    }
}

/// The stem by which a pack knows the file at this path, or `None` if it would pass the file over.
///
/// Hidden files are editors' scratch copies. Notepad adds `.txt` unasked.
pub fn stem_of(name: &str) -> Option<String> {
    let name = name.rsplit(['/', '\\']).next()?.to_lowercase();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    let stem = name.strip_suffix(".yaml").or_else(|| name.strip_suffix(".yml"))?;
    (!name.starts_with('.')).then(|| stem.into())
}

fn text_of(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MOST_FILE_BYTES {
        return Err("a file of a pack may be at most 1 MiB".into());
    }
    match reliquary_text::decode(bytes) {
        Some(text) if !text.contains('\0') => {
            Ok(anchors::made_unique(text.replace("\r\n", "\n").replace('\r', "\n")))
        }
        _ => Err("this is not UTF-8 text; save it with the encoding UTF-8".into()),
    }
}
