//! `cargo xtask e2e`: lints and type-checks the JavaScript, then plays the games in Chromium.

use std::{fs, process::Command};

use crate::{
    Result,
    shell::{self, cargo, root},
};

/// With a filter, only the matching tests run, and nothing is linted.
pub(crate) fn run(filter: Option<&str>) -> Result {
    if filter.is_none() {
        install()?;
        shell::run(npm().args(["run", "--silent", "lint"]))?;
        shell::run(npm().args(["run", "--silent", "types"]))?;
    }
    browser_tests("served", filter)
}

/// Runs one project of `playwright.config.js` against a fresh build of the binary.
pub(crate) fn browser_tests(project: &str, filter: Option<&str>) -> Result {
    install()?;
    shell::run(&mut cargo("build --package reliquary"))?;
    let filter = filter.into_iter().flat_map(|filter| ["--grep", filter]);
    shell::run(npm().args(["exec", "--no", "--", "playwright", "test", "--project", project]).args(filter))
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root().join("tests/browser"));
    npm
}

/// Installs the locked packages, unless that was done since the lock file last changed.
fn install() -> Result {
    let changed = |file| fs::metadata(root().join("tests/browser").join(file))?.modified();
    if changed("node_modules/.package-lock.json").ok() >= Some(changed("package-lock.json")?) {
        return Ok(());
    }
    shell::run(npm().args(["ci", "--no-audit", "--no-fund", "--ignore-scripts"]))
}
