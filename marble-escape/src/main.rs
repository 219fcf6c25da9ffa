//! The `marble-escape` binary.

fn main() -> std::process::ExitCode {
    common::cli::main::<marble_escape::cli::Cli>()
}
