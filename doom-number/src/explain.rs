//! The worked solution: the choice of each digit, and the answer's neighbours.

use common::text::{Colour, Style, count, table};

use crate::digits::choices;
use crate::{DoomNumber, Rank, nth, rank};

/// How many neighbours are shown on each side.
const NEIGHBOURS: u64 = 2;

pub(crate) fn explain(number: DoomNumber, style: Style) -> String {
    let place = rank(number).get();
    format!(
        "\
Choose the digits from the left. Each choice skips the numbers with 666 that have a smaller digit
there; the first also skips the shorter ones. N left is the place among those that start so.

{}

That skips {} in all, so {number} is number {place}.

{}
",
        steps(number, place),
        count(place - 1, "number"),
        neighbours(place, style),
    )
}

fn steps(number: DoomNumber, place: u64) -> String {
    let mut rows = vec![["digits", "skipped", "N left", "start so"].map(String::from)];
    let mut left = u128::from(place);
    for choice in choices(number).skip_while(|choice| choice.prefix.value == 0) {
        left -= choice.skipped;
        let digits = format!("{}{}", choice.prefix.value, "_".repeat(choice.prefix.digits_left));
        let [skipped, left, matching] =
            [choice.skipped, left, choice.prefix.count()].map(|number| number.to_string());
        rows.push([digits, skipped, left, matching]);
    }
    table(&rows).join("\n")
}

fn neighbours(place: u64, style: Style) -> String {
    let mut rows = vec![["N", "number", ""].map(String::from)];
    for near in (place.saturating_sub(NEIGHBOURS)..=place + NEIGHBOURS).flat_map(Rank::new) {
        let mark = if near.get() == place { "<" } else { "" };
        rows.push([near.to_string(), nth(near).to_string(), mark.to_owned()]);
    }
    table(&rows).join("\n").replace('<', &style.paint(Colour::Green, '<'))
}
