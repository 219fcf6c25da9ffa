//! Telling someone how their program failed.

use super::Trial;
use super::trial::{Fault, Verdict};
use crate::engine::Failure;
use crate::process::MEGABYTE;
use crate::terminal::excerpt;

/// The verdict in words, the input ready to copy, and what the program did with it.
pub fn counterexample(
    trial: &Trial,
    number: u64,
    origin: &str,
    first_input: &str,
    failure: &Failure<Fault>,
) -> String {
    let Failure { case, fault: Fault { verdict, expected, run } } = failure;
    let limits = trial.limits;
    let what = match verdict {
        Verdict::WrongAnswer => "Wrong answer".to_owned(),
        Verdict::Crash(status) => format!("Crash ({status})"),
        Verdict::TimeLimit => format!("Over the time limit ({} s)", limits.time.as_secs_f64()),
        Verdict::MemoryLimit => format!("Over the memory limit ({} MB)", limits.memory / MEGABYTE),
        Verdict::OutputLimit => format!("Over the output limit ({} MB)", limits.output >> 20),
    };
    let shrunk = match (size(first_input), size(&case.input)) {
        (before, after) if before == after => String::new(),
        (before, after) => format!(", shrunk from {before} to {after}"),
    };
    let got = match excerpt(&run.stdout) {
        got if got.is_empty() => "(nothing)".to_owned(),
        got => got.replace('\n', "\n          "),
    };

    let mut parts = vec![
        format!("{what} on case {number} ({origin}){shrunk}:"),
        case.input.trim_end().to_owned(),
        format!("expected  {expected}\ngot       {got}"),
    ];
    if !run.stderr.is_empty() {
        parts.push(format!("Standard error:\n{}", excerpt(&run.stderr)));
    }
    if trial.program.uses_freopen {
        parts.push(
            "Hint: a run that calls freopen loses the judge's input; see that yours does not."
                .to_owned(),
        );
    }
    if *verdict == Verdict::MemoryLimit {
        parts.push(
            "Hint: the stack counts as memory, so endless recursion ends this way.".to_owned(),
        );
    }
    parts.join("\n\n")
}

/// An input's first line gives its size: `9 10` is `9x10`.
fn size(input: &str) -> String {
    input.lines().next().unwrap_or_default().replace(' ', "x")
}
