//! Holding a solver to its references. This runs in a child process.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;
use common::stress::{Case, Coverage, Problem, Scope, Subject};
use engine::{Pace, terminal};
use indicatif::ProgressBar;

use super::coverage::Tally;
use super::mismatch::Mismatch;
use super::options::Options;
use super::outcome::{Outcome, Status};
use super::panics;
use super::stages::{self, Stage};
use super::supervisor::Diary;
use super::watchdog::{LARGE_CASE_TIME, Watchdog};

const SHRINKING: Duration = Duration::from_secs(3);

/// Ends the process once there is an outcome, because a thread that hangs cannot be stopped.
pub fn run_as_child(problem: &Problem, options: &Options, folder: &Path) -> Result<()> {
    let progress = terminal::progress(problem.name, Some(0));
    let comparison =
        Comparison { problem, watchdog: Watchdog::new(), diary: Diary::open(folder), progress };
    let finish = |status, text| {
        comparison.progress.finish_and_clear();
        process::exit(Outcome { status, text }.store(folder).is_err().into())
    };
    let notify = |notice| {
        let _ = comparison.progress.suspend(|| writeln!(io::stderr(), "{notice}"));
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            finish(Status::Hung, comparison.watchdog.watch(notify).report(problem, options))
        });
        match comparison.run(options) {
            Ok(tally) if tally.has_generated() => finish(Status::Passed, tally.summary()),
            Ok(tally) => finish(Status::NothingGenerated, tally.summary()),
            Err(mismatch) => finish(Status::Failed, mismatch.report(problem, options)),
        }
    })
}

struct Comparison<'a> {
    problem: &'a Problem,
    watchdog: Watchdog,
    diary: Option<Diary>,
    progress: ProgressBar,
}

impl Comparison<'_> {
    fn run(&self, options: &Options) -> Result<Tally, Mismatch> {
        let stages = self.guarded("the lists of cases", || stages::all(self.problem, options))?;
        self.progress.set_length(stages.iter().map(|stage| stage.source.len).sum());
        let tally = Tally::default();
        // One sweep goes through all the stages, so that no thread waits for the last, large case of
        // one. Large batches keep the threads apart, but a short list must still be shared out.
        let mut batches = Vec::new();
        for stage in &stages {
            let (len, size) = (stage.source.len, (stage.source.len / 500).clamp(1, 256));
            let starts = (0..len).step_by(size as usize);
            batches.extend(starts.map(|start| (stage, start..len.min(start + size))));
            tally.add_stage(stage);
        }
        let try_batch = |index| {
            let (stage, mut numbers) = batches[index as usize].clone();
            self.progress.inc(numbers.end - numbers.start);
            let checked = numbers.try_for_each(|number| self.try_case(stage, number, &tally));
            Ok(checked.err().map(|mismatch| (mismatch, stage.scope)))
        };
        let sweep = engine::sweep(0..batches.len() as u64, Pace::FULL, try_batch);
        if let Some((mismatch, scope)) = sweep.expect("a batch only finds mismatches").failure {
            return Err(self.shrunk(mismatch, scope));
        }
        let caught = || stages::mistakes_caught(self.problem, &stages[0].source);
        Ok(tally.with_mistakes(self.guarded("the known mistakes", caught)?))
    }

    fn try_case(&self, stage: &Stage, number: u64, tally: &Tally) -> Result<(), Mismatch> {
        let origin = stage.source.origin(number);
        let case = Arc::new(self.guarded(&origin, || Ok(stage.source.get(number)))?);
        let coverage = self.check(&origin, &case, stage.scope)?;
        if stage.scope == Scope::Everything {
            tally.add(stage.kind, &case, &coverage);
        }
        Ok(())
    }

    fn check(&self, origin: &str, case: &Arc<Case>, scope: Scope) -> Result<Coverage, Mismatch> {
        let change_side = |side| self.watchdog.change_side(side);
        let subject = Subject::new(self.problem, case, scope).watched(&change_side);
        let limit = self.problem.statement.time;
        let checked = self.watchdog.during(origin, Some(Arc::clone(case)), limit, || {
            self.note(origin, Some(case))?;
            // The lists that are not checked in full have only quick cases.
            let input = case.input.as_bytes();
            if scope == Scope::Everything
                && subject.solver(|| self.problem.as_judge_input(input)).is_none()
            {
                self.watchdog.allow_a_large_case();
            }
            subject.check()
        });
        checked.map_err(|message| Mismatch {
            origin: origin.to_owned(),
            case: Some(Case::clone(case)),
            flag: subject.last_flag(),
            message,
        })
    }

    /// Runs some of the problem's own code that has no case yet.
    fn guarded<T>(&self, origin: &str, work: impl FnOnce() -> Result<T>) -> Result<T, Mismatch> {
        let result = self.watchdog.during(origin, None, LARGE_CASE_TIME, || {
            self.note(origin, None)?;
            work()
        });
        result.map_err(|message| Mismatch {
            origin: origin.into(),
            case: None,
            flag: None,
            message,
        })
    }

    fn note(&self, origin: &str, case: Option<&Case>) -> Result<()> {
        self.diary.as_ref().map_or(Ok(()), |diary| diary.write(origin, case))
    }

    /// A smaller case that fails in the same output, if there is one.
    fn shrunk(&self, mismatch: Mismatch, scope: Scope) -> Mismatch {
        // The steps of shrinking lead to valid inputs, so they cannot start from a damaged one.
        let Some(case) = mismatch.case.clone().filter(|_| scope != Scope::Refusal) else {
            return mismatch;
        };
        self.progress.set_message("shrinking");
        let check = |case: &Case| self.check(&mismatch.origin, &Arc::new(case.clone()), scope);
        let mut fails = |case: &Case| Ok(check(case).is_err_and(|it| it.flag == mismatch.flag));
        // They also trust their input, and may panic on a fixed case that is not valid.
        let shrunk = panics::catch(|| engine::shrink(self.problem, case, SHRINKING, &mut fails));
        shrunk.ok().and_then(|shrunk| check(&shrunk.case).err()).unwrap_or(mismatch)
    }
}
