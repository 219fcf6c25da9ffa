//! The options of `judge`: reading them, and writing them again for a replay.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use common::stress::Problem;

use super::catalogue::Catalogue;
use crate::judgement::{Judgement, Outcome};
use crate::language::{Language, LanguageOption};
use engine::DEFAULT_SEED;
use engine::terminal::{seconds, shell_word};

/// Test your own program, and show a small input that it gets wrong (this is not a sandbox)
#[derive(clap::Args)]
pub struct JudgeCommand {
    /// Source files (.c .cpp .java .py .js .rs), after PROBLEM, which is a name or a number. You can
    /// leave the problem out if each file's path has its number
    #[arg(value_name = "FILE", required = true)]
    pub(crate) words: Vec<PathBuf>,
    /// Any other program, with its arguments, in place of the files
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    pub(crate) seed: u64,
    /// Run exactly N random cases after the fixed ones
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    pub(crate) cases: Option<u64>,
    /// Run random cases for T seconds after the fixed ones [default: about 10]
    #[arg(long, value_name = "T", value_parser = seconds)]
    pub(crate) seconds: Option<Duration>,
    /// Test only this input (- is standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seconds"])]
    pub(crate) input: Option<PathBuf>,
    /// Allow T seconds of CPU time for one case [default: the real judge's, for your language]
    #[arg(long, value_name = "T", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// In C or C++, fail on all that the undefined-behaviour sanitizer reports too
    #[arg(long, conflicts_with = "command")]
    pub(crate) sanitize: bool,
    /// Run Python with pypy3, under PyPy's limits
    #[arg(long, conflicts_with = "command")]
    pub(crate) pypy: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
}

/// A program to judge.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    File(&'a Path),
    Command(&'a [OsString]),
}

impl JudgeCommand {
    /// The first word is the problem, unless it looks like a file.
    pub(crate) fn problem_and_files(
        &self,
        catalogue: &Catalogue,
    ) -> Result<(Option<Problem>, &[PathBuf])> {
        match self.words.split_first() {
            Some((first, files)) if first.extension().is_none() => {
                Ok((Some(catalogue.find(&first.to_string_lossy())?), files))
            }
            _ => Ok((None, &self.words)),
        }
    }

    /// With several files, each option is for those that it suits.
    pub(crate) fn check_language_options(&self, files: &[PathBuf]) -> Result<()> {
        let suits = |option| files.iter().any(|file| option_of(file) == Some(option));
        ensure!(!self.sanitize || suits(LanguageOption::Sanitize), "--sanitize is for C and C++");
        ensure!(!self.pypy || suits(LanguageOption::PyPy), "--pypy is for Python");
        Ok(())
    }

    /// The command that reaches the same failure, however slow the machine is.
    pub(crate) fn replay(&self, tool: &str, judgement: &Judgement, entry: Entry) -> String {
        let mut line = format!("{tool} judge {}", judgement.problem.statement.number);
        let mut option = None;
        if let Entry::File(file) = entry {
            line += &format!(" {}", shell_word(&file.to_string_lossy()));
            option = option_of(file);
        }
        if let Some(path) = &self.input {
            line += &format!(" --input {}", shell_word(&path.to_string_lossy()));
        } else if let Outcome::Rejected(rejection) = &judgement.outcome {
            line += &format!(" --seed {} --cases {}", self.seed, rejection.random_cases);
        }
        if let Some(limit) = self.time_limit {
            line += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        if self.sanitize && option == Some(LanguageOption::Sanitize) {
            line += " --sanitize";
        }
        if self.pypy && option == Some(LanguageOption::PyPy) {
            line += " --pypy";
        }
        if let Entry::Command(words) = entry {
            line += " --";
            for word in words {
                line += &format!(" {}", shell_word(&word.to_string_lossy()));
            }
        }
        line
    }
}

fn option_of(file: &Path) -> Option<LanguageOption> {
    Language::of(file)?.option
}
