//! Judging one program from start to end: which cases it gets, on which build, and for how long.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use common::stress::{JudgeInputs, Problem};
use indicatif::HumanCount;

use crate::build::{self, Checked, Program, Settings};
use crate::catalogue::Catalogue;
use crate::engine::{DEFAULT_SEED, Source, Sweep};
use crate::investigation::{Findings, Investigation};
use crate::process::End;
use crate::runner::{Runner, Way};
use crate::source_file::SourceFile;
use crate::terminal;
use crate::trial::{Rule, Trial};
use crate::verdict::Failure;

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A default run goes on for up to twice as long again, if that is enough to reach this many cases.
const USUAL_CASES: u64 = 10_000;
/// The checked build gets one part in this many, which keeps its whole cost within a tenth.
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

/// How judging a program came out.
pub struct Judgement {
    /// How many cases passed, before the failure if there was one.
    pub passed: u64,
    pub usage: String,
    /// Sentences about what was and was not tested.
    pub notes: Vec<String>,
    pub before_you_submit: Vec<String>,
    pub rejection: Option<Rejection>,
}

pub struct Rejection {
    /// The name of the file or generator that the failing case came from.
    pub origin: String,
    /// How many random cases a replay needs to reach it.
    pub random_cases: u64,
    pub findings: Findings,
}

pub fn judge(
    catalogue: &Catalogue,
    problem: &Problem,
    program: &Program,
    plan: &Plan,
    seed: u64,
) -> Result<Judgement> {
    let fixed = catalogue.fixed_inputs(problem);
    let mut session = Session::new(problem, program)?;
    let (first, random_cases) = match plan {
        Plan::Input(input) => (&Source::list(vec![("your input".to_owned(), input.clone())]), 0),
        Plan::Cases(cases) => (&fixed, *cases),
        Plan::Usual | Plan::Seconds(_) => (&fixed, u64::MAX),
    };
    let random = Source::for_judging(problem, &fixed, seed, random_cases.min(u64::MAX / 2));

    let mut stage = session.test_all(first)?;
    let mut origin = first;
    let mut passed = stage.sweep.reached;
    if stage.sweep.failure.is_none() {
        stage = session.test_random(&random, plan)?;
        origin = &random;
        passed += stage.sweep.reached;
    }

    let mut judgement = Judgement {
        passed,
        usage: session.plain.usage(),
        notes: Vec::new(),
        before_you_submit: program.before_you_submit.clone(),
        rejection: None,
    };
    let Some(failure) = stage.sweep.failure else {
        session.add_remarks(&mut judgement, plan);
        return Ok(judgement);
    };
    let investigation = Investigation {
        program,
        plain: &session.plain,
        checked: session.checked.as_ref(),
        fixed: &fixed,
        seed,
        may_shrink: !matches!(plan, Plan::Input(_)),
    };
    judgement.rejection = Some(Rejection {
        origin: origin.origin(stage.sweep.reached),
        random_cases: (passed + 1).saturating_sub(first.len),
        findings: investigation.run(failure, stage.rule)?,
    });
    Ok(judgement)
}

/// How many random cases `judge` runs in a second, for a right program. `bench` shows this.
///
/// # Errors
///
/// Fails if the program cannot be built, or if it is not right.
pub fn cases_per_second(
    catalogue: &Catalogue,
    problem: &Problem,
    file: &Path,
    pypy: bool,
) -> Result<f64> {
    let settings = Settings { pypy, ..Settings::default() };
    let Ok(program) = build::build(SourceFile::read(file)?, &problem.judge, settings)? else {
        bail!("{} does not compile", file.display());
    };
    let random =
        Source::for_judging(problem, &catalogue.fixed_inputs(problem), DEFAULT_SEED, USUAL_CASES);
    let session = Session::new(problem, &program)?;
    let started = Instant::now();
    let sweep = session.test_random(&random, &Plan::Cases(USUAL_CASES))?.sweep;
    ensure!(sweep.failure.is_none(), "{} is not right", file.display());
    Ok(sweep.reached as f64 / started.elapsed().as_secs_f64())
}

/// The trials of both builds of one program.
struct Session<'a> {
    program: &'a Program,
    plain: Trial<'a>,
    checked: Option<Trial<'a>>,
}

/// How far some cases got, and under which build's rule they stopped.
struct Stage {
    sweep: Sweep<Failure>,
    rule: Rule,
}

impl<'a> Session<'a> {
    fn new(problem: &'a Problem, program: &'a Program) -> Result<Self> {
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
    fn test_all(&mut self, source: &Source<String>) -> Result<Stage> {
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

    /// Runs random cases. The checked build gets its share of the time, on the first of the same cases.
    fn test_random(&self, source: &Source<String>, plan: &Plan) -> Result<Stage> {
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

    /// Says what an `AC` does and does not cover.
    fn add_remarks(&self, judgement: &mut Judgement, plan: &Plan) {
        if let JudgeInputs::NumbersUpTo(last) = self.plain.problem.judge.inputs
            && !matches!(plan, Plan::Input(_))
        {
            judgement.notes.push(match last.saturating_sub(judgement.passed) {
                0 => format!("The program was tested on every N from 1 to {last}."),
                left => format!(
                    "{left} values of N were not tested. Use --cases {last} to test them all."
                ),
            });
        }
        match (&self.program.checked, &self.checked) {
            (Checked::NotNeeded, _) => {}
            (_, None) => judgement.notes.push(
                "The address sanitizer does not work here, so an access outside an array can go unseen.".to_owned(),
            ),
            (_, Some(checked)) if checked.runs() < judgement.passed => judgement.notes.push(format!(
                "{} of the cases also ran with bounds checks. Use --sanitize to check all of them.",
                HumanCount(checked.runs())
            )),
            (_, Some(_)) => {}
        }
        if self.plain.had_to_run_alone() {
            judgement.notes.push(
                "One case failed while other copies of the program were running, and passed alone.\n\
                 If the program writes no file, then its output varies, and it can fail at the judge."
                    .to_owned(),
            );
        }
        if self.plain.has_written_to_stderr() {
            judgement.before_you_submit.push(
                "remove what the program writes to standard error. The judge may count it as an error."
                    .to_owned(),
            );
        }
    }
}
