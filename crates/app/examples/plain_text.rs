//! A whole frontend, which plays every game as a numbered menu: `cargo run --example plain_text -- realms`.

use std::{env, error::Error, io, sync::Arc, time::SystemTime};

use reliquary::{Games, Roster};
use reliquary_frontend_api::{Action, Frontend, Host, NewRun, Scene};
use reliquary_host::Environment;
use reliquary_save::MemoryStore;
use serde_json::{Value, json};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

struct PlainText {
    game: String,
}

impl Frontend for PlainText {
    fn play(self, host: Arc<dyn Host>) -> Outcome {
        let new = NewRun { game: self.game, ..NewRun::default() };
        let mut run = host.start(&new)?;
        let mut screen = run.act(None)?;
        loop {
            println!("\n== {}: {}", screen.scene.title, screen.run.progress);
            let choices = choices(&screen.scene);
            for (number, (label, command)) in choices.iter().enumerate() {
                println!("{number:>3}  {label:36} {command}");
            }
            println!("Type a number, or anything else to let the expert move.");
            let Some(line) = io::stdin().lines().next() else { return Ok(()) };
            let command = match line?.trim().parse().ok().and_then(|number: usize| choices.get(number)) {
                Some((_, command)) => command.clone(),
                None => match run.act(Some(&json!({ "do": "hint" })))?.hint {
                    Some((command, words)) => {
                        println!("{words}");
                        command
                    }
                    None => return Ok(()),
                },
            };
            screen = run.act(Some(&command))?;
            if let Some(refusal) = &screen.error {
                println!("{refusal}");
            }
        }
    }
}

/// Each command that a click would send, with its label.
fn choices(scene: &Scene) -> Vec<(String, Value)> {
    let mut choices = Vec::new();
    scene.walk(&mut |widget| {
        if let (Some(Action::Send { command, .. }), None) = (&widget.action, &widget.disabled) {
            choices.push((format!("{} {}", widget.label, widget.value), command.clone()));
        }
    });
    // Only frontends read clocks: a real-time game moves when it is told to.
    if let Some(clock) = scene.clock {
        choices.push(("Wait a second".into(), json!({ "do": "advance", "ticks": 1000 / clock.tick_ms })));
    }
    choices
}

struct Clock;

impl Environment for Clock {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
    }

    fn entropy(&self) -> u64 {
        self.now()
    }
}

fn main() -> Outcome {
    let host = Games::host(Arc::new(MemoryStore::default()), Arc::new(Clock));
    PlainText { game: env::args().nth(1).ok_or("name a game")? }.play(Arc::new(host))
}
