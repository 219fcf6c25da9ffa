//! The `doom-number` binary.

fn main() -> std::process::ExitCode {
    common::cli::main::<doom_number::cli::Cli>()
}
