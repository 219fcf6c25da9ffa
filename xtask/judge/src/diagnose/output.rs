//! Output that is not just one number.

use super::cause::{Cause, Diagnosis, LastLine};
use super::evidence::Evidence;
use crate::find::Verdict;

pub(super) fn writes_to_a_file(evidence: &Evidence) -> Option<Diagnosis> {
    evidence.wrong_output().filter(|printed| printed.is_empty())?;
    let name = evidence.attempt().run.file_written.clone()?;
    let line = evidence.source.and_then(|source| {
        let mut lines = source.literals().filter(|(_, place)| source.text[place.clone()] == name);
        lines.next().filter(|_| lines.next().is_none()).map(|(line, _)| line)
    });
    Some(Cause::WritesFile { name }.at(line))
}

pub(super) fn prints_nothing(evidence: &Evidence) -> Option<Diagnosis> {
    evidence.wrong_output().filter(|printed| printed.is_empty())?;
    Some(if evidence.finished().any(|(_, printed)| !printed.is_empty()) {
        Cause::PrintsNothingHere { expected: evidence.attempt().expected.clone() }.into()
    } else {
        Cause::PrintsNothing.into()
    })
}

pub(super) fn prints_space_first(evidence: &Evidence) -> Option<Diagnosis> {
    (evidence.failure.verdict == Verdict::Presentation).then(|| Cause::SpaceFirst.into())
}

pub(super) fn prints_too_much(evidence: &Evidence) -> Option<Diagnosis> {
    let attempt = evidence.attempt();
    if attempt.run.stdout.len() as u64 > evidence.limits.output {
        return Some(Cause::EndlessOutput.into());
    }
    let (printed, expected) = (evidence.wrong_output()?, attempt.expected.as_str());
    let words: Vec<_> = printed.split_ascii_whitespace().collect();

    // With no space between them, two answers can look like one wrong number by chance.
    let always_doubles = evidence.seen.has_every_fixed_case
        && evidence.finished().all(|(other, printed)| printed == other.expected.repeat(2));
    if (words.len() > 1 && words.iter().all(|&word| word == expected))
        || (printed == expected.repeat(2) && always_doubles)
    {
        return Some(Cause::AnswerTwice.into());
    }

    let wrong =
        evidence.finished().filter(|(it, printed)| !ends_with(printed, &it.expected)).count();
    let last_line = match (ends_with(printed, expected), wrong) {
        (true, 0) => LastLine::Right,
        (true, _) => LastLine::RightOnlyHere { wrong, tried: evidence.finished().count() },
        (false, _) => LastLine::Wrong,
    };
    match printed.strip_suffix(expected) {
        Some(start) if last_line == LastLine::Right && is_fixed_text(start, evidence) => {
            Some(Cause::Prompt(start.trim().to_owned()).into())
        }
        _ if words.len() > 1 || last_line != LastLine::Wrong => {
            Some(Cause::ExtraOutput(last_line).into())
        }
        _ => None,
    }
}

/// Whether the text ends with the answer, and not with a longer number.
fn ends_with(printed: &str, answer: &str) -> bool {
    let is_in_a_number = |symbol: char| symbol.is_ascii_digit() || symbol == '-' || symbol == '.';
    printed.strip_suffix(answer).is_some_and(|start| !start.ends_with(is_in_a_number))
}

/// Whether this is some words that the program prints first on every input.
fn is_fixed_text(start: &str, evidence: &Evidence) -> bool {
    start.contains(char::is_alphabetic)
        && evidence.finished().count() > 1
        && evidence.finished().all(|(_, printed)| printed.starts_with(start))
}

pub(super) fn prints_a_fraction(evidence: &Evidence) -> Option<Diagnosis> {
    let printed = evidence.wrong_output()?;
    let is_right =
        printed.parse::<f64>().ok()? == evidence.attempt().expected.parse::<f64>().ok()?;
    (is_right && printed.contains(['.', 'e', 'E'])).then(|| Cause::Float(printed.to_owned()).into())
}

pub(super) fn varies(evidence: &Evidence) -> Option<Diagnosis> {
    let printed = evidence.wrong_output()?;
    let mut outputs = evidence.seen.repeats.iter().filter_map(|repeat| repeat.printed());
    Some(Cause::Varies { other: outputs.find(|&other| other != printed)?.to_owned() }.into())
}
