//! A designer's folder of pack files.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::{Path, PathBuf},
};

use reliquary_pack::{MOST_FILE_BYTES, Source, did_you_mean};

/// The files of one game in a content directory: those in `DIR/GAME/`.
pub(crate) struct Folder<'a> {
    pub(crate) directory: &'a Path,
    pub(crate) game: &'a str,
}

impl Folder<'_> {
    /// A number that changes when the files do. It goes by their bytes, since two edits can share a timestamp.
    pub(crate) fn edition(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let names = self.names().map_err(|error| error.to_string());
        names.hash(&mut hasher);
        for name in names.iter().flatten().filter(|name| !name.ends_with(".json")) {
            self.read(name).ok().hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The game's own folder, if there is one. A near miss is an error, or edits would be quietly ignored.
    fn find(&self) -> io::Result<Option<PathBuf>> {
        let entries = entries(self.directory)?;
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some(own) = entries.iter().find(|path| name(path) == self.game) {
            return Ok(Some(own.clone()));
        }
        let is_near = |path: &&PathBuf| path.is_dir() && did_you_mean(&name(path), [self.game]).is_some();
        if let Some(near) = entries.iter().find(is_near) {
            return Err(io::Error::other(format!(
                "{} names no game; did you mean `{}`?",
                near.display(),
                self.game
            )));
        }
        let is_yaml = |path: &&PathBuf| [".yaml", ".yml"].iter().any(|ending| name(path).ends_with(ending));
        match entries.iter().find(is_yaml).filter(|_| !entries.iter().any(|path| path.is_dir())) {
            Some(stray) => Err(io::Error::other(format!(
                "{} is in no game's folder: give the directory above, which holds {}/",
                stray.display(),
                self.game
            ))),
            None => Ok(None),
        }
    }
}

fn entries(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let listed = fs::read_dir(directory).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> =
        listed.map_err(|error| io::Error::other(format!("{}: {error}", directory.display())))?;
    paths.sort();
    Ok(paths)
}

/// Up to one byte more than `limit` of a file: enough to tell that it is too long.
pub(crate) fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Source for Folder<'_> {
    fn names(&self) -> io::Result<Vec<String>> {
        let files = self.find()?.map(|folder| entries(&folder)).transpose()?.unwrap_or_default();
        Ok(files.iter().map(|path| path.to_string_lossy().into_owned()).collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        // Opening a named pipe would wait for ever.
        if !fs::metadata(name)?.is_file() {
            return Err(io::Error::other("this is not an ordinary file"));
        }
        read_bounded(Path::new(name), MOST_FILE_BYTES)
    }
}
