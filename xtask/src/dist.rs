//! `cargo xtask dist`: an archive that plays every game, with no checkout.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    process::Command,
};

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
    shell::run(&mut cargo("build --release --locked --package reliquary"))?;
    let (dist, name) =
        (target().join("dist"), format!("reliquary-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")));
    let (folder, binary) = (dist.join(&name), format!("reliquary{EXE_SUFFIX}"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for file in files_under(&root().join("docs"))?.into_iter().chain([root().join("README.md")]) {
        shell::write(&folder.join(file.strip_prefix(root())?), fs::read(&file)?)?;
    }
    fs::copy(target().join("release").join(&binary), folder.join(&binary))?;
    for (language, file) in COMPLETIONS {
        let script = shell::output(Command::new(folder.join(&binary)).args(["completions", language]))?;
        shell::write(&folder.join("completions").join(file), script)?;
    }
    let archive = format!("{name}.tar.gz");
    shell::run(Command::new("tar").args(["-czf", &archive, &name]).current_dir(&dist))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
