//! The entry point of the static site, which `cargo xtask site` builds for WebAssembly.

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use std::sync::Arc;

    use reliquary::{Games, Roster};
    use reliquary_frontend_api::Frontend;
    use reliquary_frontend_wasm::{BrowserStore, Page};

    struct Browser;

    impl reliquary_host::Environment for Browser {
        fn now(&self) -> u64 {
            Page.now()
        }

        fn entropy(&self) -> u64 {
            Page.entropy()
        }
    }

    Page.play(Arc::new(Games::host(Arc::new(BrowserStore::new(Page)), Arc::new(Browser))))
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), &'static str> {
    Err("This runs in a browser. Build it with `cargo xtask site`.")
}
