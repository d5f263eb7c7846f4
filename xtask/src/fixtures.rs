//! `cargo xtask fixtures`: a database, exports and packs that every later version must open.

use std::{fs, path::Path, sync::Arc};

use reliquary::{Games, Roster, Task};
use reliquary_frontend_api::{Host, NewRun, Pace, Role, Run, Scene, Stage};
use reliquary_game_api::Plugin;
use reliquary_host::StillEnvironment;
use reliquary_save::{FORMAT, SqliteStore};
use serde_json::json;

use crate::{
    Result,
    shell::{self, root},
};

/// A fixture has at least this many steps behind it, so that its state has some of everything.
const FEWEST_STEPS: usize = 60;
/// A game whose fights resolve in one command is never seen mid-fight, and stops here.
const MOST_STEPS: usize = 200;
const SEEDS: u64 = 20;

pub(crate) fn run() -> Result {
    let folder = root().join(format!("tests/fixtures/format-{FORMAT}"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let host =
        Games::host(Arc::new(SqliteStore::open(&folder.join("saves.sqlite"))?), Arc::new(StillEnvironment));
    for game in Games::ids() {
        let mid_fight = save_a_run(&host, game)?;
        shell::write(&folder.join(format!("{game}.json")), host.export(game)?)?;
        Games::with(game, WritePack(&folder.join(game))).ok_or("a listed game is missing")??;
        let progress = host.open(game)?.summary().progress;
        println!("{game}: {progress}, {}", if mid_fight { "mid-fight" } else { "between fights" });
    }
    Ok(())
}

/// Saves the first run that lasts long enough under the game's id, and says whether it stands in mid-fight.
fn save_a_run(host: &dyn Host, game: &str) -> Result<bool> {
    for seed in 1..=SEEDS {
        let mut new = NewRun::default();
        (new.game, new.name, new.seed) = (game.into(), Some(game.into()), Some(seed.to_string()));
        if let Some(mid_fight) = play_into_a_fight(host.start(&new)?.as_mut())? {
            return Ok(mid_fight);
        }
        host.delete(game)?;
    }
    Err(format!("each of {SEEDS} runs of {game} ended too soon").into())
}

/// `None` if the run ends first.
fn play_into_a_fight(run: &mut dyn Run) -> Result<Option<bool>> {
    for step in 1..=MOST_STEPS {
        let Some(hint) = run.send(Some(&json!({ "do": "hint" })))?.hint else { return Ok(None) };
        let screen = run.act(Some(&hint))?;
        if step >= FEWEST_STEPS
            && matches!(screen.run.pace, Pace::Waiting | Pace::Running)
            && has_wounded_foe(&screen.scene)
        {
            return Ok(Some(true));
        }
    }
    Ok(Some(false))
}

fn has_wounded_foe(scene: &Scene) -> bool {
    let Stage::Field(field) = &scene.stage else { return false };
    let foes = field.tokens.iter().filter(|token| token.widget.role == Role::Enemy);
    foes.filter_map(|token| token.vitals).any(|vitals| 0.0 < vitals.hp && vitals.hp < vitals.max_hp)
}

struct WritePack<'a>(&'a Path);

impl Task for WritePack<'_> {
    type Output = Result;

    fn run<G: Plugin>(self) -> Result {
        G::pack()
            .files()
            .try_for_each(|(stem, text)| shell::write(&self.0.join(format!("{stem}.yaml")), text))
    }
}
