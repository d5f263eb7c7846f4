//! What every store promises, and what SQLite adds: other processes, and files that go bad.

use std::{fs, path::PathBuf, sync::Arc, thread};

use reliquary_save::{
    Entry, Export, Header, MemoryStore, Save, SaveError, SqliteStore, Standing, Store, StoredPack, export,
    list,
};
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

struct File(TempDir);

impl File {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("saves.sqlite")
    }

    fn open(&self) -> Arc<dyn Store> {
        Arc::new(SqliteStore::open(&self.path()).unwrap())
    }

    fn meddle(&self, sql: &str) {
        Connection::open(self.path()).unwrap().execute_batch(sql).unwrap();
    }
}

fn pack() -> StoredPack {
    StoredPack::new(json!({ "gold": 5 }))
}

fn create(store: &Arc<dyn Store>, name: &str) -> Result<Save, SaveError> {
    Save::create(
        Arc::clone(store),
        name,
        &Header::new("game", 1, &pack(), Standing::default()),
        "0",
        &pack(),
        &[],
    )
}

fn step(save: &mut Save, state: u32) -> Result<(), SaveError> {
    save.write(Standing::default(), &state.to_string(), &[Entry::new(state.into(), String::new())])
}

/// The state, and the commands of the journal.
fn read(store: &Arc<dyn Store>, name: &str) -> (String, Vec<u64>) {
    let export = Export::parse(&export(store.as_ref(), name).unwrap()).unwrap();
    export.verify_journal().unwrap();
    (export.state, export.journal.iter().map(|entry| entry.command.as_u64().unwrap()).collect())
}

#[test]
fn every_store_keeps_runs_apart_and_writes_only_over_what_was_read() {
    let file = File::new();
    for store in [file.open(), Arc::new(MemoryStore::default())] {
        let (mut first, _) = (create(&store, "a").unwrap(), create(&store, "b").unwrap());
        assert_eq!(create(&store, "a").err(), Some(SaveError::Taken("a".into())));
        let (mut second, _) = Save::open(Arc::clone(&store), "a").unwrap();
        (1..=11).for_each(|state| step(&mut first, state).unwrap());
        assert_eq!(step(&mut second, 99), Err(SaveError::Changed("a".into())));
        assert_eq!(read(&store, "a"), ("11".into(), (1..=11).collect()));

        assert_eq!([store.delete("a"), store.delete("a")], [Ok(true), Ok(false)]);
        assert_eq!(step(&mut first, 12), Err(SaveError::Changed("a".into())));
        assert_eq!(read(&store, "b"), ("0".into(), vec![]));
        store.delete("b").unwrap();
        assert_eq!((store.pack(pack().digest()), store.journal("a")), (Ok(None), Ok(vec![])));
    }
}

#[test]
fn racing_connections_lose_no_acknowledged_step() {
    let file = File::new();
    let race = || {
        let store = file.open();
        assert!(matches!(create(&store, "a"), Ok(_) | Err(SaveError::Taken(_))));
        let try_step = |_: &u32| {
            let (mut save, state) = Save::open(Arc::clone(&store), "a").unwrap();
            step(&mut save, state.parse::<u32>().unwrap() + 1).is_ok()
        };
        (0..100).filter(try_step).count() as u64
    };
    let acknowledged: u64 = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(race)).map(|racer| racer.join().unwrap()).iter().sum()
    });
    assert!(acknowledged >= 100);
    assert_eq!(read(&file.open(), "a"), (acknowledged.to_string(), (1..=acknowledged).collect()));
}

#[test]
fn a_write_that_fails_half_way_leaves_nothing() {
    let file = File::new();
    let mut save = create(&file.open(), "a").unwrap();
    file.meddle("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'no room'); END");
    assert!(
        step(&mut save, 1).unwrap_err().to_string().ends_with("saves.sqlite could not be written: no room.")
    );
    file.meddle("DROP TRIGGER full");
    step(&mut save, 2).unwrap();
    assert_eq!(read(&file.open(), "a"), ("2".into(), vec![2]));
}

#[test]
fn a_cell_of_garbage_spoils_one_run_only() {
    let file = File::new();
    let store = file.open();
    drop((create(&store, "a"), create(&store, "b")));
    file.meddle("UPDATE runs SET state = x'ff00fe' WHERE name = 'a'");
    let listed = list(&store).unwrap();
    assert!(matches!(listed[0].problem, Some(SaveError::Damaged(..))) && listed[1].problem.is_none());
    assert_eq!(listed[0].header.game, "game");
    assert!(export(store.as_ref(), "a").unwrap().contains("gold"));
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let (newer, foreign) = (File::new(), File::new());
    newer.meddle("PRAGMA user_version = 2");
    fs::write(foreign.path(), "a shopping list ".repeat(100)).unwrap();
    for (file, part) in [(newer, "from a newer version"), (foreign, "not a database")] {
        let before = fs::read(file.path()).unwrap();
        let error = SqliteStore::open(&file.path()).unwrap_err().to_string();
        assert!(error.contains(part) && error.contains("saves.sqlite"), "{error}");
        assert_eq!(fs::read(file.path()).unwrap(), before);
    }
}
