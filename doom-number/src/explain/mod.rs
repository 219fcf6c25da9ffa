//! The worked solution in words: the choice of each digit, and the answer's neighbours.

pub(crate) mod facts;

use common::text::{Colour, Style, count, table};

use crate::cli::Question;
use facts::{Entry, Explanation, Step};

/// Everything before the line with the answer.
pub(crate) fn explain(question: Question, style: Style) -> String {
    let facts = Explanation::of(question);
    let Entry { place, number } = facts.wanted;
    format!(
        "\
Choose the digits from the left, and count only the numbers that contain 666.
Each choice skips the numbers that have a smaller digit there. The first also skips shorter numbers.
\"matches\" is how many numbers start with the digits so far, and \"place\" is which of them we want.

{}

The choices skip {} in all,
so {number} is number {place}.

{}
",
        steps(&facts.steps),
        count(facts.skipped, "number"),
        neighbours(&facts, style),
    )
}

fn steps(steps: &[Step]) -> String {
    let mut rows = vec![["digits", "skipped", "place", "matches"].map(String::from)];
    for Step { prefix, digits_left, skipped, place, matches } in steps {
        let digits = format!("{prefix}{}", "_".repeat(*digits_left));
        rows.push([digits, skipped.to_string(), place.to_string(), matches.to_string()]);
    }
    table(&rows).join("\n")
}

fn neighbours(facts: &Explanation, style: Style) -> String {
    let mut rows = vec![["N", "number"].map(String::from)];
    for entry in &facts.neighbours {
        rows.push([entry.place.to_string(), entry.number.to_string()]);
    }
    let mut lines = table(&rows);
    for (line, &entry) in lines[1..].iter_mut().zip(&facts.neighbours) {
        if entry == facts.wanted {
            *line += &format!("  {}", style.paint(Colour::Green, '<'));
        }
    }
    lines.join("\n")
}
