//! Holds the answer and the explanation to the textbook solution, and to counting up to a bound.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use common::stress::{Coverage, Options, Subject};
use common::stress::{numbers_in, paragraphs, same, same_lists, tidy_number};

use super::counting::{self, count_up_to};
use crate::textbook;

/// The limit that the manual promises. It is written again here, so that a change is noticed.
pub(super) const MAX_PLACE: u64 = 10_u64.pow(18);

/// The first doom numbers, from the textbook solution.
pub(super) static TEXTBOOK: LazyLock<Vec<u64>> =
    LazyLock::new(|| textbook::doom_numbers(20_000));

/// The doom number at this place, from the textbook as far as its table goes.
pub(super) fn nth(place: u128) -> u128 {
    match TEXTBOOK.get(place as usize - 1) {
        Some(&number) => number.into(),
        None => counting::nth(place),
    }
}

pub(super) fn check(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    let mut options = Options::of(subject.case);
    let is_ranking = options.flag("--rank");
    options.end()?;

    let input = tidy_number(&subject.case.input);
    let place = if is_ranking { count_up_to(input) } else { input };
    let number = nth(place);
    let agree = count_up_to(number) == place && count_up_to(number - 1) == place - 1;
    ensure!(agree, "The references disagree on whether {number} is number {place}.");
    ensure!(!is_ranking || number == input, "{input} has no 666, but the binary ranks it.");

    let answer = if is_ranking { place } else { number }.to_string();
    same("The answer", &answer, &got)?;
    subject.check_explanation(&answer, 100, |text| check_explanation(place, number, text))?;
    Ok(vec![(if is_ranking { "number with --rank" } else { "N" }, input)])
}

fn check_explanation(place: u128, number: u128, text: &str) -> Result<()> {
    let [_introduction, steps, summary, neighbours, _answer] = paragraphs(text)?;
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");

    let mut expected = Vec::new();
    let mut skipped_so_far = 0;
    for digits_left in (0..=number.ilog10()).rev() {
        let block = 10_u128.pow(digits_left);
        let prefix = number / block;
        let before = count_up_to(prefix * block - 1);
        let matches = count_up_to((prefix + 1) * block - 1) - before;
        let blanks = "_".repeat(digits_left as usize);
        expected.push(format!(
            "{prefix}{blanks} {} {} {matches}",
            before - skipped_so_far,
            place - before
        ));
        skipped_so_far = before;
    }
    same_lists("In the table of digits, row", expected, steps.lines().skip(1).map(words))?;
    same(
        "The list of numbers in the summary",
        vec![place - 1, number, place],
        numbers_in(summary),
    )?;

    let near = place.saturating_sub(2).max(1)..=(place + 2).min(MAX_PLACE.into());
    let mark = |other| if other == place { " <" } else { "" };
    let expected = near.map(|other| format!("{other} {}{}", nth(other), mark(other)));
    same_lists("In the table of neighbours, row", expected, neighbours.lines().skip(1).map(words))
}
