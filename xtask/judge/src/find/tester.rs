//! One build of a program at work on a problem, and the count of what it has used.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use common::stress::Problem;

use super::verdict::Attempt;
use crate::language::Program;
use crate::run::{End, Executable, Run, Runner, Usage, Way};

/// A case that takes longer than this, and than twice the slowest so far, waits for its turn alone.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub runner: Runner,
    program: &'a Program,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    runs: u64,
    /// Warm failures that a fresh process did not repeat.
    false_alarms: u64,
    /// The most that a fresh process has used.
    usage: Usage,
    has_written_to_stderr: bool,
    /// The input on which a warm run took longest, with that time.
    slowest_warm: (Duration, String),
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program, executable: &Executable) -> Self {
        Self { problem, runner: program.runner(executable), program, tally: Mutex::default() }
    }

    /// Runs one case, with `time` as its time limit.
    pub fn attempt(&self, way: Way, input: &str, time: Duration) -> Result<Attempt> {
        self.attempt_from(input, self.runner.run(way, input, time)?)
    }

    pub fn attempt_from(&self, input: &str, mut run: Run) -> Result<Attempt> {
        run.stderr = self.program.in_owners_terms(run.stderr);
        // `verify` holds the solver to the textbook solution, and the solver is far quicker.
        let expected = (self.problem.respond)(&[], input)?;
        let crash = self.program.read_crash(&run.stderr);
        Ok(Attempt { input: input.to_owned(), expected, run, crash, samples: Vec::new() })
    }

    /// Runs one case in a fresh process with the full time, and counts it.
    pub fn in_full(&self, input: &str) -> Result<Attempt> {
        Ok(self.counted(Way::Fresh, self.attempt(Way::Fresh, input, self.runner.limits().time)?))
    }

    /// The same, for a case that may never end. If it does not, the attempt tells where it was.
    pub fn in_full_and_watched(&self, input: &str) -> Result<Attempt> {
        if let Some((run, watch)) = self.program.watch(input, self.runner.limits().time)?
            && matches!(run.end, End::OutOfTime | End::Asleep)
        {
            let attempt = Attempt { samples: watch.samples, ..self.attempt_from(input, run)? };
            return Ok(self.counted(Way::Fresh, attempt));
        }
        self.in_full(input)
    }

    /// Runs one case while others run too, and counts it. It may get less than the full time.
    pub fn in_company(&self, way: Way, input: &str) -> Result<Attempt> {
        let time = (2 * self.usage().time).max(LEAST_PATIENCE).min(self.runner.limits().time);
        Ok(self.counted(way, self.attempt(way, input, time)?))
    }

    pub fn counted(&self, way: Way, attempt: Attempt) -> Attempt {
        let (run, mut tally) = (&attempt.run, self.tally());
        tally.runs += 1;
        if way == Way::Fresh {
            tally.usage = run.used.max(tally.usage);
            tally.has_written_to_stderr |= attempt.verdict().is_none() && !run.stderr.is_empty();
        } else if run.elapsed > tally.slowest_warm.0 {
            tally.slowest_warm = (run.elapsed, attempt.input.clone());
        }
        drop(tally);
        attempt
    }

    /// A false alarm costs a few fresh runs. When they are common, running warm saves nothing.
    pub fn quickest_way(&self) -> Way {
        let tally = self.tally();
        let is_trusted = tally.false_alarms < 3 + tally.runs / 200;
        if is_trusted && self.runner.can_run_warm() { Way::Warm } else { Way::Fresh }
    }

    pub fn note_false_alarm(&self) {
        self.tally().false_alarms += 1;
    }

    pub fn usage(&self) -> Usage {
        self.tally().usage
    }

    pub fn has_written_to_stderr(&self) -> bool {
        self.tally().has_written_to_stderr
    }

    /// Warm runs are not measured exactly, so this one is worth a fresh process at the end.
    pub fn slowest_warm_input(&self) -> Option<String> {
        Some(self.tally().slowest_warm.1.clone()).filter(|input| !input.is_empty())
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect("no thread panics with the tally")
    }
}
