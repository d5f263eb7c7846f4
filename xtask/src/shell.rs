//! The workspace's folders, and a shell at its top.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use xshell::{Cmd, Shell};

use crate::Result;

/// The top of the workspace.
pub(crate) fn root() -> PathBuf {
    let mut root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    root.pop();
    root
}

/// Where Cargo builds.
pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub(crate) fn at_root() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

/// Cargo with these space-separated arguments.
pub(crate) fn cargo<'a>(shell: &'a Shell, arguments: &str) -> Cmd<'a> {
    let cargo = shell.cmd(env::var_os("CARGO").unwrap_or("cargo".into())).args(arguments.split(' '));
    // `cargo run` sets these for xtask itself. Build scripts that watch them would run again.
    let is_own = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    let own = env::vars_os().map(|(name, _)| name).filter(|name| name.to_str().is_some_and(is_own));
    own.fold(cargo, Cmd::env_remove)
}

/// Every file in or under a folder, in order.
pub(crate) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}
