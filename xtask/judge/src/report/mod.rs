//! Putting a judgement into words, in English, in Korean or as JSON. Nothing here decides anything.

mod causes;
mod clues;
mod failure;
pub mod json;
mod notes;
mod stderr;
mod table;
#[cfg(test)]
mod tests;

use anyhow::Result;
use common::text::printable;
use common::{Lang, words};
use indicatif::HumanCount;

use crate::find::Verdict;
use crate::judgement::{Judgement, Outcome};
use crate::language::Source;
use crate::run::MEGABYTE;
pub use table::Table;

/// `AC`, `WA` and so on.
fn code(judgement: &Judgement) -> &'static str {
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
fn summary(judgement: &Judgement, lang: Lang) -> String {
    if let Some(diagnosis) = judgement.diagnosis() {
        return causes::label(&diagnosis.cause).1.get(lang).to_owned();
    }
    match &judgement.outcome {
        Outcome::Accepted(_) => {
            let passed = HumanCount(judgement.passed);
            let passed = words!(lang, "{passed} passed", "{passed}개 통과");
            match warnings(judgement, lang).next() {
                Some(warning) => {
                    format!("{passed}. {}", warning.lines().next().unwrap_or_default())
                }
                None => passed,
            }
        }
        Outcome::CompileError(..) => words!(lang, "does not compile", "컴파일 에러"),
        Outcome::Rejected(rejection) => failure::what_happened(&rejection.findings, lang),
    }
}

/// The whole story. Its last line starts with the code.
pub fn full(judgement: &Judgement, replay: &str, lang: Lang) -> Result<String> {
    let (code, passed) = (code(judgement), HumanCount(judgement.passed));
    let millis = judgement.usage.time.as_micros().div_ceil(1000);
    let megabytes = judgement.usage.memory.div_ceil(MEGABYTE);
    let source = judgement.source.as_ref();
    let mut parts = Vec::new();
    match &judgement.outcome {
        Outcome::Accepted(notes) => {
            parts.extend(
                notes.iter().map(|it| notes::note(it, lang)).chain(warnings(judgement, lang)),
            );
            parts.push(words!(lang,
                "AC  {passed} passed, slowest {millis} ms, peak at most {megabytes} MB",
                "AC  {passed} 케이스 모두 맞았습니다. 최대 시간 {millis} ms, 메모리 {megabytes} MB 이하"));
            return Ok(parts.join("\n"));
        }
        Outcome::CompileError(messages, _) => {
            parts.push(stderr::of_compiler(&messages.0, lang));
            parts.extend(warnings(judgement, lang));
            parts.extend(likely_mistake(judgement, lang));
            parts.push(words!(lang, "CE  the program does not compile", "CE  컴파일 에러"));
        }
        Outcome::Rejected(rejection) => {
            let findings = &rejection.findings;
            let input = &findings.failure.attempt.input;
            parts.extend(failure::case(rejection, source, lang));
            // What is most useful comes last, because a terminal shows the end.
            if judgement.diagnosis().is_none_or(|it| it.cause.is_about_the_problem()) {
                let options = ["--explain", lang.option()].map(String::from);
                let solution = (judgement.problem.respond)(&options, input)?;
                parts.push(words!(
                    lang,
                    "The worked solution:\n\n{solution}",
                    "풀이 과정:\n\n{solution}"
                ));
            }
            parts.extend(warnings(judgement, lang));
            parts.extend(likely_mistake(judgement, lang));
            parts.extend(failure::how_it_was_found(findings, lang).map(String::from));
            for clue in &findings.clues {
                let clue = clues::clue(clue, &judgement.problem, input, source, lang);
                parts.push(words!(lang, "Clue: {clue}", "단서: {clue}"));
            }
            parts.push(words!(lang,
                "Replay: {replay}\n\
                 {code}  {passed} passed before the failure, slowest {millis} ms, peak at most {megabytes} MB",
                "다시 실행: {replay}\n\
                 {code}  실패하기 전까지 {passed}개 통과, 최대 시간 {millis} ms, 메모리 {megabytes} MB 이하"));
        }
    }
    Ok(parts.join("\n\n"))
}

fn likely_mistake(judgement: &Judgement, lang: Lang) -> Option<String> {
    let diagnosis = judgement.diagnosis()?;
    let explanation = causes::explanation(diagnosis, lang);
    let line =
        diagnosis.line.map_or(String::new(), |it| quoted_line(judgement.source.as_ref(), it));
    Some(words!(lang, "Likely mistake: {explanation}{line}", "유력한 원인: {explanation}{line}"))
}

/// A line of the source, to go below a sentence.
fn quoted_line(source: Option<&Source>, number: usize) -> String {
    let line = source.and_then(|source| source.line(number));
    line.map_or(String::new(), |line| {
        format!("\n{number:4} | {}", printable(line.trim_ascii(), 88))
    })
}

fn warnings(judgement: &Judgement, lang: Lang) -> impl Iterator<Item = String> {
    let warnings = judgement.warnings.iter().map(move |warning| notes::warning(warning, lang));
    warnings
        .map(move |warning| words!(lang, "Before you submit: {warning}", "제출 전 확인: {warning}"))
}

fn list(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
