//! Kills the process at random moments of play, and looks at what the save kept.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
    sync::Arc,
    thread,
    time::Duration,
};

use reliquary::{Games, Roster};
use reliquary_frontend_api::{Host, NewRun};
use reliquary_host::StillEnvironment;
use reliquary_rng::{Dice, Stream};
use reliquary_save::MemoryStore;
use serde_json::{Value, json};

use crate::desk::{Desk, Running};

const KILLS: usize = 200;
const STEPS: usize = 120;
/// How many commands are on their way when the kill comes.
const BURST: usize = 6;

/// One state of a run that was played in peace.
struct Mark {
    hash: String,
    /// The command that comes next.
    next: Value,
    /// How many milliseconds of play that command stands for; `None` if it is the player's own.
    passes: Option<u64>,
}

fn reference(game: &str) -> Vec<Mark> {
    let host = Games::host(Arc::new(MemoryStore::default()), Arc::new(StillEnvironment));
    let new = NewRun { game: game.into(), seed: Some("1".into()), ..NewRun::default() };
    let mut run = host.start(&new).unwrap();
    let mark = || {
        let screen = run.act(Some(&json!({ "do": "hint" }))).unwrap();
        let (next, _) = screen.hint?;
        assert!(run.send(Some(&next)).unwrap().ok);
        let passes = next["ticks"]
            .as_u64()
            .zip(screen.scene.clock)
            .map(|(ticks, clock)| ticks * u64::from(clock.tick_ms));
        Some(Mark { hash: screen.hash, next, passes })
    };
    std::iter::from_fn(mark).take(STEPS).collect()
}

#[test]
fn a_killed_run_opens_with_every_acknowledged_command() {
    let (desk, mut dice) = (Desk::new(), Stream::new(1, "kills"));
    for game in Games::ids() {
        let marks = reference(game);
        let (mut run, mut acknowledged, mut sent) = (0, 0, 0);
        // The last process only checks the last kill.
        for _ in 0..=KILLS.div_ceil(Games::ids().len()) {
            let mut command = desk.command(&format!("pipe {game} --seed 1 --run {game}{run}"));
            let mut process = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
            let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
            let mut replies = lines.map_while(|line| serde_json::from_str::<Value>(&line.ok()?).ok());

            let opening = replies.next().expect("the run did not open");
            let kept = marks[..=sent]
                .iter()
                .rposition(|mark| opening["hash"] == mark.hash)
                .expect("an unknown state");
            let lost: Option<u64> = marks.iter().take(acknowledged).skip(kept).map(|mark| mark.passes).sum();
            assert!(
                lost.is_some_and(|ms| ms <= 1000),
                "{game} acknowledged {acknowledged} steps, and kept {kept}"
            );

            sent = (kept + BURST).min(marks.len() - 1);
            let burst = String::from_iter(marks[kept..sent].iter().map(|mark| format!("{}\n", mark.next)));
            process.0.stdin.as_ref().unwrap().write_all(burst.as_bytes()).unwrap();
            let mut answered =
                Vec::from_iter(replies.by_ref().take(dice.below((sent - kept) as u64) as usize));
            thread::sleep(Duration::from_micros(dice.below(600)));
            drop(process);
            answered.extend(replies);
            assert!(answered.iter().zip(&marks[kept + 1..]).all(|(reply, mark)| reply["hash"] == mark.hash));
            acknowledged = kept + answered.len();
            if kept + 2 * BURST >= marks.len() {
                (run, acknowledged, sent) = (run + 1, 0, 0);
            }
        }
    }
}
