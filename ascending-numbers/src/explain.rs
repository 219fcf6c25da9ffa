//! The worked solution: the table that learners build, and how it becomes one binomial.

use common::text::table;

use crate::cli::Question;
use crate::count::{MODULUS, arrangements, stars_and_bars};

/// How many rows of the table are shown.
const ROWS: u64 = 8;

pub(crate) fn explain(question: Question) -> String {
    let (length, conclusion) = match question {
        Question::Exact(length) => (length.get(), format!("Here {}.", binomial(length.get()))),
        Question::Modulo(length) => (length.get(), reduction(length.get())),
    };
    format!(
        "\
Ascending strings, counted by their leading digit:

{}

After a leading digit comes a shorter string that starts with that digit or a greater one.
So each entry is the sum of the row above, from its own column on.

Such running sums are binomials. Write a string as N stars, with a bar for each of the nine
steps from 0 up to 9 (0026 is **||*||||*|||). Any 9 of the N+9 places can be the bars, so
there are C(N+9, 9) = (N+1)(N+2)...(N+9) / 9! strings.

{conclusion}",
        counts_by_leading_digit(length)
    )
}

fn counts_by_leading_digit(length: u64) -> String {
    let row = |first: String, entry: &dyn Fn(u64) -> String, last: String| -> [String; 12] {
        std::array::from_fn(|col| match col {
            0 => first.clone(),
            11 => last.clone(),
            _ => entry(col as u64 - 1),
        })
    };
    let mut rows = vec![row("length".into(), &|digit| format!("{digit}_"), "sum".into())];
    rows.extend((1..=length.min(ROWS)).map(|length| {
        let entry = |digit: u64| arrangements(length - 1, 9 - digit).to_string();
        row(length.to_string(), &entry, stars_and_bars(length).to_string())
    }));
    let mut lines = table(&rows);
    if length > ROWS {
        lines.push(format!("... the rows after {ROWS} are left out ..."));
    }
    lines.join("\n")
}

fn reduction(length: u64) -> String {
    let short = length % MODULUS;
    let (count, modulus) = (stars_and_bars(short), u128::from(MODULUS));
    let mut lines = Vec::new();
    if short != length {
        lines.push(format!(
            "{MODULUS} is a prime above 9, so only the remainders of the nine factors matter:\n\
             length {length} has the same answer as its remainder, length {short}."
        ));
    }
    lines.push(format!("Here {}.", binomial(short)));
    if count >= modulus {
        let (times, rest) = (count / modulus, count % modulus);
        lines.push(format!(
            "That is {times} x {MODULUS} + {rest}, and the remainder is the answer."
        ));
    }
    lines.join("\n")
}

fn binomial(length: u64) -> String {
    format!("C({}, 9) = {}", length + 9, stars_and_bars(length))
}
