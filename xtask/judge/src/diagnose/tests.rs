//! Each cause is given for the evidence that shows it, and not for evidence that only looks like it.
//! The runs are made up, and no process is started.

use std::path::Path;

use ascending_numbers::stress::PROBLEM;
use common::stress::Prediction;

use super::cause::{Cause, Deeper, LastLine};
use super::clues::{self, Clue};
use super::evidence::{Evidence, Observations};
use crate::find::{Attempt, Finder};
use crate::language::{Crash, Fault, Language, Source};
use crate::run::{End, Limits, MEGABYTE};

fn source(name: &str, text: &str) -> Source {
    Source {
        name: name.into(),
        language: Language::of(Path::new(name)).unwrap(),
        text: text.into(),
    }
}

fn cause_in(text: &str, attempt: Attempt, seen: Observations) -> Option<Cause> {
    findings(text, attempt, seen).0
}

fn findings(text: &str, attempt: Attempt, seen: Observations) -> (Option<Cause>, Vec<Clue>) {
    let failure = &attempt.into_failure(Finder::PlainBuild).unwrap();
    let limits = Limits { output: MEGABYTE, ..Limits::generous(1) };
    let source = Some(&source("a.py", text));
    let evidence = Evidence { problem: &PROBLEM, source, limits, failure, seen };
    let diagnosis = super::of_failure(&evidence);
    let clues = clues::all(&evidence, diagnosis.as_ref());
    (diagnosis.map(|it| it.cause), clues)
}

fn prints(text: &str) -> Attempt {
    Attempt::made_up(End::Success, text, None)
}

fn crashes(fault: Fault, error: &str) -> Attempt {
    let crash = Crash { error: error.into(), fault, line: Some(1) };
    Attempt { crash: Some(crash), ..Attempt::made_up(End::Exit(1), "", None) }
}

/// A run of a program that prints `output(N, answer)`, or that hangs where that is `None`.
fn run_on(length: u64, output: &dyn Fn(u64, &str) -> Option<String>) -> Attempt {
    let input = format!("{length}\n");
    let expected = (PROBLEM.statement.answer)(&input);
    let attempt = match output(length, &expected) {
        Some(printed) => prints(&printed),
        None => Attempt::made_up(End::OutOfTime, "", None),
    };
    Attempt { input, expected, ..attempt }
}

/// The cause for such a program, which first fails somewhere from N = 1 to 60.
fn cause_of(output: impl Fn(u64, &str) -> Option<String>) -> Option<Cause> {
    findings_of(output).0
}

fn findings_of(output: impl Fn(u64, &str) -> Option<String>) -> (Option<Cause>, Vec<Clue>) {
    let others: Vec<_> = (1..=60).map(|length| run_on(length, &output)).collect();
    let failed = others.iter().find(|it| it.verdict().is_some()).unwrap().clone();
    findings("", failed, Observations { others, has_every_fixed_case: true, ..Default::default() })
}

#[test]
fn output_is_described_as_it_is() {
    type Output = fn(u64, &str) -> String;
    let extra = |last_line| Some(Cause::ExtraOutput(last_line));
    let table: [(Output, _); 12] = [
        (|_, _| String::new(), Some(Cause::PrintsNothing)),
        (
            |n, it| it.repeat((n != 2).into()),
            Some(Cause::PrintsNothingHere { expected: "55".into() }),
        ),
        (|_, it| format!(" {it}"), Some(Cause::SpaceFirst)),
        (|_, it| format!("{it}\n{it}"), Some(Cause::AnswerTwice)),
        (|_, it| it.repeat(2), Some(Cause::AnswerTwice)),
        (|_, it| format!("N: {it}"), Some(Cause::Prompt("N:".into()))),
        (|n, it| format!("{n}\n{it}"), extra(LastLine::Right)),
        (|n, it| format!("{it}\n{n}"), extra(LastLine::Wrong)),
        (
            |_, it| format!("1\n{}", it.len() * 5),
            extra(LastLine::RightOnlyHere { wrong: 59, tried: 60 }),
        ),
        (|_, it| format!("{it}.0"), Some(Cause::Float("10.0".into()))),
        (|_, _| "7".into(), Some(Cause::Constant { printed: "7".into(), inputs: 60 })),
        // A longer number that ends like the answer is just wrong.
        (|n, it| if n == 1 { format!("1{it}") } else { it.into() }, None),
    ];
    for (row, (output, cause)) in table.into_iter().enumerate() {
        assert_eq!(cause_of(|length, answer| Some(output(length, answer))), cause, "row {row}");
    }
    let negative = cause_of(|length, answer| Some(if length == 9 { "-3" } else { answer }.into()));
    assert!(matches!(negative, Some(Cause::Impossible { printed, .. }) if printed == "-3"));
}

#[test]
fn a_known_mistake_must_fit_every_run() {
    for mistake in (PROBLEM.mistakes)().iter().take(4) {
        let predicted = |length| match (mistake.predict)(&format!("{length}\n")) {
            Prediction::Prints(number) => Some(number.to_string()),
            Prediction::Hangs => None,
        };
        assert_eq!(cause_of(|length, _| predicted(length)), Some(Cause::Known(mistake.lesson)));
        let differs_from = |first| {
            findings_of(
                |length, _| if length >= first { Some("1".into()) } else { predicted(length) },
            )
        };
        let (cause, clues) = differs_from(60);
        assert!(!matches!(cause, Some(Cause::Known(_))));
        assert_eq!(clues, [Clue::NearlyKnown { lesson: mistake.lesson, same: 59, tried: 60 }]);
        assert_eq!(differs_from(50).1, []);
    }
    assert_eq!(cause_of(|length, answer| (length < 9).then(|| answer.into())), None);
}

#[test]
fn a_file_is_blamed_only_if_a_run_tried_to_open_it() {
    let text = "if os.path.exists('in.txt'): sys.stdout = open('out.txt', 'w')";
    let cause = |attempt| cause_in(text, attempt, Observations::default());
    assert_eq!(cause(prints("")), Some(Cause::PrintsNothing));

    let mut writes = prints("");
    writes.run.file_written = Some("out.txt".into());
    assert_eq!(cause(writes), Some(Cause::WritesFile { name: "out.txt".into() }));

    let missing = crashes(Fault::NoSuchFile, "No such file or directory: 'a.in'");
    assert_eq!(cause(missing.clone()), Some(Cause::OpensFile { name: Some("a.in".into()) }));
    let caught = |printed| cause(Attempt { crash: missing.crash.clone(), ..prints(printed) });
    assert_eq!([caught("54"), caught("")], [None, Some(Cause::PrintsNothing)]);
}

#[test]
fn global_is_suggested_only_where_there_is_one() {
    let attempt = crashes(Fault::UnsetLocal, "local variable 'best' referenced before assignment");
    for (text, is_suggested) in [
        ("best = 0\ndef f():\n    best += 1", true),
        ("worst, best = 0, 0", true),
        ("def f():\n    best = 1", false),
        ("# best = 0\nprint(best == 0)\nbest_so_far = 0", false),
    ] {
        let cause = cause_in(text, attempt.clone(), Observations::default());
        assert_eq!(matches!(cause, Some(Cause::HiddenGlobal { .. })), is_suggested, "{text}");
    }
}

#[test]
fn a_higher_recursion_limit_is_advised_only_if_it_helps() {
    let too_deep = crashes(Fault::RecursionLimit, "RecursionError");
    for (deeper, expected) in [
        (Some(prints("55")), Deeper::Passes),
        (Some(too_deep.clone()), Deeper::PassesThatLimitToo),
        (Some(prints("54")), Deeper::FailsOtherwise),
        (Some(Attempt::made_up(End::OutOfTime, "", None)), Deeper::Unknown),
        (None, Deeper::Unknown),
    ] {
        let cause = cause_in("", too_deep.clone(), Observations { deeper, ..Default::default() });
        assert_eq!(cause, Some(Cause::RecursionLimit(expected)));
    }
}

#[test]
fn the_other_runs_on_the_failing_input_count() {
    let repeats = vec![prints("54"), prints("55")];
    let cause = cause_in("", prints("54"), Observations { repeats, ..Default::default() });
    assert_eq!(cause, Some(Cause::Varies { other: "55".into() }));

    let exit =
        |stdout| cause_in("", Attempt::made_up(End::Exit(1), stdout, None), Default::default());
    assert_eq!([exit("55\n"), exit("54\n")], [Some(Cause::ExitCode(1)), None]);
}

#[test]
fn odd_spaces_are_blamed_only_for_their_own_error() {
    for (name, text, messages, lines) in [
        ("a.py", "x = 1\n\u{a0}y = 2\n\u{a0}z", "File \"a.py\", line 2", Some(vec![2, 3])),
        ("a.py", "x = (\n# \u{a0}\n'\u{a0}'", "File \"a.py\", line 3", None),
        ("a.py", "x = )\n\u{a0}y", "File \"a.py\", line 1", None),
        ("a.js", "let\u{a0}x = ;", "a.js:1", None),
        ("a.c", "\u{200b}\n\nint x;", "a.c:3:1: error: after '\\U0000200b'", Some(vec![1])),
    ] {
        let cause = super::of_compile_error(&source(name, text), messages).map(|it| it.cause);
        assert_eq!(cause, lines.map(|lines| Cause::OddSpaces { lines }), "{text:?}");
    }
}

#[test]
fn a_program_that_hangs_is_told_only_of_the_end_of_its_run() {
    let samples = [vec![1; 20], [3, 4, 4, 4].repeat(5)].concat();
    let hang = Attempt { samples, ..Attempt::made_up(End::OutOfTime, "", None) };
    let (_, clues) = findings("f();\nwhile (x) {\n  y('}');\n}", hang, Observations::default());
    assert_eq!(clues, [Clue::Running { lines: vec![2, 3], is_smallest_fixed_case: false }]);
}

#[test]
fn a_turned_copy_is_a_clue_only_if_it_passes_and_the_output_does_not_vary() {
    let clues = |turned: &[&str], repeat| {
        let (turned, repeats) =
            (turned.iter().map(|it| prints(it)).collect(), vec![prints(repeat)]);
        findings("", prints("54"), Observations { turned, repeats, ..Default::default() }).1
    };
    assert_eq!(
        clues(&["54", "55"], "54"),
        [Clue::Turned { input: "2\n".into(), quarter_turns: 2 }]
    );
    assert_eq!(clues(&["54", "54", "54"], "54"), []);
    assert_eq!(clues(&["55"], "55"), []);
}
