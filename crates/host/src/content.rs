//! Reads a game's pack, with the checks that all games share.

use reliquary_game_api::Game;
use reliquary_pack::{Loaded, Pack, Problems};

/// Reads a game's content, and checks every art recipe in it.
pub fn load<G: Game>(pack: &Pack) -> Result<Loaded<G::Content>, Problems> {
    pack.read(|reader| {
        let content = G::load(reader);
        reader.check_texts(&["art", "cast"], |recipe| {
            reliquary_art::check(recipe).map_err(|error| match error.suggestion() {
                Some(word) => format!("{error}; did you mean `{word}`?"),
                None => error.to_string(),
            })
        });
        content
    })
}
