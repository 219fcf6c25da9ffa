//! Which cases a program gets, and for how long.

use std::time::{Duration, Instant};

use anyhow::Result;
use engine::{Source, Sweep, terminal};

use super::trial::Trial;
use super::verdict::{Failure, Finder, Verdict};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A default run goes on past its time, if it has got a third of the way to this many cases.
pub const USUAL_CASES: u64 = 10_000;

/// What a program is tested on.
#[derive(Clone)]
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

impl Plan {
    pub fn most_random_cases(&self) -> u64 {
        match *self {
            Self::Input(_) => 0,
            Self::Cases(cases) => cases.min(u64::MAX / 2),
            Self::Usual | Self::Seconds(_) => u64::MAX / 2,
        }
    }
}

impl Trial<'_> {
    /// Runs every case in a fresh process.
    pub fn test_fixed(&mut self, source: &Source<String>) -> Result<Sweep<Failure>> {
        let progress = terminal::spinner("judging the fixed cases", "고정 케이스 채점 중");
        self.test(source, 0..source.len, false, None, &progress)
    }

    pub fn test_random(&mut self, source: &Source<String>, plan: &Plan) -> Result<Sweep<Failure>> {
        let time = match plan {
            Plan::Usual => Some(USUAL_TIME),
            Plan::Seconds(time) => Some(*time),
            Plan::Cases(_) | Plan::Input(_) => None,
        };
        let label = terminal::translated("judging", "채점 중");
        let progress = terminal::progress(label, time.is_none().then_some(source.len));
        let started = Instant::now();
        let mut sweep =
            self.test(source, 0..source.len, true, time.map(|it| started + it), &progress)?;

        let goal = source.len.min(USUAL_CASES);
        let is_worth_going_on =
            sweep.failure.is_none() && (goal / 3..goal).contains(&sweep.reached);
        if matches!(plan, Plan::Usual) && is_worth_going_on {
            let deadline = Some(started + 4 * USUAL_TIME);
            sweep = self.test(source, sweep.reached..goal, true, deadline, &progress)?;
        }

        if sweep.failure.is_none()
            && let Some(input) = self.plain.slowest_warm_input()
        {
            // This is for its time and memory. With a warm run well within the limit, a timeout
            // now is the machine's fault.
            let failure = self.plain.in_full(&input)?.into_failure(Finder::PlainBuild);
            sweep.failure = failure.filter(|failure| failure.verdict != Verdict::TimeLimit);
        }
        Ok(sweep)
    }
}
