//! `reliquary export` and `reliquary check`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;
use reliquary_game_api::Plugin;
use reliquary_host::load;
use reliquary_pack::Problems;

use super::{
    ContentOptions, Failure,
    failure::{diagnose, print},
    output::{Destination, Kind, write_all},
    with_game,
};
use crate::{Roster, Task};

#[derive(Args)]
pub(crate) struct Export {
    /// The folder to write to
    #[arg(value_name = "DIR")]
    directory: PathBuf,
    /// Write over pack files that have been edited
    #[arg(long)]
    force: bool,
}

impl Export {
    pub(crate) fn run<R: Roster>(self) -> Result<(), Failure> {
        let mut files = Vec::new();
        for game in R::ids() {
            files.extend(with_game::<R, _>(game, Files(&self.directory.join(game)))??);
        }
        let mut outputs = Vec::new();
        for (path, text) in &files {
            let is_yaml = path.extension().is_some_and(|ending| ending == "yaml");
            let kind = if is_yaml { Kind::Pack(text) } else { Kind::Schema };
            let destination = Destination { path, kind, force: self.force };
            // Before any folder is made.
            destination.check()?;
            outputs.push((destination, text.as_str()));
        }
        for folder in files.iter().filter_map(|(path, _)| path.parent()) {
            fs::create_dir_all(folder).map_err(|error| Failure::file(folder, &error))?;
        }
        write_all(&outputs)?;
        print(format_args!("Wrote {} files to {}.\n", files.len(), self.directory.display()))
    }
}

/// The path and text of each file that a game exports to this folder.
struct Files<'a>(&'a Path);

impl Task for Files<'_> {
    type Output = Result<Vec<(PathBuf, String)>, Problems>;

    fn run<G: Plugin>(self) -> Self::Output {
        let pack = G::pack();
        let loaded = load::<G>(&pack)?;
        let texts = pack.files().map(|(stem, text)| {
            (format!("{stem}.yaml"), format!("# yaml-language-server: $schema={stem}.schema.json\n{text}"))
        });
        let schemas =
            loaded.schemas().map(|(stem, schema)| (format!("{stem}.schema.json"), format!("{schema:#}\n")));
        Ok(texts.chain(schemas).map(|(name, text)| (self.0.join(name), text)).collect())
    }
}

#[derive(Args)]
pub(crate) struct Check {
    /// The folder that holds a folder for each game [default: the built-in packs]
    #[arg(value_name = "DIR", conflicts_with = "directory")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    content: ContentOptions,
}

impl Check {
    pub(crate) fn run<R: Roster>(mut self) -> Result<(), Failure> {
        self.content.directory = self.folder.or(self.content.directory);
        let mut unsound = Vec::new();
        for (game, options) in self.content.shared_out::<R>() {
            options.vet_directory::<R>(game)?;
            let (problems, verdict) = match with_game::<R, _>(game, Warnings(&options))? {
                Ok(warnings) if warnings.is_empty() => (warnings, "ok"),
                Ok(warnings) => (warnings, "ok, with warnings"),
                Err(problems) => {
                    unsound.push(game);
                    (problems, "not usable")
                }
            };
            diagnose(&problems);
            print(format_args!("{game}: {verdict}\n"))?;
        }
        if unsound.is_empty() {
            return Ok(());
        }
        Err(Failure::failed(format_args!("The content of {} has errors.", unsound.join(", "))))
    }
}

struct Warnings<'a>(&'a ContentOptions);

impl Task for Warnings<'_> {
    type Output = Result<Problems, Problems>;

    fn run<G: Plugin>(self) -> Self::Output {
        Ok(load::<G>(&self.0.pack::<G>()?)?.warnings)
    }
}
