//! Running a problem's snapshot tests so that nothing in the environment can make them pass.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use common::stress::Problem;
use common::text::count;

use super::Finding;
use crate::{terminal, workspace};

/// Compiles the tests first, so that Cargo shows its own progress and errors.
pub fn build(problems: &[Problem]) -> Result<()> {
    workspace::run(cargo("build", problems).args(["--profile", "test"]))
}

/// Fails on a snapshot that differs, is missing or is unused.
pub fn check(problem: &Problem) -> Result<Finding> {
    let _progress = terminal::progress(&format!("{} snapshots", problem.name), None);
    let is_ci = env::var("CI").is_ok_and(|value| !matches!(&*value, "" | "0" | "false"));
    let references = tempfile::NamedTempFile::new()?;
    let tests = cargo("test", &[*problem])
        // While one test is inside `insta::glob!`, insta hides the diffs of tests on other threads.
        .args(["--", "--test-threads=1"])
        // Set in full, because a variable outranks insta's configuration files.
        .env("INSTA_UPDATE", if is_ci { "no" } else { "new" })
        .env("INSTA_FORCE_PASS", "0")
        .env("INSTA_GLOB_FAIL_FAST", "0")
        .env("INSTA_OUTPUT", "diff")
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path())
        .env("RUST_BACKTRACE", "0")
        .output()
        .context("cannot run cargo")?;

    let canonical = |path: PathBuf| path.canonicalize().unwrap_or(path);
    let references = fs::read_to_string(references.path())?;
    let used: HashSet<_> = references.lines().map(|line| canonical(line.into())).collect();
    let folder = workspace::root().join(problem.name);
    let mut unused = workspace::files(&folder, "snap")?;
    unused.retain(|path| !used.contains(&canonical(path.clone())));

    let mut details = Vec::new();
    if !tests.status.success() {
        let printed = if tests.stdout.is_empty() { &tests.stderr } else { &tests.stdout };
        details.push(String::from_utf8_lossy(printed).trim().to_owned());
        let pending = workspace::files(&folder, "new")?;
        details
            .extend(pending.iter().map(|path| format!("pending: {}", workspace::relative(path))));
        details.push(match (is_ci, pending.is_empty()) {
            (true, _) => "Next: `cargo xtask verify` outside CI, then `cargo insta review`.".into(),
            (false, false) => {
                "Next: `cargo insta review` (from `cargo install cargo-insta`).".into()
            }
            (false, true) => format!("Next: `cargo test -p {} --test snapshots`.", problem.name),
        });
    }
    // A test that stops early leaves snapshots unvisited that are still in use.
    if tests.status.success() && !unused.is_empty() {
        details.extend(unused.iter().map(|path| format!("unused: {}", workspace::relative(path))));
        details.push("Next: delete these, or restore their cases in tests/snapshots.rs.".into());
    }
    if used.is_empty() && details.is_empty() {
        details.push(format!("{}/tests/snapshots.rs checks no snapshot.", problem.name));
    }
    Ok(match details.is_empty() {
        true => Finding::Passed(count(used.len(), "snapshot")),
        false => {
            Finding::Failed { summary: "snapshots failed".into(), details: details.join("\n") }
        }
    })
}

fn cargo(subcommand: &str, problems: &[Problem]) -> Command {
    let mut cargo = workspace::cargo(subcommand);
    cargo.args(["--test", "snapshots"]);
    cargo.args(problems.iter().flat_map(|problem| ["--package", problem.name]));
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"INSTA_") {
            cargo.env_remove(name);
        }
    }
    cargo
}
