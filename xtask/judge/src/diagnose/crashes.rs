//! Exceptions, signals, and what the checked build finds.

use signal_hook::consts::SIGFPE;

use super::cause::{Cause, Deeper, Diagnosis};
use super::evidence::Evidence;
use crate::find::{Attempt, Verdict};
use crate::language::{Fault, Source};
use crate::run::End;

pub(super) fn opens_a_local_file(evidence: &Evidence) -> Option<Diagnosis> {
    if let Some((line, name)) = evidence.seen.local_file.clone() {
        return Some(Cause::OpensFile { name: Some(name) }.at(Some(line)));
    }
    let crash = evidence.crash().filter(|crash| crash.fault == Fault::NoSuchFile)?;
    let literal = evidence.source.and_then(|source| {
        let mut on_the_line = source.literals().filter(|(line, _)| Some(*line) == crash.line);
        on_the_line.find_map(|(_, place)| Some(&source.text[place]).filter(|it| it.contains('.')))
    });
    let name = first_quoted(&crash.error).or(literal).map(String::from);
    Some(Cause::OpensFile { name }.at(crash.line))
}

fn first_quoted(text: &str) -> Option<&str> {
    text.split('\'').nth(1)
}

pub(super) fn reads_an_unset_variable(evidence: &Evidence) -> Option<Diagnosis> {
    let variables = evidence.seen.unset_variables.clone()?;
    let line = variables.first().map(|variable| variable.line);
    Some(Cause::UnsetVariable(variables).at(line))
}

/// In C++, anything can happen after such a function ends: a crash, a wrong answer or a loop.
pub(super) fn misses_a_return(evidence: &Evidence) -> Option<Diagnosis> {
    let stop = evidence.crash().filter(|crash| crash.fault == Fault::MissingReturn);
    Some(Cause::MissingReturn.at(evidence.seen.missing_return.as_ref().or(stop)?.line))
}

pub(super) fn goes_too_deep(evidence: &Evidence) -> Option<Diagnosis> {
    let crash = evidence.crash();
    let (fault, line) = (crash.map(|it| it.fault), crash.and_then(|it| it.line));
    if fault == Some(Fault::RecursionLimit) {
        let deeper = match &evidence.seen.deeper {
            Some(it) if it.verdict().is_none() => Deeper::Passes,
            Some(it) if it.fault() == fault => Deeper::PassesThatLimitToo,
            Some(it) if it.printed().is_some() || it.crash.is_some() => Deeper::FailsOtherwise,
            _ => Deeper::Unknown,
        };
        return Some(Cause::RecursionLimit(deeper).at(line));
    }
    let is_full = evidence.attempt().run.used.stack > evidence.limits.memory / 2
        && matches!(evidence.failure.verdict, Verdict::Crash | Verdict::MemoryLimit);
    (is_full || fault == Some(Fault::StackFull)).then(|| Cause::StackFull.at(line))
}

/// The program goes outside an array on just those inputs that need the most room.
pub(super) fn storage_is_too_small(evidence: &Evidence) -> Option<Diagnosis> {
    // A smaller array than this is for something else, such as the board.
    const LEAST_ROOM: usize = 20;
    const LEAST_CRASHES: usize = 3;
    let capacity = evidence.problem.capacity?;
    let crash =
        evidence.crash().filter(|it| matches!(it.fault, Fault::Overrun | Fault::BadIndex))?;

    let needed = |attempt: &Attempt| (capacity.needed)(&attempt.input);
    let crashed: Vec<_> = evidence.seen.others.iter().filter(|it| it.has_crashed()).collect();
    let enough = evidence.finished().map(|(attempt, _)| *needed(attempt).start()).max()?;
    let too_much = crashed.iter().chain([&evidence.attempt()]).map(|it| *needed(it).end()).min()?;
    let fits = evidence.seen.has_every_fixed_case
        && crashed.len() >= LEAST_CRASHES
        && (LEAST_ROOM..too_much).contains(&enough);
    fits.then(|| Cause::Known(capacity.lesson).at(crash.line))
}

pub(super) fn crashes(evidence: &Evidence) -> Option<Diagnosis> {
    if evidence.attempt().run.end == End::Signal(SIGFPE) {
        return Some(Cause::DivisionFails.at(evidence.crash().and_then(|crash| crash.line)));
    }
    let crash = evidence.crash()?.clone();
    let name = first_quoted(&crash.error).filter(|_| crash.fault == Fault::UnsetLocal);
    let line = crash.line;
    Some(match name.zip(evidence.source) {
        Some((name, source)) if is_global(name, source) => {
            Cause::HiddenGlobal { name: name.to_owned(), crash }.at(line)
        }
        _ => Cause::Crash(crash).at(line),
    })
}

/// Whether some line that is not indented assigns to the name.
fn is_global(name: &str, source: &Source) -> bool {
    source.code().lines().filter(|line| !line.starts_with([' ', '\t'])).any(|line| {
        let targets = line.rsplit_once('=').map_or("", |(targets, _)| targets);
        !targets.contains('(') && targets.split([',', '=']).any(|target| target.trim() == name)
    })
}

/// A crash that left no message.
pub(super) fn ends_badly(evidence: &Evidence) -> Option<Diagnosis> {
    let Attempt { run, expected, .. } = evidence.attempt();
    let End::Exit(code) = run.end else { return None };
    (run.stdout.trim_ascii() == expected).then(|| Cause::ExitCode(code).into())
}
