//! Putting a judgement into words. Nothing here decides anything.

mod causes;
mod clues;
mod notes;
mod stderr;

use anyhow::Result;
use common::text::printable;
use engine::terminal::excerpt;
use indicatif::HumanCount;

use crate::diagnose::{Diagnosis, Findings};
use crate::find::{Attempt, Finder, Usage, Verdict};
use crate::judgement::{Judgement, Origin, Outcome, Rejection};
use crate::language::Source;
use crate::run::{End, MEGABYTE};

/// `AC`, `WA` and so on.
pub fn code(judgement: &Judgement) -> &'static str {
    match &judgement.outcome {
        Outcome::Accepted(_) => "AC",
        Outcome::CompileError(..) => "CE",
        Outcome::Rejected(rejection) => verdict_code(rejection.findings.failure.verdict),
    }
}

fn verdict_code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WrongAnswer => "WA",
        Verdict::Presentation => "PE",
        Verdict::Crash => "RE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
    }
}

/// A few words, for a table.
pub fn summary(judgement: &Judgement) -> String {
    if let Some(diagnosis) = judgement.diagnosis() {
        return causes::summary(&diagnosis.cause);
    }
    match &judgement.outcome {
        Outcome::Accepted(_) => {
            let passed = format!("{} passed", HumanCount(judgement.passed));
            [passed].into_iter().chain(warnings(judgement).take(1)).collect::<Vec<_>>().join(". ")
        }
        Outcome::CompileError(..) => "does not compile".to_owned(),
        Outcome::Rejected(rejection) => what_happened(&rejection.findings),
    }
}

/// The whole story. Its last line starts with the code.
pub fn full(judgement: &Judgement, replay: &str) -> Result<String> {
    let (passed, usage) = (HumanCount(judgement.passed), usage(judgement.usage));
    let source = judgement.source.as_ref();
    let likely_mistake = judgement.diagnosis().map(|diagnosis| likely_mistake(diagnosis, source));
    let mut parts = Vec::new();
    match &judgement.outcome {
        Outcome::Accepted(notes) => {
            parts.extend(notes.iter().map(notes::note).chain(warnings(judgement)));
            parts.push(format!("AC  {passed} passed, {usage}"));
            return Ok(parts.join("\n"));
        }
        Outcome::CompileError(messages, _) => {
            parts.push(stderr::of_compiler(&messages.0));
            parts.extend(likely_mistake);
            parts.push("CE  the program does not compile".to_owned());
        }
        Outcome::Rejected(rejection) => {
            let findings = &rejection.findings;
            let Attempt { input, run, .. } = &findings.failure.attempt;
            parts.extend([heading(rejection), input.trim_end().to_owned(), outputs(findings)]);
            if findings.shrinking_ran_out_of_time {
                parts.push("Shrinking ran out of time, so a smaller input may fail too.".into());
            }
            if !run.stderr.trim().is_empty() {
                let name = source.map(|source| &*source.name);
                parts.push(format!("Standard error:\n{}", stderr::of_run(&run.stderr, name)));
            }
            // What is most useful comes last, because a terminal shows the end.
            if judgement.diagnosis().is_none_or(|it| it.cause.is_about_the_problem()) {
                let solution = (judgement.problem.respond)(&["--explain".into()], input)?;
                parts.push(format!("The worked solution:\n\n{solution}"));
            }
            parts.extend(warnings(judgement));
            parts.extend(likely_mistake);
            parts.extend(how_it_was_found(findings));
            for clue in &findings.clues {
                parts.push(format!(
                    "Clue: {}",
                    clues::clue(clue, &judgement.problem, input, source)
                ));
            }
            let code = code(judgement);
            parts.push(format!(
                "Replay: {replay}\n{code}  {passed} passed before the failure, {usage}"
            ));
        }
    }
    Ok(parts.join("\n\n"))
}

fn heading(rejection: &Rejection) -> String {
    let findings = &rejection.findings;
    let what = what_happened(findings);
    let heading = match &rejection.origin {
        Origin::Case(number, name) => format!("{what} on case {number} ({name})"),
        Origin::YourInput => format!("{what} on case 1 (your input)"),
        Origin::Repeat => format!("{what} when cases were run again"),
    };
    // An input's first line gives its size: `9 10` is `9x10`.
    let size = |input: &str| input.lines().next().unwrap_or_default().replace(' ', "x");
    let (before, after) = (size(&findings.first_input), size(&findings.failure.attempt.input));
    if before == after {
        heading + ":"
    } else {
        format!("{heading}, shrunk from {before} to {after}:")
    }
}

fn outputs(findings: &Findings) -> String {
    let Attempt { expected, run, .. } = &findings.failure.attempt;
    let got = match excerpt(&run.stdout, 10, 10) {
        got if got.is_empty() => "(nothing)".to_owned(),
        got => got.replace('\n', "\n          "),
    };
    format!("expected  {expected}\ngot       {got}")
}

fn what_happened(findings: &Findings) -> String {
    let (limits, failure) = (findings.limits, &findings.failure);
    let is_bad_access = failure.attempt.fault().is_some_and(|fault| fault.is_bad_access());
    match (failure.verdict, failure.attempt.run.end) {
        (Verdict::WrongAnswer, _) => "Wrong answer".to_owned(),
        (Verdict::Presentation, _) => "Presentation error".to_owned(),
        (Verdict::Crash, _) if failure.finder != Finder::PlainBuild && is_bad_access => {
            "Bad memory access".to_owned()
        }
        (Verdict::Crash, End::Signal(signal)) => {
            match signal_hook::low_level::signal_name(signal) {
                Some(name) => format!("Crash ({name})"),
                None => format!("Crash (signal {signal})"),
            }
        }
        (Verdict::Crash, End::Exit(code)) => format!("Crash (exit code {code})"),
        (Verdict::Crash, _) => "Crash".to_owned(),
        (Verdict::TimeLimit, End::Asleep) => {
            format!("Still waiting after {} s", limits.waiting().as_secs_f64())
        }
        (Verdict::TimeLimit, _) => format!("Over the time limit ({} s)", limits.time.as_secs_f64()),
        (Verdict::MemoryLimit, _) => {
            format!("Over the memory limit ({} MB)", limits.memory / MEGABYTE)
        }
        (Verdict::OutputLimit, _) => "Over the output limit".to_owned(),
    }
}

fn how_it_was_found(findings: &Findings) -> Option<String> {
    let sentence = match (findings.failure.finder, findings.passes_by_luck) {
        (Finder::PlainBuild, _) => return None,
        (Finder::BoundsChecks, false) => "This is the run of a build with bounds checks.",
        (Finder::BoundsChecks, true) => {
            "A build with bounds checks found this. A real judge may pass it, but only by luck."
        }
        (Finder::FilledVariables, _) => {
            "A build that fills such variables with rubbish found this. A real judge may pass it, but \
             only by luck."
        }
    };
    Some(sentence.to_owned())
}

fn likely_mistake(diagnosis: &Diagnosis, source: Option<&Source>) -> String {
    let line = diagnosis.line.map(|line| quoted_line(source, line)).unwrap_or_default();
    format!("Likely mistake: {}{line}", causes::explanation(diagnosis))
}

/// A line of the source, to go below a sentence.
fn quoted_line(source: Option<&Source>, number: usize) -> String {
    let line = source.and_then(|source| source.line(number));
    line.map_or(String::new(), |line| {
        format!("\n{number:4} | {}", printable(line.trim_ascii(), 90))
    })
}

fn warnings(judgement: &Judgement) -> impl Iterator<Item = String> {
    judgement
        .warnings
        .iter()
        .map(|warning| format!("Before you submit: {}", notes::warning(warning)))
}

fn usage(usage: Usage) -> String {
    let (millis, megabytes) =
        (usage.time.as_micros().div_ceil(1000), usage.memory.div_ceil(MEGABYTE));
    format!("slowest {millis} ms, peak at most {megabytes} MB")
}
