//! Running a problem's snapshot tests so that no setting can make them pass.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use common::stress::Problem;
use engine::{interrupt, terminal};
use similar::TextDiff;

use crate::workspace;

/// What the snapshot tests of one problem found.
pub enum Review {
    /// With how many snapshots there are.
    Passed(usize),
    /// Some snapshots are different or new.
    Changed(Vec<Change>),
    /// With the paths of the snapshots that no test uses.
    Unused(Vec<String>),
    /// A test failed for another reason. This has what it printed.
    Broken(String),
    /// The tests were not run, because they might hang as the comparison did.
    Skipped,
}

pub struct Change {
    pub name: String,
    pub diff: String,
}

pub fn is_ci() -> bool {
    env::var("CI").is_ok_and(|value| !matches!(&*value, "" | "0" | "false"))
}

/// Compiles the tests, and returns their programs in the order of the problems. They have the
/// profile and the features of this program, so the libraries are not built again.
pub fn build(problems: &[Problem]) -> Result<Vec<PathBuf>> {
    let mut args = vec!["--profile", "xtask", "--test", "snapshots"];
    args.extend(problems.iter().flat_map(|problem| ["--package", problem.name]));
    let built = workspace::build("build", &args)?;
    let tests_of = |Problem { name, .. }: &Problem| {
        let tests = built.iter().find(|it| it.target == "snapshots" && it.package == *name);
        Ok(tests.with_context(|| format!("{name} has no tests/snapshots.rs"))?.path.clone())
    };
    problems.iter().map(tests_of).collect()
}

/// Runs the `tests` directly. Through Cargo, its `[env]` table could set insta's variables again.
pub fn check(problem: &Problem, tests: &Path) -> Result<Review> {
    let _progress = terminal::progress(&format!("{} snapshots", problem.name), None);
    let folder = workspace::root().join(problem.name);
    let pending = || workspace::files(&folder, ".snap.new");
    // This run writes again any of these that still apply.
    pending()?.iter().try_for_each(fs::remove_file)?;

    let references = tempfile::NamedTempFile::new()?;
    let mut command = Command::new(tests);
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("INSTA_"))
    {
        command.env_remove(name);
    }
    // Each is set, because a variable outranks insta's configuration files.
    command.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "0")]);
    command.env("INSTA_OUTPUT", "none").env("RUST_BACKTRACE", "0");
    command.env("INSTA_WORKSPACE_ROOT", workspace::root());
    command.env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path());
    let output =
        command.arg("--quiet").current_dir(&folder).output().context("cannot run the tests")?;
    interrupt::check()?;

    let pending = pending()?;
    let changes = pending.iter().map(|path| change(path)).collect::<Result<Vec<_>>>()?;
    if is_ci() {
        pending.iter().try_for_each(fs::remove_file)?;
    }
    if !changes.is_empty() {
        return Ok(Review::Changed(changes));
    }
    if !output.status.success() {
        let printed = [output.stdout, output.stderr].concat();
        return Ok(Review::Broken(String::from_utf8_lossy(&printed).trim().to_owned()));
    }

    let canonical = |path: &Path| path.canonicalize().unwrap_or(path.to_owned());
    let references = fs::read_to_string(references.path())?;
    let used: HashSet<_> = references.lines().map(|line| canonical(line.as_ref())).collect();
    let mut unused = workspace::files(&folder, ".snap")?;
    unused.retain(|path| !used.contains(&canonical(path)));
    Ok(if !unused.is_empty() {
        Review::Unused(unused.iter().map(|path| workspace::relative(path)).collect())
    } else if used.is_empty() {
        Review::Broken(format!("{}/tests/snapshots.rs checks no snapshot.", problem.name))
    } else {
        Review::Passed(used.len())
    })
}

/// How a `.snap.new` file differs from the accepted snapshot, if there is one.
fn change(pending: &Path) -> Result<Change> {
    let accepted = pending.with_extension("");
    let old = if accepted.exists() { fs::read_to_string(&accepted)? } else { String::new() };
    let new = fs::read_to_string(pending)?;
    // A snapshot file starts with a header between two lines of `---`.
    let text =
        |file: &str| file.split_once("\n---\n").map_or(file, |(_header, text)| text).to_owned();
    let diff =
        TextDiff::from_lines(&text(&old), &text(&new)).unified_diff().context_radius(2).to_string();

    let name = accepted.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Change { name: name.trim_start_matches("snapshots__").to_owned(), diff })
}
