//! The options of `verify`.

use std::path::PathBuf;

use common::stress::{Depth, Problem};
use judge::engine::DEFAULT_SEED;

use crate::problems;

const DEFAULT_CASES: u64 = 5_000;
const DEEP_CASES: u64 = 100_000;

/// Compare each solver with its references, and run its snapshot tests
#[derive(clap::Args)]
pub struct Verify {
    /// The problems to verify, by name or by number [default: all]
    #[arg(value_name = "PROBLEM", value_parser = problems::find)]
    pub(super) problems: Vec<Problem>,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    pub(super) seed: u64,
    /// Run N random cases for each problem, after the listed ones
    /// [default: 5000, or 100000 with --deep]
    #[arg(long, value_name = "N")]
    cases: Option<u64>,
    /// Go through longer lists and the very largest inputs (this takes minutes)
    #[arg(long)]
    deep: bool,
    /// Write the first failing input to this file, and any options to a .args file beside it
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Be the child process, and keep the journal in this folder
    #[arg(long, hide = true)]
    pub(super) journal: Option<PathBuf>,
    /// As the child process, check only the case that is in this file of an earlier journal
    #[arg(long, hide = true, requires = "journal")]
    pub(super) only: Option<PathBuf>,
}

impl Verify {
    pub(super) fn depth(&self) -> Depth {
        if self.deep { Depth::Deep } else { Depth::Default }
    }

    pub(super) fn random_cases(&self) -> u64 {
        self.cases.unwrap_or(if self.deep { DEEP_CASES } else { DEFAULT_CASES })
    }

    /// The arguments that repeat this run for one problem.
    pub(super) fn args(&self, problem: &Problem) -> Vec<String> {
        let mut args =
            vec!["verify".into(), problem.name.into(), "--seed".into(), self.seed.to_string()];
        if let Some(cases) = self.cases {
            args.extend(["--cases".into(), cases.to_string()]);
        }
        if self.deep {
            args.push("--deep".into());
        }
        args
    }

    pub(super) fn replay(&self, problem: &Problem) -> String {
        format!("cargo xtask {}", self.args(problem).join(" "))
    }
}
