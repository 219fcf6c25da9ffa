//! The words for the failing case, and for what happened on it.

use common::{Lang, words};
use engine::terminal::excerpt;

use super::stderr;
use crate::diagnose::Findings;
use crate::find::{Attempt, Finder, Verdict};
use crate::judgement::{Origin, Rejection};
use crate::language::Source;
use crate::run::{End, MEGABYTE};

/// The heading, the input, both outputs and standard error.
pub(super) fn case(rejection: &Rejection, source: Option<&Source>, lang: Lang) -> Vec<String> {
    let findings = &rejection.findings;
    let Attempt { input, expected, run, .. } = &findings.failure.attempt;
    let got = match excerpt(&run.stdout, 10, 10, lang) {
        got if got.is_empty() => words!(lang, "(nothing)", "(출력 없음)"),
        got => got.replace('\n', "\n          "),
    };
    let outputs = words!(
        lang,
        "expected  {expected}\ngot       {got}",
        "정답      {expected}\n내 출력   {got}"
    );

    let mut parts = vec![heading(rejection, lang), input.trim_end().to_owned(), outputs];
    if findings.shrinking_ran_out_of_time {
        parts.push(words!(
            lang,
            "Shrinking ran out of time, so a smaller input may fail too.",
            "반례를 줄일 시간이 모자랐습니다. 더 작은 반례가 있을 수 있습니다."
        ));
    }
    if !run.stderr.trim().is_empty() {
        let errors = stderr::of_run(&run.stderr, source.map(|source| &*source.name), lang);
        parts.push(words!(lang, "Standard error:\n{errors}", "표준 에러:\n{errors}"));
    }
    parts
}

fn heading(rejection: &Rejection, lang: Lang) -> String {
    let findings = &rejection.findings;
    let what = what_happened(findings, lang);
    // The names of the cases are in English.
    let heading = match &rejection.origin {
        Origin::Case(number, name) => words!(
            lang,
            "{what} on case {number} ({name})",
            "{what}. {number}번 케이스에서 찾은 반례"
        ),
        Origin::YourInput => {
            words!(lang, "{what} on case 1 (your input)", "{what}. 직접 넣은 입력")
        }
        Origin::Repeat => words!(
            lang,
            "{what} when cases were run again",
            "{what}. 케이스를 다시 실행하다가 찾은 반례"
        ),
    };
    // An input's first line gives its size: `9 10` is `9x10`.
    let size = |input: &str| input.lines().next().unwrap_or_default().replace(' ', "x");
    let (before, after) = (size(&findings.first_input), size(&findings.failure.attempt.input));
    if before == after {
        return heading + ":";
    }
    words!(
        lang,
        "{heading}, shrunk from {before} to {after}:",
        "{heading} ({before}에서 {after}까지 줄였습니다):"
    )
}

pub(super) fn what_happened(findings: &Findings, lang: Lang) -> String {
    let (limits, failure) = (findings.limits, &findings.failure);
    let (seconds, waiting) = (limits.time.as_secs_f64(), limits.waiting().as_secs_f64());
    let megabytes = limits.memory / MEGABYTE;
    let is_bad_access = failure.attempt.fault().is_some_and(|fault| fault.is_bad_access());
    match (failure.verdict, failure.attempt.run.end) {
        (Verdict::WrongAnswer, _) => words!(lang, "Wrong answer", "틀렸습니다"),
        (Verdict::Presentation, _) => {
            words!(lang, "Presentation error", "출력 형식이 잘못되었습니다")
        }
        (Verdict::Crash, _) if failure.finder != Finder::PlainBuild && is_bad_access => {
            words!(lang, "Bad memory access", "런타임 에러 (잘못된 메모리 접근)")
        }
        (Verdict::Crash, End::Signal(number)) => {
            match signal_hook::low_level::signal_name(number) {
                Some(name) => words!(lang, "Crash ({name})", "런타임 에러 ({name})"),
                None => words!(lang, "Crash (signal {number})", "런타임 에러 (시그널 {number})"),
            }
        }
        (Verdict::Crash, End::Exit(code)) => {
            words!(lang, "Crash (exit code {code})", "런타임 에러 (종료 코드 {code})")
        }
        (Verdict::Crash, _) => words!(lang, "Crash", "런타임 에러"),
        (Verdict::TimeLimit, End::Asleep) => words!(
            lang,
            "Still waiting after {waiting} s",
            "시간 초과 ({waiting}초가 지나도 대기 중)"
        ),
        (Verdict::TimeLimit, _) => {
            words!(lang, "Over the time limit ({seconds} s)", "시간 초과 (제한 {seconds}초)")
        }
        (Verdict::MemoryLimit, _) => words!(
            lang,
            "Over the memory limit ({megabytes} MB)",
            "메모리 초과 (제한 {megabytes} MB)"
        ),
        (Verdict::OutputLimit, _) => words!(lang, "Over the output limit", "출력 초과"),
    }
}

pub(super) fn how_it_was_found(findings: &Findings, lang: Lang) -> Option<&'static str> {
    Some(match (findings.failure.finder, findings.passes_by_luck) {
        (Finder::PlainBuild, _) => return None,
        (Finder::BoundsChecks, false) => lang.pick("This is the run of a build with bounds checks.", "배열 범위 검사를 켠 빌드로 실행한 결과입니다."),
        (Finder::BoundsChecks, true) => lang.pick(
            "A build with bounds checks found this. A real judge may pass it, but only by luck.",
            "배열 범위 검사를 켠 빌드가 찾아냈습니다. 실제 채점에서는 운이 좋아야 통과합니다."),
        (Finder::FilledVariables, _) => lang.pick(
            "A build that fills such variables with rubbish found this.\nA real judge may pass it, but only by luck.",
            "그런 변수에 쓰레기 값을 채우는 빌드가 찾아냈습니다. 실제 채점에서는 운이 좋아야 통과합니다."),
    })
}
