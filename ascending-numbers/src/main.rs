//! The `ascending-numbers` binary.

fn main() -> std::process::ExitCode {
    common::cli::main::<ascending_numbers::cli::Cli>()
}
