//! The usual solution, with a switch for each mistake that learners make in it.

use common::stress::{Mistake, Prediction};

use super::length;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    UnreducedSum,
    NegativeRemainder,
    SignedOverflow,
    UnsignedOverflow,
    NoLeadingZero,
}

const OVERFLOW: &str = "the counts overflow 64 bits before they are reduced";

const SLIPS: [(Slip, &str); 5] = [
    (Slip::UnreducedSum, "the final sum is not reduced modulo 10,007"),
    (Slip::NegativeRemainder, "a remainder goes negative after a subtraction"),
    (Slip::SignedOverflow, OVERFLOW),
    (Slip::UnsignedOverflow, OVERFLOW),
    (Slip::NoLeadingZero, "strings that start with 0 are left out"),
];

const MODULUS: i64 = 10_007;

pub(super) fn all() -> Vec<Mistake> {
    let predict = |slip| move |input: &str| Prediction::Prints(solve(length(input), slip));
    SLIPS.map(|(slip, words)| Mistake::new(words, predict(slip))).into()
}

fn solve(length: usize, slip: Slip) -> i64 {
    let overflows = matches!(slip, Slip::SignedOverflow | Slip::UnsignedOverflow);
    let reduce = |count: i64| if overflows { count } else { count % MODULUS };
    let sum = |counts: &[i64]| counts.iter().fold(0, |sum: i64, &count| sum.wrapping_add(count));

    let mut starting_with = [1; 10];
    for _ in 1..length {
        let shorter = starting_with;
        for digit in 0..10 {
            starting_with[digit] = reduce(match slip {
                Slip::NegativeRemainder if digit > 0 => {
                    starting_with[digit - 1] - shorter[digit - 1]
                }
                _ => sum(&shorter[digit..]),
            });
        }
    }
    match slip {
        Slip::UnreducedSum => sum(&starting_with),
        Slip::NoLeadingZero => sum(&starting_with[1..]) % MODULUS,
        Slip::UnsignedOverflow => (sum(&starting_with) as u64 % MODULUS as u64) as i64,
        _ => sum(&starting_with) % MODULUS,
    }
}
