//! A store in one SQLite file, which any number of processes may share.

mod connect;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior::Immediate, ffi};

use self::connect::Database;
use crate::{Row, Store, StoreError, Write};

const APPEND: &str = "INSERT INTO journal
    VALUES (?1, (SELECT coalesce(max(step), 0) + 1 FROM journal WHERE run = ?1), ?2)";

/// A store in one SQLite file.
#[derive(Debug)]
pub struct SqliteStore {
    path: PathBuf,
    database: Mutex<Database>,
}

impl SqliteStore {
    /// Opens the file, creating it and its folder if need be. If it cannot be written, it can still be read.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let database = Database::open(path).map_err(|cause| failure(path, "opened", &cause))?;
        Ok(Self { path: path.into(), database: Mutex::new(database) })
    }

    fn database(&self) -> MutexGuard<'_, Database> {
        self.database.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        work(&self.database().connection).map_err(|error| failure(&self.path, "read", &error))
    }

    fn change<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let failed = |cause: &dyn Display| failure(&self.path, "written", cause);
        let mut database = self.database();
        if let Some(cause) = &database.unwritable {
            return Err(failed(cause));
        }
        work(&mut database.connection).map_err(|error| match error.sqlite_error() {
            Some(code) if code.extended_code.get() == ffi::SQLITE_READONLY_DBMOVED => {
                failed(&"the file was moved or replaced. Put it back, or start Reliquary again")
            }
            _ => failed(&error),
        })
    }

    /// The texts that a query gives before any damaged page, so that a checksum can blame the run that lacks the rest.
    fn texts_before_damage(&self, query: &str, key: &str) -> Result<Vec<String>, StoreError> {
        let is_damage =
            |error: &rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt);
        self.read(|connection| {
            let mut statement = connection.prepare_cached(query)?;
            let texts = statement.query_map([key], |row| text(row, 0))?;
            texts.take_while(|text| !text.as_ref().is_err_and(is_damage)).collect()
        })
    }
}

fn failure(path: &Path, verb: &str, cause: &dyn Display) -> StoreError {
    StoreError::new(format!("The saves in {} could not be {verb}: {cause}.", path.display()))
}

/// A damaged cell still reads as some text, so that the checksum can blame that one run.
fn text(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

impl Store for SqliteStore {
    fn names(&self) -> Result<Vec<String>, StoreError> {
        self.read(|connection| {
            let mut statement = connection.prepare_cached("SELECT name FROM runs ORDER BY name")?;
            statement.query_map([], |row| text(row, 0))?.collect()
        })
    }

    fn row(&self, name: &str) -> Result<Option<Row>, StoreError> {
        self.read(|connection| {
            let read = |row: &rusqlite::Row<'_>| {
                Ok(Row { header: text(row, 0)?, state: text(row, 1)?, pack: text(row, 2)? })
            };
            let query = "SELECT header, state, pack FROM runs WHERE name = ?1";
            connection.prepare_cached(query)?.query_row([name], read).optional()
        })
    }

    fn journal(&self, name: &str) -> Result<Vec<String>, StoreError> {
        self.texts_before_damage("SELECT entry FROM journal WHERE run = ?1 ORDER BY step", name)
    }

    fn pack(&self, digest: &str) -> Result<Option<String>, StoreError> {
        Ok(self.texts_before_damage("SELECT text FROM packs WHERE digest = ?1", digest)?.pop())
    }

    fn write(&self, write: &Write<'_>) -> Result<bool, StoreError> {
        let Row { header, state, pack } = write.row;
        self.change(|connection| {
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
        self.change(|connection| {
            let transaction = connection.transaction_with_behavior(Immediate)?;
            let existed = transaction.execute("DELETE FROM runs WHERE name = ?1", [name])? > 0;
            transaction.execute("DELETE FROM journal WHERE run = ?1", [name])?;
            transaction.execute("DELETE FROM packs WHERE digest NOT IN (SELECT pack FROM runs)", [])?;
            transaction.commit().map(|()| existed)
        })
    }
}
