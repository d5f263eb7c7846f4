//! `cargo xtask site`: a folder that plays every game from any static host.

use std::{env, fs, process::Command};

use crate::{
    Result, e2e,
    shell::{self, cargo, files_under, root, target},
};

const WASM: &str = "wasm32-unknown-unknown";
/// A static host sends no policy of ours, so the page carries its own.
const POLICY: &str = "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
    script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
    base-uri 'none'; form-action 'none'\">";

pub(crate) fn run(test: bool) -> Result {
    let rustc = env::var_os("WASM_RUSTC").unwrap_or("rustc".into());
    let libraries = shell::output(Command::new(&rustc).args(["--print", "target-libdir", "--target", WASM]))?;
    if !fs::exists(libraries.trim())? {
        let advice = format!("run `rustup target add {WASM}`, or set WASM_RUSTC to a rustc that has it");
        return Err(format!("the site needs Rust's WebAssembly target: {advice}").into());
    }
    // A folder of its own, since a second compiler would evict the first one's build scripts and macros.
    let (build, site) = (target().join("wasm"), target().join("site"));
    let mut compile = cargo("build --locked --package reliquary --example site --profile site --target");
    shell::run(compile.arg(WASM).arg("--target-dir").arg(&build).env("RUSTC", rustc))?;

    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    // The second client replaces the first one's transport.
    for client in ["crates/frontend-web/client", "crates/frontend-wasm/client"].map(|path| root().join(path))
    {
        for file in files_under(&client)?.iter().filter(|file| file.extension() != Some("ts".as_ref())) {
            shell::write(&site.join(file.strip_prefix(&client)?), fs::read(file)?)?;
        }
    }
    let page = fs::read_to_string(site.join("index.html"))?;
    shell::write(&site.join("index.html"), page.replace("<title>", &format!("{POLICY}\n    <title>")))?;
    let mut bind =
        cargo("run --locked --package reliquary-frontend-wasm --features bindings --example bindings");
    shell::run(bind.arg(build.join(WASM).join("site/examples/site.wasm")).arg(&site))?;
    println!("{}", site.display());
    if !test {
        return Ok(());
    }
    // `verify` cannot lint what is compiled only for the browser. Nor can our clippy read another rustc's libraries.
    if env::var_os("WASM_RUSTC").is_none() {
        let mut lint = cargo("clippy --locked --quiet --package reliquary --example site --target");
        shell::run(lint.arg(WASM).arg("--target-dir").arg(&build).args(["--", "--deny", "warnings"]))?;
    }
    e2e::browser_tests("site", None)
}
