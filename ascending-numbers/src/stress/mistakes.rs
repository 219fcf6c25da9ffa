//! The mistakes that learners make, each as the textbook solution with one thing changed.

use common::stress::{Lesson, Mistake, Prediction, tidy_number};
use common::{Phrase, Text, phrase};

use crate::textbook::{self, Row};

const MODULUS: i128 = textbook::MODULUS as i128;

const UNREDUCED_SUM: Lesson = Lesson {
    code: "unreduced-sum",
    summary: Text::new(
        "the final sum is not taken modulo 10,007",
        "마지막 합을 10,007로 나누지 않습니다",
    ),
    advice: Text::new(
        "Ten remainders can add up to more than 10,007, so take the remainder once more.",
        "나머지 열 개를 더하면 10,007을 넘을 수 있습니다. 마지막에 나머지를 한 번 더 구하세요.",
    ),
};
const NO_LEADING_ZERO: Lesson = Lesson {
    code: "no-leading-zero",
    summary: Text::new("strings that start with 0 are left out", "0으로 시작하는 수를 빼고 셉니다"),
    advice: Text::new(
        "They count too, so the answer for N = 1 is 10.",
        "0으로 시작하는 수도 셉니다. N = 1일 때 답은 10입니다.",
    ),
};
const NEGATIVE_REMAINDER: Lesson = Lesson {
    code: "negative-remainder",
    summary: Text::new(
        "a remainder becomes negative after a subtraction",
        "뺄셈을 한 뒤 나머지가 음수가 됩니다",
    ),
    advice: Text::new(
        "Add 10,007 before you take the remainder.",
        "나머지를 구하기 전에 10,007을 더하세요.",
    ),
};
const OVERFLOW_32: Lesson = Lesson {
    code: "overflow-32",
    summary: Text::new(
        "the counts overflow 32 bits",
        "개수가 32비트 정수 범위를 넘습니다(오버플로)",
    ),
    advice: Text::new(
        "Take the remainder modulo 10,007 after each addition, not only at the end.",
        "마지막에만 나누지 말고, 더할 때마다 10,007로 나눈 나머지를 구하세요.",
    ),
};
const OVERFLOW_64: Lesson = Lesson {
    code: "overflow-64",
    summary: Text::new(
        "the counts overflow 64 bits",
        "개수가 64비트 정수 범위를 넘습니다(오버플로)",
    ),
    ..OVERFLOW_32
};

pub(super) fn all() -> Vec<Mistake> {
    let mut mistakes = vec![
        mistake(UNREDUCED_SUM, |length| row(length).iter().sum::<u32>().into()),
        mistake(NO_LEADING_ZERO, |length| {
            i128::from(row(length)[1..].iter().sum::<u32>()) % MODULUS
        }),
        mistake(NEGATIVE_REMAINDER, with_negative_remainders),
    ];

    let widths: [(Lesson, Wrap); 4] = [
        (OVERFLOW_32, |count| (count as i32).into()),
        (OVERFLOW_32, |count| (count as u32).into()),
        (OVERFLOW_64, |count| (count as i64).into()),
        (OVERFLOW_64, |count| (count as u64).into()),
    ];
    for (lesson, wrap) in widths {
        // The last row may be added up in the same type, in a wider one, or as remainders.
        let totals: [fn(Counts, Wrap) -> i128; 3] = [
            |counts, wrap| wrap(counts.iter().sum()),
            |counts, _| counts.iter().sum(),
            |counts, _| counts.iter().map(|count| count % MODULUS).sum(),
        ];
        for total in totals {
            let solve = move |length| total(overflowing_row(length, wrap), wrap) % MODULUS;
            mistakes.push(mistake(lesson, solve));
        }
    }
    mistakes
}

pub(super) fn impossible(_input: &str, printed: &str) -> Option<Phrase> {
    let is_a_remainder = matches!(printed.parse(), Ok(0..MODULUS));
    (!is_a_remainder).then(|| {
        phrase!(
            "A remainder modulo 10,007 is a whole number from 0 to 10,006.",
            "10,007로 나눈 나머지는 0 이상 10,006 이하의 정수입니다."
        )
    })
}

type Counts = [i128; 10];

/// What a fixed-width type keeps of a number.
type Wrap = fn(i128) -> i128;

fn mistake(lesson: Lesson, solve: impl Fn(usize) -> i128 + Send + Sync + 'static) -> Mistake {
    let predict = move |input: &str| Prediction::Prints(solve(tidy_number(input) as usize) as i64);
    Mistake { lesson, predict: Box::new(predict) }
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
