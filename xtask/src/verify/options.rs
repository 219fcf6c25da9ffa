//! The options of `verify`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};
use common::stress::{Depth, JudgeInputs, Problem};
use lexopt::prelude::*;

use crate::PROBLEMS;

pub const HELP: &str = "\
Compare each solver with its references, and run its snapshot tests

Usage: cargo xtask verify [OPTIONS] [PROBLEM]...

A problem is a name or a number. With none, all of them are verified.

Options:
  --quick      Compare only on inputs of the judge's size
  --deep       Go through longer lists and the very largest inputs (this takes minutes)
  --seed S     Choose the random cases [default: 1]
  --cases N    Run N random cases for each problem [default: 5000, or 100000 with --deep]
  --save FILE  Write the first failing input to this file, and any options to a .args file beside it
  -h, --help   Print this help";

pub struct Options {
    /// This program. Once another build has replaced it, the system no longer tells its path.
    pub program: PathBuf,
    pub problems: Vec<Problem>,
    pub depth: Depth,
    pub seed: u64,
    cases: Option<u64>,
    pub save: Option<PathBuf>,
    /// Be the child process, and leave the outcome in this folder.
    pub child_folder: Option<PathBuf>,
}

impl Options {
    /// It is `None` if the help is wanted.
    pub fn parse(args: &[OsString]) -> Result<Option<Self>> {
        let mut options = Self {
            program: std::env::current_exe()?,
            problems: Vec::new(),
            depth: Depth::Default,
            seed: engine::DEFAULT_SEED,
            cases: None,
            save: None,
            child_folder: None,
        };
        let mut args = lexopt::Parser::from_args(args);
        while let Some(arg) = args.next()? {
            match arg {
                Short('h') | Long("help") => return Ok(None),
                Long("quick") if options.depth != Depth::Deep => options.depth = Depth::Quick,
                Long("deep") if options.depth != Depth::Quick => options.depth = Depth::Deep,
                Long("quick" | "deep") => bail!("choose one of --quick and --deep"),
                Long("seed") => options.seed = args.value()?.parse()?,
                Long("cases") => options.cases = Some(args.value()?.parse()?),
                Long("save") => options.save = Some(args.value()?.into()),
                Long("child") => options.child_folder = Some(args.value()?.into()),
                Value(word) => {
                    options.problems.push(engine::problems::find(PROBLEMS, &word.string()?)?);
                }
                _ => bail!("{} (see cargo xtask verify --help)", arg.unexpected()),
            }
        }
        if options.problems.is_empty() {
            options.problems = PROBLEMS.to_vec();
        }
        Ok(Some(options))
    }

    pub fn random_cases(&self, problem: &Problem) -> u64 {
        self.cases.unwrap_or(match (self.depth, problem.statement.inputs) {
            (Depth::Quick, JudgeInputs::NumbersUpTo(last)) => last,
            (Depth::Quick, JudgeInputs::Generated(_)) => 2_000,
            (Depth::Default, _) => 5_000,
            (Depth::Deep, _) => 100_000,
        })
    }

    /// The arguments that repeat this run for one problem.
    pub fn args(&self, problem: &Problem) -> Vec<String> {
        let mut args =
            vec!["verify".into(), problem.name.into(), "--seed".into(), self.seed.to_string()];
        if let Some(cases) = self.cases {
            args.extend(["--cases".into(), cases.to_string()]);
        }
        match self.depth {
            Depth::Quick => args.push("--quick".into()),
            Depth::Default => {}
            Depth::Deep => args.push("--deep".into()),
        }
        args
    }

    pub fn replay(&self, problem: &Problem) -> String {
        format!("cargo xtask {}", self.args(problem).join(" "))
    }
}
