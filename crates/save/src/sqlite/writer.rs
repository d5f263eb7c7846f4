//! Commits writes. Those that arrive while the disk is busy share the next commit, and so its wait.

use std::{
    io,
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use rusqlite::{Transaction, TransactionBehavior::Immediate};

use super::File;
use crate::{Row, StoreError, Write};

const UPDATE: &str = "UPDATE runs SET pack = ?2, header = ?3, state = ?4 WHERE name = ?1 AND header = ?5";
const INSERT: &str = "INSERT OR IGNORE INTO runs SELECT ?1, ?2, ?3, ?4 WHERE ?5 IS NULL";
/// The same digest with another text is a damaged copy, which this mends.
const KEEP_PACK: &str =
    "INSERT INTO packs VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2 WHERE text <> ?2";
const APPEND: &str = "INSERT INTO journal
    VALUES (?1, (SELECT coalesce(max(step), 0) + 1 FROM journal WHERE run = ?1), ?2)";

type Outcome = Result<bool, StoreError>;

/// The way to a thread that commits. The thread ends when this is dropped.
#[derive(Debug)]
pub(super) struct Writer(Sender<Job>);

/// A [`Write`] that owns its texts, and where its outcome goes.
struct Job {
    name: String,
    replaces: Option<String>,
    row: Row,
    journal: Vec<String>,
    pack: Option<String>,
    outcome: Sender<Outcome>,
}

impl Writer {
    pub(super) fn start(file: &Arc<File>) -> io::Result<Self> {
        // The thread must not keep the file open once the store has gone.
        let file = Arc::downgrade(file);
        let (jobs, queue) = mpsc::channel();
        thread::Builder::new().name("saves".into()).spawn(move || serve(&file, &queue))?;
        Ok(Self(jobs))
    }

    /// Returns once the write is on the disk, or has failed.
    pub(super) fn write(&self, write: &Write<'_>) -> Outcome {
        let (outcome, answer) = mpsc::channel();
        let job = Job {
            name: write.name.into(),
            replaces: write.replaces.map(Into::into),
            row: write.row.clone(),
            journal: write.journal.to_vec(),
            pack: write.pack.map(Into::into),
            outcome,
        };
        let answer = self.0.send(job).ok().and_then(|()| answer.recv().ok());
        answer.unwrap_or_else(|| Err(StoreError::new("Saving has stopped. Start Reliquary again.")))
    }
}

fn serve(file: &Weak<File>, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let jobs = Vec::from_iter([first].into_iter().chain(queue.try_iter()));
        let Some(outcomes) = file.upgrade().map(|file| commit(&file, &jobs)) else { return };
        for (job, outcome) in jobs.iter().zip(outcomes) {
            // Its sender waits for this, unless that thread has panicked.
            let _ = job.outcome.send(outcome);
        }
    }
}

fn commit(file: &File, jobs: &[Job]) -> Vec<Outcome> {
    let together = file.change(|connection| {
        let transaction = connection.transaction_with_behavior(Immediate)?;
        let done: Vec<bool> = jobs.iter().map(|job| job.apply(&transaction)).collect::<Result<_, _>>()?;
        transaction.commit().map(|()| done)
    });
    match together {
        Ok(done) => done.into_iter().map(Ok).collect(),
        Err(error) if jobs.len() == 1 => vec![Err(error)],
        // One damaged run must not fail the others.
        Err(_) => jobs.chunks(1).flat_map(|job| commit(file, job)).collect(),
    }
}

impl Job {
    /// False, having done nothing, unless the run's header is the one that it replaces.
    fn apply(&self, transaction: &Transaction<'_>) -> rusqlite::Result<bool> {
        let Self { name, replaces, row: Row { header, state, pack }, .. } = self;
        let query = if replaces.is_some() { UPDATE } else { INSERT };
        if transaction.prepare_cached(query)?.execute((name, pack, header, state, replaces))? == 0 {
            return Ok(false);
        }
        if let Some(text) = &self.pack {
            transaction.prepare_cached(KEEP_PACK)?.execute((pack, text))?;
        }
        for entry in &self.journal {
            transaction.prepare_cached(APPEND)?.execute((name, entry))?;
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{SqliteStore, Store};

    fn creation(name: &str) -> Job {
        let (name, journal) = (name.into(), vec!["step".into()]);
        Job { name, replaces: None, row: Row::default(), journal, pack: None, outcome: mpsc::channel().0 }
    }

    #[test]
    fn writes_that_share_a_commit_each_get_their_own_outcome() {
        let folder = tempfile::tempdir().unwrap();
        let store = SqliteStore::open(&folder.path().join("saves.sqlite")).unwrap();
        assert_eq!(commit(&store.file, &["a", "a", "b"].map(creation)), [Ok(true), Ok(false), Ok(true)]);

        let trap = "CREATE TRIGGER trap BEFORE INSERT ON journal WHEN new.run = 'bad'
            BEGIN SELECT RAISE(FAIL, 'damaged'); END";
        store.file.change(|connection| connection.execute_batch(trap)).unwrap();
        let outcomes = commit(&store.file, &["c", "bad", "d"].map(creation));
        assert!(matches!(outcomes[..], [Ok(true), Err(_), Ok(true)]), "{outcomes:?}");
        assert_eq!(store.names().unwrap(), ["a", "b", "c", "d"]);
        assert_eq!(store.journal("c").unwrap(), ["step"]);
    }
}
