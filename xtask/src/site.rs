//! `cargo xtask site`: a folder that plays every game from any static host.

use std::env;

use reliquary_frontend_web::CONTENT_POLICY;
use xshell::cmd;

use crate::{
    Result, e2e,
    shell::{self, cargo, files_under, root, target},
};

const WASM: &str = "wasm32-unknown-unknown";

pub(crate) fn run(test: bool) -> Result {
    let shell = shell::at_root()?;
    let rustc = env::var_os("WASM_RUSTC").unwrap_or("rustc".into());
    if !shell.path_exists(cmd!(shell, "{rustc} --print target-libdir --target {WASM}").read()?) {
        let advice = format!("run `rustup target add {WASM}`, or set WASM_RUSTC to a rustc that has it");
        return Err(format!("the site needs Rust's WebAssembly target: {advice}").into());
    }
    // A folder of its own, since a second compiler would evict the first one's build scripts and macros.
    let (build, site) = (target().join("wasm"), target().join("site"));
    let for_wasm = |command: &str| {
        let arguments = format!("{command} --locked --package reliquary --example site --target {WASM}");
        cargo(&shell, &arguments).arg("--target-dir").arg(&build)
    };
    for_wasm("build --profile site").env("RUSTC", &rustc).run()?;

    shell.remove_path(&site)?;
    // The second client replaces the first one's transport.
    for client in ["crates/frontend-web/client", "crates/frontend-wasm/client"].map(|path| root().join(path))
    {
        for file in files_under(&client)?.iter().filter(|file| file.extension() != Some("ts".as_ref())) {
            shell.write_file(site.join(file.strip_prefix(&client)?), shell.read_binary_file(file)?)?;
        }
    }
    let page = shell.read_file(site.join("index.html"))?;
    shell.write_file(
        site.join("index.html"),
        page.replace("<title>", &format!("{}\n    <title>", policy())),
    )?;
    let bind = cargo(
        &shell,
        "run --locked --package reliquary-frontend-wasm --features bindings --example bindings",
    );
    bind.arg(build.join(WASM).join("site/examples/site.wasm")).arg(&site).run()?;
    println!("{}", site.display());
    if !test {
        return Ok(());
    }
    // `verify` cannot lint what is compiled only for the browser. Nor can our clippy read another rustc's libraries.
    if env::var_os("WASM_RUSTC").is_none() {
        for_wasm("clippy --quiet").args(["--", "--deny", "warnings"]).run()?;
    }
    e2e::browser_tests("site", None)
}

/// A static host sends no policy of ours, so the page carries the server's, with leave to compile WebAssembly.
fn policy() -> String {
    let policy = CONTENT_POLICY.replace("script-src", "script-src 'wasm-unsafe-eval'");
    format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">")
}
