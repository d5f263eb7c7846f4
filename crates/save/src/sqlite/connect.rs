//! Opens the file so that it alone holds every commit, and so that it can be read where nothing can be written.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, config::DbConfig};
use tempfile::TempDir;

/// The version of the tables. The saves in them have a format of their own.
const LAYOUT: u32 = 1;
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS packs (digest TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS runs (
        name TEXT PRIMARY KEY, pack TEXT NOT NULL, header TEXT NOT NULL, state TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS journal (
        run TEXT NOT NULL, step INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (run, step)) WITHOUT ROWID;";
/// `EXTRA` is `FULL`, and also waits for the removal of the rollback journal, which is what commits. `fullfsync` is
/// for macOS. The checkpoints are for as long as version 0.1 has the file open, and so keeps it in WAL mode.
const DURABLE: &str = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 1;";
/// The endings of the files in which SQLite keeps what it has not yet settled in the database.
const SIDE_FILES: [&str; 2] = ["-wal", "-journal"];

/// SQLite's own waits grow to 100 ms, in which a busy writer would take every turn.
const LOCK_POLL: Duration = Duration::from_millis(1);
const MOST_LOCK_POLLS: i32 = 5000;
/// SQLite does not wait for other processes when it leaves WAL mode.
const MODE_TRIES: u32 = 20;
const MODE_POLL: Duration = Duration::from_millis(10);

type Cause = Box<dyn Error>;

/// An open database.
#[derive(Debug)]
pub(super) struct Database {
    pub(super) connection: Connection,
    /// Why it can only be read, if that is known from the start.
    pub(super) unwritable: Option<String>,
    /// The folder of the copy that is read in its place.
    _copy: Option<TempDir>,
}

impl Database {
    pub(super) fn open(path: &Path) -> Result<Self, Cause> {
        // SQLite would take it for a leftover of the new file, and delete it.
        if let Some(orphan) = side_files(path).find(|side| has_bytes(side) && !path.exists()) {
            let connection = Connection::open_in_memory()?;
            connection.execute_batch(TABLES)?;
            let cause = format!(
                "that file is gone, and {} holds a part of it. Put the file back, or move the part away too",
                orphan.display()
            );
            return Ok(Self { connection, unwritable: Some(cause), _copy: None });
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let database = match writable(path) {
            Ok(connection) => Self { connection, unwritable: None, _copy: None },
            Err(error) if is_failure_to_write(&error) && has_bytes(path) => {
                let readable = Self::copy_of(path).or_else(|_| Self::alone(path));
                Self { unwritable: Some(error.to_string()), ..readable.map_err(|_| error)? }
            }
            Err(error) => return Err(error.into()),
        };
        if layout(&database.connection)? > LAYOUT {
            return Err("they are from a newer version of Reliquary".into());
        }
        Ok(database)
    }

    /// For a read-only folder, in which SQLite can neither undo a torn write nor read a file in WAL mode.
    fn copy_of(path: &Path) -> Result<Self, Cause> {
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("saves.sqlite");
        // Not `fs::copy`, which would copy the permissions too.
        fs::write(&copy, fs::read(path)?)?;
        for (side, copied) in side_files(path).zip(side_files(&copy)).filter(|(side, _)| side.exists()) {
            fs::write(copied, fs::read(side)?)?;
        }
        let connection = Connection::open(copy)?;
        layout(&connection)?;
        Ok(Self { connection, unwritable: None, _copy: Some(folder) })
    }

    /// For a full disk: a file in WAL mode needs no index beside it while one process has it to itself.
    fn alone(path: &Path) -> Result<Self, Cause> {
        let connection = Connection::open(path)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        layout(&connection)?;
        Ok(Self { connection, unwritable: None, _copy: None })
    }
}

/// Leaves a newer file alone.
fn writable(path: &Path) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_handler(Some(|polls| {
        thread::sleep(LOCK_POLL);
        polls < MOST_LOCK_POLLS
    }))?;
    let layout = layout(&connection)?;
    if layout <= LAYOUT {
        connection.execute_batch(DURABLE)?;
        leave_wal_mode(&connection)?;
    }
    if layout == 0 {
        connection
            .execute_batch(&format!("BEGIN IMMEDIATE; {TABLES} PRAGMA user_version = {LAYOUT}; COMMIT;"))?;
    }
    Ok(connection)
}

/// Moves what version 0.1 left in its `-wal` file into the database.
fn leave_wal_mode(connection: &Connection) -> rusqlite::Result<()> {
    for _ in 0..MODE_TRIES {
        match connection.execute_batch("PRAGMA journal_mode = DELETE") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                thread::sleep(MODE_POLL)
            }
            done => return done,
        }
    }
    // Another process has it open. A later start will try again.
    Ok(())
}

fn layout(connection: &Connection) -> rusqlite::Result<u32> {
    connection.query_row("PRAGMA user_version", [], |row| row.get(0))
}

fn is_failure_to_write(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    matches!(error.sqlite_error_code(), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure))
}

fn side_files(path: &Path) -> impl Iterator<Item = PathBuf> {
    SIDE_FILES.into_iter().map(|ending| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        name.into()
    })
}

fn has_bytes(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_disk_and_the_folder() {
        const EXTRA: u32 = 3;
        let folder = tempfile::tempdir().unwrap();
        let Database { connection, .. } = Database::open(&folder.path().join("saves.sqlite")).unwrap();
        assert_eq!(connection.query_row("PRAGMA synchronous", [], |row| row.get(0)), Ok(EXTRA));
        assert_eq!(
            connection.query_row("PRAGMA journal_mode", [], |row| row.get(0)),
            Ok("delete".to_owned())
        );
    }
}
