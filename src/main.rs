//! The `crosscap` command.

fn main() -> std::process::ExitCode {
    crosscap::cli::run()
}
