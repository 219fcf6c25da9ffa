//! `cargo xtask verify`.
//!
//! For each problem, `supervisor` starts a child process in which `comparison` holds the solver to
//! its references, under the eye of `watchdog`. Then `snapshots` runs the snapshot tests, and
//! `screen` prints both results.

mod comparison;
mod coverage;
mod mismatch;
mod options;
mod outcome;
mod panics;
mod screen;
mod snapshots;
mod stages;
mod supervisor;
mod watchdog;

use std::ffi::OsString;
use std::time::Instant;

use anyhow::Result;
use engine::save;
use engine::terminal::say;

use options::Options;
use outcome::Status;
use screen::Screen;
use snapshots::Review;

/// Tells whether everything passed.
pub fn run(args: &[OsString]) -> Result<bool> {
    let Some(mut options) = Options::parse(args)? else { return say(options::HELP).map(|()| true) };
    if let Some(folder) = &options.child_folder {
        comparison::run_as_child(&options.problems[0], &options, folder);
    }
    if let (Some(target), [problem]) = (&options.save, &options.problems[..]) {
        save::check_target(problem, target)?;
    }

    let tests = snapshots::build(&options.problems)?;
    say(format!("seed {}", options.seed))?;
    let mut screen = Screen::default();
    for (problem, tests) in options.problems.clone().iter().zip(tests) {
        let started = Instant::now();
        let outcome = supervisor::compare(problem, &options)?;
        if outcome.status.is_failure() {
            // Only the first failure is shown in full, so that is the one to keep.
            options.save = None;
        }
        let review = match outcome.status {
            Status::Hung => Review::Skipped,
            _ => snapshots::check(problem, &tests)?,
        };
        screen.show(problem, &outcome, &review, &options.replay(problem), started.elapsed())?;
    }
    screen.finish(options.depth)
}
