//! Judging one program from start to end.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use common::stress::{JudgeInputs, Problem};
use indicatif::HumanCount;

use crate::build::{self, Checked, Program, Settings};
use crate::catalogue::Catalogue;
use crate::investigation::{Findings, Investigation};
use crate::session::{Plan, Session, USUAL_CASES};
use crate::source_file::SourceFile;
use engine::{DEFAULT_SEED, Source};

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
        add_remarks(&session, &mut judgement, plan);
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
    let Ok(program) = build::build(SourceFile::read(file)?, &problem.statement, settings)? else {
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

/// Says what an `AC` does and does not cover.
fn add_remarks(session: &Session, judgement: &mut Judgement, plan: &Plan) {
    if let JudgeInputs::NumbersUpTo(last) = session.plain.problem.statement.inputs
        && !matches!(plan, Plan::Input(_))
    {
        judgement.notes.push(match last.saturating_sub(judgement.passed) {
            0 => format!("The program was tested on every N from 1 to {last}."),
            left => {
                format!("{left} values of N were not tested. Use --cases {last} to test them all.")
            }
        });
    }
    match (&session.program.checked, &session.checked) {
        (Checked::NotNeeded, _) => {}
        (_, None) => judgement.notes.push(
            "The address sanitizer does not work here, so an access outside an array can \
                 go unseen."
                .to_owned(),
        ),
        (_, Some(checked)) if checked.runs() < judgement.passed => judgement.notes.push(format!(
            "{} of the cases also ran with bounds checks. Use --sanitize to check all of them.",
            HumanCount(checked.runs())
        )),
        (_, Some(_)) => {}
    }
    if session.plain.had_to_run_alone() {
        judgement.notes.push(
                "One case failed while other copies of the program were running, and passed alone.\n\
                 If the program writes no file, then its output varies, and it can fail at the judge."
                    .to_owned(),
            );
    }
    if session.plain.has_written_to_stderr() {
        judgement.before_you_submit.push(
            "remove what the program writes to standard error. The judge may count it as an error."
                .to_owned(),
        );
    }
}
