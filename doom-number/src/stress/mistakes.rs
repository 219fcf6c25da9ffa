//! The usual solution, with a switch for each mistake that learners make in it.

use common::stress::{Mistake, Prediction};

use super::number;

#[derive(Clone, Copy)]
enum Slip {
    OnlyAtTheEnd,
    ScatteredSixes,
    OneSpecialCase,
}

const SLIPS: [(Slip, &str); 3] = [
    (Slip::OnlyAtTheEnd, "the answer is taken to be (N-1)*1000 + 666, but 666 can stand anywhere"),
    (Slip::ScatteredSixes, "any three sixes count, but they must be next to each other"),
    (Slip::OneSpecialCase, "6660 to 6669 are the only numbers allowed not to end in 666"),
];

pub(super) fn all() -> Vec<Mistake> {
    let predict = |slip| move |input: &str| Prediction::Prints(solve(number(input), slip));
    SLIPS.map(|(slip, words)| Mistake::new(words, predict(slip))).into()
}

fn solve(mut to_find: u64, slip: Slip) -> i64 {
    let is_doomed = |number: i64| match slip {
        Slip::OnlyAtTheEnd => number % 1000 == 666,
        Slip::ScatteredSixes => number.to_string().matches('6').count() >= 3,
        Slip::OneSpecialCase => number % 1000 == 666 || number / 10 == 666,
    };
    let mut number = 0;
    while to_find > 0 {
        number += 1;
        to_find -= u64::from(is_doomed(number));
    }
    number
}
