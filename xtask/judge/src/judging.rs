//! Judging one program from start to end.

use std::ffi::OsString;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use common::phrase;
use common::stress::{JudgeInputs, Problem};
use engine::terminal;
use engine::{DEFAULT_SEED, Source as Cases};

use crate::cli::Catalogue;
use crate::diagnose::{self, Investigation};
use crate::find::{Failure, Plan, Trial, USUAL_CASES, Verdict, may_explain};
use crate::judgement::{Judgement, Note, Origin, Outcome, Rejection};
use crate::language::{Checks, Program, Settings, Source, Warning};
use crate::run::{self, Usage, Way};

/// What to judge a program on, and how.
pub struct Hearing<'a> {
    pub catalogue: &'a Catalogue,
    pub problem: Problem,
    pub settings: Settings,
    pub plan: Plan,
    pub seed: u64,
}

impl Hearing<'_> {
    pub fn judge_command(&self, words: &[OsString]) -> Result<Judgement> {
        run::allow_children();
        self.judge(&Program::typed(words, self.settings))
    }

    pub fn judge_source(&self, source: Source) -> Result<Judgement> {
        run::allow_children();
        let progress = terminal::spinner("compiling", "컴파일 중");
        let built = Program::build(source.clone(), self.settings)?;
        drop(progress);
        let messages = match built {
            Ok(program) => return self.judge(&program),
            Err(messages) => messages,
        };
        self.check_the_tools(&source)?;
        let diagnosis = diagnose::of_compile_error(&source, &messages.0);
        let mut warnings = Vec::new();
        if let Some((version, text)) = source.language.usual_version {
            let sample = Source { text: text.to_owned(), ..source.clone() };
            let settings = Settings { is_experiment: true, sanitize: false, ..self.settings };
            if Program::build(sample, settings)?.is_err() {
                warnings.push(Warning::CompilerLacks(version));
            }
        }
        Ok(Judgement {
            problem: self.problem,
            source: Some(source),
            passed: 0,
            usage: Usage::default(),
            warnings,
            outcome: Outcome::CompileError(messages, diagnosis),
        })
    }

    fn judge(&self, program: &Program) -> Result<Judgement> {
        let Self { problem, plan, seed, .. } = self;
        let fixed = self.catalogue.fixed_inputs(problem);
        let random = Cases::for_judging(problem, &fixed, *seed, plan.most_random_cases());
        let first = match plan {
            Plan::Input(input) => &Cases::list(vec![(String::new(), input.clone())]),
            _ => &fixed,
        };

        let mut trial = Trial::new(problem, program);
        let (mut source, mut sweep) = (first, trial.test_fixed(first)?);
        let mut reached = sweep.reached;
        if sweep.failure.is_none() {
            (source, sweep) = (&random, trial.test_random(&random, plan)?);
            reached += sweep.reached;
        }
        let (passed, usage) = (reached - trial.unchecked.len() as u64, trial.plain.usage());

        let outcome = match sweep.failure {
            None => Outcome::Accepted(self.notes(&trial, passed)),
            Some(failure) => {
                self.check_the_machine(program, &failure, reached)?;
                let is_in_turn = sweep.reached < source.len
                    && source.get(sweep.reached) == failure.attempt.input;
                let origin = match plan {
                    Plan::Input(_) => Origin::YourInput,
                    _ if is_in_turn => Origin::Case(reached + 1, source.origin(sweep.reached)),
                    _ => Origin::Repeat,
                };
                let may_shrink = !matches!(plan, Plan::Input(_));
                let investigation =
                    Investigation { trial: &mut trial, fixed: &fixed, seed: *seed, may_shrink };
                let findings = investigation.run(failure)?;
                let random_cases = (reached + 1).saturating_sub(first.len);
                Outcome::Rejected(Box::new(Rejection { origin, random_cases, findings }))
            }
        };

        let mut warnings = program.warnings.clone();
        warnings.extend(trial.missing_return.map(|it| Warning::MissingReturn { line: it.line }));
        if matches!(outcome, Outcome::Accepted(_)) && trial.plain.has_written_to_stderr() {
            warnings.push(Warning::WritesToStderr);
        }
        let source = program.source().cloned();
        Ok(Judgement { problem: *problem, source, passed, usage, warnings, outcome })
    }

    fn notes(&self, trial: &Trial, passed: u64) -> Vec<Note> {
        let mut notes = Vec::new();
        let unchecked = trial.unchecked.len() as u64;
        if let JudgeInputs::NumbersUpTo(last) = self.problem.statement.inputs
            && !matches!(self.plan, Plan::Input(_))
        {
            match last.saturating_sub(passed + unchecked) {
                0 if unchecked == 0 => notes.push(Note::EveryNTested { last }),
                0 => {}
                left => notes.push(Note::SomeNUntested { left, last }),
            }
        }
        match (&trial.program.checks, &trial.checked) {
            (Checks::NotNeeded, _) => {}
            (_, None) => notes.extend([Note::NoBoundsChecks, Note::NoVariableChecks]),
            (_, Some(checked)) if !checked.checker.can_fill => notes.push(Note::NoVariableChecks),
            (_, Some(_)) => {}
        }
        if let Some(example) = trial.unchecked.first().cloned() {
            notes.push(Note::Unchecked { cases: unchecked, example });
        }
        notes.extend(trial.runs_alone.then_some(Note::FailedInCompany));
        notes.extend(trial.fluke.clone().map(Note::FailedOnceWarm));
        notes
    }

    /// Fails if a right program could have failed here in the same way.
    fn check_the_machine(&self, program: &Program, failure: &Failure, passed: u64) -> Result<()> {
        let mut scarce = run::scarce_resources(program.plain.limits).into_iter();
        if let Some(resource) = scarce.find(|&it| may_explain(it, &failure.attempt)) {
            let flag = char::from(resource as u8);
            bail!(phrase!(
                "the program was stopped, but `ulimit -{flag}` allows less here than a judge does",
                "프로그램이 멈췄지만, 이 환경의 `ulimit -{flag}` 제한이 채점 서버보다 낮아 판정할 수 없습니다"
            ));
        }
        let can_choose_stack = program.source().is_some_and(|it| it.language.can_choose_stack);
        if cfg!(windows) && failure.attempt.run.used.stack > 0 && !can_choose_stack {
            bail!(phrase!(
                "the program filled its stack, but Windows gives it a smaller one than a judge does. Python needs little stack from version 3.11",
                "스택이 가득 찼지만, 윈도우의 스택이 채점 서버보다 작아 판정할 수 없습니다. 파이썬은 3.11부터 스택을 적게 씁니다"
            ));
        }
        let has_printed = !failure.attempt.run.stdout.is_empty();
        match program.source() {
            Some(_) if failure.verdict == Verdict::WrongAnswer && has_printed => Ok(()),
            Some(source) if passed == 0 => self.check_the_tools(source),
            _ => Ok(()),
        }
    }

    /// Fails unless a tiny, right program in the same language works.
    fn check_the_tools(&self, source: &Source) -> Result<()> {
        let _progress = terminal::spinner("checking the tools", "도구 점검 중");
        let settings = Settings { time_limit: None, is_experiment: true, ..self.settings };
        let said = match Program::build(source.tiny(), settings)? {
            Err(messages) => messages.0,
            Ok(tiny) => {
                let run = tiny.runner(&tiny.plain).run(Way::Fresh, "", tiny.plain.limits.time)?;
                if run.stdout.trim() == "1" {
                    return Ok(());
                }
                run.stderr + &run.stdout
            }
        };
        let said = said.lines().take(4).collect::<Vec<_>>().join(" ");
        bail!(phrase!(
            "even a tiny, right program fails with these tools, so yours was not judged: {said}",
            "아주 간단한 프로그램도 실행되지 않아 채점하지 못했습니다. 도구가 출력한 내용: {said}"
        ))
    }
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
    let settings = Settings { pypy, ..Settings::usual(problem.statement) };
    let Ok(program) = Program::build(Source::read(file)?, settings)? else {
        bail!("{} does not compile", file.display());
    };
    let fixed = catalogue.fixed_inputs(problem);
    let random = Cases::for_judging(problem, &fixed, DEFAULT_SEED, USUAL_CASES);
    let started = Instant::now();
    let sweep = Trial::new(problem, &program).test_random(&random, &Plan::Cases(USUAL_CASES))?;
    ensure!(sweep.failure.is_none(), "{} is not right", file.display());
    Ok(sweep.reached as f64 / started.elapsed().as_secs_f64())
}
