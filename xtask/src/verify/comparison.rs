//! Holding a solver to its references. This runs in a child process.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{process, thread};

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
use super::watchdog::Watchdog;

const SHRINKING: Duration = Duration::from_secs(3);

/// Ends the process once there is an outcome, because a thread that hangs cannot be stopped.
pub fn run_as_child(problem: &Problem, options: &Options, folder: &Path) -> ! {
    let progress = &terminal::progress(problem.name, Some(0));
    let watchdog = &Watchdog::new(problem.statement.time, Diary::open(folder));
    let finish = |outcome: Outcome| {
        progress.finish_and_clear();
        process::exit(outcome.store(folder).is_err().into())
    };
    let fail = |status, it: Mismatch| Outcome { status, text: it.report(problem, options) };
    let notify = |notice| _ = progress.suspend(|| writeln!(io::stderr(), "{notice}"));
    thread::scope(|scope| {
        scope.spawn(|| finish(fail(Status::Hung, watchdog.watch(notify))));
        let outcome = Comparison { problem, watchdog, progress }.run(options);
        finish(outcome.unwrap_or_else(|mismatch| fail(Status::Failed, mismatch)))
    })
}

struct Comparison<'a> {
    problem: &'a Problem,
    watchdog: &'a Watchdog,
    progress: &'a ProgressBar,
}

impl Comparison<'_> {
    fn run(&self, options: &Options) -> Result<Outcome, Mismatch> {
        let Self { problem, watchdog, progress } = self;
        let stages =
            watchdog.during("the lists of cases", None, || stages::all(problem, options))?;
        progress.set_length(stages.iter().map(|stage| stage.source.len).sum());
        let tally = Mutex::new(Tally::default());
        // One sweep goes through all the stages, so that no thread waits for the last, large case of
        // one. Large batches keep the threads apart, but a short list must still be shared out.
        let mut batches = Vec::new();
        for stage in &stages {
            let (len, size) = (stage.source.len, (stage.source.len / 500).clamp(1, 256));
            let starts = (0..len).step_by(size as usize);
            batches.extend(starts.map(|start| (stage, start..len.min(start + size))));
        }
        let try_batch = |index| {
            let (stage, mut numbers) = batches[index as usize].clone();
            progress.inc(numbers.end - numbers.start);
            let checked = numbers.try_for_each(|number| self.try_case(stage, number, &tally));
            Ok(checked.err().map(|mismatch| (mismatch, stage.scope)))
        };
        let sweep = engine::sweep(0..batches.len() as u64, Pace::FULL, try_batch);
        if let Some((mismatch, scope)) = sweep.expect("a batch only finds mismatches").failure {
            return Err(self.shrunk(mismatch, scope));
        }
        let caught = || stages::mistakes_caught(problem, &stages[0].source);
        let known_mistakes = watchdog.during("the known mistakes", None, caught)?;
        Ok(tally.into_inner().expect("no thread panics with it").passed(&stages, known_mistakes))
    }

    fn try_case(&self, stage: &Stage, number: u64, tally: &Mutex<Tally>) -> Result<(), Mismatch> {
        let origin = stage.source.origin(number);
        let case = Arc::new(self.watchdog.during(&origin, None, || Ok(stage.source.get(number)))?);
        let coverage = self.check(&origin, &case, stage.scope)?;
        if stage.scope != Scope::Answer {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&case);
            tally.lock().expect("no thread panics with it").add(stage.kind, &case, hash, coverage);
        }
        Ok(())
    }

    fn check(&self, origin: &str, case: &Arc<Case>, scope: Scope) -> Result<Coverage, Mismatch> {
        let Self { problem, watchdog, .. } = self;
        let subject = Subject { problem, case, scope, watcher: &|side| watchdog.change_side(side) };
        watchdog.during(origin, Some(Arc::clone(case)), || {
            // The lists that are not checked in full have only quick cases.
            let is_large = || problem.as_judge_input(case.input.as_bytes()).is_none();
            if scope == Scope::Everything && subject.solver(is_large) {
                watchdog.allow_a_large_case();
            }
            subject.check()
        })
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
