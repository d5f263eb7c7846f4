//! Saves on a disk that is full, or in a folder that is read-only.

use std::fs;

use rusqlite::Connection;

use crate::desk::{Desk, Ended, game};

/// Starts a run called `old`, and copies the saves to `data` while `sql` is under way.
fn interrupted(sql: &str) -> Desk {
    let (live, left) = (Desk::new(), Desk::new());
    live.pipe(&format!("{} --seed 1 --run old", game()), "");
    let connection = Connection::open(live.path("data/saves.sqlite")).unwrap();
    connection.execute_batch(sql).unwrap();
    fs::create_dir(left.path("data")).unwrap();
    for file in fs::read_dir(live.path("data")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), left.path("data").join(file.file_name())).unwrap();
    }
    left
}

const AT_REST: &str = "UPDATE runs SET name = 'mine'";
const WAL_AT_REST: &str = "UPDATE runs SET name = 'mine'; PRAGMA journal_mode = WAL";
const WAL_KILLED: &str = "PRAGMA journal_mode = WAL; UPDATE runs SET name = 'mine'";
/// The small cache makes SQLite write into the file before it commits.
const TORN: &str = "UPDATE runs SET name = 'mine'; PRAGMA cache_size = 1; BEGIN;
    UPDATE runs SET name = 'torn'; UPDATE packs SET text = upper(text) || text";

fn is_read_and_not_written(sql: &str, run: fn(&Desk, &str) -> Ended) {
    let desk = interrupted(sql);
    run(&desk, "runs list").prints(&format!("mine  {}  1     waiting", game()));
    let file = run(&desk, "runs export mine").prints("");
    run(&desk, "runs delete mine").fails(1, "could not be written");
    assert_eq!(desk.run("runs export mine").prints(""), file);
}

#[test]
fn a_read_only_folder_is_listed_and_exported() {
    for sql in [AT_REST, WAL_AT_REST, WAL_KILLED, TORN] {
        is_read_and_not_written(sql, Desk::run_read_only);
    }
}

#[test]
fn a_full_disk_is_listed_and_exported() {
    for sql in [AT_REST, WAL_AT_REST, WAL_KILLED] {
        is_read_and_not_written(sql, Desk::run_on_a_full_disk);
    }
}
