//! The `crosscap` command.

fn main() {}
