//! Output that is not just one number.

use common::text::quote;

use super::evidence::{Cause, Evidence};
use crate::process::End;
use crate::verdict::Verdict;

const ONLY_THE_ANSWER: &str = "A judge reads all of the output, so print only the answer.";

pub(super) fn prints_nothing(evidence: &Evidence) -> Option<Cause> {
    if !evidence.wrong_output()?.is_empty() {
        return None;
    }
    let explanation = if evidence.finished().any(|other| !other.run.stdout.trim_ascii().is_empty())
    {
        let expected = &evidence.failure.attempt.expected;
        format!(
            "the program prints nothing on this input, though it prints on others.\n\
             Find the way through it that never prints. Here it must print {expected}."
        )
    } else {
        "the program prints nothing.\n\
         Check that your function is called, that its result is printed, and that the output is \
         flushed."
            .to_owned()
    };
    Some(Cause::new("prints nothing", explanation))
}

pub(super) fn prints_space_first(evidence: &Evidence) -> Option<Cause> {
    let explanation = "the answer is right, but a space or a blank line comes before it.\n\
                       Print nothing before the answer.";
    (evidence.failure.verdict == Verdict::Presentation)
        .then(|| Cause::new("space before the answer", explanation))
}

pub(super) fn prints_too_much(evidence: &Evidence) -> Option<Cause> {
    if evidence.failure.verdict == Verdict::OutputLimit {
        let explanation = "the program prints again and again.\n\
                           Remove any debug output, and check that its loop ends.";
        return Some(Cause::new("prints without end", explanation));
    }
    let printed = evidence.wrong_output()?;
    let expected = evidence.failure.attempt.expected.as_str();
    let words: Vec<_> = printed.split_ascii_whitespace().collect();
    let cause =
        |summary, what: &str| Some(Cause::new(summary, format!("{what}\n{ONLY_THE_ANSWER}")));

    // With no space between them, two answers can look like one wrong number by chance.
    let is_doubled = |printed: &str, expected: &str| printed.trim_ascii() == expected.repeat(2);
    let always_doubles = evidence.has_every_fixed_case
        && evidence.finished().all(|other| is_doubled(&other.run.stdout, &other.expected));
    if (words.len() > 1 && words.iter().all(|&word| word == expected))
        || (is_doubled(printed, expected) && always_doubles)
    {
        return cause("prints the answer twice", "the program prints the answer more than once.");
    }
    if let Some(prompt) =
        printed.strip_suffix(expected).filter(|&start| is_fixed_text(start, evidence))
    {
        let what = format!(
            "the program prints the extra text {}, such as a prompt or a label.",
            quote(prompt.trim())
        );
        return cause("prints a prompt or a label", &what);
    }
    let has_the_answer = numbers(printed).any(|number| number == expected);
    if has_the_answer && (words.len() > 1 || numbers(printed).count() == 1) {
        return cause(
            "extra output",
            "the right answer is there, but with extra output, such as debug prints.",
        );
    }
    if words.len() > 1 {
        return cause(
            "extra output",
            "the program prints more than one value. Remove any debug output.",
        );
    }
    None
}

/// Whether this is some words that the program prints first on every input.
fn is_fixed_text(start: &str, evidence: &Evidence) -> bool {
    start.contains(char::is_alphabetic)
        && !start.ends_with(|symbol: char| symbol.is_ascii_digit() || symbol == '-')
        && evidence.finished().count() > 1
        && evidence.finished().all(|other| other.run.stdout.trim_ascii_start().starts_with(start))
}

/// The numbers in a text, each with any sign and decimal point.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let pieces =
        text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-' && symbol != '.');
    pieces.map(|piece| piece.trim_end_matches('.')).filter(|piece| !piece.is_empty())
}

pub(super) fn prints_a_fraction(evidence: &Evidence) -> Option<Cause> {
    let printed = evidence.wrong_output()?;
    let expected = &evidence.failure.attempt.expected;
    let has_right_value = printed.parse::<f64>().ok()? == expected.parse::<f64>().ok()?;
    let explanation = format!(
        "the value is right, but it is printed as {printed}, which is a floating-point number.\n\
         Use whole numbers, and divide with // in Python."
    );
    (has_right_value && printed.contains(['.', 'e', 'E']))
        .then(|| Cause::new("prints a float", explanation))
}

pub(super) fn varies(evidence: &Evidence) -> Option<Cause> {
    let printed = evidence.wrong_output()?;
    let finished = evidence.repeats.iter().filter(|run| run.end == End::SUCCESS);
    let other = finished.map(|run| run.stdout.trim_ascii()).find(|&other| other != printed)?;
    let explanation = format!(
        "the output varies. On the same input, another run printed {}.\n\
         Look for a variable with no first value, a random number, or a use of the order of a set.",
        quote(other)
    );
    Some(Cause::new("the output varies", explanation))
}
