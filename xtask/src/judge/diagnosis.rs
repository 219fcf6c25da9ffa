//! Naming a known mistake, when it explains everything that a program has done.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use common::stress::{Mistake, Prediction, Problem};
use common::text::count;

use crate::process::{End, Run};

/// The known mistakes, each cleared by the first run that it would not have produced. The fixed
/// cases clear them all for a right program, so it pays nothing for this afterwards.
pub struct Suspects {
    mistakes: Vec<(Mistake, AtomicBool)>,
    inputs_seen: Mutex<HashSet<String>>,
}

impl Suspects {
    pub fn new(problem: &Problem) -> Self {
        let mistakes = (problem.mistakes)().into_iter().map(|it| (it, AtomicBool::new(false)));
        Self { mistakes: mistakes.collect(), inputs_seen: Mutex::default() }
    }

    pub fn observe(&self, input: &str, run: &Run) {
        if self.is_empty() {
            return;
        }
        self.seen().insert(input.to_owned());
        let printed = |number: i64| run.printed(number.to_string().as_bytes());
        let crashed = matches!(run.end, End::Exited(status) if !status.success());
        for (mistake, is_cleared) in self.remaining() {
            let agrees = match (mistake.predict)(input) {
                Prediction::Prints(number) => printed(number),
                Prediction::PrintsOrCrashes(number) => printed(number) || crashed,
                Prediction::Crashes => crashed,
                Prediction::Hangs => run.end == End::OutOfTime,
            };
            is_cleared.fetch_or(!agrees, Relaxed);
        }
    }

    pub fn has_observed(&self, input: &str) -> bool {
        self.seen().contains(input)
    }

    pub fn is_empty(&self) -> bool {
        self.remaining().next().is_none()
    }

    /// Names the mistake if exactly one is left.
    pub fn conclusion(&self) -> Option<String> {
        let mut descriptions = self.remaining().map(|(mistake, _)| mistake.description);
        let description = descriptions.next()?;
        let cases = count(self.seen().len(), "input");
        descriptions.all(|other| other == description).then(|| {
            format!(
                "Likely mistake: {description}.\nYour program agreed with it on the {cases} tried."
            )
        })
    }

    fn seen(&self) -> MutexGuard<'_, HashSet<String>> {
        self.inputs_seen.lock().expect("no panic holds it")
    }

    fn remaining(&self) -> impl Iterator<Item = &(Mistake, AtomicBool)> {
        self.mistakes.iter().filter(|(_, is_cleared)| !is_cleared.load(Relaxed))
    }
}
