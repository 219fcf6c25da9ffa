//! The worked solution: the table that learners build, how its rule is found, and how it becomes
//! one binomial.

use common::text::table;

use crate::count::{BARS, ExactLength, Length, MODULUS, arrangements};

/// The most rows of the table that are shown.
const MOST_ROWS: u64 = 8;
/// The length whose row is used to find the rule.
const EXAMPLE: u64 = 3;

/// Everything before the line with the answer, when that is a remainder.
pub(crate) fn explain_modulo(length: Length) -> String {
    let length = length.get();
    let short = length % MODULUS;
    let mut lines = vec![method(length)];
    if short != length {
        lines.push(format!(
            "{MODULUS} is a prime above 9, so only the remainders of the nine factors matter.\n\
             Length {length} therefore has the same answer as its remainder, length {short}."
        ));
    }
    lines.push(binomial(short));
    let (count, modulus) = (arrangements(short, BARS), u128::from(MODULUS));
    if count >= modulus {
        let (times, rest) = (count / modulus, count % modulus);
        lines.push(format!(
            "That is {times} x {MODULUS} + {rest}, and the remainder is the answer."
        ));
    }
    lines.join("\n")
}

/// Everything before the line with the answer, when that is the whole count.
pub(crate) fn explain_exact(length: ExactLength) -> String {
    format!("{}\n{}", method(length.get()), binomial(length.get()))
}

fn method(length: u64) -> String {
    let shorter = EXAMPLE - 1;
    format!(
        "\
Count the ascending strings by their first digit. This DP table has a row for each length.

{counts}

To find the rule of the table, make the strings of length {EXAMPLE} from those of length {shorter}.
A string that starts with d can take any digit from 0 to d in front, which is d + 1 choices.
Multiply each count of length {shorter} by its choices:

{products} = {total}

Now share each product among the new first digits that it makes.

{shares}

The columns add up to the row for length {EXAMPLE}. The same happens at every length, so this is the rule:
each entry is the sum of the row above, from its own digit on.

A formula gives the sum without the table. Write a string as N stars, with a bar for each of the
nine steps from 0 up to 9 (0026 is **||*||||*|||). Any 9 of the N+9 places can be the bars, so the
count is the binomial C(N+9, 9) = (N+1)(N+2)...(N+9) / 9!.
",
        counts = counts_by_first_digit(length),
        products = (0..10).map(product).collect::<Vec<_>>().join(" + "),
        total = arrangements(EXAMPLE, BARS),
        shares = shares(),
    )
}

fn counts_by_first_digit(length: u64) -> String {
    let mut rows = vec![vec!["length".to_owned()]];
    rows[0].extend((0..10).map(column_name));
    rows[0].push("sum".to_owned());
    for length in 1..=length.clamp(EXAMPLE, MOST_ROWS) {
        let mut row = vec![length.to_string()];
        row.extend((0..10).map(|digit| starting_with(digit, length).to_string()));
        row.push(arrangements(length, BARS).to_string());
        rows.push(row);
    }
    let mut lines = table(&rows);
    if length > MOST_ROWS {
        lines.push(format!("... the rows after {MOST_ROWS} are left out ..."));
    }
    lines.join("\n")
}

/// A row for each old first digit, which gives its count to each new first digit up to itself.
fn shares() -> String {
    let mut rows = vec![vec!["old start".to_owned(), "product".to_owned()]];
    rows[0].extend((0..10).map(column_name));
    for old in 0..10 {
        let mut row = vec![column_name(old), product(old)];
        row.extend((0..=old).map(|_| starting_with(old, EXAMPLE - 1).to_string()));
        rows.push(row);
    }
    let mut sums = vec!["sum".to_owned(), arrangements(EXAMPLE, BARS).to_string()];
    sums.extend((0..10).map(|digit| starting_with(digit, EXAMPLE).to_string()));
    rows.push(sums);
    table(&rows).join("\n")
}

fn product(digit: u64) -> String {
    format!("{}x{}", starting_with(digit, EXAMPLE - 1), digit + 1)
}

fn column_name(digit: u64) -> String {
    format!("{digit}_")
}

/// After the first digit come the other stars, and the bars from that digit up to 9.
fn starting_with(digit: u64, length: u64) -> u128 {
    arrangements(length - 1, BARS - digit)
}

fn binomial(length: u64) -> String {
    format!("For length {length}, C({}, 9) = {}.", length + BARS, arrangements(length, BARS))
}
