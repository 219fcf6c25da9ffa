//! `cargo xtask verify`.
//!
//! For each problem, `supervisor` starts a child process in which `comparison` holds the solver to
//! its references. Then `snapshots` runs the snapshot tests, and `screen` prints both results.

mod comparison;
mod coverage;
mod journal;
mod mismatch;
mod options;
mod outcome;
mod panics;
mod screen;
mod snapshots;
mod stages;
mod supervisor;

use std::time::Instant;

use anyhow::Result;
use judge::terminal::say;

use crate::problems;
pub use options::Verify;
use outcome::Outcome;
use screen::Screen;

impl Verify {
    pub fn run(&self) -> Result<bool> {
        let problems = problems::or_all(&self.problems);
        if let Some(folder) = &self.journal {
            return comparison::run_as_child(&problems[0], self, folder).map(|()| true);
        }

        let tests = snapshots::build(problems)?;
        say(format!("seed {}", self.seed))?;
        let mut screen = Screen::default();
        let mut save = self.save.as_deref();
        for (problem, tests) in problems.iter().zip(tests) {
            let started = Instant::now();
            let outcome = supervisor::compare(problem, self, save)?;
            if let Outcome::Hung(details) = outcome {
                // The snapshots, and other problems that share the code, might all hang as well.
                say(format!(
                    "\n{details}\n\nFAIL {} hangs, so nothing more was checked.",
                    problem.name
                ))?;
                return Ok(false);
            }
            if matches!(outcome, Outcome::Failed(_)) {
                // Only the first failure is shown in full, so that is the one to keep.
                save = None;
            }
            let review = snapshots::check(problem, &tests)?;
            screen.show(problem, &outcome, &review, &self.replay(problem), started.elapsed())?;
        }
        screen.finish()
    }
}
