//! Going through cases up to the first failure that holds in a fresh process.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::Problem;
use engine::{Pace, Source, Sweep, terminal};
use indicatif::ProgressBar;

use super::checks::CheckedBuilds;
use super::suspect::{Check, Doubt, doubt, may_be_random};
use super::tester::Tester;
use super::verdict::{Attempt, Failure, Finder};
use crate::language::{Checks, Crash, Program};
use crate::run::Way;

/// A program whose output varies may need more than one run to fail again.
const CONFIRMING_RUNS: usize = 3;
/// How long fresh processes look for a failure that a warm run showed only once.
const HUNTING: Duration = Duration::from_secs(20);

/// A program on trial for a problem, and what has been seen of it that is not a failure.
pub struct Trial<'a> {
    pub program: &'a Program,
    pub plain: Tester<'a>,
    pub checked: Option<CheckedBuilds<'a>>,
    /// Runs have disturbed each other in their shared folder, so now they take turns.
    pub runs_alone: bool,
    pub fluke: Option<Fluke>,
    pub missing_return: Option<Crash>,
    /// The checked runs that stopped early, on cases that the plain build passed.
    pub unchecked: Vec<Attempt>,
}

/// A warm failure that never came again.
#[derive(Clone)]
pub struct Fluke {
    pub attempt: Attempt,
    /// How many fresh runs have passed since, in the hunt for it.
    pub fresh_runs: u64,
}

/// A run that did not pass, and that has to be looked into alone.
enum Suspect {
    Plain(Attempt, Way),
    Checked { plain: Attempt, checked: Box<Attempt>, way: Way },
}

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program) -> Self {
        let tester = |executable: &_| Tester::new(problem, program, executable);
        let checked = match &program.checks {
            Checks::Ready(checker, first) => {
                Some(CheckedBuilds::new(*checker, program, tester(first)))
            }
            Checks::Unavailable | Checks::NotNeeded => None,
        };
        Self {
            program,
            plain: tester(&program.plain),
            checked,
            runs_alone: false,
            fluke: None,
            missing_return: None,
            unchecked: Vec::new(),
        }
    }

    /// Runs the cases that have these numbers, up to the first failure or the deadline.
    pub fn test(
        &mut self,
        source: &Source<String>,
        mut numbers: Range<u64>,
        may_run_warm: bool,
        deadline: Option<Instant>,
        progress: &ProgressBar,
    ) -> Result<Sweep<Failure>> {
        loop {
            let Sweep { reached, failure } =
                engine::sweep(numbers.clone(), self.pace(deadline), |number| {
                    progress.inc(1);
                    self.try_case(&source.get(number), may_run_warm)
                })?;
            let Some(suspect) = failure else { return Ok(Sweep { reached, failure: None }) };
            // The other workers have stopped by now, so what follows is alone.
            if let Some(failure) = self.settle(suspect, source, reached)? {
                return Ok(Sweep { reached, failure: Some(failure) });
            }
            numbers.start = reached + 1;
        }
    }

    pub fn pace(&self, deadline: Option<Instant>) -> Pace {
        let checked = self.checked.iter().map(|checked| checked.tester().runner.workers());
        let threads = checked.fold(self.plain.runner.workers(), usize::min);
        Pace { threads: if self.runs_alone { 1 } else { threads }, deadline }
    }

    fn try_case(&self, input: &str, may_run_warm: bool) -> Result<Option<Suspect>> {
        let way_of =
            |tester: &Tester| if may_run_warm { tester.quickest_way() } else { Way::Fresh };
        let way = way_of(&self.plain);
        let plain = self.plain.in_company(way, input)?;
        if plain.verdict().is_some() {
            return Ok(Some(Suspect::Plain(plain, way)));
        }
        let Some(tester) = self.checked.as_ref().map(CheckedBuilds::tester) else {
            return Ok(None);
        };
        let way = way_of(tester);
        let checked = tester.in_company(way, input)?;
        Ok(checked.verdict().map(|_| Suspect::Checked { plain, checked: Box::new(checked), way }))
    }

    /// The failure, if it was the program's own fault and not that of the way we ran it.
    fn settle(
        &mut self,
        suspect: Suspect,
        source: &Source<String>,
        number: u64,
    ) -> Result<Option<Failure>> {
        let (plain, alarm, way, is_checked) = match suspect {
            Suspect::Plain(attempt, way) => match self.confirm(&attempt, way)? {
                Ok(passed) => (passed, attempt, way, false),
                Err(failure) => return Ok(Some(failure)),
            },
            Suspect::Checked { plain, checked, way } => (plain, *checked, way, true),
        };
        let check = match self.check(&plain, number == 0 && way == Way::Fresh)? {
            Ok(check) => check,
            Err(failure) => return Ok(Some(failure)),
        };
        if way == Way::Fresh || (is_checked && check != Check::SameAsPlain) {
            return Ok(None);
        }

        let checked = self.checked.as_ref().filter(|_| is_checked).map(CheckedBuilds::tester);
        let tester = checked.unwrap_or(&self.plain);
        tester.note_false_alarm();
        if self.fluke.is_some() {
            return Ok(None);
        }
        tester.runner.restart();
        tester.in_company(Way::Warm, &source.get((number + 1) % source.len))?;
        if may_be_random(&alarm, &tester.in_company(Way::Warm, &alarm.input)?) {
            return self.hunt(alarm, source);
        }
        Ok(None)
    }

    /// Runs the plain build again if there is any doubt. Returns a run that passed, or the failure.
    fn confirm(&mut self, suspect: &Attempt, way: Way) -> Result<Result<Attempt, Failure>> {
        let shares_a_folder = self.program.source().is_none() && self.pace(None).threads > 1;
        let doubt = suspect.verdict().and_then(|it| doubt(it, way, shares_a_folder));
        let runs = match doubt {
            None => 0,
            Some(Doubt::Time) => 1,
            Some(Doubt::WarmRun | Doubt::SharedFolder) => CONFIRMING_RUNS,
        };
        let mut attempt = suspect.clone();
        for _ in 0..runs {
            attempt = match doubt {
                Some(Doubt::Time) => self.plain.in_full_and_watched(&suspect.input)?,
                _ => self.plain.in_full(&suspect.input)?,
            };
            if attempt.verdict().is_some() {
                break;
            }
        }
        self.runs_alone |= doubt == Some(Doubt::SharedFolder) && attempt.verdict().is_none();
        Ok(attempt.clone().into_failure(Finder::PlainBuild).map_or(Ok(attempt), Err))
    }

    /// Examines a case that the plain build has passed.
    fn check(&mut self, plain: &Attempt, is_first: bool) -> Result<Result<Check, Failure>> {
        let Some(checked) = &mut self.checked else { return Ok(Ok(Check::SameAsPlain)) };
        let examination = checked.examine(plain)?;
        self.missing_return = self.missing_return.take().or(examination.missing_return.clone());
        let attempt = &examination.attempt;
        let is_in_the_program = attempt.crash.as_ref().is_some_and(|crash| crash.line.is_some());
        if is_first && attempt.has_crashed() && !is_in_the_program {
            // The sanitizer cannot even start, as under a limit on addresses.
            self.checked = None;
            return Ok(Ok(Check::SameAsPlain));
        }
        if let Some(failure) = examination.failure() {
            return Ok(Err(failure));
        }
        let attempt = checked.tester().counted(Way::Fresh, examination.attempt);
        if attempt.printed().is_none() {
            self.unchecked.push(attempt);
        }
        Ok(Ok(examination.check))
    }

    /// Looks for a failure in fresh processes. Half of them get the input of the fluke.
    fn hunt(&mut self, fluke: Attempt, source: &Source<String>) -> Result<Option<Failure>> {
        let progress = terminal::spinner("looking for a rare failure", "드물게 나는 실패 찾는 중");
        let fresh_runs = AtomicU64::new(0);
        let pace = self.pace(Some(Instant::now() + HUNTING));
        let sweep = engine::sweep(0..u64::MAX / 2, pace, |turn| {
            progress.inc(1);
            let other = (turn % 2 == 1).then(|| source.get(turn / 2 % source.len));
            let attempt =
                self.plain.in_company(Way::Fresh, other.as_ref().unwrap_or(&fluke.input))?;
            fresh_runs.fetch_add(attempt.verdict().is_none().into(), Relaxed);
            let failure = attempt.into_failure(Finder::PlainBuild);
            Ok(failure.filter(|failure| doubt(failure.verdict, Way::Fresh, false).is_none()))
        })?;
        self.fluke = Some(Fluke { attempt: fluke, fresh_runs: fresh_runs.into_inner() });
        Ok(sweep.failure)
    }
}
