//! Holding a solver to its references. This runs in a child process.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use common::stress::{Case, Coverage, Problem, Scope, Subject};
use judge::engine::{self, Pace};
use judge::terminal;

use super::coverage::{Kind, Tally};
use super::journal::{self, Journal};
use super::mismatch::Mismatch;
use super::options::Verify;
use super::outcome::Outcome;
use super::panics;
use super::stages::{self, Stage};

const SHRINKING: Duration = Duration::from_secs(3);

pub fn run_as_child(problem: &Problem, options: &Verify, folder: &Path) -> Result<()> {
    let comparison = Comparison { problem, options, journal: Journal::create(folder)? };
    let outcome = match &options.only {
        Some(page) => {
            let entry = journal::read_entry(page)?;
            let case = entry.case.context("the journal has no case there")?;
            // The parent only asks whether the process survives.
            let _ = comparison.check(&entry.origin, &case, Scope::Everything)?;
            Outcome::Passed(String::new())
        }
        None => comparison.run()?,
    };
    outcome.store(folder)
}

struct Comparison<'a> {
    problem: &'a Problem,
    options: &'a Verify,
    journal: Journal,
}

impl Comparison<'_> {
    fn run(&self) -> Result<Outcome> {
        let stages =
            match self.guarded("the lists of cases", || stages::all(self.problem, self.options))? {
                Ok(stages) => stages,
                Err(mismatch) => return self.failed(mismatch),
            };
        let tally = Tally::default();
        let progress = terminal::progress(
            self.problem.name,
            Some(stages.iter().map(|it| it.source.len).sum()),
        );
        for stage in &stages {
            // Large batches keep the threads apart, but a short list must still be shared out.
            let pace = Pace {
                threads: usize::MAX,
                batch: (stage.source.len / 500).clamp(1, 256),
                deadline: None,
            };
            let sweep = engine::sweep(0..stage.source.len, pace, &progress, |it| {
                self.try_case(stage, it, &tally)
            })?;
            if let Some(mismatch) = sweep.failure {
                drop(progress);
                return self.failed(self.shrunk(mismatch, stage.scope)?);
            }
            if stage.kind == Kind::Exhaustive {
                tally.add_exhaustive(stage.source.len);
            }
        }

        let mistakes = match self.guarded("the known mistakes", || {
            stages::mistakes_caught(self.problem, &stages[0].source)
        })? {
            Ok(mistakes) => mistakes,
            Err(mismatch) => return self.failed(mismatch),
        };
        let summary = tally.summary(mistakes);
        Ok(if tally.has_generated() {
            Outcome::Passed(summary)
        } else {
            Outcome::NothingGenerated(summary)
        })
    }

    fn try_case(&self, stage: &Stage, number: u64, tally: &Tally) -> Result<Option<Mismatch>> {
        let origin = stage.source.origin(number);
        if stage.kind == Kind::Exhaustive {
            // There are millions of these. Making one cannot hang, and they are counted afterwards.
            return Ok(self.check(&origin, &stage.source.get(number), stage.scope)?.err());
        }
        let case = match self.guarded(&origin, || Ok(stage.source.get(number)))? {
            Ok(case) => case,
            Err(mismatch) => return Ok(Some(mismatch)),
        };
        match self.check(&origin, &case, stage.scope)? {
            Ok(coverage) => {
                tally.add(stage.kind, &case, &coverage);
                Ok(None)
            }
            Err(mismatch) => Ok(Some(mismatch)),
        }
    }

    fn check(&self, origin: &str, case: &Case, scope: Scope) -> Result<Result<Coverage, Mismatch>> {
        let subject = Subject::new(self.problem.respond, case, scope);
        let checked = self
            .journal
            .during(origin, Some(case), || panics::catch(|| (self.problem.check)(&subject)))?;
        Ok(checked.map_err(|message| Mismatch {
            origin: origin.to_owned(),
            case: Some(case.clone()),
            flag: subject.last_flag(),
            message,
        }))
    }

    /// Runs some of the problem's own code that has no case yet.
    fn guarded<T>(
        &self,
        origin: &str,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<Result<T, Mismatch>> {
        let result = self.journal.during(origin, None, || panics::catch(work))?;
        Ok(result.map_err(|message| Mismatch {
            origin: origin.to_owned(),
            case: None,
            flag: None,
            message,
        }))
    }

    /// A smaller case that fails in the same output, if there is one.
    fn shrunk(&self, mut mismatch: Mismatch, scope: Scope) -> Result<Mismatch> {
        let Some(case) = mismatch.case.clone() else { return Ok(mismatch) };
        let _progress = terminal::progress("shrinking", None);
        let (origin, flag) = (mismatch.origin.clone(), mismatch.flag);
        let mut fails = |case: &Case| {
            Ok(self.check(&origin, case, scope)?.is_err_and(|smaller| smaller.flag == flag))
        };
        // The steps trust their input, and may panic on a fixed case that is not valid.
        if let Ok(shrunk) =
            panics::catch(|| engine::shrink(self.problem, case, SHRINKING, &mut fails))
            && let Err(smaller) = self.check(&origin, &shrunk.case, scope)?
        {
            mismatch = smaller;
        }
        Ok(mismatch)
    }

    fn failed(&self, mismatch: Mismatch) -> Result<Outcome> {
        Ok(Outcome::Failed(mismatch.report(
            self.problem,
            self.options,
            self.options.save.as_deref(),
        )?))
    }
}
