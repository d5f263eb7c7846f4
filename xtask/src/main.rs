//! The project's chores: `cargo xtask --help` lists them.

mod art;
mod audits;
mod dist;
mod fixtures;
mod generate;
mod layers;
mod layout;
mod shell;
mod verify;

use std::process::ExitCode;

use clap::Parser;
use reliquary::cli::ContentOptions;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Audit the content, then check the crate rules, generated files, format, lints and every Rust test
    ///
    /// With --content or --set, it only audits that content.
    Verify(ContentOptions),
    /// Rewrite the generated files: the codex of each game, and the protocol's schemas
    Generate,
    /// Write a contact sheet of all art to target/art.html
    Art,
    /// Build an archive of the release binary in target/dist/
    Dist,
    /// Write the saves, exports and packs of the present format to tests/fixtures/
    Fixtures,
}

fn main() -> ExitCode {
    let done = match Chore::parse() {
        Chore::Verify(content) => verify::run(&content),
        Chore::Generate => generate::run(),
        Chore::Art => art::run(),
        Chore::Dist => dist::run(),
        Chore::Fixtures => fixtures::run(),
    };
    if let Err(error) = &done {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(done.is_err()))
}
