//! The worked solution in words: the table that learners build, how its rule is found, and how it
//! becomes one binomial.

pub(crate) mod facts;

use common::text::table;

use crate::cli::Question;
use crate::count::MODULUS;
use facts::{Calculation, Explanation, Row};

pub(crate) fn explain(question: Question) -> String {
    let facts = Explanation::of(question);
    let [old, new] = &facts.example;
    let (shorter, longer) = (old.length, new.length);
    format!(
        "\
Count the ascending strings by their first digit. This DP table has a row for each length.

{counts}

To find the rule of the table, make the strings of length {longer} from those of length {shorter}.
A string that starts with d can take any digit from 0 to d in front, which is d + 1 choices.
Multiply each count of length {shorter} by its choices:

{products} = {total}

Now share each product among the new first digits that it makes.

{shares}

The columns add up to the row for length {longer}. The same happens at every length, so this is the rule:
each entry is the sum of the row above, from its own digit on.

A formula gives the sum without the table. Write a string as N stars, with a bar for each of the
nine steps from 0 up to 9 (0026 is **||*||||*|||). Any 9 of the N+9 places can be the bars, so the
count is the binomial C(N+9, 9) = (N+1)(N+2)...(N+9) / 9!.

{calculation}",
        counts = counts_by_first_digit(&facts),
        products = (0..10).map(|digit| product(old, digit)).collect::<Vec<_>>().join(" + "),
        total = new.sum,
        shares = shares(old, new),
        calculation = calculation(&facts.calculation),
    )
}

fn counts_by_first_digit(facts: &Explanation) -> String {
    let mut rows = vec![vec!["length".to_owned()]];
    rows[0].extend((0..10).map(column_name));
    rows[0].push("sum".to_owned());
    for row in &facts.rows {
        let mut cells = vec![row.length.to_string()];
        cells.extend(row.by_first_digit.map(|count| count.to_string()));
        cells.push(row.sum.to_string());
        rows.push(cells);
    }
    let mut lines = table(&rows);
    if facts.has_rows_left_out {
        lines.push(format!("... the rows after {} are left out ...", facts.rows.len()));
    }
    lines.join("\n")
}

/// A row for each old first digit, which gives its count to each new first digit up to itself.
fn shares(old: &Row, new: &Row) -> String {
    let mut rows = vec![vec!["old start".to_owned(), "product".to_owned()]];
    rows[0].extend((0..10).map(column_name));
    for digit in 0..10 {
        let mut cells = vec![column_name(digit), product(old, digit)];
        cells.extend(vec![old.by_first_digit[digit].to_string(); digit + 1]);
        rows.push(cells);
    }
    let mut sums = vec!["sum".to_owned(), new.sum.to_string()];
    sums.extend(new.by_first_digit.map(|count| count.to_string()));
    rows.push(sums);
    table(&rows).join("\n")
}

fn product(row: &Row, digit: usize) -> String {
    format!("{}x{}", row.by_first_digit[digit], digit + 1)
}

fn column_name(digit: usize) -> String {
    format!("{digit}_")
}

fn calculation(calculation: &Calculation) -> String {
    let &Calculation { long_length, length, places, count, quotient, answer } = calculation;
    let mut lines = Vec::new();
    if let Some(long) = long_length {
        lines.push(format!(
            "{MODULUS} is a prime above 9, so only the remainders of the nine factors matter.\n\
             Length {long} therefore has the same answer as its remainder, length {length}."
        ));
    }
    lines.push(format!("For length {length}, C({places}, 9) = {count}."));
    if quotient > 0 {
        lines.push(format!(
            "That is {quotient} x {MODULUS} + {answer}, and the remainder is the answer."
        ));
    }
    lines.push(answer.to_string());
    lines.join("\n")
}
