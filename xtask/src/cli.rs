//! The command line of `cargo xtask`.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Result, bail};
use common::Phrase;
use common::text::printable;
use engine::terminal::{self, say};

use crate::{PROBLEMS, verify, workspace};

const HELP: &str = "\
Tests and tools for the problems

Usage: cargo xtask COMMAND [OPTIONS]

Commands, each of which has its own --help:
  verify  Compare each solver with its references, and run its snapshot tests
  judge   Test your own program, and show a small input that it gets wrong
  export  Write test cases as NAME.in and NAME.out, for other tools
  bench   Time each problem beside the usual C++ solution, and time the judge
  dist    Build the release binaries into target/dist, and an archive of them

The exit code is 0 if all passed, 1 if something under test failed, and 2 if the tool could not run.";

/// The whole of `cargo xtask`.
pub fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).collect();
    match args.first().and_then(|word| word.to_str()).unwrap_or_default() {
        "verify" => exit_code(verify::run(&args[1..])),
        "judge" | "export" | "bench" | "dist" => hand_over(&args),
        word => exit_code(help(word)),
    }
}

fn help(word: &str) -> Result<bool> {
    if !["-h", "--help", "help"].contains(&word) {
        bail!("expected verify, judge, export, bench or dist (see cargo xtask --help)");
    }
    say(format!("{HELP}\n{}", engine::problems::list(PROBLEMS)))?;
    Ok(true)
}

/// Has the program `tools` take the place of this one.
fn hand_over(args: &[OsString]) -> ExitCode {
    let mut cargo = workspace::cargo("run");
    cargo.args(["--package", "xtask", "--bin", "tools", "--profile", "xtask"]);
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    // The paths in the arguments start from where the user is.
    cargo.arg("--").args(args).current_dir(".");

    #[cfg(unix)]
    return exit_code(Err(std::os::unix::process::CommandExt::exec(&mut cargo).into()));
    #[cfg(not(unix))]
    match cargo.status() {
        Ok(status) => ExitCode::from(status.code().unwrap_or(2) as u8),
        Err(error) => exit_code(Err(error.into())),
    }
}

/// `has_passed` tells whether everything under test passed.
pub fn exit_code(has_passed: Result<bool>) -> ExitCode {
    match has_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let lang = terminal::language();
            common::cli::complain(&printable(Phrase::of(&error).get(lang), 1000), lang);
            ExitCode::from(2)
        }
    }
}
