//! Telling someone how their program did.

use anyhow::Result;
use common::stress::Problem;
use common::text::printable;
use indicatif::HumanCount;

use crate::causes::Cause;
use crate::investigation::Findings;
use crate::judging::{Judgement, Rejection};
use crate::process::{End, MEGABYTE};
use crate::source_file::SourceFile;
use crate::verdict::{Attempt, Verdict};
use engine::terminal::{error_excerpt, excerpt};

const ONLY_BY_LUCK: &str =
    "A build with bounds checks found this. A real judge may pass it, but only by luck.";

/// What is said about one program.
pub struct Report {
    /// `AC`, `WA` and so on.
    pub code: &'static str,
    /// A few words, for a table.
    pub summary: String,
    /// The whole story. Its last line starts with the code.
    pub text: String,
    /// The command that shows the failure again.
    pub replay: Option<String>,
    pub failing_input: Option<String>,
}

impl Report {
    pub fn has_passed(&self) -> bool {
        self.code == "AC"
    }

    pub fn compile_error(
        messages: &str,
        source: &SourceFile,
        cause: Option<&Cause>,
        replay: String,
    ) -> Self {
        // The first error is the one to fix. In C++, many lines about headers may come before it.
        let first_error = messages.lines().position(|line| line.contains("error")).unwrap_or(0);
        let shown: Vec<_> = messages.lines().skip(first_error.saturating_sub(8)).collect();
        let mut parts = vec![excerpt(&shown.join("\n"), 30, 3)];
        parts.extend(cause.map(|cause| likely_mistake(cause, Some(source))));
        parts.push("CE  the program does not compile".to_owned());
        let summary = cause.map_or("does not compile".to_owned(), |cause| cause.summary.clone());
        Self {
            code: "CE",
            summary,
            text: parts.join("\n\n"),
            replay: Some(replay),
            failing_input: None,
        }
    }

    pub fn accepted(judgement: &Judgement) -> Self {
        let mut summary = format!("{} passed", HumanCount(judgement.passed));
        let mut lines = judgement.notes.clone();
        lines.extend(before_you_submit(judgement));
        lines.push(format!("AC  {summary}, {}", judgement.usage));
        if !judgement.before_you_submit.is_empty() {
            summary +=
                &format!(". Before you submit: {}", judgement.before_you_submit.join(" Also, "));
        }
        Self { code: "AC", summary, text: lines.join("\n"), replay: None, failing_input: None }
    }

    pub fn rejected(
        problem: &Problem,
        source: Option<&SourceFile>,
        judgement: &Judgement,
        rejection: &Rejection,
        replay: String,
    ) -> Result<Self> {
        let findings = &rejection.findings;
        let Attempt { input, expected, run } = &findings.failure.attempt;
        let (code, what) = (findings.failure.verdict.code(), what_happened(findings));

        let mut heading = format!("{what} on case {} ({})", judgement.passed + 1, rejection.origin);
        if size(input) != size(&findings.first_input) {
            heading += &format!(", shrunk from {} to {}", size(&findings.first_input), size(input));
        }
        let got = match excerpt(&run.stdout, 10, 10) {
            got if got.is_empty() => "(nothing)".to_owned(),
            got => got.replace('\n', "\n          "),
        };
        let mut parts = vec![
            heading + ":",
            input.trim_end().to_owned(),
            format!("expected  {expected}\ngot       {got}"),
        ];
        if findings.shrinking_ran_out_of_time {
            parts.push("Shrinking ran out of time, so a smaller input may fail too.".to_owned());
        }
        if !run.stderr.trim().is_empty() {
            parts.push(format!(
                "Standard error:\n{}",
                error_excerpt(&run.stderr, source.map(|source| &*source.name))
            ));
        }
        parts.extend(findings.cause.iter().map(|cause| likely_mistake(cause, source)));
        if findings.is_out_of_bounds {
            parts.push(ONLY_BY_LUCK.to_owned());
        }
        parts.extend(before_you_submit(judgement));
        parts.push(format!(
            "The worked solution:\n\n{}",
            (problem.respond)(&["--explain".into()], input)?
        ));
        parts.push(format!(
            "Replay: {replay}\n{code}  {} passed before the failure, {}",
            HumanCount(judgement.passed),
            judgement.usage
        ));

        let summary = match &findings.cause {
            Some(cause) => cause.summary.clone(),
            None => what[..1].to_lowercase() + &what[1..],
        };
        Ok(Self {
            code,
            summary,
            text: parts.join("\n\n"),
            replay: Some(replay),
            failing_input: Some(input.clone()),
        })
    }
}

fn what_happened(findings: &Findings) -> String {
    let limits = findings.limits;
    match findings.failure.attempt.run.end {
        End::SUCCESS if findings.failure.verdict == Verdict::Presentation => {
            "Presentation error".to_owned()
        }
        End::SUCCESS => "Wrong answer".to_owned(),
        End::Exit(_) | End::Signal(_) if findings.is_out_of_bounds => {
            "Bad memory access".to_owned()
        }
        End::Exit(code) => format!("Crash (exit code {code})"),
        End::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("Crash ({name})"),
            None => format!("Crash (signal {signal})"),
        },
        End::OutOfTime => format!("Over the time limit ({} s)", limits.time.as_secs_f64()),
        End::Asleep => format!("Still waiting after {} s", limits.waiting().as_secs_f64()),
        End::OutOfMemory => format!("Over the memory limit ({} MB)", limits.memory / MEGABYTE),
        End::TooMuchOutput => format!("Over the output limit ({} MB)", limits.output / MEGABYTE),
    }
}

fn likely_mistake(cause: &Cause, source: Option<&SourceFile>) -> String {
    let mut text = format!("Likely mistake: {}", cause.explanation);
    if let Some(number) = cause.line
        && let Some(line) = source.and_then(|source| source.line(number))
    {
        text += &format!("\n  {number} | {}", printable(line.trim_ascii(), 120));
    }
    text
}

fn before_you_submit(judgement: &Judgement) -> impl Iterator<Item = String> {
    judgement.before_you_submit.iter().map(|remark| format!("Before you submit: {remark}"))
}

/// An input's first line gives its size: `9 10` is `9x10`.
fn size(input: &str) -> String {
    input.lines().next().unwrap_or_default().replace(' ', "x")
}
