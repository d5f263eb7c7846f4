//! Proves that every clause of content does something.

use std::fmt::Debug;

use crate::{Book, Key};

/// The clauses of an entry that change nothing: modifiers, flags and effects that could be struck out unnoticed.
///
/// `outcome` plays staged fight number `0..stagings` with a book. A clause is alive when at least one of those
/// fights ends differently without it.
pub fn idle_clauses<X: Debug + Clone, T: PartialEq>(
    book: &Book<X>,
    key: Key,
    stagings: usize,
    outcome: impl Fn(&Book<X>, usize) -> T,
) -> Vec<String> {
    let mut clauses = Vec::new();
    book.sifted(key, &mut |clause| {
        clauses.push(format!("{clause:?}").chars().take(60).collect::<String>());
        true
    });
    let id = &book.cause(key).id;
    if clauses.is_empty() {
        return vec![format!("{id} has no effect at all")];
    }
    let mut whole = Vec::new();
    let mut idle = Vec::new();
    for (struck, clause) in clauses.iter().enumerate() {
        let mut numbers = 0..;
        let without = book.sifted(key, &mut |_| numbers.next() != Some(struck));
        let matters = (0..stagings).any(|staging| {
            if whole.len() == staging {
                whole.push(outcome(book, staging));
            }
            outcome(&without, staging) != whole[staging]
        });
        if !matters {
            idle.push(format!("{id}: clause {} changes no fight: {clause}", struck + 1));
        }
    }
    idle
}
