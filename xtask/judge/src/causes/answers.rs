//! One wrong answer. What makes it wrong is known to the problem's own crate.

use std::collections::HashSet;

use common::stress::{Mistake, Prediction};
use common::text::{count, quote};

use super::evidence::{Cause, Evidence};
use crate::process::End;
use crate::verdict::Attempt;

pub(super) fn never_changes(evidence: &Evidence) -> Option<Cause> {
    const LEAST_ANSWERS: usize = 4;
    let printed = evidence.wrong_output()?;
    let answers: HashSet<_> = evidence.finished().map(|other| &other.expected).collect();
    let is_constant = evidence.finished().all(|other| other.run.stdout.trim_ascii() == printed);
    let explanation = format!(
        "the program printed {} on all of the {} that we tried.\n\
         Check that it reads the input correctly, and that it prints the result that it works out.",
        quote(printed),
        count(evidence.finished().count(), "input"),
    );
    let summary = format!("always prints {}", quote(printed));
    (is_constant && answers.len() >= LEAST_ANSWERS).then(|| Cause::new(summary, explanation))
}

/// Exactly one known mistake would have done what the program did, on every input.
pub(super) fn makes_a_known_mistake(evidence: &Evidence) -> Option<Cause> {
    // The fixed cases are what tells the mistakes apart from each other and from unknown ones.
    if !evidence.has_every_fixed_case {
        return None;
    }
    let fits = |mistake: &Mistake| {
        // The other runs had little time, so one that ran out of it shows nothing.
        let mut others = evidence.others.iter().filter(|other| other.run.end != End::OutOfTime);
        agrees(mistake, &evidence.failure.attempt) && others.all(|other| agrees(mistake, other))
    };
    let mut mistakes = (evidence.judge.mistakes)().into_iter().filter(fits);
    let Mistake { summary, advice, .. } = mistakes.next()?;
    let explanation = format!("{summary}.\n{advice}");
    mistakes.all(|other| other.summary == summary).then(|| Cause::new(summary, explanation))
}

fn agrees(mistake: &Mistake, attempt: &Attempt) -> bool {
    let run = &attempt.run;
    match (mistake.predict)(&attempt.input) {
        Prediction::Prints(number) => {
            run.end == End::SUCCESS && run.stdout.trim_ascii() == number.to_string()
        }
        Prediction::Hangs => run.end == End::OutOfTime,
    }
}

pub(super) fn is_impossible(evidence: &Evidence) -> Option<Cause> {
    let printed = evidence.wrong_output()?;
    let advice = (evidence.judge.impossible)(&evidence.failure.attempt.input, printed)?;
    let explanation =
        format!("the program prints {}, which cannot be an answer.\n{advice}", quote(printed));
    Some(Cause::new(format!("{} cannot be an answer", quote(printed)), explanation))
}
