//! The judge's sentences, for review in one place.

use ascending_numbers::stress::PROBLEM;
use common::text::{PAGE_WIDTH, width};
use common::{Lang, phrase};

use super::{causes, clues, full, notes};
use crate::diagnose::{Cause, Clue, Deeper, Diagnosis, Findings, LastLine};
use crate::find::{Attempt, Finder, Fluke};
use crate::judgement::{Judgement, Note, Origin, Outcome, Rejection};
use crate::language::{Crash, Fault, Messages, Value, Variable, Warning};
use crate::run::{End, Limits, Usage};

fn every_cause() -> Vec<Cause> {
    let crash = |fault| Crash { error: "SomeError: its own words".into(), fault, line: Some(3) };
    let mut causes = vec![
        Cause::OddSpaces { lines: vec![2, 3] },
        Cause::OpensFile { name: Some("input.txt".into()) },
        Cause::WritesFile { name: "output.txt".into() },
        Cause::UnsetVariable(vec![Variable { name: "cnt".into(), line: 3 }]),
        Cause::MissingReturn,
        Cause::StackFull,
        Cause::HiddenGlobal { crash: crash(Fault::UnsetLocal), name: "cnt".into() },
        Cause::DivisionFails,
        Cause::ExitCode(1),
        Cause::PrintsNothing,
        Cause::PrintsNothingHere { expected: "-1".into() },
        Cause::SpaceFirst,
        Cause::EndlessOutput,
        Cause::AnswerTwice,
        Cause::Prompt("N:".into()),
        Cause::Float("55.0".into()),
        Cause::Varies { other: "55".into() },
        Cause::Constant { printed: "7".into(), inputs: 410 },
        Cause::Known((PROBLEM.mistakes)()[0].lesson),
        Cause::Impossible { printed: "-3".into(), reason: phrase!("(The reason.)", "(이유)") },
    ];
    let deeper =
        [Deeper::Passes, Deeper::PassesThatLimitToo, Deeper::FailsOtherwise, Deeper::Unknown];
    causes.extend(deeper.map(Cause::RecursionLimit));
    let last_lines =
        [LastLine::Right, LastLine::RightOnlyHere { wrong: 9, tried: 410 }, LastLine::Wrong];
    causes.extend(last_lines.map(Cause::ExtraOutput));
    let faults = [
        Fault::Overrun,
        Fault::FreedMemory,
        Fault::WildPointer,
        Fault::BadIndex,
        Fault::EmptyContainer,
        Fault::NotANumber,
        Fault::EndOfInput,
        Fault::DivisionByZero,
    ];
    causes.extend(faults.map(|fault| Cause::Crash(crash(fault))));
    causes
}

fn outcomes() -> Vec<Outcome> {
    let wrong = Attempt::made_up(End::Success, "54", None);
    let mut outcomes = vec![
        Outcome::CompileError(Messages("a.c:1: error".into()), None),
        Outcome::Accepted(vec![
            Note::EveryNTested { last: 1000 },
            Note::SomeNUntested { left: 5, last: 1000 },
            Note::NoBoundsChecks,
            Note::NoVariableChecks,
            Note::Unchecked { cases: 2, example: Attempt::made_up(End::OutOfTime, "", None) },
            Note::FailedInCompany,
            Note::FailedOnceWarm(Fluke { attempt: wrong, fresh_runs: 2000 }),
        ]),
    ];
    let case = || Origin::Case(3, "a-name".into());
    for (end, stdout, finder, origin) in [
        (End::Success, "54", Finder::FilledVariables, case()),
        (End::Success, " 55", Finder::PlainBuild, Origin::YourInput),
        (End::Exit(1), "", Finder::BoundsChecks, Origin::Repeat),
        (End::OutOfTime, "", Finder::PlainBuild, case()),
        (End::OutOfMemory, "", Finder::PlainBuild, case()),
    ] {
        let findings = Findings {
            failure: Attempt::made_up(end, stdout, None).into_failure(finder).unwrap(),
            first_input: if end == End::OutOfMemory { "9\n" } else { "2\n" }.into(),
            shrinking_ran_out_of_time: end == End::OutOfMemory,
            passes_by_luck: true,
            limits: Limits::generous(2),
            // This cause leaves the worked solution out.
            diagnosis: Some(Cause::SpaceFirst.into()),
            clues: Vec::new(),
        };
        outcomes.push(Outcome::Rejected(Box::new(Rejection { origin, random_cases: 0, findings })));
    }
    outcomes
}

fn everything_in(lang: Lang) -> String {
    let mut texts = Vec::new();
    for cause in every_cause() {
        let (code, label) = causes::label(&cause);
        let explanation = causes::explanation(&Diagnosis { cause, line: Some(3) }, lang);
        texts.push(format!(
            "{code}: {}\n{}: {explanation}",
            label.get(lang),
            lang.pick("Likely mistake", "유력한 원인")
        ));
    }
    for clue in [
        Clue::Running { lines: vec![3, 4], is_smallest_fixed_case: true },
        Clue::Values(vec![Value { line: 3, name: "x".into(), text: "-1".into() }]),
        Clue::NearlyKnown { lesson: (PROBLEM.mistakes)()[1].lesson, same: 400, tried: 410 },
        Clue::Turned { input: "3 4\n".into(), quarter_turns: 1 },
    ] {
        texts.push(clues::clue(&clue, &PROBLEM, "4 3\n", None, lang));
    }
    let warnings = [
        Warning::NeedsVersion("C++20"),
        Warning::CompilerLacks("C++17"),
        Warning::NewerThanJava11,
        Warning::JavaPackage,
        Warning::MainClassIs("Solution".into()),
        Warning::PublicClassIs("Pair".into()),
        Warning::EsModule,
        Warning::OutsidePackage("numpy".into()),
        Warning::MissingReturn { line: Some(3) },
        Warning::WritesToStderr,
    ];
    texts.push(warnings.map(|warning| notes::warning(&warning, lang)).join("\n"));
    for outcome in outcomes() {
        let judgement = Judgement {
            problem: PROBLEM,
            source: None,
            passed: 2,
            usage: Usage::default(),
            warnings: Vec::new(),
            outcome,
        };
        texts.push(full(&judgement, "COMMAND", lang).unwrap().replace("\n\n", "\n"));
    }

    let text = texts.join("\n\n");
    assert_eq!(text.lines().find(|line| width(line) > PAGE_WIDTH), None);
    text
}

#[test]
fn english() {
    insta::assert_snapshot!(everything_in(Lang::En));
}

#[test]
fn korean() {
    insta::assert_snapshot!(everything_in(Lang::Ko));
}
