//! After a failure: shrinking it, and gathering the evidence from which a cause can be named.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::Case;

use crate::build::Program;
use crate::causes::{self, Cause, Evidence};
use crate::process::{Limits, Run};
use crate::runner::Way;
use crate::trial::{Rule, Trial};
use crate::verdict::{Attempt, Failure, Verdict};
use engine::Source;
use engine::terminal;

/// The time for each step. Together they keep a quick program's report within three seconds.
const SHRINKING: Duration = Duration::from_millis(1100);
const REPEATING: Duration = Duration::from_millis(200);
const PROBING: Duration = Duration::from_millis(500);
/// A slow program gets longer for the fixed cases, because no mistake is named without them.
const PROBING_FIXED_CASES: Duration = Duration::from_millis(2500);

/// The checked build is slow, and finding the line of a crash takes time too.
const CHECKING: Duration = Duration::from_secs(2);

const MOST_REPEATS: usize = 40;
const MOST_RANDOM_PROBES: u64 = 400;

pub struct Investigation<'a> {
    pub program: &'a Program,
    pub plain: &'a Trial<'a>,
    pub checked: Option<&'a Trial<'a>>,
    pub fixed: &'a Source<String>,
    pub seed: u64,
    pub may_shrink: bool,
}

pub struct Findings {
    /// The smallest failure that a fresh process has shown.
    pub failure: Failure,
    /// The input on which the program first failed.
    pub first_input: String,
    pub shrinking_ran_out_of_time: bool,
    /// Whether the checked build found it, by an access outside an array.
    pub is_out_of_bounds: bool,
    pub limits: Limits,
    pub cause: Option<Cause>,
}

impl Investigation<'_> {
    /// `rule` tells which build the program failed on.
    pub fn run(&self, first: Failure, rule: Rule) -> Result<Findings> {
        let first_input = first.attempt.input.clone();
        let mut trial = self.checked.filter(|_| rule == Rule::Bounds).unwrap_or(self.plain);
        let mut way = way_that_agrees(trial, &first)?;
        let (mut failure, shrinking_ran_out_of_time) = self.shrink(trial, way, first)?;

        // The checked build knows the line of a crash, and may find the access behind a wrong answer.
        let mut checked_run = None;
        if let Some(checked) = self.checked
            && trial.rule == Rule::Judge
            && failure.verdict != Verdict::Presentation
        {
            let attempt = checked.attempt(Way::Fresh, &failure.attempt.input, CHECKING)?;
            // Time and memory verdicts come from the plain build alone. And a program that has not
            // read its input works on rubbish, so where it goes outside an array tells nothing.
            let may_replace = failure.verdict == Verdict::Crash
                || (failure.verdict == Verdict::WrongAnswer && failure.attempt.run.has_read_input);
            match checked.verdict(&attempt).filter(|_| may_replace) {
                Some(verdict) => {
                    (failure, trial, way) = (Failure { attempt, verdict }, checked, Way::Quick)
                }
                None => checked_run = Some(attempt.run),
            }
        }

        let _progress = terminal::progress("looking for the mistake", None);
        let repeats = repeat(trial, &failure)?;
        let (others, has_every_fixed_case) = self.try_other_inputs(trial, way, &failure)?;
        let needs_compiled_source =
            !failure.attempt.run.has_read_input || failure.attempt.run.stdout.is_empty();
        let compiled_source =
            if needs_compiled_source { self.program.compiled_source()? } else { None };

        let limits = self.plain.runner.limits();
        let cause = causes::of_failure(&Evidence {
            judge: trial.problem,
            source: self.program.source(),
            compiled_source: compiled_source.as_ref(),
            limits,
            failure: &failure,
            checked_run: checked_run.as_ref(),
            repeats: &repeats,
            others: &others,
            has_every_fixed_case,
        });
        let is_out_of_bounds = trial.rule == Rule::Bounds;
        Ok(Findings {
            failure,
            first_input,
            shrinking_ran_out_of_time,
            is_out_of_bounds,
            limits,
            cause,
        })
    }

    /// What the program does on other inputs, and whether there was time for every fixed case.
    fn try_other_inputs(
        &self,
        trial: &Trial,
        way: Way,
        failure: &Failure,
    ) -> Result<(Vec<Attempt>, bool)> {
        let can_help = match failure.verdict {
            Verdict::WrongAnswer | Verdict::TimeLimit => true,
            Verdict::Crash => trial.problem.capacity.is_some(),
            Verdict::Presentation | Verdict::MemoryLimit | Verdict::OutputLimit => false,
        };
        if !can_help {
            return Ok((Vec::new(), false));
        }
        let mut attempts = probe(trial, way, failure, self.fixed, PROBING_FIXED_CASES)?;
        let has_every_fixed_case = attempts.len() as u64 == self.fixed.len;
        let random = Source::for_judging(trial.problem, self.fixed, self.seed, MOST_RANDOM_PROBES);
        attempts.extend(probe(trial, way, failure, &random, PROBING)?);
        Ok((attempts, has_every_fixed_case))
    }

    /// A smaller failure with the same verdict, and whether the time ran out.
    fn shrink(&self, trial: &Trial, way: Way, failure: Failure) -> Result<(Failure, bool)> {
        // For a timeout, each step would take the whole time limit.
        if !self.may_shrink || failure.verdict == Verdict::TimeLimit {
            return Ok((failure, false));
        }
        let progress = terminal::progress("shrinking", None);
        let time = patience(trial, &failure);
        let mut fails = |case: &Case| {
            progress.inc(1);
            Ok(trial.verdict(&trial.attempt(way, &case.input, time)?) == Some(failure.verdict))
        };
        let case = Case::new(failure.attempt.input.clone());
        let shrunk = engine::shrink(trial.problem, case, SHRINKING, &mut fails)?;
        if shrunk.case.input != failure.attempt.input
            && let Some(smaller) = trial.check(Way::Fresh, &shrunk.case.input)?
            && smaller.verdict == failure.verdict
        {
            return Ok((smaller, shrunk.ran_out_of_time));
        }
        Ok((failure, shrunk.ran_out_of_time))
    }
}

/// The quick way, if it does on the failing input just what the fresh process did.
fn way_that_agrees(trial: &Trial, failure: &Failure) -> Result<Way> {
    if !trial.trusts_the_quick_way() {
        return Ok(Way::Fresh);
    }
    let again = trial.attempt(Way::Quick, &failure.attempt.input, patience(trial, failure))?;
    let has_same_output =
        failure.verdict != Verdict::WrongAnswer || again.run.stdout == failure.attempt.run.stdout;
    let agrees = trial.verdict(&again) == Some(failure.verdict) && has_same_output;
    Ok(if agrees { Way::Quick } else { Way::Fresh })
}

/// The time limit of a run that only gathers evidence. One that hangs must not hold up the report.
fn patience(trial: &Trial, failure: &Failure) -> Duration {
    const LEAST: Duration = Duration::from_millis(300);
    if failure.verdict == Verdict::TimeLimit {
        return LEAST;
    }
    (4 * failure.attempt.run.time).max(LEAST).min(trial.runner.limits().time)
}

/// More fresh runs on the failing input, to see whether the output varies.
fn repeat(trial: &Trial, failure: &Failure) -> Result<Vec<Run>> {
    let deadline = Instant::now() + REPEATING;
    let mut runs = Vec::new();
    while failure.verdict == Verdict::WrongAnswer
        && runs.len() < MOST_REPEATS
        && Instant::now() < deadline
    {
        runs.push(trial.attempt(Way::Fresh, &failure.attempt.input, patience(trial, failure))?.run);
    }
    Ok(runs)
}

/// Runs as many of the inputs as there is time for.
fn probe(
    trial: &Trial,
    way: Way,
    failure: &Failure,
    source: &Source<String>,
    time: Duration,
) -> Result<Vec<Attempt>> {
    let attempts = Mutex::new(Vec::new());
    let pace = trial.pace(Some(Instant::now() + time));
    engine::sweep::<()>(0..source.len, pace, |number| {
        let attempt = trial.attempt(way, &source.get(number), patience(trial, failure))?;
        attempts.lock().expect("no thread panics with the list").push(attempt);
        Ok(None)
    })?;
    Ok(attempts.into_inner().expect("no thread panics with the list"))
}
