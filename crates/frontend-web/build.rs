//! Rebuilds the crate when a file is added to the embedded client, which the compiler alone would not notice.

fn main() {
    println!("cargo::rerun-if-changed=client");
}
