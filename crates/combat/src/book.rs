//! Every status, bundle and action of a game, resolved to indices once, when the content is loaded.

use std::{fmt::Debug, sync::Arc};

use reliquary_effects::{Action, Bundle, Clauses, Fixed, Phase, Status, StatusLink};
use reliquary_pack::{Catalog, Id};
use serde::{Deserialize, Serialize, Serializer};

use crate::fighter::Flags;

/// Stands for one entry of a [`Book`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub(crate) u32);

impl Key {
    /// The basic attack, which every book has.
    pub const ATTACK: Self = Self(0);

    pub(crate) fn of_status(link: StatusLink) -> Self {
        Self(u32::from(link.position) + 1)
    }
}

/// What an entry is called.
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// Unique in its book, and stable, since saves hold it: `item.blade`, `status.burn`.
    pub id: String,
    /// For players.
    pub name: String,
    /// The art recipe of a status's icon.
    pub art: String,
    /// Whether a status is harmful.
    pub harmful: bool,
}

/// The skill, item or status behind an event. In JSON it is the id.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cause(pub(crate) Arc<Label>);

impl std::ops::Deref for Cause {
    type Target = Label;

    fn deref(&self) -> &Label {
        &self.0
    }
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Entry<X> {
    pub(crate) body: Body<X>,
    pub(crate) flags: Flags,
    /// For a phase: the share of HP at which it begins, and the phase after it.
    pub(crate) phase: Option<(Fixed, Option<Key>)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Body<X> {
    Bundle(Bundle<X>),
    Status(Status<X>),
    Action(Action<X>),
}

/// All that can act in a game's fights. Fighters refer to it by [`Key`].
#[derive(Debug, Clone)]
pub struct Book<X> {
    entries: Vec<Arc<Entry<X>>>,
    statuses: Catalog<()>,
    pub(crate) causes: Arc<Vec<Cause>>,
}

impl<X: Debug + Clone> Book<X> {
    /// A book that knows these statuses.
    pub fn new(statuses: &Catalog<Status<X>>) -> Self {
        let ids = statuses.ids().map(|id| (id, ())).collect();
        let mut book = Self { entries: Vec::new(), statuses: ids, causes: Arc::default() };
        book.add_bundle("attack", "Attack", &Bundle::default());
        for (id, status) in statuses.iter() {
            let Status { name, art, harmful, .. } = status.clone();
            book.add(
                Label { id: format!("status.{id}"), name, art, harmful },
                Body::Status(status.clone()),
                None,
            );
        }
        book
    }

    /// Adds what an item, a synergy or the like grants.
    pub fn add_bundle(&mut self, id: impl Into<String>, name: &str, bundle: &Bundle<X>) -> Key {
        self.add(label(id.into(), name), Body::Bundle(bundle.clone()), None)
    }

    /// Adds a skill.
    pub fn add_action(&mut self, id: impl Into<String>, name: &str, action: &Action<X>) -> Key {
        self.add(label(id.into(), name), Body::Action(action.clone()), None)
    }

    /// Adds a boss's phases, in order, as `id.1`, `id.2` and so on. A recruit is given the first.
    pub fn add_phases(&mut self, id: &str, phases: &[Phase<X>]) -> Vec<Key> {
        let mut keys = Vec::new();
        for (index, phase) in phases.iter().enumerate() {
            let next = (index + 1 < phases.len()).then_some(Key(self.entries.len() as u32 + 1));
            let label = label(format!("{id}.{}", index + 1), &phase.name);
            keys.push(self.add(label, Body::Bundle(phase.grants.clone()), Some((phase.at.share(), next))));
        }
        keys
    }

    fn add(&mut self, label: Label, mut body: Body<X>, phase: Option<(Fixed, Option<Key>)>) -> Key {
        body.clauses().link(&mut |link| {
            link.position =
                self.statuses.position(link.id).and_then(|at| at.try_into().ok()).unwrap_or(u16::MAX);
        });
        self.entries.push(Arc::new(Entry { flags: body.flags(), body, phase }));
        Arc::make_mut(&mut self.causes).push(Cause(Arc::new(label)));
        Key(self.entries.len() as u32 - 1)
    }

    /// A copy of the book in which one entry has only the clauses that `keep` accepts.
    pub(crate) fn sifted(&self, key: Key, keep: &mut dyn FnMut(&dyn Debug) -> bool) -> Self {
        let mut book = self.clone();
        let entry = Arc::make_mut(&mut book.entries[key.0 as usize]);
        entry.body.clauses().sift(keep);
        entry.flags = entry.body.flags();
        book
    }
}

fn label(id: String, name: &str) -> Label {
    Label { id, name: name.into(), ..Label::default() }
}

impl<X> Book<X> {
    /// What an entry is called.
    pub fn cause(&self, key: Key) -> &Cause {
        &self.causes[key.0 as usize]
    }

    /// The entry with this id. It searches, so it is not for use on every tick.
    pub fn find(&self, id: &str) -> Option<Key> {
        self.causes.iter().position(|cause| cause.id == id).map(|index| Key(index as u32))
    }

    /// The entry of a status.
    pub fn status_key(&self, id: Id) -> Option<Key> {
        self.statuses.position(id).map(|position| Key(position as u32 + 1))
    }

    /// What an entry grants, unless it is a skill.
    #[inline]
    pub fn bundle(&self, key: Key) -> Option<&Bundle<X>> {
        self.entry(key).body.bundle()
    }

    /// An entry, if it is a skill.
    #[inline]
    pub fn action(&self, key: Key) -> Option<&Action<X>> {
        if let Body::Action(action) = &self.entry(key).body { Some(action) } else { None }
    }

    /// An entry, if it is a status.
    #[inline]
    pub fn status(&self, key: Key) -> Option<&Status<X>> {
        if let Body::Status(status) = &self.entries.get(key.0 as usize)?.body { Some(status) } else { None }
    }

    #[inline]
    pub(crate) fn entry(&self, key: Key) -> &Entry<X> {
        &self.entries[key.0 as usize]
    }
}

impl<X> Body<X> {
    #[inline]
    fn bundle(&self) -> Option<&Bundle<X>> {
        match self {
            Self::Bundle(bundle) => Some(bundle),
            Self::Status(status) => Some(&status.grants),
            Self::Action(_) => None,
        }
    }

    fn flags(&self) -> Flags {
        self.bundle().into_iter().flat_map(|bundle| &bundle.flags).copied().collect()
    }

    fn clauses(&mut self) -> &mut dyn Clauses<X>
    where
        X: Debug,
    {
        match self {
            Self::Bundle(bundle) => bundle,
            Self::Status(status) => status,
            Self::Action(action) => action,
        }
    }
}
