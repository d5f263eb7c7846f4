//! The `reliquary` command.

fn main() -> std::process::ExitCode {
    reliquary::cli::main::<reliquary::Games>()
}
