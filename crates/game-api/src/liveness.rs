//! Proves that every clause of a game's content does something: it strikes out each in turn, and stages its fights again.

use std::collections::{BTreeMap, BTreeSet};

use reliquary_combat::Key;
use reliquary_effects::Effect;
use reliquary_pack::Id;
use reliquary_rng::Stream;

use crate::{Audit, Entry, Outcome, Staged};

/// An entry of the book, the content that it belongs to, and the positions of the entries that bring it into a fight.
type Reach = BTreeMap<(Id, Key), Vec<usize>>;

/// The audit that every clause changes a staged fight. It counts an id as exercised only once that is shown.
pub fn liveness<G: Staged>(content: &G::Content) -> Audit {
    let entries = G::entries(content);
    let mut stage = Stage::<G> { content, entries: &entries, played: BTreeMap::new() };
    let reach = reach::<G>(content, &entries);
    let mut faults = BTreeMap::<Id, Vec<String>>::new();
    for (&(id, key), bringers) in &reach {
        faults.entry(id).or_default().extend(stage.idle_clauses(key, bringers));
    }
    for (index, entry) in entries.iter().enumerate() {
        if let Some(matters) = stage.matters_beside_its_clauses(index) {
            let fault = (!matters).then(|| format!("the {} {} changes no fight", entry.kind, entry.name));
            faults.entry(entry.id).or_default().extend(fault);
        }
    }
    for (id, key) in G::book(content).statuses().filter(|status| !reach.contains_key(status)) {
        let fault = format!("nothing brings {} into a fight", G::book(content).cause(key).id);
        faults.entry(id).or_default().push(fault);
    }
    let alive = faults.iter().filter(|(_, faults)| faults.is_empty()).map(|(id, _)| id);
    let kinds = Vec::from_iter(BTreeSet::from_iter(entries.iter().map(|entry| entry.kind)));
    let claim = format!("every clause of every {} and status changes a fight", kinds.join(", "));
    Audit::new(claim, faults.values().flatten().cloned()).exercising(alive)
}

/// Statuses, summons and the like act only through what brings them, so they are staged with that.
fn reach<G: Staged>(content: &G::Content, entries: &[Entry<G::Subject>]) -> Reach {
    let book = G::book(content);
    let mut reach = Reach::new();
    for (index, entry) in entries.iter().enumerate() {
        let mut pending = Vec::from_iter(entry.keys.iter().map(|&key| (entry.id, key)));
        while let Some((id, key)) = pending.pop() {
            let bringers = reach.entry((id, key)).or_default();
            if bringers.contains(&index) {
                continue;
            }
            bringers.push(index);
            book.visit(key, &mut |effect| {
                if let Effect::Apply(apply) = effect {
                    pending.extend(book.status_key(apply.status.id).map(|key| (apply.status.id, key)));
                } else if let Some((id, keys)) = G::brings(content, effect) {
                    pending.extend(keys.into_iter().map(|key| (id, key)));
                }
            });
        }
    }
    reach
}

/// Plays the set-ups of a game's entries, and remembers how each went with the content whole.
struct Stage<'a, G: Staged> {
    content: &'a G::Content,
    entries: &'a [Entry<G::Subject>],
    played: BTreeMap<(usize, u64), (G::Setup, Outcome)>,
}

fn dice(variant: u64) -> Stream {
    Stream::new(variant, "combat")
}

impl<G: Staged> Stage<'_, G> {
    fn whole(&mut self, entry: usize, variant: u64) -> &(G::Setup, Outcome) {
        self.played.entry((entry, variant)).or_insert_with(|| {
            let setup = G::setup(self.content, self.entries[entry].subject, variant);
            let outcome = G::fight(self.content, &setup, dice(variant));
            (setup, outcome)
        })
    }

    /// A sentence for each clause of `key` that could be struck out unnoticed.
    fn idle_clauses(&mut self, key: Key, bringers: &[usize]) -> Vec<String> {
        let book = G::book(self.content);
        let (id, clauses) = (&book.cause(key).id, book.clauses(key));
        if clauses.is_empty() {
            return vec![format!("{id} has no effect at all")];
        }
        let mut idle = Vec::new();
        for (number, clause) in clauses.iter().enumerate() {
            let struck = G::with_book(self.content, book.without_clause(key, number));
            let mut fights =
                (0..G::VARIANTS).flat_map(|variant| bringers.iter().map(move |&entry| (entry, variant)));
            let matters = fights.any(|(entry, variant)| {
                let (setup, whole) = self.whole(entry, variant);
                G::fight(&struck, setup, dice(variant)) != *whole
            });
            if !matters {
                idle.push(format!("{id}: clause {} changes no fight: {clause}", number + 1));
            }
        }
        idle
    }

    /// `None` if the entry brings nothing but its clauses.
    fn matters_beside_its_clauses(&mut self, entry: usize) -> Option<bool> {
        let (content, subject) = (self.content, self.entries[entry].subject);
        for variant in 0..G::VARIANTS {
            let (setup, whole) = self.whole(entry, variant);
            let without = G::fight(content, &G::without(content, setup, subject)?, dice(variant));
            // One more fighter changes this count even if it does nothing.
            if (Outcome { fighter_ticks: whole.fighter_ticks, ..without }) != *whole {
                return Some(true);
            }
        }
        Some(false)
    }
}
