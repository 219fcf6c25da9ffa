//! The `robot-cleaner` binary.

fn main() -> std::process::ExitCode {
    common::cli::main::<robot_cleaner::cli::Cli>()
}
