//! `cargo xtask e2e`: lints and type-checks the JavaScript, then plays the games in Chromium.

use std::fs;

use xshell::{Cmd, Shell};

use crate::{
    Result,
    shell::{self, cargo, root},
};

/// With a filter, only the matching tests run, and nothing is linted.
pub(crate) fn run(filter: Option<&str>) -> Result {
    if filter.is_none() {
        let shell = among_the_tests()?;
        npm(&shell, "run --silent lint").run()?;
        npm(&shell, "run --silent types").run()?;
    }
    browser_tests("served", filter)
}

/// Runs one project of `playwright.config.js` against a fresh build of the binary.
pub(crate) fn browser_tests(project: &str, filter: Option<&str>) -> Result {
    cargo(&shell::at_root()?, "build --package reliquary").run()?;
    let filter = filter.into_iter().flat_map(|filter| ["--grep", filter]);
    Ok(npm(&among_the_tests()?, "exec --no -- playwright test --project").arg(project).args(filter).run()?)
}

fn npm<'a>(shell: &'a Shell, arguments: &str) -> Cmd<'a> {
    shell.cmd(if cfg!(windows) { "npm.cmd" } else { "npm" }).args(arguments.split(' '))
}

/// A shell in the browser tests' folder, where the locked packages are installed.
fn among_the_tests() -> Result<Shell> {
    let (shell, folder) = (Shell::new()?, root().join("tests/browser"));
    shell.change_dir(&folder);
    let changed = |file| fs::metadata(folder.join(file))?.modified();
    if changed("node_modules/.package-lock.json").ok() < Some(changed("package-lock.json")?) {
        npm(&shell, "ci --no-audit --no-fund --ignore-scripts").run()?;
    }
    Ok(shell)
}
