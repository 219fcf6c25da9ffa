//! What is known about a failure, and what can be said about it.

use common::stress::Problem;

use crate::crash::Crash;
use crate::process::{End, Limits, Run};
use crate::source_file::SourceFile;
use crate::verdict::{Attempt, Failure, Verdict};

pub struct Evidence<'a> {
    pub judge: &'a Problem,
    /// A command that was typed has no source.
    pub source: Option<&'a SourceFile>,
    /// The source without the lines that the preprocessor leaves out.
    pub compiled_source: Option<&'a SourceFile>,
    pub limits: Limits,
    pub failure: &'a Failure,
    /// The checked build's run on the failing input.
    pub checked_run: Option<&'a Run>,
    /// More runs on the failing input.
    pub repeats: &'a [Run],
    /// Runs on other inputs.
    pub others: &'a [Attempt],
    pub has_every_fixed_case: bool,
}

impl Evidence<'_> {
    pub(super) fn run(&self) -> &Run {
        &self.failure.attempt.run
    }

    /// What the failing run printed, if it ended well and so the output is all that is wrong.
    pub(super) fn wrong_output(&self) -> Option<&str> {
        (self.failure.verdict == Verdict::WrongAnswer).then(|| self.run().stdout.trim_ascii())
    }

    /// The runs on other inputs that ended well.
    pub(super) fn finished(&self) -> impl Iterator<Item = &Attempt> {
        self.others.iter().filter(|other| other.run.end == End::SUCCESS)
    }

    /// The crash behind the failure. One in a thread, or one that was caught and printed, ends with
    /// exit code 0, so it only counts if the answer is missing.
    pub(super) fn crash(&self) -> Option<Crash> {
        let has_crashed = self.failure.verdict == Verdict::Crash;
        if !has_crashed && self.wrong_output() != Some("") {
            return None;
        }
        let checked_run = self.checked_run.filter(|_| has_crashed);
        let runs = checked_run.into_iter().chain([self.run()]);
        runs.filter_map(|run| Crash::read(&run.stderr, self.source)).next()
    }
}

/// A likely mistake.
pub struct Cause {
    /// A few words, for a table.
    pub summary: String,
    /// What happened and what to change, in sentences that can follow "Likely mistake:".
    pub explanation: String,
    /// The line of the source to show.
    pub line: Option<usize>,
}

impl Cause {
    pub(super) fn new(summary: impl Into<String>, explanation: impl Into<String>) -> Self {
        Self { summary: summary.into(), explanation: explanation.into(), line: None }
    }

    /// `what` says what a line does, such as "divides by zero". With no line, the program does it.
    pub(super) fn on_line(summary: impl Into<String>, line: Option<usize>, what: &str) -> Self {
        let explanation = match line {
            Some(line) => format!("line {line} {what}"),
            None => format!("the program {what}"),
        };
        Self { summary: summary.into(), explanation, line }
    }
}
