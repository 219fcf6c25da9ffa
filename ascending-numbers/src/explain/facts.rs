//! What the worked solution shows and what it leaves out, before it is put into words.

use std::array;

use crate::cli::Question;
use crate::count::{BARS, MODULUS, arrangements};

/// The length whose row is used to find the rule. The table always reaches it.
pub(super) const EXAMPLE: u64 = 3;
/// The most rows of the table that are shown.
const MOST_ROWS: u64 = 8;

pub(crate) struct Explanation {
    /// The table, from length 1.
    pub rows: Vec<Row>,
    pub has_rows_left_out: bool,
    pub calculation: Calculation,
}

/// The counts of the strings of one length.
#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub length: u64,
    pub by_first_digit: [u128; 10],
    pub sum: u128,
}

/// From the length to the answer.
#[derive(Debug, PartialEq)]
pub(crate) struct Calculation {
    /// The length that was asked about, if its remainder takes its place.
    pub long_length: Option<u64>,
    pub length: u64,
    /// The stars and the bars together.
    pub places: u64,
    pub count: u128,
    /// How many times the modulus is taken from the count, to leave the answer.
    pub quotient: u128,
    pub answer: u128,
}

impl Explanation {
    pub fn of(question: Question) -> Self {
        let (asked, modulus) = match question {
            Question::Modulo(length) => (length.get(), Some(MODULUS)),
            Question::Exact(length) => (length.get(), None),
        };
        let length = modulus.map_or(asked, |modulus| asked % modulus);
        let count = arrangements(length, BARS);
        let quotient = modulus.map_or(0, |modulus| count / u128::from(modulus));
        Self {
            rows: (1..=asked.clamp(EXAMPLE, MOST_ROWS)).map(Row::of).collect(),
            has_rows_left_out: asked > MOST_ROWS,
            calculation: Calculation {
                long_length: (length != asked).then_some(asked),
                length,
                places: length + BARS,
                count,
                quotient,
                answer: count - quotient * u128::from(MODULUS),
            },
        }
    }
}

impl Row {
    fn of(length: u64) -> Self {
        // After the first digit come the other stars, and the bars from that digit up to 9.
        let by_first_digit = array::from_fn(|digit| arrangements(length - 1, BARS - digit as u64));
        Self { length, by_first_digit, sum: arrangements(length, BARS) }
    }
}
