//! `cargo xtask verify`: every check that needs only Rust and a C compiler.

use std::time::Instant;

use reliquary::cli::ContentOptions;

use crate::{
    Result, audits, generate, layers, layout, rooms,
    shell::{self, cargo},
};

/// Prints a line for each check, and remembers how many failed.
#[derive(Default)]
pub(crate) struct Tally {
    failed: Vec<String>,
}

impl Tally {
    /// Reports a claim, which holds if there are no failures.
    pub(crate) fn check(&mut self, claim: &str, failures: &[String]) {
        println!("{}  {claim}", if failures.is_empty() { "ok  " } else { "FAIL" });
        for line in failures.iter().flat_map(|failure| failure.lines()) {
            println!("        {}", line.replace(char::is_control, " "));
        }
        self.failed.extend((!failures.is_empty()).then(|| claim.into()));
    }
}

pub(crate) fn run(content: &ContentOptions) -> Result {
    let mut tally = Tally::default();
    audits::run(content, &mut tally)?;
    if *content == ContentOptions::default() {
        let packages = layers::packages()?;
        tally.check("crates depend only on what their layer allows", &layers::violations(&packages));
        tally.check("files and folders keep to the layout", &layout::violations(&packages)?);
        tally.check("the rooms of each game use only those that they may", &rooms::violations(&packages)?);
        let shell = shell::at_root()?;
        tally.check("generated files are fresh", &generate::stale()?);
        for (claim, arguments) in [
            ("rustfmt", "fmt --all --check"),
            ("clippy", "clippy --workspace --all-targets --locked --quiet -- --deny warnings"),
            ("every Rust test", "test --workspace --locked --quiet --no-fail-fast"),
        ] {
            let start = Instant::now();
            let failure = cargo(&shell, arguments).run().err().map(|error| error.to_string());
            tally.check(&format!("{claim} ({} s)", start.elapsed().as_secs()), failure.as_slice());
        }
    }
    if tally.failed.is_empty() { Ok(()) } else { Err(format!("failed: {}", tally.failed.join("; ")).into()) }
}
