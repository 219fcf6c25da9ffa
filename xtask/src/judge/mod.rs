//! `cargo xtask judge`.

mod diagnosis;
mod java;
mod languages;
mod program;
mod report;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use common::stress::{JudgeInputs, Problem};
use indicatif::HumanCount;

use crate::engine::{self, Failure, Pace, Source};
use crate::terminal::{self, say, seconds, shell_word};
use crate::{DEFAULT_SEED, problems};
pub use program::{Build, Program};
use trial::Fault;
pub use trial::Trial;

/// The time given to shrinking a failure, and again to naming its mistake.
const FOLLOW_UP: Duration = Duration::from_secs(5);

/// Test your own program, and show the smallest input that it gets wrong (not a sandbox)
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").required(true))]
#[command(override_usage = "cargo xtask judge [OPTIONS] <PROBLEM> <FILE>
       cargo xtask judge [OPTIONS] <PROBLEM> -- <COMMAND>...")]
pub struct Judge {
    /// A crate name or a problem number
    #[arg(value_parser = problems::find)]
    problem: Problem,
    /// A source file: .c, .cpp, .cc, .java, .py, .js or .rs
    #[arg(group = "program")]
    file: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(group = "program", last = true)]
    command: Vec<OsString>,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Run exactly N random cases after the fixed ones
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    cases: Option<u64>,
    /// Run random cases for T seconds after the fixed ones
    #[arg(long, value_name = "T", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Seconds allowed for one case [default: the problem's, more for slower languages]
    #[arg(long, value_name = "T", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Build C or C++ with the address and undefined-behaviour sanitizers
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Judge {
    pub fn run(&self) -> Result<bool> {
        if let (Some(save), Some(file)) = (&self.save, &self.file) {
            let is_source = save.exists() && save.canonicalize().ok() == file.canonicalize().ok();
            ensure!(!is_source, "--save would overwrite the program itself");
        }
        let build = match &self.file {
            Some(file) => Program::compile(file, self.sanitize)?,
            None => Build::Ready(Program::command(self.command.clone())),
        };
        match build {
            Build::Ready(program) => {
                self.test(&Trial::new(&self.problem, &program, self.time_limit))
            }
            Build::Failed(messages) => {
                say!("{}\n\nCE  the program does not compile", terminal::excerpt(&messages));
                Ok(false)
            }
        }
    }

    fn test(&self, trial: &Trial) -> Result<bool> {
        let fixed = Source::fixed(&self.problem)?;
        let most = self.cases.unwrap_or(u64::MAX / 2);
        let random = Source::for_judging(&self.problem, &fixed, self.seed, most);

        let mut passed = 0;
        for (source, time) in
            [(&fixed, None), (&random, self.cases.is_none().then_some(self.seconds))]
        {
            let sweep = trial.sweep(source, time)?;
            passed += sweep.passed;
            if let Some(found) = sweep.failure {
                self.follow_up(trial, &fixed, found, &source.origin(sweep.passed), passed)?;
                return Ok(false);
            }
        }

        if let JudgeInputs::NumbersUpTo(last) = self.problem.judge.inputs {
            match last.saturating_sub(passed) {
                0 => say!("Covered the whole range: every N from 1 to {last}."),
                left => say!("{left} values of N are untried; --cases {last} covers the range."),
            }
        }
        if trial.program.could_be_sanitized {
            say!("An index out of range can go unnoticed in C and C++; --sanitize looks for that.");
        }
        say!("AC  {} passed, {}", HumanCount(passed), trial.usage());
        Ok(true)
    }

    /// Shrinks and explains the failure that came after `passed` cases, and gives the verdict.
    fn follow_up(
        &self,
        trial: &Trial,
        fixed: &Source,
        found: Failure<Fault>,
        origin: &str,
        passed: u64,
    ) -> Result<()> {
        let usage = trial.usage();
        let first_input = found.case.input.clone();
        let failure = trial.shrink(found, FOLLOW_UP)?;
        say!("{}\n", report::counterexample(trial, passed + 1, origin, &first_input, &failure));
        if let Some(mistake) = self.diagnose(trial, fixed)? {
            say!("{mistake}\n");
        }
        let solution = (self.problem.respond)(&["--explain".into()], &failure.case.input)?;
        say!("The worked solution:\n\n{solution}\n");
        if let Some(path) = &self.save {
            let cannot = || format!("cannot write {}", path.display());
            std::fs::write(path, &failure.case.input).with_context(cannot)?;
        }
        say!("Replay: {}", self.replay((passed + 1).saturating_sub(fixed.len)));
        let (code, passed) = (failure.fault.verdict.code(), HumanCount(passed));
        say!("{code}  {passed} passed before the failure, {usage}");
        Ok(())
    }

    /// Goes on testing for as long as a known mistake explains everything that the program does.
    fn diagnose(&self, trial: &Trial, fixed: &Source) -> Result<Option<String>> {
        let pace = Pace { batch: 1, deadline: Some(Instant::now() + FOLLOW_UP) };
        let progress = terminal::progress("looking for the mistake", None);
        for source in [fixed, &Source::for_judging(&self.problem, fixed, self.seed, 400)] {
            engine::sweep(source, pace, &progress, |case| {
                if trial.suspects.is_empty() {
                    return Ok(Some(()));
                }
                if !trial.suspects.has_observed(&case.input) {
                    trial.check(case)?;
                }
                Ok(None)
            })?;
        }
        Ok(trial.suspects.conclusion())
    }

    /// The command that reaches the same failure, however slow the machine.
    fn replay(&self, random_cases: u64) -> String {
        let mut words = vec![format!("cargo xtask judge {}", self.problem.judge.number)];
        words.extend(self.file.iter().map(|file| shell_word(&file.to_string_lossy())));
        words.push(format!("--seed {} --cases {random_cases}", self.seed));
        words.extend(self.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
        words.extend(self.sanitize.then(|| "--sanitize".to_owned()));
        words.extend(self.file.is_none().then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| shell_word(&word.to_string_lossy())));
        words.join(" ")
    }
}
