//! Asking a binary for each of its outputs, and checking what they promise in any wording.
//!
//! What an explanation or a picture says is a typed value before it is text. A problem's own check
//! compares that value with the reference, and snapshots guard how it is laid out.

use std::cell::Cell;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The problem's library.
    Solver,
    /// The textbook solution, or the check around it.
    Reference,
}

/// A binary under test, on one case.
pub struct Subject<'a> {
    /// The case.
    pub case: &'a Case,
    /// How much of it to check.
    pub scope: Scope,
    problem: &'a Problem,
    on_change_of_side: &'a dyn Fn(Side),
    last_flag: Cell<Option<&'static str>>,
}

impl<'a> Subject<'a> {
    /// It has not run the binary yet.
    pub fn new(problem: &'a Problem, case: &'a Case, scope: Scope) -> Self {
        Self { case, scope, problem, on_change_of_side: &|_| {}, last_flag: Cell::new(None) }
    }

    /// The same subject, which now tells each time that the solver starts or stops.
    #[must_use]
    pub fn watched(self, on_change_of_side: &'a dyn Fn(Side)) -> Self {
        Self { on_change_of_side, ..self }
    }

    /// Runs the problem's check.
    ///
    /// # Errors
    ///
    /// Fails with the first thing that is wrong.
    pub fn check(&self) -> Result<Coverage> {
        if self.scope == Scope::Refusal {
            ensure!(self.answer().is_err(), "The input is damaged, but it is accepted.");
            return Ok(Vec::new());
        }
        (self.problem.check)(self)
    }

    /// `--explain` or `--svg`, if the check has got as far as one of them.
    pub fn last_flag(&self) -> Option<&'static str> {
        self.last_flag.get()
    }

    /// The input in the judge's format, for a reference.
    pub fn tidy_input(&self) -> String {
        self.problem.statement.layout.tidy(&self.case.input)
    }

    /// Calls the problem's library, so that a hang there is not blamed on the reference.
    pub fn solver<T>(&self, work: impl FnOnce() -> T) -> T {
        (self.on_change_of_side)(Side::Solver);
        let result = work();
        (self.on_change_of_side)(Side::Reference);
        result
    }

    /// The binary's answer. Ask for it first, because a reference trusts its input.
    ///
    /// # Errors
    ///
    /// Fails if the binary refuses the case.
    pub fn answer(&self) -> Result<String> {
        let answer = self.solver(|| (self.problem.respond)(&self.case.options, &self.case.input));
        answer.context("The binary refuses the case")
    }

    /// The input as the binary reads it, for the options of the case.
    ///
    /// # Errors
    ///
    /// Fails if the binary refuses the case.
    pub fn read<P: Program>(&self) -> Result<P::Input> {
        self.solver(|| cli::read::<P>(&self.case.options, self.case.input.as_bytes()))
    }

    /// Checks what every explanation promises, and then calls `check` with its text.
    ///
    /// # Errors
    ///
    /// Fails if it is too long or too wide, if it does not end with `answer`, or if `check` fails.
    pub fn check_explanation(
        &self,
        answer: &str,
        max_width: usize,
        check: impl FnOnce(&str) -> Result<()>,
    ) -> Result<()> {
        if self.scope == Scope::Answer {
            return Ok(());
        }
        let text = self.output_with("--explain")?;
        same("The last line", answer, text.lines().last().unwrap_or_default())?;
        let lines = text.lines().count();
        ensure!(lines < 200, "The explanation has {lines} lines, but must stay under 200.");
        let width = text.lines().map(text::width).max().unwrap_or(0);
        ensure!(
            width <= max_width,
            "The explanation has {width} columns, but may have {max_width}."
        );
        check(&text)
    }

    /// Checks that a grid past 100x100 is refused. For any other, it checks that the picture is
    /// well-formed XML, and then calls `check` with its text.
    ///
    /// # Errors
    ///
    /// Fails if the picture is wrongly drawn or refused, or if `check` fails.
    pub fn check_picture(&self, size: Size, check: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        if self.scope == Scope::Answer {
            return Ok(());
        }
        let picture = self.output_with("--svg");
        if size.rows > 100 || size.cols > 100 {
            ensure!(picture.is_err(), "A grid past 100x100 was drawn, not refused.");
            return Ok(());
        }
        let picture = picture?;
        roxmltree::Document::parse(&picture).context("The picture is not well-formed XML")?;
        check(&picture)
    }

    fn output_with(&self, flag: &'static str) -> Result<String> {
        self.last_flag.set(Some(flag));
        let mut options = self.case.options.clone();
        options.extend([flag, self.case.lang().option()].map(String::from));
        self.solver(|| (self.problem.respond)(&options, &self.case.input))
    }
}

/// The check of a problem that has no options, no picture, and no facts but its answer.
pub(super) fn answer_and_last_line(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    Options::of(subject.case).end()?;
    let answer = (subject.problem.statement.answer)(&subject.tidy_input());
    same("The answer", &answer, &got)?;
    subject.check_explanation(&answer, PAGE_WIDTH, |_| Ok(()))?;
    Ok(Vec::new())
}
