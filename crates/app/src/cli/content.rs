//! `--content` and `--set`: which packs to play with.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use reliquary_game_api::Plugin;
use reliquary_host::load;
use reliquary_pack::{Pack, Problems};
use reliquary_save::{Save, Store};

use super::{
    Failure,
    failure::note,
    folder::{Folder, Overlay, require_a_pack},
};
use crate::{Roster, Visitor};

/// Changes to the built-in content.
#[derive(Args, Debug, Clone, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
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
    /// The files of this directory, and no overrides.
    pub(crate) fn of_folder(directory: &Path) -> Self {
        Self { directory: Some(directory.into()), assignments: Vec::new() }
    }

    /// The game's pack with these changes. [`load`] reads it.
    pub fn pack<G: Plugin>(&self) -> Result<Pack, Problems> {
        self.apply(G::ID, G::pack())
    }

    pub(crate) fn apply(&self, game: &str, mut pack: Pack) -> Result<Pack, Problems> {
        if let Some(directory) = &self.directory {
            let stems = pack.files().map(|(stem, _)| stem.into()).collect();
            pack = pack.overlaid(&Overlay { folder: Folder { directory, game }, stems });
        }
        self.assignments.iter().try_for_each(|assignment| pack.set(assignment))?;
        Ok(pack)
    }

    /// Refuses a directory with no pack for any game of `R`, and says so if it only has none for `game`.
    pub(crate) fn vet_directory<R: Roster>(&self, game: &str) -> Result<(), Failure> {
        let Some(directory) = &self.directory else { return Ok(()) };
        require_a_pack(directory, &R::ids()).map_err(Failure::failed)?;
        if (Folder { directory, game }).files().is_ok_and(|files| files.is_empty()) {
            note(format_args!(
                "{} has no files for {game}, which keeps its built-in ones.",
                directory.display()
            ));
        }
        Ok(())
    }

    /// The options that are left to apply when the run of this name is resumed or started.
    ///
    /// A saved run keeps its pack. So it needs none, and any that would change that pack is an error.
    pub(crate) fn left_for<R: Roster>(
        self,
        game: &str,
        store: &Arc<dyn Store>,
        name: Option<&str>,
    ) -> Result<Self, Failure> {
        let name = name.map(str::trim).filter(|_| !self.changes_nothing());
        let Some((name, saved)) = name.and_then(|name| Some((name, saved_pack(store, name, game)?))) else {
            return Ok(self);
        };
        self.vet_directory::<R>(game)?;
        let Some(option) = self.first_change(game, &saved)? else { return Ok(Self::default()) };
        Err(Failure::failed(format_args!(
            "The saved run \"{name}\" keeps the content that it was started with, so {option} cannot take effect. \
             Leave it out to resume the run, or pick another name."
        )))
    }

    /// The first of these options that `pack` has not had already.
    fn first_change(&self, game: &str, pack: &Pack) -> Result<Option<String>, Problems> {
        let files = pack.clone().without_overrides();
        if let Some(directory) = &self.directory
            && let Some(stem) =
                Self::of_folder(directory).apply(game, files.clone())?.differences(&files)?.first()
        {
            return Ok(Some(format!("--content {} (with another {stem}.yaml)", directory.display())));
        }
        // Giving all of them again is always right, even one that removes an item or that a later one replaces.
        let is_same = |other: Pack| other.differences(pack).is_ok_and(|stems| stems.is_empty());
        if self.apply(game, files).is_ok_and(is_same) {
            return Ok(None);
        }
        let is_in_effect = |assignment: &&String| {
            let mut again = pack.clone();
            let is_removal = assignment.ends_with("=null") && pack.overrides().contains(assignment);
            is_removal || again.set(assignment).is_ok() && is_same(again)
        };
        let new = self.assignments.iter().find(|assignment| !is_in_effect(assignment));
        Ok(new.map(|assignment| format!("--set {assignment}")))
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

/// The pack of a saved run of this game. If it cannot be read, opening the run says why.
fn saved_pack(store: &Arc<dyn Store>, name: &str, game: &str) -> Option<Pack> {
    let (save, _) =
        Save::open(Arc::clone(store), name).ok().filter(|(save, _)| save.header().game == game)?;
    serde_json::from_str(save.pack().ok()?.text()).ok()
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
