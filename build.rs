//! The catalogue is compiled in by its folder, so a new file there must start a new build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
