//! `--content` and `--set`: which packs to play with.

use std::path::PathBuf;

use clap::Args;
use reliquary_game_api::Plugin;
use reliquary_host::load;
use reliquary_pack::{Pack, Problems};

use super::{failure::note, folder::Folder};
use crate::{Roster, Visitor};

/// Changes to the built-in content.
#[derive(Args, Debug, Clone, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct ContentOptions {
    /// Use each file in DIR/GAME/ in place of the built-in file of that name
    #[arg(long = "content", value_name = "DIR")]
    pub directory: Option<PathBuf>,
    /// Override one value, as in rules.start.gold=50; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = assignment)]
    pub(crate) assignments: Vec<String>,
}

fn assignment(text: &str) -> Result<String, &'static str> {
    if text.contains('=') { Ok(text.into()) } else { Err("expected KEY=VALUE, as in rules.start.gold=50") }
}

impl ContentOptions {
    /// The game's pack with these changes. [`load`] reads it.
    pub fn pack<G: Plugin>(&self) -> Result<Pack, Problems> {
        self.apply(G::ID, G::pack())
    }

    pub(crate) fn apply(&self, game: &str, mut pack: Pack) -> Result<Pack, Problems> {
        if let Some(directory) = &self.directory {
            pack = pack.overlaid(&Folder { directory, game });
        }
        self.assignments.iter().try_for_each(|assignment| pack.set(assignment))?;
        Ok(pack)
    }

    pub(crate) fn changes_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// These options for each game of a command that has them all. An override goes to the games that have its key.
    pub fn shared_out<R: Roster>(&self) -> Vec<(&'static str, Self)> {
        let base = Self { assignments: Vec::new(), ..self.clone() };
        let mut games = Vec::from_iter(R::ids().into_iter().map(|id| (id, base.clone())));
        for assignment in &self.assignments {
            let mut trial = Trial { base: &base, assignment, fits: Vec::new() };
            R::each(&mut trial);
            let best = trial.fits.iter().max().copied().unwrap_or_default();
            let mut takers = Vec::new();
            for ((id, options), _) in games.iter_mut().zip(trial.fits).filter(|(_, fit)| *fit == best) {
                // If no game has the key, one complaint is enough.
                if best.0 || takers.is_empty() {
                    options.assignments.push(assignment.clone());
                    takers.push(*id);
                }
            }
            if best.0 {
                note(format_args!("--set {assignment} applies to {}.", takers.join(", ")));
            }
        }
        games
    }
}

/// Finds how well an override fits each game: whether the game knows its key, and how much of the key is there.
struct Trial<'a> {
    base: &'a ContentOptions,
    assignment: &'a str,
    fits: Vec<(bool, usize)>,
}

impl Visitor for Trial<'_> {
    fn visit<G: Plugin>(&mut self) {
        let key = self.assignment.split('=').next().unwrap_or_default();
        let mut pack = self.base.pack::<G>().unwrap_or_default();
        let depth = pack.depth_of(key);
        let is_known =
            depth == key.split('.').count() || pack.set(self.assignment).is_ok() && load::<G>(&pack).is_ok();
        self.fits.push((is_known, if is_known { 0 } else { depth }));
    }
}
