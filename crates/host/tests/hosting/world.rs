//! A store, a clock and a content folder that a test can meddle with.

use std::sync::{Arc, Mutex, MutexGuard};

use reliquary_frontend_api::{Host, NewRun, Run};
use reliquary_host::{Environment, GameHost};
use reliquary_pack::{Pack, Problems};
use reliquary_save::{MemoryStore, Row, Store, StoreError, Write};
use serde_json::{Value, json};

use crate::mill::Mill;

#[derive(Default)]
pub(crate) struct World {
    store: MemoryStore,
    knobs: Mutex<Knobs>,
}

#[derive(Default)]
pub(crate) struct Knobs {
    pub(crate) now: u64,
    pub(crate) disk_is_full: bool,
    /// Overrides of the pack, the last of which counts.
    pub(crate) edits: Vec<&'static str>,
    /// Text to replace in whatever is read of the run `bad`, and in any pack.
    pub(crate) damage: Option<(&'static str, &'static str)>,
}

impl World {
    pub(crate) fn new() -> Arc<Self> {
        Arc::default()
    }

    pub(crate) fn knobs(&self) -> MutexGuard<'_, Knobs> {
        self.knobs.lock().unwrap()
    }

    /// A new process on this machine.
    pub(crate) fn host(self: &Arc<Self>) -> GameHost {
        let mut host = GameHost::new(self.clone(), self.clone());
        host.add::<Mill>();
        host
    }

    /// How far the save has come, as a new process would find it.
    pub(crate) fn saved(self: &Arc<Self>, name: &str) -> String {
        self.host().open(name).unwrap().summary().progress
    }

    fn damaged(&self, text: String) -> String {
        self.knobs().damage.map(|(from, to)| text.replace(from, to)).unwrap_or(text)
    }
}

pub(crate) fn new_run(name: Option<&str>) -> NewRun {
    NewRun { game: "mill".into(), name: name.map(Into::into), ..NewRun::default() }
}

pub(crate) fn start(host: &GameHost, name: &str) -> Box<dyn Run> {
    host.start(&new_run(Some(name))).unwrap()
}

pub(crate) fn advance(ticks: u32) -> Value {
    json!({ "do": "advance", "ticks": ticks })
}

#[track_caller]
pub(crate) fn send(run: &mut Box<dyn Run>, command: Value) {
    assert_eq!(run.send(Some(&command)).unwrap().error, None);
}

impl Environment for World {
    fn now(&self) -> u64 {
        self.knobs().now
    }

    fn entropy(&self) -> u64 {
        7
    }

    fn pack(&self, _: &str, mut pack: Pack) -> Result<Pack, Problems> {
        self.knobs().edits.last().map_or(Ok(()), |edit| pack.set(edit)).map(|()| pack)
    }

    fn edition(&self, _: &str) -> u64 {
        self.knobs().edits.len() as u64
    }
}

impl Store for World {
    fn names(&self) -> Result<Vec<String>, StoreError> {
        self.store.names()
    }

    fn row(&self, name: &str) -> Result<Option<Row>, StoreError> {
        let damage = |row: Row| Row::new(self.damaged(row.header), self.damaged(row.state), row.pack);
        Ok(self.store.row(name)?.map(|row| if name == "bad" { damage(row) } else { row }))
    }

    fn journal(&self, name: &str) -> Result<Vec<String>, StoreError> {
        self.store.journal(name)
    }

    fn pack(&self, digest: &str) -> Result<Option<String>, StoreError> {
        Ok(self.store.pack(digest)?.map(|text| self.damaged(text)))
    }

    fn write(&self, write: &Write<'_>) -> Result<bool, StoreError> {
        if self.knobs().disk_is_full {
            Err(StoreError::new("The disk is full."))
        } else {
            self.store.write(write)
        }
    }

    fn delete(&self, name: &str) -> Result<bool, StoreError> {
        self.store.delete(name)
    }
}
