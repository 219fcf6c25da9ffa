//! Holding a solver to its references. This runs in a child process.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use common::input;
use common::stress::{Case, Coverage, Prediction, Problem, Scope, Subject};
use judge::engine::{self, Pace, Source};
use judge::terminal;

use super::coverage::{Kind, Tally};
use super::journal::{self, Journal};
use super::mismatch::Mismatch;
use super::options::Verify;
use super::panics;
use crate::workspace;

const SHRINKING: Duration = Duration::from_secs(3);

/// How a comparison came out.
pub enum Outcome {
    /// With what was covered.
    Passed(String),
    /// The fixed cases passed, but the problem's lists gave no other case.
    NothingGenerated(String),
    /// With the full story.
    Failed(String),
    /// With the full story. Only the parent can tell this.
    Hung(String),
}

impl Outcome {
    /// The child leaves its outcome in a file that is named for its kind.
    fn store(self, folder: &Path) -> Result<()> {
        let (name, text) = match self {
            Self::Passed(text) => ("passed", text),
            Self::NothingGenerated(text) => ("nothing-generated", text),
            Self::Failed(text) | Self::Hung(text) => ("failed", text),
        };
        Ok(fs::write(folder.join(name), text)?)
    }

    pub fn load(folder: &Path) -> Result<Option<Self>> {
        let kinds = [
            ("passed", Self::Passed as fn(String) -> Self),
            ("nothing-generated", Self::NothingGenerated),
            ("failed", Self::Failed),
        ];
        let Some((name, kind)) = kinds.into_iter().find(|(name, _)| folder.join(name).exists())
        else {
            return Ok(None);
        };
        Ok(Some(kind(fs::read_to_string(folder.join(name))?)))
    }
}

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

/// Some cases, and how to treat them.
struct Stage {
    kind: Kind,
    scope: Scope,
    source: Source<Case>,
}

impl Comparison<'_> {
    fn run(&self) -> Result<Outcome> {
        let stages = match self.guarded("the lists of cases", || self.stages())? {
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
        }

        let mistakes = match self
            .guarded("the known mistakes", || mistakes_caught(self.problem, &stages[0].source))?
        {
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

    /// The fixed cases come first.
    fn stages(&self) -> Result<Vec<Stage>> {
        let (problem, seed) = (self.problem, self.options.seed);
        let mut fixed = Vec::new();
        for path in workspace::files(&workspace::root().join(problem.name).join("cases"), "in")? {
            let name = workspace::relative(&path);
            let case = Case::load(&path).with_context(|| format!("cannot read {name}"))?;
            fixed.push((name, case));
        }
        fixed.sort_by_key(|(_, case)| case.input.len());

        let mut stages = vec![Stage {
            kind: Kind::Fixed,
            scope: Scope::Everything,
            source: Source::list(fixed),
        }];
        for (number, family) in (1..).zip((problem.families)(self.options.depth())) {
            let kind = if family.scope == Scope::Answer { Kind::Exhaustive } else { Kind::Listed };
            // Each family has a seed of its own, or they would all draw the same random numbers.
            stages.push(Stage {
                kind,
                scope: family.scope,
                source: Source::family(family, seed ^ (number << 48)),
            });
        }
        let random = Source::for_verifying(problem, seed, self.options.random_cases());
        stages.push(Stage { kind: Kind::Random, scope: Scope::Everything, source: random });
        Ok(stages)
    }

    fn try_case(&self, stage: &Stage, number: u64, tally: &Tally) -> Result<Option<Mismatch>> {
        let origin = stage.source.origin(number);
        let case = match self.guarded(&origin, || Ok(stage.source.get(number)))? {
            Ok(case) => case,
            Err(mismatch) => return Ok(Some(mismatch)),
        };
        Ok(self
            .check(&origin, &case, stage.scope)?
            .map(|coverage| tally.add(stage.kind, &case, &coverage))
            .err())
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

/// How many known mistakes there are. It fails if one would pass every fixed case that `judge` has.
fn mistakes_caught(problem: &Problem, fixed: &Source<Case>) -> Result<usize> {
    let plain = fixed.iter().filter(|case| case.options.is_empty());
    let inputs = plain.flat_map(|case| input::parse(case.input.as_bytes(), problem.judge.format));
    let answered: Vec<_> = inputs.map(|input| ((problem.judge.answer)(&input), input)).collect();

    let mut known = BTreeSet::new();
    for mistake in (problem.judge.mistakes)() {
        let passes = |(answer, input): &(String, String)| match (mistake.predict)(input) {
            Prediction::Prints(printed) => printed.to_string() == *answer,
            Prediction::Hangs => false,
        };
        let (name, summary) = (problem.name, mistake.summary);
        anyhow::ensure!(
            !answered.iter().all(passes),
            "No file in {name}/cases catches this mistake: {summary}."
        );
        known.insert(summary);
    }
    Ok(known.len())
}
