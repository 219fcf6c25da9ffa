//! The words for notes and warnings.

use common::text::{count, printable, quote};
use indicatif::HumanCount;

use super::verdict_code;
use crate::find::Fluke;
use crate::judgement::Note;
use crate::language::Warning;

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::EveryNTested { last } => {
            format!("The program was tested on every N from 1 to {last}.")
        }
        Note::SomeNUntested { left, last } => {
            format!(
                "{left} of the values of N were not tested. Use --cases {last} to test them all."
            )
        }
        Note::NoBoundsChecks => {
            "The address sanitizer does not work here, so an access outside an \
                                 array can go unseen."
                .to_owned()
        }
        Note::NoVariableChecks => {
            "This compiler cannot fill variables, so one that is read before \
                                   it has a value can go unseen."
                .to_owned()
        }
        Note::Unchecked { cases, example } => {
            let reason = match &example.crash {
                Some(crash) => printable(&crash.error, 60),
                None => example.verdict().map_or("", verdict_code).to_owned(),
            };
            format!(
                "On {} that the program got right, the build with bounds checks stopped early.\n\
                 Those are not counted. The first time, the reason was {reason}.",
                count(cases, "case")
            )
        }
        Note::FailedInCompany => "One case failed while other copies of the program were running, \
            and passed alone.\nIf the program writes no file, then its output varies, and it can \
            fail at the judge."
            .to_owned(),
        Note::FailedOnceWarm(Fluke { attempt, fresh_runs }) => format!(
            "One warm run got {}: it printed {} where the answer is {}. Then {} fresh runs passed.\n\
             If the program uses chance, the time or the order of a set, it can fail at the judge.",
            attempt.verdict().map_or("", verdict_code),
            quote(attempt.run.stdout.trim()),
            attempt.expected,
            HumanCount(*fresh_runs),
        ),
    }
}

/// It follows "Before you submit:".
pub(super) fn warning(warning: &Warning) -> String {
    match warning {
        Warning::NeedsVersion(name) => {
            format!("choose {name} there. The file does not compile with the usual version.")
        }
        Warning::NewerThanJava11 => {
            "the file needs a newer Java than version 11, which the judge may not have.".to_owned()
        }
        Warning::JavaPackage => {
            "remove the package line. The judge runs Main with no package.".into()
        }
        Warning::MainClassIs(name) => {
            format!("the class with main must be called Main, not {name}.")
        }
        Warning::PublicClassIs(name) => {
            format!("only Main may be public, so take public off {name}.")
        }
        Warning::EsModule => {
            "the file is an ES module, which the judge does not run. Use require, \
                              and use await only inside a function."
                .to_owned()
        }
        Warning::OutsidePackage(name) => {
            format!("do without {name}. The judge has only the standard library.")
        }
        Warning::MissingReturn { line } => {
            let place = line.map_or(String::new(), |line| format!(" (line {line})"));
            format!(
                "a function{place} ends without returning its value. Another compiler may make that \
                 a crash."
            )
        }
        Warning::WritesToStderr => {
            "remove what the program writes to standard error. The judge may \
                                    count it as an error."
                .to_owned()
        }
    }
}
