//! Running one program on cases, and giving each a verdict.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::{Case, Problem};

use super::Program;
use super::diagnosis::Suspects;
use crate::engine::{self, Failure, Pace, Source, Sweep};
use crate::process::{End, Limits, MEGABYTE, Run};
use crate::terminal;

/// A program on trial for a problem, and what has been seen of it so far.
pub struct Trial<'a> {
    problem: &'a Problem,
    pub(super) program: &'a Program,
    pub(super) limits: Limits,
    pub(super) suspects: Suspects,
    slowest_micros: AtomicU64,
    peak_memory: AtomicU64,
}

/// Why a case failed, with the evidence.
pub struct Fault {
    pub(super) verdict: Verdict,
    pub(super) expected: String,
    pub(super) run: Run,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    WrongAnswer,
    Crash(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongAnswer => "WA",
            Self::Crash(_) => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        }
    }
}

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program, time_limit: Option<Duration>) -> Self {
        let limits = program.allowance.applied_to(&problem.judge);
        Self {
            problem,
            program,
            limits: Limits { time: time_limit.unwrap_or(limits.time), ..limits },
            suspects: Suspects::new(problem),
            slowest_micros: AtomicU64::new(0),
            peak_memory: AtomicU64::new(0),
        }
    }

    /// Runs the cases up to the first failure, or until the time is up.
    pub fn sweep(&self, source: &Source, time: Option<Duration>) -> Result<Sweep<Fault>> {
        let progress = terminal::progress("judging", time.is_none().then_some(source.len));
        let pace = Pace { batch: 1, deadline: time.map(|time| Instant::now() + time) };
        engine::sweep(source, pace, &progress, |case| self.check(case))
    }

    /// The smallest failure with the same verdict that can be found in this time.
    pub(super) fn shrink(&self, failure: Failure<Fault>, time: Duration) -> Result<Failure<Fault>> {
        let verdict = failure.fault.verdict;
        // Each step would take the whole time limit.
        if verdict == Verdict::TimeLimit {
            return Ok(failure);
        }
        let progress = terminal::progress("shrinking", None);
        engine::shrink(self.problem, failure, Some(Instant::now() + time), |case| {
            progress.inc(1);
            Ok(self.check(case)?.filter(|fault| fault.verdict.code() == verdict.code()))
        })
    }

    pub(super) fn check(&self, case: &Case) -> Result<Option<Fault>> {
        let run = self.program.run(&case.input, self.limits)?;
        self.slowest_micros.fetch_max(run.time.as_micros() as u64, Relaxed);
        self.peak_memory.fetch_max(run.peak_memory, Relaxed);
        self.suspects.observe(&case.input, &run);

        // `verify` holds the solver to the naive reference, and the solver is far quicker.
        let expected = (self.problem.respond)(&case.options, &case.input)?;
        let verdict = match run.end {
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::Exited(status) if !status.success() => Verdict::Crash(status),
            End::Exited(_) if run.printed(expected.as_bytes()) => return Ok(None),
            End::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Some(Fault { verdict, expected, run }))
    }

    pub(super) fn usage(&self) -> String {
        let millis = self.slowest_micros.load(Relaxed).div_ceil(1000);
        let megabytes = self.peak_memory.load(Relaxed).div_ceil(MEGABYTE);
        format!("slowest {millis} ms, peak at most {megabytes} MB")
    }
}
