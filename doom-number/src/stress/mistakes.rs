//! The mistakes that learners make, each as the textbook solution with one thing changed.

use std::sync::LazyLock;

use common::stress::{Lesson, Mistake, Prediction, tidy_number};
use common::{Phrase, Text, phrase};

use crate::textbook::is_doom_number;

pub(super) fn all() -> Vec<Mistake> {
    vec![
        mistake(
            Lesson {
                code: "only-at-the-end",
                summary: Text::new(
                    "the answer is taken to be (N-1)*1000 + 666",
                    "답을 (N-1)*1000 + 666으로 계산합니다",
                ),
                advice: Text::new(
                    "The three sixes can stand anywhere, as in 6660. Count upward and test each number.",
                    "6660처럼 666은 어느 자리에나 올 수 있습니다. 수를 1씩 늘리며 하나씩 검사해 보세요.",
                ),
            },
            |number| number % 1000 == 666,
        ),
        mistake(
            Lesson {
                code: "sixes-apart",
                summary: Text::new(
                    "any three sixes count",
                    "6이 세 번만 나오면 종말의 수로 셉니다",
                ),
                advice: Text::new(
                    "They must be next to each other, so 6066 does not count.",
                    "6 세 개가 연속해야 합니다. 6066은 세면 안 됩니다.",
                ),
            },
            |number| number.to_string().matches('6').count() >= 3,
        ),
        mistake(
            Lesson {
                code: "only-the-6660s",
                summary: Text::new(
                    "only 6660 to 6669 are allowed not to end in 666",
                    "666으로 끝나지 않는 수는 6660~6669만 셉니다",
                ),
                advice: Text::new(
                    "There are many more, such as 16660 and 66600. Count upward and test each number.",
                    "16660, 66600처럼 훨씬 많습니다. 수를 1씩 늘리며 하나씩 검사해 보세요.",
                ),
            },
            |number| number % 1000 == 666 || number / 10 == 666,
        ),
    ]
}

pub(super) fn impossible(_input: &str, printed: &str) -> Option<Phrase> {
    if printed.parse().is_ok_and(is_doom_number) {
        return None;
    }
    Some(phrase!(
        "Every answer is a whole number from 666 to 2,666,799 that has 666 in its digits.",
        "정답은 언제나 666이 들어가는, 666 이상 2,666,799 이하의 정수입니다."
    ))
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
