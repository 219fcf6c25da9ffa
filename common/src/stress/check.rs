//! Comparing what a binary says with what the references say.

use std::cell::Cell;
use std::fmt::Debug;

use anyhow::{Context, Result, bail, ensure};

use super::case::{Case, Scope};
use super::drawing::Drawing;
use super::problem::Respond;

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

/// A case's options, as a reference reads them: without the solver's parser or its types.
pub struct Options<'a>(Vec<&'a str>);

impl<'a> Options<'a> {
    /// None of them has been taken yet.
    pub fn of(case: &'a Case) -> Self {
        Self(case.options.iter().flat_map(|word| word.splitn(2, '=')).collect())
    }

    /// Takes an option that has no value, and tells whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        let was_there = self.0.contains(&name);
        self.0.retain(|&word| word != name);
        was_there
    }

    /// Takes an option, and returns its value.
    pub fn value(&mut self, name: &str) -> Option<&'a str> {
        let place = self.0.windows(2).position(|pair| pair[0] == name)?;
        self.0.remove(place);
        Some(self.0.remove(place))
    }

    /// Checks that the reference has taken every option.
    ///
    /// # Errors
    ///
    /// Fails on one that is left, because the reference would answer another question.
    pub fn end(self) -> Result<()> {
        match self.0.first() {
            Some(word) => bail!("The check in src/stress does not know the option {word}."),
            None => Ok(()),
        }
    }
}

/// Checks that the reference and the solver agree on `what`.
///
/// # Errors
///
/// Fails with both values.
pub fn same<T: Debug + PartialEq>(what: &str, reference: T, solver: T) -> Result<()> {
    ensure!(
        reference == solver,
        "{what} is wrong.\nreference  {reference:?}\nsolver     {solver:?}"
    );
    Ok(())
}

/// Checks that two lists agree. `what` is the name of one item.
///
/// # Errors
///
/// Fails with the first place where they differ, counted from 1.
pub fn same_lists<T: Debug + PartialEq>(
    what: &str,
    reference: impl IntoIterator<Item = T>,
    solver: impl IntoIterator<Item = T>,
) -> Result<()> {
    let (mut reference, mut solver) = (reference.into_iter(), solver.into_iter());
    for number in 1_u64.. {
        match (reference.next(), solver.next()) {
            (None, None) => break,
            (expected, got) if expected == got => {}
            (expected, got) => {
                let show = |item: Option<T>| item.map_or("(none)".into(), |it| format!("{it:?}"));
                let (expected, got) = (show(expected), show(got));
                bail!("{what} {number} is wrong.\nreference  {expected}\nsolver     {got}");
            }
        }
    }
    Ok(())
}

/// The whole numbers in a text. Checking these, and not its words, lets a sentence be reworded.
pub fn numbers_in(text: &str) -> Vec<u128> {
    let runs = text.split(|symbol: char| !symbol.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}

/// The parts of a text between its blank lines.
///
/// # Errors
///
/// Fails unless there are `N` of them.
pub fn paragraphs<const N: usize>(text: &str) -> Result<[&str; N]> {
    let parts: Vec<_> = text.split("\n\n").collect();
    let found = parts.len();
    parts.try_into().ok().with_context(|| format!("The text has {found} paragraphs, not {N}."))
}
