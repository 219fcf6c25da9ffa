//! Which cases a program gets, on which build, and for how long.

use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::Problem;

use crate::build::{Checked, Program};
use crate::process::End;
use crate::runner::{Runner, Way};
use crate::trial::{Rule, Trial};
use crate::verdict::Failure;
use engine::terminal;
use engine::{Source, Sweep};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A default run goes on for up to twice as long again, if that is enough to reach this many cases.
pub const USUAL_CASES: u64 = 10_000;
/// The checked build gets one part in this many of the time for random cases.
const CHECKED_SHARE: u32 = 12;

/// What a program is tested on.
pub enum Plan {
    /// The fixed cases, and then random ones for the usual time.
    Usual,
    /// The fixed cases, and then random ones for this time.
    Seconds(Duration),
    /// The fixed cases, and then this many random ones.
    Cases(u64),
    /// Just this input.
    Input(String),
}

/// The trials of both builds of one program.
pub struct Session<'a> {
    pub program: &'a Program,
    pub plain: Trial<'a>,
    pub checked: Option<Trial<'a>>,
}

/// How far some cases got, and under which build's rule they stopped.
pub struct Stage {
    pub sweep: Sweep<Failure>,
    pub rule: Rule,
}

impl<'a> Session<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program) -> Result<Self> {
        let trial = |executable, rule| {
            anyhow::Ok(Trial::new(
                problem,
                Runner::new(executable, program.workshop.as_ref())?,
                rule,
            ))
        };
        let checked = match &program.checked {
            Checked::Ready(executable) => Some(trial(executable, Rule::Bounds)?),
            Checked::Unavailable | Checked::NotNeeded => None,
        };
        Ok(Self { program, plain: trial(&program.plain, Rule::Judge)?, checked })
    }

    /// Runs every case in a fresh process, on each build.
    pub fn test_all(&mut self, source: &Source<String>) -> Result<Stage> {
        let progress = terminal::progress("judging the fixed cases", None);
        let sweep = self.plain.test(source, 0..source.len, Way::Fresh, None, &progress)?;
        if sweep.failure.is_none()
            && source.len > 0
            && !self.checked_build_starts(&source.get(0))?
        {
            self.checked = None;
        }
        match &self.checked {
            Some(checked) if sweep.failure.is_none() => {
                let sweep = checked.test(source, 0..source.len, Way::Fresh, None, &progress)?;
                Ok(Stage { sweep, rule: Rule::Bounds })
            }
            _ => Ok(Stage { sweep, rule: Rule::Judge }),
        }
    }

    /// The plain build has passed this input, so the checked one must end well or name a line.
    fn checked_build_starts(&self, input: &str) -> Result<bool> {
        let Some(checked) = &self.checked else { return Ok(false) };
        let run = checked.attempt(Way::Fresh, input, checked.runner.limits().time)?.run;
        let names_the_source =
            self.program.source().is_some_and(|it| run.stderr.contains(&it.name));
        Ok(run.end == End::SUCCESS || names_the_source)
    }

    /// Runs random cases. The checked build then gets its share of the time, on the same cases.
    pub fn test_random(&self, source: &Source<String>, plan: &Plan) -> Result<Stage> {
        let time = match plan {
            Plan::Usual => Some(USUAL_TIME),
            Plan::Seconds(time) => Some(*time),
            Plan::Cases(_) | Plan::Input(_) => None,
        };
        let progress = terminal::progress("judging", time.is_none().then_some(source.len));
        let started = Instant::now();
        let plain_time = time
            .map(|time| if self.checked.is_some() { time - time / CHECKED_SHARE } else { time });
        let deadline = plain_time.map(|time| started + time);
        let mut sweep = self.plain.test(source, 0..source.len, Way::Quick, deadline, &progress)?;

        let goal = source.len.min(USUAL_CASES);
        if matches!(plan, Plan::Usual)
            && sweep.failure.is_none()
            && (goal / 3..goal).contains(&sweep.reached)
        {
            let deadline = Some(started + 4 * USUAL_TIME);
            sweep =
                self.plain.test(source, sweep.reached..goal, Way::Quick, deadline, &progress)?;
        }
        let passed = sweep.reached;
        let Some(checked) = self.checked.as_ref().filter(|_| sweep.failure.is_none()) else {
            return Ok(Stage { sweep, rule: Rule::Judge });
        };

        drop(progress);
        let progress = terminal::progress("looking for accesses outside an array", None);
        let deadline = Instant::now() + time.unwrap_or(started.elapsed()) / CHECKED_SHARE;
        let mut sweep = checked.test(source, 0..passed, Way::Quick, Some(deadline), &progress)?;
        if sweep.failure.is_none() {
            // A replay ends with the case that failed, so the last case is always checked.
            let last = passed.saturating_sub(1).max(sweep.reached)..passed;
            sweep = checked.test(source, last, Way::Quick, None, &progress)?;
        }
        Ok(Stage { sweep, rule: Rule::Bounds })
    }
}
