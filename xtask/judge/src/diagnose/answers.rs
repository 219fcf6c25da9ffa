//! One wrong answer. What makes it wrong is known to the problem's own crate.

use std::collections::HashSet;

use common::stress::{Mistake, Prediction};

use super::cause::{Cause, Diagnosis};
use super::evidence::Evidence;
use crate::find::{Attempt, Verdict};

pub(super) fn never_changes(evidence: &Evidence) -> Option<Diagnosis> {
    const LEAST_ANSWERS: usize = 4;
    let printed = evidence.wrong_output()?;
    let answers: HashSet<_> = evidence.finished().map(|(other, _)| &other.expected).collect();
    let is_constant = evidence.finished().all(|(_, other)| other == printed);
    let cause =
        Cause::Constant { printed: printed.to_owned(), inputs: evidence.finished().count() };
    (is_constant && answers.len() >= LEAST_ANSWERS).then(|| cause.into())
}

/// Exactly one known mistake would have done what the program did, on every input.
pub(super) fn makes_a_known_mistake(evidence: &Evidence) -> Option<Diagnosis> {
    // The fixed cases are what tells the mistakes apart from each other and from unknown ones.
    // And there are many ways to hang or to crash, so only wrong numbers point to one mistake.
    let runs = || [evidence.attempt()].into_iter().chain(&evidence.seen.others);
    let has_a_wrong_number = runs().any(|run| run.verdict() == Some(Verdict::WrongAnswer));
    if !evidence.seen.has_every_fixed_case || !has_a_wrong_number {
        return None;
    }
    let fits = |mistake: &Mistake| runs().all(|run| agrees(mistake, run, evidence));
    let mut lessons = (evidence.problem.mistakes)().into_iter().filter(fits).map(|it| it.lesson);
    let lesson = lessons.next()?;
    lessons.all(|other| other == lesson).then(|| Cause::Known(lesson).into())
}

fn agrees(mistake: &Mistake, attempt: &Attempt, evidence: &Evidence) -> bool {
    let has_timed_out = attempt.verdict() == Some(Verdict::TimeLimit);
    match (mistake.predict)(&attempt.input) {
        // The other runs had little time. That only counts against a program that is known to hang.
        Prediction::Prints(_) if has_timed_out => evidence.failure.verdict != Verdict::TimeLimit,
        Prediction::Prints(number) => attempt.printed() == Some(&number.to_string()),
        Prediction::Hangs => has_timed_out,
    }
}

pub(super) fn is_impossible(evidence: &Evidence) -> Option<Diagnosis> {
    let printed = evidence.wrong_output()?.to_owned();
    let reason = (evidence.problem.impossible)(&evidence.attempt().input, &printed)?;
    Some(Cause::Impossible { printed, reason }.into())
}
