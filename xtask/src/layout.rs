//! Where things live, and what the source of each layer may mention.

use std::{fs, path::Path};

use cargo_metadata::Package;
use reliquary::{Games, Roster};

use crate::{
    Result,
    layers::Layer,
    shell::{files_under, root},
};

const TOP_LEVEL: [&str; 8] =
    ["Cargo.lock", "Cargo.toml", "README.md", "content", "crates", "docs", "tests", "xtask"];
const OUTSIDE_WORLD: [&str; 7] =
    ["std::fs", "std::env", "std::thread", "std::net", "fs::", "Instant::now", "SystemTime"];

/// A sentence for each broken rule.
pub(crate) fn violations(packages: &[Package]) -> Result<Vec<String>> {
    let names = fs::read_dir(root())?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut broken = top_level(&names.collect::<Result<Vec<_>>>()?);
    for Package { name, manifest_path, .. } in packages {
        let folder = manifest_path.parent().ok_or("a manifest has no folder")?.as_std_path();
        broken.extend(misplaced(name, folder.strip_prefix(root())?));
        // The package of cross-crate tests has no source of its own.
        let source = folder.join("src");
        let files = if source.exists() { files_under(&source)? } else { Vec::new() };
        for file in files.iter().filter(|file| !is_test(file)) {
            let word = forbidden_word(name, &String::from_utf8_lossy(&fs::read(file)?), &Games::ids());
            broken.extend(word.map(|word| format!("{} must not use {word}", file.display())));
        }
    }
    Ok(broken)
}

fn is_test(file: &Path) -> bool {
    file.ends_with("tests.rs") || file.parent().is_some_and(|folder| folder.ends_with("tests"))
}

fn top_level(names: &[String]) -> Vec<String> {
    let is_stray =
        |name: &&String| !name.starts_with('.') && *name != "target" && !TOP_LEVEL.contains(&name.as_str());
    let missing = TOP_LEVEL.iter().filter(|expected| !names.iter().any(|name| name == *expected));
    let strays = names.iter().filter(is_stray).map(|name| format!("{name} does not belong at the top level"));
    strays.chain(missing.map(|name| format!("{name} is missing from the top level"))).collect()
}

fn misplaced(package: &str, folder: &Path) -> Option<String> {
    let expected = match package {
        "reliquary" => "crates/app".into(),
        "reliquary-tests" => "tests".into(),
        "xtask" => "xtask".into(),
        _ => format!("crates/{}", package.trim_start_matches("reliquary-")),
    };
    (folder != Path::new(&expected)).then(|| format!("{package} belongs in {expected}"))
}

/// Rules must not touch the world outside, and frontends must not name a game. Tests may.
fn forbidden_word(package: &str, source: &str, games: &[&str]) -> Option<String> {
    let words = match Layer::of(package)? {
        Layer::Frontend => games.iter().map(|game| format!("{game:?}")).collect(),
        layer if layer.is_pure() => OUTSIDE_WORLD.map(String::from).into(),
        _ => Vec::new(),
    };
    let source = source.split("#[cfg(test)]\nmod tests {").next()?;
    words.into_iter().find(|word| source.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_level_is_fixed() {
        let mut names = Vec::from(TOP_LEVEL.map(String::from));
        names.extend([".ci".into(), "target".into()]);
        assert_eq!(top_level(&names), [""; 0]);
        names[2] = "NOTES.md".into();
        let broken = ["NOTES.md does not belong at the top level", "README.md is missing from the top level"];
        assert_eq!(top_level(&names), broken);
    }

    #[test]
    fn crates_are_flat_and_named_for_their_folder() {
        assert_eq!(misplaced("reliquary-pool", Path::new("crates/pool")), None);
        assert!(misplaced("reliquary-pool", Path::new("crates/mechanics/pool")).is_some());
    }

    #[test]
    fn rules_read_no_clock_and_frontends_name_no_game() {
        let word = |package, source| forbidden_word(package, source, &["arena"]);
        assert_eq!(word("reliquary-combat", "let start = Instant::now();").unwrap(), "Instant::now");
        assert_eq!(word("reliquary-frontend-web", r#"if game == "arena" {}"#).unwrap(), r#""arena""#);
        assert_eq!(word("reliquary-lab", "let start = Instant::now();"), None);
    }
}
