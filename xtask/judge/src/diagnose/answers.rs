//! One wrong answer. What makes it wrong is known to the problem's own crate.

use std::collections::HashSet;

use common::stress::{Mistake, Prediction};
use rayon::prelude::*;

use super::cause::{Cause, Diagnosis};
use super::clues::Clue;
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
    // The other runs had little time, so a timeout shows nothing unless the program is known to hang.
    let counts = |run: &&Attempt| {
        run.verdict() != Some(Verdict::TimeLimit) || evidence.failure.verdict == Verdict::TimeLimit
    };
    let fits = |mistake: &Mistake| runs().filter(counts).all(|run| predicts(mistake, run));
    let mut lessons = (evidence.problem.mistakes)().into_iter().filter(fits).map(|it| it.lesson);
    let lesson = lessons.next()?;
    lessons.all(|other| other == lesson).then(|| Cause::Known(lesson).into())
}

/// One known mistake explains the failing input, most of the other failures and nearly all the runs.
/// The program may have it in another form, or beside a second one.
pub(super) fn nearly_a_known_mistake(evidence: &Evidence) -> Option<Clue> {
    const LEAST_FAILURES: usize = 3;
    evidence.wrong_output()?;
    let (wrong, right): (Vec<_>, Vec<_>) =
        evidence.seen.others.iter().partition(|other| other.verdict().is_some());
    let tried = evidence.seen.others.len();
    if wrong.len() < LEAST_FAILURES {
        return None;
    }
    // Counting stops as soon as there are too many, because each prediction is a whole search.
    let differences = |mistake: &Mistake, runs: &[&Attempt], most: usize| {
        let differing = runs.iter().filter(|run| !predicts(mistake, run));
        Some(differing.take(most + 1).count()).filter(|&count| count <= most)
    };
    let score = |mistake: Mistake| {
        differences(&mistake, &[evidence.attempt()], 0)?;
        let in_wrong = differences(&mistake, &wrong, (wrong.len() / 4).min(tried / 10))?;
        let in_right = differences(&mistake, &right, (wrong.len() / 4).min(tried / 10 - in_wrong))?;
        Some((in_wrong + in_right, mistake.lesson))
    };
    let fits: Vec<_> = (evidence.problem.mistakes)().into_par_iter().filter_map(score).collect();
    let &(fewest, lesson) = fits.iter().min_by_key(|(differences, _)| differences)?;
    let is_the_only_one = fits.iter().all(|&(count, other)| other == lesson || count > fewest);
    is_the_only_one.then_some(Clue::NearlyKnown { lesson, same: tried - fewest, tried })
}

fn predicts(mistake: &Mistake, attempt: &Attempt) -> bool {
    match (mistake.predict)(&attempt.input) {
        Prediction::Prints(number) => attempt.printed() == Some(&number.to_string()),
        Prediction::Hangs => attempt.verdict() == Some(Verdict::TimeLimit),
    }
}

pub(super) fn is_impossible(evidence: &Evidence) -> Option<Diagnosis> {
    let printed = evidence.wrong_output()?.to_owned();
    let reason = (evidence.problem.impossible)(&evidence.attempt().input, &printed)?;
    Some(Cause::Impossible { printed, reason }.into())
}
