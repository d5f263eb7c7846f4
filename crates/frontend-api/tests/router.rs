//! The router, over a host whose one game counts its commands.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Barrier, Mutex};

use reliquary_frontend_api::{Home, Host, HostError, NewRun, Page, Reply, Router, Run, RunSummary, Screen};
use serde_json::{Value, json};

struct Shared {
    saves: Mutex<BTreeMap<String, u32>>,
    open: AtomicUsize,
    /// A page meets the test here once when it starts, and again before it ends.
    page: Barrier,
}

struct Counting(Arc<Shared>);

struct Counter {
    shared: Arc<Shared>,
    name: String,
    count: u32,
}

impl Host for Counting {
    fn home(&self) -> Result<Home, HostError> {
        Ok(Home::default())
    }
    fn start(&self, new: &NewRun) -> Result<Box<dyn Run>, HostError> {
        let name = new.name.clone().unwrap();
        self.0.saves.lock().unwrap().insert(name.clone(), 0);
        self.open(&name)
    }
    fn open(&self, name: &str) -> Result<Box<dyn Run>, HostError> {
        let count = *self.0.saves.lock().unwrap().get(name).ok_or(HostError::NotFound("No run.".into()))?;
        self.0.open.fetch_add(1, Ordering::SeqCst);
        Ok(Box::new(Counter { shared: self.0.clone(), name: name.into(), count }))
    }
    fn delete(&self, name: &str) -> Result<(), HostError> {
        self.0.saves.lock().unwrap().remove(name);
        Ok(())
    }
    fn export(&self, name: &str) -> Result<String, HostError> {
        Ok(json!(name).to_string())
    }
    fn import(&self, _: &[u8]) -> Result<RunSummary, HostError> {
        Ok(RunSummary::default())
    }
    fn draw(&self, recipe: &str) -> Result<String, HostError> {
        if recipe == "axe" { Ok("<svg/>".into()) } else { Err(HostError::Invalid("Unknown.".into())) }
    }
}

impl Run for Counter {
    fn summary(&self) -> RunSummary {
        RunSummary { name: self.name.clone(), ..RunSummary::default() }
    }
    fn send(&mut self, command: Option<&Value>) -> Result<Reply, HostError> {
        if command.is_some() {
            let mut saves = self.shared.saves.lock().unwrap();
            if saves.get(&self.name) != Some(&self.count) {
                return Err(HostError::Conflict("Changed elsewhere.".into()));
            }
            self.count += 1;
            saves.insert(self.name.clone(), self.count);
        }
        Ok(Reply { hash: self.count.to_string(), ..Reply::default() })
    }
    fn act(&mut self, command: Option<&Value>) -> Result<Screen, HostError> {
        Ok(Screen { hash: self.send(command)?.hash, ..Screen::default() })
    }
    fn page(&self, _: &Value) -> Result<Page, HostError> {
        self.shared.page.wait();
        self.shared.page.wait();
        Ok(Page::default())
    }
    fn copy(&self) -> Option<Box<dyn Run>> {
        (self.name == "a").then(|| Counting(self.shared.clone()).open("a").unwrap())
    }
    fn answer(&self, question: &str) -> Result<Value, HostError> {
        Ok(json!([self.name, question]))
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        self.shared.open.fetch_sub(1, Ordering::SeqCst);
    }
}

fn router_with(names: &[&str]) -> (Router, Arc<Shared>) {
    let shared = Arc::new(Shared { saves: Mutex::default(), open: 0.into(), page: Barrier::new(2) });
    let router = Router::new(Arc::new(Counting(shared.clone())));
    for name in names {
        assert_eq!(ask(&router, "POST /api/runs", json!({ "game": "count", "name": name })).0, 201);
    }
    (router, shared)
}

fn ask(router: &Router, route: &str, body: Value) -> (u16, Value) {
    let (method, path) = route.split_once(' ').unwrap();
    let response = router.handle(method, path, body.to_string().as_bytes());
    (response.status, serde_json::from_str(&response.body).unwrap())
}

fn act(router: &Router, hash: &str) -> (Value, Value) {
    let (_, screen) = ask(router, "POST /api/runs/a/screen", json!({ "command": {}, "hash": hash }));
    (screen["hash"].clone(), screen["stale"].clone())
}

#[test]
fn a_stale_tab_is_refreshed_and_changes_nothing() {
    let (router, _) = router_with(&["a"]);
    assert_eq!(act(&router, "0"), (json!("1"), json!(false)));
    assert_eq!(act(&router, "0"), (json!("1"), json!(true)));
    assert_eq!(act(&router, "1"), (json!("2"), json!(false)));
}

#[test]
fn a_run_changed_by_another_process_is_reopened() {
    let (router, shared) = router_with(&["a"]);
    let play_elsewhere = |count| shared.saves.lock().unwrap().insert("a".into(), count);
    play_elsewhere(5);
    assert_eq!(act(&router, "0"), (json!("5"), json!(true)));
    play_elsewhere(7);
    assert_eq!(ask(&router, "POST /api/runs/a/commands", json!({})).0, 409);
    assert_eq!(ask(&router, "POST /api/runs/a/commands", json!({})).1["hash"], "8");
    play_elsewhere(9);
    assert_eq!(ask(&router, "GET /api/runs/a", Value::Null).1["hash"], "9");
}

#[test]
fn a_slow_page_holds_up_neither_another_run_nor_one_that_can_be_copied() {
    for route in ["POST /api/runs/other/page", "POST /api/runs/a/page"] {
        let (router, shared) = router_with(&["a", "other"]);
        std::thread::scope(|scope| {
            scope.spawn(|| ask(&router, route, json!({})));
            shared.page.wait();
            let answered = act(&router, "0");
            shared.page.wait();
            assert_eq!(answered.0, "1");
        });
    }
}

#[test]
fn the_cache_is_bounded_and_loses_nothing() {
    let (router, shared) = router_with(&["a"]);
    act(&router, "0");
    for number in 0..300 {
        ask(&router, "POST /api/runs", json!({ "game": "count", "name": number.to_string() }));
    }
    assert_eq!(shared.open.load(Ordering::SeqCst), 256);
    assert_eq!(act(&router, "1"), (json!("2"), json!(false)));
    router.close();
    assert_eq!(shared.open.load(Ordering::SeqCst), 0);
}

#[test]
fn a_deleted_run_is_gone_at_once() {
    let (router, _) = router_with(&["a"]);
    assert_eq!(ask(&router, "DELETE /api/runs/a", Value::Null).0, 200);
    assert_eq!(ask(&router, "POST /api/runs/a/commands", json!({})).0, 404);
}

#[test]
fn names_are_percent_decoded_part_by_part() {
    let (router, _) = router_with(&["é/ b"]);
    assert_eq!(ask(&router, "GET /api/runs/%C3%A9%2F%20b/config", Value::Null).1, json!(["é/ b", "config"]));
}

#[test]
fn one_bad_recipe_costs_only_its_own_picture() {
    let (router, _) = router_with(&[]);
    let (_, pictures) = ask(&router, "POST /api/art", json!(["ax", "axe"]));
    assert_eq!(pictures, json!([{ "error": "Unknown." }, { "svg": "<svg/>" }]));
}

#[test]
fn bad_requests_get_a_status_and_a_sentence() {
    let (router, _) = router_with(&["a"]);
    for (route, body, status, cause) in [
        ("PUT /api/runs/a", Value::Null, 404, "no route PUT /api/runs/a"),
        ("POST /api/runs", json!({ "gam": "count" }), 400, "unknown field `gam`"),
        ("POST /api/runs/a/screen", json!({ "command": {} }), 400, "missing field `hash`"),
        ("POST /api/runs/a/commands", json!("x".repeat(70_000)), 413, "64 KiB"),
        ("POST /api/art", json!(vec!["axe"; 257]), 400, "at most 256"),
    ] {
        let (answered, failure) = ask(&router, route, body);
        assert_eq!((answered, &failure["ok"]), (status, &json!(false)), "{route}");
        assert!(failure["error"].as_str().unwrap().contains(cause), "{failure}");
    }
}
