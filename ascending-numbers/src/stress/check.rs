//! Holds the answer and the facts of the explanation to the textbook solution, and to the matrix
//! power.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use common::stress::{Coverage, Options, Scope, Subject, same, same_lists, tidy_number};

use super::matrix::Powers;
use crate::cli::Cli;
use crate::explain::facts::{Calculation, Explanation, Row};
use crate::textbook;

const MODULUS: u128 = textbook::MODULUS as u128;

/// The textbook's answers for the lengths from 1 on.
static TEXTBOOK: LazyLock<Vec<u32>> =
    LazyLock::new(|| textbook::table(200_000)[1..].iter().map(textbook::total).collect());
static REDUCED: LazyLock<Powers> = LazyLock::new(|| Powers::new(u64::MAX, Some(MODULUS)));
static EXACT: LazyLock<Powers> = LazyLock::new(|| Powers::new(u16::MAX.into(), None));

pub(super) fn check(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    let mut options = Options::of(subject.case);
    let is_exact = options.flag("--exact");
    options.end()?;

    let length = tidy_number(&subject.case.input) as u64;
    let count = if is_exact { EXACT.count(length) } else { REDUCED.count(length) };
    if let Some(&remainder) = TEXTBOOK.get(length as usize - 1) {
        let agree = count % MODULUS == u128::from(remainder);
        ensure!(agree, "The references disagree: textbook {remainder}, matrix {count}.");
    }
    let answer = count.to_string();
    same("The answer", &answer, &got)?;
    if subject.scope == Scope::Everything {
        subject.check_explanation(&answer, 100)?;
        let question = subject.read::<Cli>()?;
        check_explanation(length, is_exact, &subject.solver(|| Explanation::of(question)))?;
    }
    Ok(vec![(if is_exact { "N with --exact" } else { "N" }, length.into())])
}

fn check_explanation(asked: u64, is_exact: bool, facts: &Explanation) -> Result<()> {
    let row = |length| Row { length, by_first_digit: EXACT.row(length), sum: EXACT.count(length) };
    let shown = facts.rows.len() as u64;
    same_lists("In the table, row", &Vec::from_iter((1..=shown).map(row)), &facts.rows)?;
    same("Whether rows are left out", shown < asked, facts.has_rows_left_out)?;

    let length = if is_exact { asked } else { asked % MODULUS as u64 };
    let count = EXACT.count(length);
    let (quotient, answer) = if is_exact { (0, count) } else { (count / MODULUS, count % MODULUS) };
    let long_length = (length < asked).then_some(asked);
    let expected = Calculation { long_length, length, places: length + 9, count, quotient, answer };
    same("The calculation", &expected, &facts.calculation)
}
