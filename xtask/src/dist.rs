//! `cargo xtask dist`: an archive that plays every game, with no checkout.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};

use xshell::cmd;

use crate::{
    Result,
    shell::{self, cargo, files_under, root, target},
};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "reliquary.bash"),
    ("zsh", "_reliquary"),
    ("fish", "reliquary.fish"),
    ("powershell", "_reliquary.ps1"),
];

pub(crate) fn run() -> Result {
    let shell = shell::at_root()?;
    cargo(&shell, "build --release --locked --package reliquary").run()?;
    let name = format!("reliquary-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = target().join("dist");
    let folder = dist.join(&name);
    shell.remove_path(&folder)?;
    for file in files_under(&root().join("docs"))?.into_iter().chain([root().join("README.md")]) {
        shell.write_file(folder.join(file.strip_prefix(root())?), shell.read_binary_file(&file)?)?;
    }
    let binary = target().join("release").join(format!("reliquary{EXE_SUFFIX}"));
    shell.copy_file(&binary, &folder)?;
    for (language, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {language}").output()?.stdout;
        shell.write_file(folder.join("completions").join(file), script)?;
    }
    shell.change_dir(&dist);
    cmd!(shell, "tar -czf {name}.tar.gz {name}").run()?;
    println!("{}.tar.gz", folder.display());
    Ok(())
}
