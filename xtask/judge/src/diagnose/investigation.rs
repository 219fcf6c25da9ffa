//! After a failure: shrinking it, and gathering the evidence from which a cause can be named.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::Case;
use engine::{Source, terminal};

use super::cause::Diagnosis;
use super::clues::{self, Clue};
use super::evidence::{Evidence, Observations};
use super::experiments;
use crate::find::{Attempt, Check, Examination, Failure, Finder, Tester, Trial, Verdict};
use crate::run::{End, Limits, Way};

/// The time for each step. Together they keep a quick program's report within three seconds.
const SHRINKING: Duration = Duration::from_millis(1100);
const REPEATING: Duration = Duration::from_millis(200);
const PROBING: Duration = Duration::from_millis(500);
/// A slow program gets longer for the fixed cases, because no mistake is named without them.
const PROBING_FIXED_CASES: Duration = Duration::from_millis(2500);

const MOST_REPEATS: usize = 40;
const MOST_RANDOM_PROBES: u64 = 400;

pub struct Investigation<'a, 'b> {
    pub trial: &'a mut Trial<'b>,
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
    /// Only a checked build fails on this input, and the real judge's build passes.
    pub passes_by_luck: bool,
    pub limits: Limits,
    pub diagnosis: Option<Diagnosis>,
    pub clues: Vec<Clue>,
}

impl<'b> Investigation<'_, 'b> {
    pub fn run(mut self, first: Failure) -> Result<Findings> {
        let first_input = first.attempt.input.clone();
        let (smaller, shrinking_ran_out_of_time) = self.shrink(&first)?;
        let _progress = terminal::spinner("looking for the mistake", "원인 찾는 중");
        let mut examined = None;
        if let Some(input) = smaller {
            let plain = self.trial.plain.attempt(Way::Fresh, &input, self.patience(&first))?;
            examined = self
                .examine(plain)?
                .filter(|(it, ..)| it.verdict == first.verdict || it.finder != first.finder);
        }
        if examined.is_none() {
            let plain = match first.finder {
                Finder::PlainBuild => first.attempt.clone(),
                _ => self.trial.plain.in_full(&first_input)?,
            };
            examined = self.examine(plain)?;
        }
        let (failure, mut seen, passes_by_luck) =
            examined.unwrap_or_else(|| (first, Observations::default(), false));

        seen.repeats = self.repeat(&failure)?;
        seen.deeper = experiments::deeper(self.trial, &failure.attempt)?;
        if seen.local_file.is_none() {
            self.try_other_inputs(&failure, &mut seen)?;
            seen.values = experiments::values(self.trial, &failure.attempt)?;
            if failure.attempt.run.end != End::Asleep {
                let (tester, time) = (self.tester(&failure), self.patience(&failure));
                seen.turned = experiments::turned(tester, &failure.attempt, time)?;
            }
        }
        let (problem, source) = (self.trial.plain.problem, self.trial.program.source());
        let limits = self.trial.plain.runner.limits();
        seen.is_a_fixed_case =
            self.may_shrink && self.fixed.iter().any(|input| input == failure.attempt.input);
        let evidence = Evidence { problem, source, limits, failure: &failure, seen };
        let diagnosis = super::of_failure(&evidence);
        let clues = clues::all(&evidence, diagnosis.as_ref());
        Ok(Findings {
            failure,
            first_input,
            shrinking_ran_out_of_time,
            passes_by_luck,
            limits,
            diagnosis,
            clues,
        })
    }

    /// The failure on the input of a fresh, plain run, with what the checked builds show there, and
    /// whether the plain run passed.
    fn examine(&mut self, plain: Attempt) -> Result<Option<(Failure, Observations, bool)>> {
        let mut seen = Observations::default();
        let mut failure = plain.clone().into_failure(Finder::PlainBuild);
        let has_passed = failure.is_none();
        if !has_passed {
            // Without its input a program works on rubbish, so the checks would tell nothing.
            seen.local_file = experiments::local_file(self.trial, &plain)?;
        }
        if let Some(checked) = self.trial.checked.as_mut().filter(|_| seen.local_file.is_none()) {
            let examination = checked.examine(&plain)?;
            let Examination { check, reads_unset_variable, .. } = examination;
            if reads_unset_variable {
                seen.unset_variables = Some(checked.checker.suspects(self.trial.program)?);
            }
            // An overrun is the failure, however the plain run ends.
            if has_passed || (check == Check::BadAccess && !reads_unset_variable) {
                failure = examination.failure();
            }
            if matches!(check, Check::OtherOutput | Check::StoppedEarly | Check::MissingReturn) {
                seen.missing_return = examination.missing_return.filter(|_| !has_passed);
            } else {
                self.trial.missing_return =
                    self.trial.missing_return.take().or(examination.missing_return);
            }
            seen.checked_crash = examination.attempt.crash.filter(|_| check != Check::StoppedEarly);
        }
        Ok(failure.map(|failure| (failure, seen, has_passed)))
    }

    /// The build that showed the failure.
    fn tester(&self, failure: &Failure) -> &Tester<'b> {
        match &self.trial.checked {
            Some(checked) if failure.finder != Finder::PlainBuild => checked.tester(),
            _ => &self.trial.plain,
        }
    }

    /// The time limit of a run that only gathers evidence. One that hangs must not hold up the report.
    fn patience(&self, failure: &Failure) -> Duration {
        const LEAST: Duration = Duration::from_millis(300);
        if failure.verdict == Verdict::TimeLimit {
            return LEAST / 3;
        }
        (4 * failure.attempt.run.used.time)
            .max(LEAST)
            .min(self.tester(failure).runner.limits().time)
    }

    /// Warm, if a warm run does on the failing input just what the fresh process did.
    fn way_that_agrees(&self, failure: &Failure) -> Result<Way> {
        let tester = self.tester(failure);
        let way = tester.quickest_way();
        let again = tester.attempt(way, &failure.attempt.input, self.patience(failure))?;
        Ok(if again.behaves_like(&failure.attempt) { way } else { Way::Fresh })
    }

    /// A smaller input that seems to have the same verdict, and whether the time ran out.
    fn shrink(&self, failure: &Failure) -> Result<(Option<String>, bool)> {
        // For a timeout, each step would take the whole time limit.
        if !self.may_shrink || failure.verdict == Verdict::TimeLimit {
            return Ok((None, false));
        }
        let progress = terminal::spinner("shrinking", "반례 줄이는 중");
        let (tester, way) = (self.tester(failure), self.way_that_agrees(failure)?);
        let mut fails = |case: &Case| {
            progress.inc(1);
            let attempt = tester.attempt(way, &case.input, self.patience(failure))?;
            Ok(attempt.verdict() == Some(failure.verdict))
        };
        let case = Case::new(failure.attempt.input.clone());
        let shrunk = engine::shrink(tester.problem, case, SHRINKING, &mut fails)?;
        let input = Some(shrunk.case.input).filter(|input| *input != failure.attempt.input);
        Ok((input, shrunk.ran_out_of_time))
    }

    /// More fresh runs on the failing input, to see whether the output varies.
    fn repeat(&self, failure: &Failure) -> Result<Vec<Attempt>> {
        let deadline = Instant::now() + REPEATING;
        let mut repeats = Vec::new();
        while failure.verdict == Verdict::WrongAnswer
            && repeats.len() < MOST_REPEATS
            && Instant::now() < deadline
        {
            let time = self.patience(failure);
            repeats.push(self.tester(failure).attempt(Way::Fresh, &failure.attempt.input, time)?);
        }
        Ok(repeats)
    }

    fn try_other_inputs(&self, failure: &Failure, seen: &mut Observations) -> Result<()> {
        let problem = self.trial.plain.problem;
        let time_for_fixed = match failure.verdict {
            Verdict::WrongAnswer => PROBING_FIXED_CASES,
            Verdict::Crash if problem.capacity.is_some() => PROBING_FIXED_CASES,
            // The learner has already waited for the whole time limit.
            Verdict::TimeLimit if failure.attempt.run.end != End::Asleep => PROBING,
            _ => return Ok(()),
        };
        let way = self.way_that_agrees(failure)?;
        seen.others = self.probe(failure, way, self.fixed, time_for_fixed)?;
        seen.has_every_fixed_case = seen.others.len() as u64 == self.fixed.len;
        let random = Source::for_judging(problem, self.fixed, self.seed, MOST_RANDOM_PROBES);
        seen.others.extend(self.probe(failure, way, &random, PROBING)?);
        Ok(())
    }

    /// Runs as many of the inputs as there is time for.
    fn probe(
        &self,
        failure: &Failure,
        way: Way,
        source: &Source<String>,
        time: Duration,
    ) -> Result<Vec<Attempt>> {
        let attempts = Mutex::new(Vec::new());
        let (tester, patience) = (self.tester(failure), self.patience(failure));
        let pace = self.trial.pace(Some(Instant::now() + time));
        engine::sweep::<()>(0..source.len, pace, |number| {
            let attempt = tester.attempt(way, &source.get(number), patience)?;
            attempts.lock().expect("no thread panics with the list").push(attempt);
            Ok(None)
        })?;
        Ok(attempts.into_inner().expect("no thread panics with the list"))
    }
}
