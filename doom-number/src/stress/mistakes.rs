//! The mistakes that learners make, each as the textbook solution with one thing changed.

use std::sync::LazyLock;

use common::stress::{Lesson, Mistake, Prediction, tidy_number};

use crate::textbook::is_doom_number;

pub(super) fn all() -> Vec<Mistake> {
    vec![
        mistake(
            Lesson {
                code: "only-at-the-end",
                summary: "the answer is taken to be (N-1)*1000 + 666",
                advice: "The three sixes can stand anywhere, as in 6660. Count upward and test each number.",
            },
            |number| number % 1000 == 666,
        ),
        mistake(
            Lesson {
                code: "sixes-apart",
                summary: "any three sixes count",
                advice: "They must be next to each other, so 6066 does not count.",
            },
            |number| number.to_string().matches('6').count() >= 3,
        ),
        mistake(
            Lesson {
                code: "only-the-6660s",
                summary: "only 6660 to 6669 are allowed not to end in 666",
                advice: "There are many more, such as 16660 and 66600. Count upward and test each number.",
            },
            |number| number % 1000 == 666 || number / 10 == 666,
        ),
    ]
}

pub(super) fn impossible(_input: &str, printed: &str) -> Option<String> {
    if printed.parse().is_ok_and(is_doom_number) {
        return None;
    }
    Some("Every answer is a whole number that has 666 in its digits.".to_owned())
}

/// A solution that counts upward with the wrong test.
fn mistake(lesson: Lesson, counts: fn(u64) -> bool) -> Mistake {
    let numbers = LazyLock::new(move || {
        let numbers = (1..).filter(|&number| counts(number));
        numbers.take(10_000).collect::<Vec<u64>>()
    });
    let predict =
        move |input: &str| Prediction::Prints(numbers[tidy_number(input) as usize - 1] as i64);
    Mistake { lesson, predict: Box::new(predict) }
}
