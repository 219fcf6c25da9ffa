//! The words for clues. They say only what was seen.

use common::stress::Problem;
use common::text::printable;

use super::quoted_line;
use crate::diagnose::Clue;
use crate::language::{Source, Value};

/// It follows "Clue:".
pub(super) fn clue(clue: &Clue, problem: &Problem, input: &str, source: Option<&Source>) -> String {
    match clue {
        Clue::Running { lines, is_smallest_fixed_case } => {
            let list = lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            let mut text = match lines[..] {
                [_] => format!("until it was stopped, the program kept running line {list}."),
                _ => format!("until it was stopped, the program kept running lines {list}."),
            };
            text.extend(lines.iter().map(|&line| quoted_line(source, line)));
            if *is_smallest_fixed_case {
                text += "\nThis is the smallest fixed case on which it did not finish.";
            }
            text + "\nThat can be a loop that never ends, or a search that is only too slow."
        }
        Clue::Values(values) => {
            let mut text =
                "these were the values at the crash, and in the calls that led to it.".to_owned();
            for on_a_line in values.chunk_by(|one, next| one.line == next.line) {
                text += &quoted_line(source, on_a_line[0].line);
                for Value { name, text: value, .. } in on_a_line {
                    text +=
                        &format!("\n         {} = {}", printable(name, 20), printable(value, 66));
                }
            }
            text
        }
        Clue::NearlyKnown { lesson, same, tried } => format!(
            "here, and on {same} of {tried} other inputs, the program does the same as one with this \
             mistake:\n{}.\n{}",
            lesson.summary, lesson.advice
        ),
        Clue::Turned { input: turned, quarter_turns } => {
            let degrees = 90 * quarter_turns;
            let mut lines = vec![format!(
                "the program gets the same input right when it is turned by {degrees} degrees clockwise."
            )];
            lines.extend(side_by_side(["wrong", "right"], [input, turned]));
            let route = |turns| (problem.turning?.route)(input, turns);
            if let (Some(here), Some(there)) = (route(0), route(*quarter_turns)) {
                lines.push(format!("On the failing input, a right solution goes: {here}"));
                lines.push(format!("On the turned copy, it goes: {there}"));
            }
            lines.join("\n")
        }
    }
}

/// Two inputs under their titles. Wide ones stand one below the other.
fn side_by_side(titles: [&str; 2], inputs: [&str; 2]) -> Vec<String> {
    let [left, right] =
        [0, 1].map(|side| Vec::from_iter([titles[side]].into_iter().chain(inputs[side].lines())));
    let width = left.iter().chain(&right).map(|line| line.len()).max().unwrap_or(0);
    if width > 45 {
        return right.into_iter().map(|line| line.to_owned()).collect();
    }
    let row = |row: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(row).copied().unwrap_or_default());
        format!("  {left:width$}    {right}").trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(row).collect()
}
