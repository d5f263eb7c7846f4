//! A store in one SQLite file, which any number of processes may share.

use std::{
    fmt::Display,
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior::Immediate};

use crate::{Row, Store, StoreError, Write};

/// The version of the tables. The saves in them have a format of their own.
const LAYOUT: u32 = 1;
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS packs (digest TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS runs (
        name TEXT PRIMARY KEY, pack TEXT NOT NULL, header TEXT NOT NULL, state TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS journal (
        run TEXT NOT NULL, step INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (run, step)) WITHOUT ROWID;";
const APPEND: &str = "INSERT INTO journal
    VALUES (?1, (SELECT coalesce(max(step), 0) + 1 FROM journal WHERE run = ?1), ?2)";

/// A store in one SQLite file.
#[derive(Debug)]
pub struct SqliteStore {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl SqliteStore {
    /// Opens the file, creating it and its folder if need be.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let failed = |cause: &dyn Display| failure(path, "opened", cause);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| failed(&error))?;
        let connection = Connection::open(path).map_err(|error| failed(&error))?;
        // SQLite does not wait for another process that is setting up the same new file.
        let mut tries = 1..100;
        let layout = loop {
            match set_up(&connection) {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                    tries.next().ok_or_else(|| failed(&error))?;
                    thread::sleep(Duration::from_millis(20));
                }
                layout => break layout.map_err(|error| failed(&error))?,
            }
        };
        if layout > LAYOUT {
            return Err(failed(&"they are from a newer version of Reliquary"));
        }
        connection.busy_timeout(Duration::from_secs(5)).map_err(|error| failed(&error))?;
        Ok(Self { path: path.into(), connection: Mutex::new(connection) })
    }

    fn with<T>(
        &self,
        verb: &str,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|error| failure(&self.path, verb, &error))
    }

    fn column(&self, query: &str, parameters: impl rusqlite::Params) -> Result<Vec<String>, StoreError> {
        self.with("read", |connection| {
            connection.prepare_cached(query)?.query_map(parameters, |row| text(row, 0))?.collect()
        })
    }
}

fn failure(path: &Path, verb: &str, cause: &dyn Display) -> StoreError {
    StoreError::new(format!("The saves in {} could not be {verb}: {cause}.", path.display()))
}

/// Returns the file's layout, and leaves a newer file alone.
fn set_up(connection: &Connection) -> rusqlite::Result<u32> {
    connection.busy_timeout(Duration::from_millis(30))?;
    let layout = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    if layout <= LAYOUT {
        // A commit then outlives the process without waiting for the disk, and a power cut cannot tear it.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    }
    if layout == 0 {
        connection.execute_batch(&format!("{TABLES} PRAGMA user_version = {LAYOUT};"))?;
    }
    Ok(layout)
}

/// A damaged cell still reads as some text, so that the checksum can blame that one run.
fn text(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

impl Store for SqliteStore {
    fn names(&self) -> Result<Vec<String>, StoreError> {
        self.column("SELECT name FROM runs ORDER BY name", [])
    }

    fn row(&self, name: &str) -> Result<Option<Row>, StoreError> {
        self.with("read", |connection| {
            let read = |row: &rusqlite::Row<'_>| {
                Ok(Row { header: text(row, 0)?, state: text(row, 1)?, pack: text(row, 2)? })
            };
            let query = "SELECT header, state, pack FROM runs WHERE name = ?1";
            connection.prepare_cached(query)?.query_row([name], read).optional()
        })
    }

    fn journal(&self, name: &str) -> Result<Vec<String>, StoreError> {
        self.column("SELECT entry FROM journal WHERE run = ?1 ORDER BY step", [name])
    }

    fn pack(&self, digest: &str) -> Result<Option<String>, StoreError> {
        Ok(self.column("SELECT text FROM packs WHERE digest = ?1", [digest])?.pop())
    }

    fn write(&self, write: &Write<'_>) -> Result<bool, StoreError> {
        let Row { header, state, pack } = write.row;
        self.with("written", |connection| {
            let transaction = connection.transaction_with_behavior(Immediate)?;
            let query = match write.replaces {
                Some(_) => {
                    "UPDATE runs SET pack = ?2, header = ?3, state = ?4 WHERE name = ?1 AND header = ?5"
                }
                None => "INSERT OR IGNORE INTO runs SELECT ?1, ?2, ?3, ?4 WHERE ?5 IS NULL",
            };
            if transaction.prepare_cached(query)?.execute((
                write.name,
                pack,
                header,
                state,
                write.replaces,
            ))? == 0
            {
                return Ok(false);
            }
            if let Some(text) = write.pack {
                // The same digest with another text is a damaged copy, which this mends.
                let query =
                    "INSERT INTO packs VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2 WHERE text <> ?2";
                transaction.prepare_cached(query)?.execute((pack, text))?;
            }
            for entry in write.journal {
                transaction.prepare_cached(APPEND)?.execute((write.name, entry))?;
            }
            transaction.commit().map(|()| true)
        })
    }

    fn delete(&self, name: &str) -> Result<bool, StoreError> {
        self.with("written", |connection| {
            let transaction = connection.transaction_with_behavior(Immediate)?;
            let existed = transaction.execute("DELETE FROM runs WHERE name = ?1", [name])? > 0;
            transaction.execute("DELETE FROM journal WHERE run = ?1", [name])?;
            transaction.execute("DELETE FROM packs WHERE digest NOT IN (SELECT pack FROM runs)", [])?;
            transaction.commit().map(|()| existed)
        })
    }
}
