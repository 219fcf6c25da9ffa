//! Asking a binary for each of its outputs, and checking what all of them promise.

use std::cell::Cell;

use anyhow::{Context, Result, bail, ensure};

use super::case::{Case, Scope};
use super::compare::{numbers_in, same};
use super::drawing::Drawing;

/// What the binary prints for these options and this input: [`respond`](crate::cli::respond).
pub type Respond = fn(&[String], &str) -> Result<String>;

/// The sizes and values that a case reached, by name. `verify` reports the greatest of each.
pub type Coverage = Vec<(&'static str, u128)>;

/// A binary under test, on one case.
pub struct Subject<'a> {
    /// The case.
    pub case: &'a Case,
    /// How much of it to check.
    pub scope: Scope,
    respond: Respond,
    last_flag: Cell<Option<&'static str>>,
}

impl<'a> Subject<'a> {
    /// It has not run the binary yet.
    pub fn new(respond: Respond, case: &'a Case, scope: Scope) -> Self {
        Self { case, scope, respond, last_flag: Cell::new(None) }
    }

    /// `--explain` or `--svg`, if the check has got as far as one of them.
    pub fn last_flag(&self) -> Option<&'static str> {
        self.last_flag.get()
    }

    /// The binary's answer. Ask for it first, because a reference trusts its input.
    ///
    /// # Errors
    ///
    /// Fails if the binary refuses the case.
    pub fn answer(&self) -> Result<String> {
        (self.respond)(&self.case.options, &self.case.input).context("The binary refuses the case")
    }

    /// Checks what every explanation promises, and then gives it to `check`.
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
        let width = text.lines().map(str::len).max().unwrap_or(0);
        ensure!(
            width <= max_width,
            "The explanation has {width} columns, but may have {max_width}."
        );
        check(&text)
    }

    /// Checks that a grid past 100x100 is refused. Gives the picture of any other to `check`.
    ///
    /// # Errors
    ///
    /// Fails if the picture is wrongly drawn or refused, or if `check` fails.
    pub fn check_picture(
        &self,
        rows: usize,
        cols: usize,
        check: impl FnOnce(&Drawing) -> Result<()>,
    ) -> Result<()> {
        if self.scope == Scope::Answer {
            return Ok(());
        }
        let picture = self.output_with("--svg");
        if rows <= 100 && cols <= 100 {
            return check(&Drawing::parse(&picture?, rows, cols)?);
        }
        let Err(refusal) = picture else { bail!("A grid past 100x100 was drawn, not refused.") };
        let expected = [100, 100, rows as u128, cols as u128];
        same("The list of sizes in the refusal", &expected[..], &numbers_in(&refusal.to_string()))
    }

    fn output_with(&self, flag: &'static str) -> Result<String> {
        self.last_flag.set(Some(flag));
        let mut options = self.case.options.clone();
        options.push(flag.to_owned());
        (self.respond)(&options, &self.case.input)
    }
}
