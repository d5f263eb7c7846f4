//! What every store promises, and what SQLite adds: other processes, and files that go bad.

use std::{fs, path::PathBuf, sync::Arc, thread};

use reliquary_save::{
    Entry, Export, Header, Journal, MemoryStore, Save, SaveError, SqliteStore, Standing, Store, StoredPack,
    export, list,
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

    fn copy_from(&self, other: &Self, ending: &str) {
        let name = format!("saves.sqlite{ending}");
        fs::copy(other.0.path().join(&name), self.0.path().join(&name)).unwrap();
    }

    /// Fills the page that holds this text with nonsense.
    fn spoil_page_with(&self, text: &str) {
        const PAGE: usize = 4096;
        let mut bytes = fs::read(self.path()).unwrap();
        let holds = |page: &&mut [u8]| page.windows(text.len()).any(|part| part == text.as_bytes());
        bytes.chunks_mut(PAGE).filter(holds).for_each(|page| page.fill(0xff));
        fs::write(self.path(), bytes).unwrap();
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
        &Journal::default(),
    )
}

fn step(save: &mut Save, state: u32) -> Result<(), SaveError> {
    save.write(Standing::default(), &state.to_string(), &[Entry::new(state.into(), String::new())])
}

/// The state, and the commands of the journal.
fn read(store: &Arc<dyn Store>, name: &str) -> (String, Vec<u64>) {
    let export = Export::parse(&export(store.as_ref(), name).unwrap()).unwrap();
    export.verify_journal().unwrap();
    (export.state, export.journal.entries().map(|entry| entry.command.as_u64().unwrap()).collect())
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
        assert_eq!(step(&mut first, 12), Err(SaveError::Deleted("a".into())));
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

/// The folder that version 0.1 left when it was killed: run `a` at state 1, and its deletion of run `b` in the `-wal`.
fn left_by_version_0_1() -> File {
    let (live, left) = (File::new(), File::new());
    step(&mut create(&live.open(), "a").unwrap(), 1).unwrap();
    create(&live.open(), "b").unwrap();
    let old = Connection::open(live.path()).unwrap();
    old.execute_batch("PRAGMA journal_mode = WAL; DELETE FROM runs WHERE name = 'b'").unwrap();
    ["", "-wal", "-shm"].into_iter().for_each(|ending| left.copy_from(&live, ending));
    left
}

#[test]
fn a_copy_of_the_one_file_has_every_acknowledged_step() {
    let (file, copy) = (File::new(), File::new());
    let mut save = create(&file.open(), "a").unwrap();
    for state in 1..=3 {
        step(&mut save, state).unwrap();
        copy.copy_from(&file, "");
        assert_eq!(read(&copy.open(), "a").0, state.to_string());
        assert_eq!(fs::read_dir(file.0.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_wal_file_is_taken_in_and_removed() {
    let (file, copy) = (left_by_version_0_1(), File::new());
    let _still_open = file.open();
    assert_eq!(fs::read_dir(file.0.path()).unwrap().count(), 1);
    copy.copy_from(&file, "");
    assert_eq!(copy.open().names().unwrap(), ["a"]);
}

#[test]
fn beside_a_process_that_keeps_it_in_wal_mode_the_file_still_gets_every_step() {
    let (file, copy) = (left_by_version_0_1(), File::new());
    let old = Connection::open(file.path()).unwrap();
    old.query_row("SELECT count(*) FROM runs", [], |_| Ok(())).unwrap();
    let (mut save, _) = Save::open(file.open(), "a").unwrap();
    step(&mut save, 2).unwrap();
    copy.copy_from(&file, "");
    assert_eq!(read(&copy.open(), "a"), ("2".into(), vec![1, 2]));
}

#[test]
fn moving_the_file_aside_and_back_spares_its_wal_file() {
    let file = left_by_version_0_1();
    let aside = file.0.path().join("aside");
    fs::rename(file.path(), &aside).unwrap();
    assert!(create(&file.open(), "c").err().unwrap().to_string().contains("saves.sqlite-wal holds a part"));
    fs::rename(aside, file.path()).unwrap();
    assert_eq!(file.open().names().unwrap(), ["a"]);
}

#[cfg(unix)]
#[test]
fn nothing_is_acknowledged_while_the_file_is_moved_away() {
    let file = File::new();
    let (mut save, aside) = (create(&file.open(), "a").unwrap(), file.0.path().join("aside"));
    fs::rename(file.path(), &aside).unwrap();
    assert!(step(&mut save, 1).unwrap_err().to_string().contains("moved or replaced"));
    fs::rename(aside, file.path()).unwrap();
    step(&mut save, 2).unwrap();
    assert_eq!(read(&file.open(), "a"), ("2".into(), vec![2]));
}

#[test]
fn a_damaged_pack_is_listed() {
    let damages: [fn(&File); 3] = [
        |file| file.meddle("DELETE FROM packs"),
        |file| file.meddle("UPDATE packs SET text = '{}'"),
        |file| file.spoil_page_with("gold"),
    ];
    for damage in damages {
        let file = File::new();
        create(&file.open(), "a").unwrap();
        damage(&file);
        let expected = SaveError::damaged("a", "its content pack is missing or altered");
        assert_eq!(list(&file.open()).unwrap()[0].problem, Some(expected));
    }
}

#[test]
fn a_run_with_a_damaged_journal_is_listed_so_and_its_export_is_sound() {
    let damages: [fn(&File); 4] = [
        |file| file.meddle("DELETE FROM journal WHERE step = 2"),
        |file| file.meddle("UPDATE journal SET entry = x'ff' WHERE step = 2"),
        |file| file.meddle("UPDATE journal SET entry = replace(entry, '2', '7')"),
        |file| file.spoil_page_with("command"),
    ];
    for damage in damages {
        let file = File::new();
        let mut save = create(&file.open(), "a").unwrap();
        (1..=3).for_each(|state| step(&mut save, state).unwrap());
        damage(&file);
        let (store, problem) = (file.open(), Some(SaveError::JournalIncomplete("a".into())));
        assert_eq!(list(&store).unwrap()[0].problem, problem);
        assert_eq!(read(&store, "a").0, "3");

        let Export { header, state, pack, journal, .. } =
            Export::parse(&export(store.as_ref(), "a").unwrap()).unwrap();
        let abroad: Arc<dyn Store> = Arc::new(MemoryStore::default());
        Save::create(Arc::clone(&abroad), "a", &header, &state, &pack, &journal).unwrap();
        assert_eq!(list(&abroad).unwrap()[0].problem, problem);
    }
}
