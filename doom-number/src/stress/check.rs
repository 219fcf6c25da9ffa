//! Holds the answer and the facts of the explanation to the textbook solution, and to counting up
//! to a bound.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use common::stress::{Coverage, Options, Scope, Subject, same, same_lists, tidy_number};

use super::counting::{self, count_up_to};
use crate::cli::Cli;
use crate::explain::facts::{Entry, Explanation, Step};
use crate::textbook;

/// The limit that the manual promises. It is written again here, so that a change is noticed.
pub(super) const MAX_PLACE: u64 = 10_u64.pow(18);

/// The first doom numbers, from the textbook solution.
pub(super) static TEXTBOOK: LazyLock<Vec<u64>> = LazyLock::new(|| textbook::doom_numbers(20_000));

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
    ensure!(is_at(place, number), "The references disagree on whether {number} is number {place}.");
    ensure!(!is_ranking || number == input, "{input} has no 666, but the binary ranks it.");

    let answer = if is_ranking { place } else { number }.to_string();
    same("The answer", &answer, &got)?;
    if subject.scope == Scope::Everything {
        subject.check_explanation(&answer, 100)?;
        let question = subject.read::<Cli>()?;
        check_explanation(place, number, &subject.solver(|| Explanation::of(question)))?;
    }
    Ok(vec![(if is_ranking { "number with --rank" } else { "N" }, input)])
}

fn check_explanation(place: u128, number: u128, facts: &Explanation) -> Result<()> {
    same("The wanted entry", Entry { place: place as u64, number }, facts.wanted)?;
    same("The count of skipped numbers", place - 1, facts.skipped)?;

    let mut steps = Vec::new();
    let mut skipped_so_far = 0;
    for digits_left in (0..=number.ilog10()).rev() {
        let block = 10_u128.pow(digits_left);
        let prefix = number / block;
        let before = count_up_to(prefix * block - 1);
        steps.push(Step {
            prefix,
            digits_left: digits_left as usize,
            skipped: before - skipped_so_far,
            place: place - before,
            matches: count_up_to((prefix + 1) * block - 1) - before,
        });
        skipped_so_far = before;
    }
    same_lists("Step", &steps, &facts.steps)?;

    // It may choose how many neighbours to show, but it shows the next one on each side.
    let (first, shown) = (facts.neighbours[0].place, facts.neighbours.len() as u64);
    let nearest = (place as u64 - 1).max(1)..=(place as u64 + 1).min(MAX_PLACE);
    let places = first.min(*nearest.start())..=(first + shown - 1).max(*nearest.end());
    same_lists("The place of neighbour", places, facts.neighbours.iter().map(|it| it.place))?;
    for &Entry { place, number } in &facts.neighbours {
        ensure!(is_at(place.into(), number), "The neighbour {number} is not number {place}.");
    }
    Ok(())
}

fn is_at(place: u128, number: u128) -> bool {
    count_up_to(number) == place && count_up_to(number - 1) == place - 1
}
