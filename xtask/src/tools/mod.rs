//! The command lines of `four-classics`, and of every command of `cargo xtask` but `verify`.

mod bench;
mod dist;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use engine::{problems, terminal};
use judge::{BuiltInCase, Catalogue, ExportCommand, JudgeCommand};

use crate::{PROBLEMS, cli};
use bench::Bench;

/// Every problem, with the fixed cases that `build.rs` found.
pub const CATALOGUE: Catalogue =
    Catalogue { problems: PROBLEMS, cases: include!(concat!(env!("OUT_DIR"), "/cases.rs")) };

const OWNERS_NAME: &str = "cargo xtask";
const LEARNERS_NAME: &str = "four-classics";

/// Tests and tools for the problems
#[derive(Parser)]
#[command(bin_name = OWNERS_NAME, after_help = after_help())]
enum OwnersTask {
    #[command(flatten)]
    Shared(SharedTask),
    Bench(Bench),
    /// Build the release binaries into target/dist, and an archive of them
    Dist,
}

/// Tests your own solution of a classic coding-test problem, without the internet
#[derive(Parser)]
#[command(name = LEARNERS_NAME, bin_name = LEARNERS_NAME, version, after_help = after_help())]
enum LearnersTask {
    #[command(flatten)]
    Shared(SharedTask),
}

#[derive(clap::Subcommand)]
enum SharedTask {
    Judge(JudgeCommand),
    Export(ExportCommand),
}

fn after_help() -> String {
    format!(
        "The problems are {}.\n\
         The exit code is 0 if all passed, 1 if something under test failed, and 2 if the tool \
         could not run.",
        problems::list(PROBLEMS)
    )
}

impl SharedTask {
    fn run(self, tool: &str) -> Result<bool> {
        match self {
            Self::Judge(command) => command.run(&CATALOGUE, tool),
            Self::Export(command) => command.run(&CATALOGUE).map(|()| true),
        }
    }
}

/// The whole of the program `tools`.
pub fn owners_main() -> ExitCode {
    main(OWNERS_NAME, |task| match task {
        OwnersTask::Shared(task) => task.run(OWNERS_NAME),
        OwnersTask::Bench(command) => command.run(),
        OwnersTask::Dist => dist::run().map(|()| true),
    })
}

/// The whole of `four-classics`.
pub fn learners_main() -> ExitCode {
    main(LEARNERS_NAME, |LearnersTask::Shared(task)| task.run(LEARNERS_NAME))
}

/// `run` tells whether everything under test passed.
fn main<T: Parser>(name: &str, run: impl FnOnce(T) -> Result<bool>) -> ExitCode {
    let usage = format!(
        "{name} judge [OPTIONS] [PROBLEM] FILE...\n       {name} judge [OPTIONS] PROBLEM -- COMMAND..."
    );
    let command = T::command().mut_subcommand("judge", |judge| judge.override_usage(usage));
    cli::exit_code(match command.try_get_matches().and_then(|it| T::from_arg_matches(&it)) {
        Ok(task) => run(task),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => terminal::written(help.print()).map(|()| true),
    })
}
