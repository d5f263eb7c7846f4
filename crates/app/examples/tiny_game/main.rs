//! A whole game in three small files, with the full command line:
//!
//! ```sh
//! cargo run --example tiny_game                       # in the browser
//! cargo run --example tiny_game -- pipe standoff      # over JSON lines
//! ```

mod looks;
mod rules;
mod study;

use reliquary::{Roster, Visitor};

struct OneGame;

impl Roster for OneGame {
    fn each(visitor: &mut impl Visitor) {
        visitor.visit::<rules::Standoff>();
    }
}

fn main() -> std::process::ExitCode {
    reliquary::cli::main::<OneGame>()
}
