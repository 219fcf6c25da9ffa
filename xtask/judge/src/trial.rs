//! Going through cases up to the first failure that holds in a fresh process.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::Problem;
use indicatif::ProgressBar;

use crate::crash;
use crate::process::{End, MEGABYTE};
use crate::runner::{Runner, Way};
use crate::verdict::{Attempt, Failure, Verdict};
use engine::{Pace, Source, Sweep};

/// Which runs count as failures.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// All that the real judge would reject.
    Judge,
    /// Only an access outside an array. The checked build is too slow and too large for the rest.
    Bounds,
}

/// Why a failure may not be the program's fault.
enum Doubt {
    /// The run was warm, or it may have read what an earlier run left behind.
    QuickWay,
    /// Other runs may have slowed it down.
    BusyMachine,
    /// A process that is started quickly has only the usual stack.
    SmallStack,
    /// Other runs may have changed its files.
    SharedFolder,
}

/// One build of a program on trial for a problem, and what has been seen of it so far.
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub runner: Runner<'a>,
    pub rule: Rule,
    /// How many runs there have been, and how many failures a fresh process did not repeat.
    runs: AtomicU64,
    false_alarms: AtomicU64,
    /// Set once runs have disturbed each other in their shared folder.
    runs_alone: AtomicBool,
    has_written_to_stderr: AtomicBool,
    slowest_micros: AtomicU64,
    peak_memory: AtomicU64,
}

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem, runner: Runner<'a>, rule: Rule) -> Self {
        Self {
            problem,
            runner,
            rule,
            runs: AtomicU64::new(0),
            false_alarms: AtomicU64::new(0),
            runs_alone: AtomicBool::new(false),
            has_written_to_stderr: AtomicBool::new(false),
            slowest_micros: AtomicU64::new(0),
            peak_memory: AtomicU64::new(0),
        }
    }

    /// Runs the cases that have these numbers, up to the first failure or the deadline.
    pub fn test(
        &self,
        source: &Source<String>,
        mut numbers: Range<u64>,
        wanted: Way,
        deadline: Option<Instant>,
        progress: &ProgressBar,
    ) -> Result<Sweep<Failure>> {
        loop {
            let way = if self.trusts_the_quick_way() { wanted } else { Way::Fresh };
            let check = |number| {
                progress.inc(1);
                self.check(way, &source.get(number))
            };
            let sweep = engine::sweep(numbers.clone(), self.pace(deadline), check)?;
            let Some(suspect) = sweep.failure else { return Ok(sweep) };
            // The other workers have stopped by now, so a second run is alone.
            if let Some(failure) = self.confirm(suspect, way)? {
                return Ok(Sweep { reached: sweep.reached, failure: Some(failure) });
            }
            numbers.start = sweep.reached + 1;
        }
    }

    /// The failure, if it was the program's own fault and not that of the way we ran it.
    fn confirm(&self, suspect: Failure, way: Way) -> Result<Option<Failure>> {
        let Some(doubt) = self.doubt(&suspect, way) else { return Ok(Some(suspect)) };
        let input = &suspect.attempt.input;
        // A program whose output varies may need more than one run to fail again.
        let runs = if suspect.verdict == Verdict::TimeLimit { 1 } else { 3 };
        for _ in 0..runs {
            if let Some(failure) = self.check(Way::Fresh, input)? {
                return Ok(Some(failure));
            }
        }
        match doubt {
            // A stack that is too small fails every time, so this crash had another reason.
            Doubt::SmallStack if self.check(way, input)?.is_none() => {
                if !self.runs_have_company() {
                    return Ok(Some(suspect));
                }
                self.runs_alone.store(true, Relaxed);
            }
            Doubt::SmallStack | Doubt::QuickWay => {
                self.false_alarms.fetch_add(1, Relaxed);
            }
            Doubt::SharedFolder => self.runs_alone.store(true, Relaxed),
            Doubt::BusyMachine => {}
        }
        Ok(None)
    }

    fn doubt(&self, suspect: &Failure, way: Way) -> Option<Doubt> {
        if self.runner.is_warm(way) || (way == Way::Quick && self.runner.has_left_files()) {
            Some(Doubt::QuickWay)
        } else if suspect.verdict == Verdict::TimeLimit {
            Some(Doubt::BusyMachine)
        } else if way == Way::Quick && suspect.attempt.run.end != End::SUCCESS {
            Some(Doubt::SmallStack)
        } else if self.runs_have_company() {
            Some(Doubt::SharedFolder)
        } else {
            None
        }
    }

    /// Whether other runs may be using the same folder at the same time.
    fn runs_have_company(&self) -> bool {
        self.runner.shares_a_folder() && self.pace(None).threads > 1
    }

    /// A false alarm costs a few fresh runs. When they are common, the quick way saves nothing.
    pub fn trusts_the_quick_way(&self) -> bool {
        self.false_alarms.load(Relaxed) < 3 + self.runs() / 200
    }

    pub fn pace(&self, deadline: Option<Instant>) -> Pace {
        let threads = if self.had_to_run_alone() { 1 } else { self.runner.workers() };
        Pace { threads, deadline }
    }

    /// Runs one case within the judge's limits.
    pub fn check(&self, way: Way, input: &str) -> Result<Option<Failure>> {
        let attempt = self.attempt(way, input, self.runner.limits().time)?;
        let run = &attempt.run;
        self.runs.fetch_add(1, Relaxed);
        if !self.runner.is_warm(way) {
            self.slowest_micros.fetch_max(run.time.as_micros() as u64, Relaxed);
            self.peak_memory.fetch_max(run.peak_memory, Relaxed);
            if run.end == End::SUCCESS && !run.stderr.is_empty() {
                self.has_written_to_stderr.store(true, Relaxed);
            }
        }
        Ok(self.verdict(&attempt).map(|verdict| Failure { attempt, verdict }))
    }

    /// Runs one case, with `time` as its time limit.
    pub fn attempt(&self, way: Way, input: &str, time: Duration) -> Result<Attempt> {
        let run = self.runner.run(way, input, time)?;
        // `verify` holds the solver to the textbook solution, and the solver is far quicker.
        let expected = (self.problem.respond)(&[], input)?;
        Ok(Attempt { input: input.to_owned(), expected, run })
    }

    pub fn verdict(&self, attempt: &Attempt) -> Option<Verdict> {
        let run = &attempt.run;
        match self.rule {
            Rule::Judge => Verdict::of(run, &attempt.expected),
            Rule::Bounds if run.end != End::SUCCESS && crash::is_out_of_bounds(&run.stderr) => {
                Some(Verdict::Crash)
            }
            Rule::Bounds => None,
        }
    }

    pub fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    pub fn had_to_run_alone(&self) -> bool {
        self.runs_alone.load(Relaxed)
    }

    pub fn has_written_to_stderr(&self) -> bool {
        self.has_written_to_stderr.load(Relaxed)
    }

    /// The most that a process of its own has used, in words.
    pub fn usage(&self) -> String {
        let millis = self.slowest_micros.load(Relaxed).div_ceil(1000);
        let megabytes = self.peak_memory.load(Relaxed).div_ceil(MEGABYTE);
        format!("slowest {millis} ms, peak at most {megabytes} MB")
    }
}
