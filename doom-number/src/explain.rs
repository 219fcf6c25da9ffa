//! The worked solution: the choice of each digit, and the answer's neighbours.

use common::text::{Colour, Style, count, table};

use crate::digits::{Rank, choices};
use crate::number::{DoomNumber, nth, rank};

/// How many neighbours are shown on each side.
const NEIGHBOURS: u64 = 2;

/// Everything before the line with the answer.
pub(crate) fn explain(number: DoomNumber, style: Style) -> String {
    let place = rank(number).get();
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
        steps(number, place),
        count(place - 1, "number"),
        neighbours(place, style),
    )
}

fn steps(number: DoomNumber, place: u64) -> String {
    let mut rows = vec![["digits", "skipped", "place", "matches"].map(String::from)];
    let mut place = u128::from(place);
    for choice in choices(number.get()) {
        let prefix = choice.prefix;
        if prefix.value == 0 {
            continue;
        }
        place -= choice.skipped;
        let digits = format!("{}{}", prefix.value, "_".repeat(prefix.digits_left));
        rows.push([
            digits,
            choice.skipped.to_string(),
            place.to_string(),
            prefix.count().to_string(),
        ]);
    }
    table(&rows).join("\n")
}

fn neighbours(place: u64, style: Style) -> String {
    let mut rows = vec![["N", "number", ""].map(String::from)];
    for near in place.saturating_sub(NEIGHBOURS)..=place + NEIGHBOURS {
        // The first and the last places have neighbours on one side only.
        if let Ok(rank) = Rank::new(near) {
            let mark = if near == place { "<" } else { "" };
            rows.push([near.to_string(), nth(rank).to_string(), mark.to_owned()]);
        }
    }
    table(&rows).join("\n").replace('<', &style.paint(Colour::Green, '<'))
}
