//! `cargo xtask`: tests and tools for every problem. The rules are in the problems' own crates.

mod bench;
mod dist;
mod engine;
mod export;
mod judge;
mod problems;
mod process;
mod terminal;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// The seed of every random choice, unless `--seed` gives another.
const DEFAULT_SEED: u64 = 1;

/// Tests and tools for the problems. PROBLEM is a crate name or a problem number.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "Exit 0: passed. Exit 1: something under test failed. Exit 2: could not run."
)]
enum Task {
    Verify(verify::Verify),
    Judge(judge::Judge),
    Export(export::Export),
    Bench(bench::Bench),
    /// Build the release binaries into target/dist, and an archive of them
    Dist,
}

fn main() -> ExitCode {
    let passed = match Task::parse() {
        Task::Verify(task) => task.run(),
        Task::Judge(task) => task.run(),
        Task::Export(task) => task.run().map(|()| true),
        Task::Bench(task) => task.run(),
        Task::Dist => dist::run().map(|()| true),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {}", common::text::printable(&format!("{error:#}"), 1000));
            ExitCode::from(2)
        }
    }
}
