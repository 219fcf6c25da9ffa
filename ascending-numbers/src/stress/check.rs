//! Holds the answer and the explanation to the textbook solution, and to the matrix power.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use common::stress::{Coverage, Options, Subject, numbers_in, same, same_lists, tidy_number};

use super::matrix::Powers;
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
        ensure!(
            agree,
            "The references disagree: the textbook has {remainder}, the matrix {count}."
        );
    }
    let answer = count.to_string();
    same("The answer", &answer, &got)?;
    subject.check_explanation(&answer, 100, |text| {
        check_table(length, text)?;
        let conclusion = text.rsplit("\n\n").next().unwrap_or_default();
        same_lists(
            "In the conclusion, number",
            conclusion_numbers(length, is_exact),
            numbers_in(conclusion),
        )
    })?;
    Ok(vec![(if is_exact { "N with --exact" } else { "N" }, length.into())])
}

fn check_table(length: u64, text: &str) -> Result<()> {
    let mut expected = Vec::new();
    for length in 1..=length.clamp(3, 8) {
        expected.push([&[length.into()], &EXACT.row(length)[..], &[EXACT.count(length)]].concat());
    }
    if length > 8 {
        // This line says that the rows after 8 are left out.
        expected.push(vec![8]);
    }
    let table = text.split("\n\n").nth(1).unwrap_or_default();
    same_lists("In the table, row", expected, table.lines().skip(1).map(numbers_in))
}

/// The numbers that the last paragraph has, in order.
fn conclusion_numbers(length: u64, is_exact: bool) -> Vec<u128> {
    let length = u128::from(length);
    let short = if is_exact { length } else { length % MODULUS };
    let count = EXACT.count(short as u64);
    let mut numbers = Vec::new();
    if short != length {
        numbers.extend([MODULUS, 9, length, short]);
    }
    numbers.extend([short, short + 9, 9, count]);
    if !is_exact && count >= MODULUS {
        numbers.extend([count / MODULUS, MODULUS, count % MODULUS]);
    }
    numbers.push(if is_exact { count } else { count % MODULUS });
    numbers
}
