//! The mistakes that learners make, each as the textbook solution with one thing changed.

use common::stress::{Mistake, Prediction, tidy_number};

use crate::textbook::{self, Row};

const MODULUS: i128 = textbook::MODULUS as i128;

pub(super) fn all() -> Vec<Mistake> {
    let mut mistakes = vec![
        mistake(
            "the final sum is not taken modulo 10,007",
            "Ten remainders can add up to more than 10,007, so take the remainder once more.",
            |length| row(length).iter().sum::<u32>().into(),
        ),
        mistake(
            "strings that start with 0 are left out",
            "They count too, so the answer for N = 1 is 10.",
            |length| i128::from(row(length)[1..].iter().sum::<u32>()) % MODULUS,
        ),
        mistake(
            "a remainder becomes negative after a subtraction",
            "Add 10,007 before you take the remainder.",
            with_negative_remainders,
        ),
    ];

    let reduce_sooner =
        "Take the remainder modulo 10,007 after each addition, not only at the end.";
    let widths: [(&str, Wrap); 4] = [
        ("the counts overflow 32 bits", |count| (count as i32).into()),
        ("the counts overflow 32 bits", |count| (count as u32).into()),
        ("the counts overflow 64 bits", |count| (count as i64).into()),
        ("the counts overflow 64 bits", |count| (count as u64).into()),
    ];
    for (summary, wrap) in widths {
        // The last row may be added up in the same type, in a wider one, or as remainders.
        let totals: [fn(Counts, Wrap) -> i128; 3] = [
            |counts, wrap| wrap(counts.iter().sum()),
            |counts, _| counts.iter().sum(),
            |counts, _| counts.iter().map(|count| count % MODULUS).sum(),
        ];
        for total in totals {
            let solve = move |length| total(overflowing_row(length, wrap), wrap) % MODULUS;
            mistakes.push(mistake(summary, reduce_sooner, solve));
        }
    }
    mistakes
}

pub(super) fn impossible(_input: &str, printed: &str) -> Option<String> {
    let range = "A remainder modulo 10,007 is from 0 to 10,006.";
    let is_digits = printed.bytes().all(|byte| byte.is_ascii_digit());
    match printed.parse::<i128>() {
        Ok(0..MODULUS) => None,
        Ok(..0) => Some(format!("{range} An overflow or a subtraction can make one negative.")),
        _ if is_digits => Some(format!("{range} Take the remainder as the very last step too.")),
        _ => Some(format!("{range} Use whole numbers only.")),
    }
}

type Counts = [i128; 10];

/// What a fixed-width type keeps of a number.
type Wrap = fn(i128) -> i128;

fn mistake(
    summary: &'static str,
    advice: &'static str,
    solve: impl Fn(usize) -> i128 + Sync + 'static,
) -> Mistake {
    let predict = move |input: &str| Prediction::Prints(solve(tidy_number(input) as usize) as i64);
    Mistake { summary, advice, predict: Box::new(predict) }
}

fn row(length: usize) -> Row {
    textbook::table(length)[length]
}

fn overflowing_row(length: usize, wrap: Wrap) -> Counts {
    let mut counts = [1; 10];
    for _ in 1..length {
        for digit in (0..9).rev() {
            counts[digit] = wrap(counts[digit] + counts[digit + 1]);
        }
    }
    counts
}

/// Each count is the one on its left, less the count above that one.
fn with_negative_remainders(length: usize) -> i128 {
    let mut counts: Counts = [1; 10];
    for _ in 1..length {
        let shorter = counts;
        counts[0] = shorter.iter().sum::<i128>() % MODULUS;
        for digit in 1..10 {
            counts[digit] = (counts[digit - 1] - shorter[digit - 1]) % MODULUS;
        }
    }
    counts.iter().sum::<i128>() % MODULUS
}
