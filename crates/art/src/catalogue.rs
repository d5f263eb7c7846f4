//! The embedded drawings, indexed by name. `docs/art.md` describes their notation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// What a part is to a recipe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Figure,
    Portrait,
    Creature,
    Boss,
    Icon,
    Backdrop,
    Held,
    Motif,
    Head,
    Hair,
    Extra,
    Skin,
    Mood,
    Rank,
    Shade,
}

const KINDS: [(&str, Kind); 15] = [
    ("figure", Kind::Figure),
    ("portrait", Kind::Portrait),
    ("creature", Kind::Creature),
    ("boss", Kind::Boss),
    ("icon", Kind::Icon),
    ("backdrop", Kind::Backdrop),
    ("held", Kind::Held),
    ("motif", Kind::Motif),
    ("head", Kind::Head),
    ("hair", Kind::Hair),
    ("extra", Kind::Extra),
    ("skin", Kind::Skin),
    ("mood", Kind::Mood),
    ("rank", Kind::Rank),
    ("shade", Kind::Shade),
];

const SOURCES: [&str; 10] = [
    include_str!("../parts/frames.txt"),
    include_str!("../parts/figures.txt"),
    include_str!("../parts/heads.txt"),
    include_str!("../parts/held.txt"),
    include_str!("../parts/motifs.txt"),
    include_str!("../parts/beasts.txt"),
    include_str!("../parts/monsters.txt"),
    include_str!("../parts/bosses.txt"),
    include_str!("../parts/icons.txt"),
    include_str!("../parts/backdrops.txt"),
];

/// One named drawing.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) name: &'static str,
    /// `None` for a piece that only other parts use.
    pub(crate) kind: Option<Kind>,
    /// The recipe words that apply unless the recipe says otherwise.
    pub(crate) defaults: &'static str,
    /// Two points that a frame can draw at: `head`, then `body`.
    pub(crate) anchors: &'static str,
    script: &'static str,
}

static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
    SOURCES.iter().flat_map(|source| source.split("\n= ").skip(1)).map(Part::read).collect()
});

static BY_NAME: LazyLock<BTreeMap<&str, &Part>> =
    LazyLock::new(|| PARTS.iter().map(|part| (part.name, part)).collect());

/// Splits off the first word.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    text.trim().split_once(' ').unwrap_or((text.trim(), ""))
}

pub(crate) fn part(name: &str) -> Option<&'static Part> {
    BY_NAME.get(name).copied()
}

/// The parts that a recipe may name, in the order they are written.
pub(crate) fn words() -> impl Iterator<Item = &'static Part> {
    PARTS.iter().filter(|part| part.kind.is_some())
}

impl Kind {
    pub(crate) fn read(name: &str) -> Option<Self> {
        KINDS.iter().find(|(known, _)| *known == name).map(|(_, kind)| *kind)
    }

    pub(crate) fn is_icon(self) -> bool {
        matches!(self, Self::Icon | Self::Held | Self::Motif)
    }

    /// The part that lays out a subject of this kind; `None` if it only dresses other things.
    pub(crate) fn frame(self) -> Option<&'static Part> {
        part(match self {
            Self::Figure => "figure_frame",
            Self::Portrait => "portrait_frame",
            Self::Creature | Self::Boss => "creature_frame",
            Self::Icon | Self::Held | Self::Motif => "icon_frame",
            Self::Backdrop => "backdrop_frame",
            _ => return None,
        })
    }
}

impl Part {
    fn read(text: &'static str) -> Self {
        let (header, script) = text.split_once('\n').unwrap_or((text, ""));
        let (header, anchors) = header.split_once('|').unwrap_or((header, ""));
        let (name, rest) = first_word(header);
        let (kind, defaults) = first_word(rest);
        Self { name, kind: Kind::read(kind), defaults, anchors, script }
    }

    /// The drawing's steps, without comments.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &'static str> + use<> {
        let lines = self.script.lines().filter(|line| !line.starts_with('#'));
        lines.flat_map(|line| line.split(';')).map(str::trim).filter(|step| !step.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_used_twice() {
        for entry in PARTS.iter() {
            assert!(std::ptr::eq(entry, BY_NAME[entry.name]), "{} is drawn twice", entry.name);
            assert_eq!(crate::colour::Colour::read(entry.name), None);
        }
    }

    #[test]
    fn every_default_is_a_known_word() {
        for entry in words() {
            assert_eq!(crate::check(entry.defaults), Ok(()), "in {}", entry.name);
        }
    }

    #[test]
    fn the_manual_lists_every_word() {
        let manual = include_str!("../../../docs/art.md");
        let names = words().map(|entry| entry.name).chain(crate::colour::names());
        let missing: Vec<_> = names.filter(|name| !manual.contains(&format!("`{name}`"))).collect();
        assert!(missing.is_empty(), "add {missing:?} to docs/art.md");
    }
}
