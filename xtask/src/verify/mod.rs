//! `cargo xtask verify`.

mod snapshots;
mod solver;
mod stress;
mod watchdog;

use std::time::Instant;

use anyhow::Result;
use common::stress::{Depth, Problem};

use crate::terminal::say;
use crate::{DEFAULT_SEED, problems};

const DEFAULT_CASES: u64 = 100_000;

/// Run the snapshot tests, then compare each solver with its naive reference
#[derive(clap::Args)]
pub struct Verify {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM", value_parser = problems::find)]
    problems: Vec<Problem>,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Random cases for each problem, after the fixed and exhaustive ones
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    cases: u64,
    /// Go through larger families, and inputs past the judge's limits (takes minutes)
    #[arg(long)]
    deep: bool,
}

/// How one stage went for one problem.
enum Finding {
    /// With what was covered, for the summary line.
    Passed(String),
    /// With a few words for the summary line, and the full story.
    Failed { summary: String, details: String },
}

impl Verify {
    pub fn run(&self) -> Result<bool> {
        let problems = problems::or_all(&self.problems);
        snapshots::build(problems)?;
        let reviews = problems.iter().map(snapshots::check).collect::<Result<Vec<_>>>()?;

        say!("seed {}", self.seed);
        let mut all_passed = true;
        for (problem, review) in problems.iter().zip(reviews) {
            let started = Instant::now();
            let (mut status, mut summaries) = ("ok", Vec::new());
            for finding in [review, stress::check(problem, self)?] {
                summaries.push(match finding {
                    Finding::Passed(summary) => summary,
                    Finding::Failed { summary, details } => {
                        say!("\n{details}\n");
                        (status, all_passed) = ("FAIL", false);
                        summary
                    }
                });
            }
            let seconds = started.elapsed().as_secs_f64();
            say!("{status:4} {:17}  {} ({seconds:.1} s)", problem.name, summaries.join(", "));
        }
        Ok(all_passed)
    }

    fn depth(&self) -> Depth {
        if self.deep { Depth::Deep } else { Depth::Default }
    }

    /// The command that repeats this run for one problem.
    fn replay(&self, problem: &Problem) -> String {
        let mut command = format!("cargo xtask verify {} --seed {}", problem.name, self.seed);
        if self.cases != DEFAULT_CASES {
            command += &format!(" --cases {}", self.cases);
        }
        command + if self.deep { " --deep" } else { "" }
    }
}
