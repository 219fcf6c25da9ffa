//! The worked solution in words: the table that learners build, how its rule is found, and how it
//! becomes one binomial.

pub(crate) mod facts;

use common::text::table;
use common::{Lang, words};

use crate::cli::Question;
use crate::count::MODULUS;
use facts::{Calculation, EXAMPLE, Explanation, Row};

pub(crate) fn explain(question: Question, lang: Lang) -> String {
    let facts = Explanation::of(question);
    let [old, new] = [EXAMPLE - 1, EXAMPLE].map(|length| &facts.rows[length as usize - 1]);
    let (shorter, longer) = (old.length, new.length);
    let counts = counts_by_first_digit(&facts, lang);
    let products = (0..10).map(|digit| product(old, digit)).collect::<Vec<_>>().join(" + ");
    let (total, shares) = (new.sum, shares(old, new, lang));
    let calculation = calculation(&facts.calculation, lang);
    words!(
        lang,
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
        "\
오르막 수를 첫 숫자에 따라 나누어 셉니다. 아래 DP 표에서 한 행이 길이 하나입니다.

{counts}

점화식을 찾기 위해, {shorter}자리 오르막 수로 {longer}자리 오르막 수를 만들어 봅니다.
d로 시작하는 수 앞에는 0부터 d까지 붙일 수 있으므로 d + 1가지 방법이 있습니다.
{shorter}자리 수의 개수마다 방법의 수를 곱합니다.

{products} = {total}

이제 각 곱을, 새로 붙인 첫 숫자별로 나누어 적습니다.

{shares}

열마다 더하면 표의 {longer}자리 행이 됩니다. 어느 길이에서나 마찬가지이므로 이것이 점화식입니다.
각 칸은 바로 윗행에서 같은 열부터 오른쪽 끝까지 더한 값입니다.

표 없이 공식으로도 합을 구할 수 있습니다. 숫자 N개를 별로 쓰고, 0에서 9까지 숫자가 하나 커질 때마다
막대를 놓습니다 (0026은 **||*||||*|||). N+9개의 자리 중 막대 9개의 자리를 고르면 수가 하나
정해지므로, 개수는 이항계수 C(N+9, 9) = (N+1)(N+2)...(N+9) / 9!입니다.

{calculation}"
    )
}

fn counts_by_first_digit(facts: &Explanation, lang: Lang) -> String {
    let mut rows = vec![vec![words!(lang, "length", "길이")]];
    rows[0].extend((0..10).map(column_name));
    rows[0].push(words!(lang, "sum", "합"));
    for row in &facts.rows {
        let mut cells = vec![row.length.to_string()];
        cells.extend(row.by_first_digit.map(|count| count.to_string()));
        cells.push(row.sum.to_string());
        rows.push(cells);
    }
    let mut lines = table(&rows);
    if facts.has_rows_left_out {
        let last = facts.rows.len();
        lines.push(words!(
            lang,
            "... the rows after {last} are left out ...",
            "... {last}자리보다 긴 행은 생략합니다 ..."
        ));
    }
    lines.join("\n")
}

/// A row for each old first digit, which gives its count to each new first digit up to itself.
fn shares(old: &Row, new: &Row, lang: Lang) -> String {
    let mut rows =
        vec![vec![words!(lang, "old start", "원래 첫 숫자"), words!(lang, "product", "곱")]];
    rows[0].extend((0..10).map(column_name));
    for digit in 0..10 {
        let mut cells = vec![column_name(digit), product(old, digit)];
        cells.extend(vec![old.by_first_digit[digit].to_string(); digit + 1]);
        rows.push(cells);
    }
    let mut sums = vec![words!(lang, "sum", "합"), new.sum.to_string()];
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

fn calculation(calculation: &Calculation, lang: Lang) -> String {
    let &Calculation { long_length, length, places, count, quotient, answer } = calculation;
    let mut lines = Vec::new();
    if let Some(long) = long_length {
        lines.push(words!(
            lang,
            "{MODULUS} is a prime above 9, so only the remainders of the nine factors matter.\n\
             Length {long} therefore has the same answer as its remainder, length {length}.",
            "나누는 수({MODULUS})가 9보다 큰 소수이므로, 곱하는 아홉 수의 나머지만 알면 됩니다.\n\
             따라서 {long}자리의 답은, 그 나머지인 {length}자리의 답과 같습니다."
        ));
    }
    lines.push(words!(
        lang,
        "For length {length}, C({places}, 9) = {count}.",
        "{length}자리 오르막 수는 C({places}, 9) = {count}개입니다."
    ));
    if quotient > 0 {
        lines.push(words!(
            lang,
            "That is {quotient} x {MODULUS} + {answer}, and the remainder is the answer.",
            "이 값은 {quotient} x {MODULUS} + {answer}이므로, 나머지가 정답입니다."
        ));
    }
    lines.push(answer.to_string());
    lines.join("\n")
}
