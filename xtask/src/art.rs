//! `cargo xtask art`: every art word, and every picture in the games' codices, on one page.

use reliquary::{Games, Roster, Task};
use reliquary_game_api::Plugin;
use reliquary_host::load;

use crate::{Result, shell};

pub(crate) fn run() -> Result {
    let mut pictures = Vec::new();
    for game in Games::ids() {
        pictures.extend(Games::with(game, Pictures).ok_or("a listed game is missing")??);
    }
    let path = shell::target().join("art.html");
    shell::at_root()?.write_file(&path, reliquary_art::contact_sheet(&pictures))?;
    println!("{}", path.display());
    Ok(())
}

/// The label and recipe of each article that has a picture.
struct Pictures;

impl Task for Pictures {
    type Output = Result<Vec<(String, String)>>;

    fn run<G: Plugin>(self) -> Self::Output {
        let codex = G::codex(&load::<G>(&G::pack())?.content);
        let drawn = codex.articles().filter(|article| !article.art.is_empty());
        Ok(drawn.map(|article| (format!("{} ({})", article.name, G::ID), article.art.clone())).collect())
    }
}
