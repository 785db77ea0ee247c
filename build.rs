//! The catalogue and the page are compiled in by their folders, so a new file there must start a
//! new build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=src/web/page");
}
