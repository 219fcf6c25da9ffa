//! Asking a binary for each of its outputs, and checking what they promise in any wording.
//!
//! What an explanation or a picture says is a typed value before it is text. A problem's own check
//! compares that value with the reference, and snapshots guard how it is laid out.

use anyhow::{Context, Result, ensure};

use super::case::{Case, Scope};
use super::compare::same;
use super::options::Options;
use super::problem::Problem;
use crate::Size;
use crate::cli::{self, Program};
use crate::text::{self, PAGE_WIDTH};

/// The sizes and values that a case reached, by name. `verify` reports the greatest of each.
pub type Coverage = Vec<(&'static str, u128)>;

/// Whose code is running.
#[derive(Clone, Copy)]
pub enum Side {
    /// The problem's library, with `--explain` or `--svg` if it starts on one of those outputs.
    Solver(Option<&'static str>),
    /// The textbook solution, or the check around it.
    Reference,
}

/// A binary under test, on one case. Each check fails with the first thing that is wrong.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    pub scope: Scope,
    /// It is told each time that the solver starts or stops.
    pub watcher: &'a dyn Fn(Side),
}

impl Subject<'_> {
    pub fn check(&self) -> Result<Coverage> {
        if self.scope == Scope::Refusal {
            ensure!(self.answer().is_err(), "The input is damaged, but it is accepted.");
            return Ok(Vec::new());
        }
        (self.problem.check)(self)
    }

    /// The input in the judge's format, for a reference.
    pub fn tidy_input(&self) -> String {
        self.problem.statement.layout.tidy(&self.case.input)
    }

    /// Calls the problem's library, so that a hang there is not blamed on the reference.
    pub fn solver<T>(&self, work: impl FnOnce() -> T) -> T {
        (self.watcher)(Side::Solver(None));
        let result = work();
        (self.watcher)(Side::Reference);
        result
    }

    /// The binary's answer. Ask for it first, because a reference trusts its input.
    pub fn answer(&self) -> Result<String> {
        self.output(&self.case.options).context("The binary refuses the case")
    }

    /// The input as the binary reads it, for the options of the case.
    pub fn read<P: Program>(&self) -> Result<P::Input> {
        self.solver(|| cli::read::<P>(&self.case.options, self.case.input.as_bytes()))
    }

    /// Checks the size of the explanation and that it ends with `answer`, and returns its text.
    pub fn check_explanation(&self, answer: &str, max_width: usize) -> Result<String> {
        let text = self.output_with("--explain")?;
        same("The last line", answer, text.lines().last().unwrap_or_default())?;
        let lines = text.lines().count();
        ensure!(lines < 200, "The explanation has {lines} lines, but must stay under 200.");
        let width = text.lines().map(text::width).max().unwrap_or(0);
        ensure!(width <= max_width, "The explanation has {width} columns, over {max_width}.");
        Ok(text)
    }

    /// Checks that a grid past 100x100 is refused. For any other, it returns well-formed XML.
    pub fn check_picture(&self, size: Size) -> Result<Option<String>> {
        let picture = self.output_with("--svg");
        if size.rows > 100 || size.cols > 100 {
            ensure!(picture.is_err(), "A grid past 100x100 was drawn, not refused.");
            return Ok(None);
        }
        let picture = picture?;
        roxmltree::Document::parse(&picture).context("The picture is not well-formed XML")?;
        Ok(Some(picture))
    }

    fn output_with(&self, flag: &'static str) -> Result<String> {
        (self.watcher)(Side::Solver(Some(flag)));
        let more = [flag, self.case.lang().option()].map(String::from);
        self.output(&[&self.case.options[..], &more].concat())
    }

    fn output(&self, options: &[String]) -> Result<String> {
        self.solver(|| (self.problem.respond)(options, &self.case.input))
    }
}

/// The check of a problem that has no options, no picture, and no facts but its answer.
pub(super) fn answer_and_last_line(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    Options::of(subject.case).end()?;
    let answer = (subject.problem.statement.answer)(&subject.tidy_input());
    same("The answer", &answer, &got)?;
    if subject.scope == Scope::Everything {
        subject.check_explanation(&answer, PAGE_WIDTH)?;
    }
    Ok(Vec::new())
}
