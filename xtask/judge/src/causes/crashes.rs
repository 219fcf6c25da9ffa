//! Exceptions, signals and accesses outside an array.

use common::text::printable;
use signal_hook::consts::SIGFPE;

use super::evidence::{Cause, Evidence};
use crate::crash::{Crash, is_out_of_bounds};
use crate::process::End;
use crate::verdict::{Attempt, Verdict};

const TOO_DEEP: [&str; 3] = ["StackOverflowError", "Maximum call stack size", "stack-overflow"];
const BAD_INDEX: [&str; 4] =
    ["IndexError", "IndexOutOfBounds", "index out of bounds", "out_of_range"];

/// Words of an error, and what a tutor would say about it. The first that fits is used.
const ADVICE: &[(&[&str], &str)] = &[
    (&BAD_INDEX, "An index is outside its list, array or string. Check the size and the index."),
    (
        &[
            "invalid literal for int",
            "NumberFormatException",
            "InputMismatchException",
            "ParseIntError",
        ],
        "Some text is not one number. Compare how you split the line with the input above.",
    ),
    (&["values to unpack"], "The number of names on the left is not the number of values."),
    (&["EOFError"], "The program reads more lines than the input has."),
    (
        &["NoSuchElementException"],
        "The program asks for one more item than there is, in the input or in a collection.",
    ),
    (&["ZeroDivisionError", "by zero", "SIGFPE"], "It divides by zero."),
    (
        &["UnboundLocalError"],
        "A function that assigns to a global variable must declare it `global`.",
    ),
    (
        &["NameError", "ReferenceError"],
        "Check the spelling of that name, and that it is defined or imported.",
    ),
    (&["ModuleNotFoundError", "Cannot find module"], "A judge has only the standard library."),
    (&["NullPointerException", "NoneType", "of undefined"], "A value that it uses was never set."),
    (&["KeyError"], "That key is not in the dictionary or the set."),
];

/// In C++, anything can happen after such a function ends: a crash, a wrong answer or a loop.
pub(super) fn misses_a_return(evidence: &Evidence) -> Option<Cause> {
    let crash = Crash::read(&evidence.checked_run?.stderr, evidence.source)?;
    let what = "has a function that should return a value, but that can end without one.\n\
                Add the missing `return`, or make the function `void`.";
    crash
        .says(&["without returning a value"])
        .then(|| Cause::on_line("a return is missing", crash.line, what))
}

pub(super) fn recursion_is_too_deep(evidence: &Evidence) -> Option<Cause> {
    let crash = evidence.crash();
    let line = crash.as_ref().and_then(|crash| crash.line);
    if crash.as_ref().is_some_and(|crash| crash.says(&["RecursionError"])) {
        let what = "goes past Python's recursion limit, which is 1,000 calls unless you raise it.\n\
                    Check that the recursion ends. If it does, use a loop or \
                    sys.setrecursionlimit(10**6).";
        return Some(Cause::on_line("passes the recursion limit", line, what));
    }
    let stack_is_full = evidence.run().stack > evidence.limits.memory / 2
        && matches!(evidence.failure.verdict, Verdict::Crash | Verdict::MemoryLimit);
    let what = "fills the stack with calls.\nCheck that the recursion always ends.";
    (stack_is_full || crash?.says(&TOO_DEEP)).then(|| Cause::on_line("fills the stack", line, what))
}

/// The program goes outside an array on just those inputs that need the most room.
pub(super) fn storage_is_too_small(evidence: &Evidence) -> Option<Cause> {
    // A smaller array than this is for something else, such as the board.
    const LEAST_ROOM: usize = 20;
    const LEAST_CRASHES: usize = 3;
    let capacity = evidence.judge.capacity?;
    let crash = evidence.crash()?;
    if !(is_out_of_bounds(&evidence.run().stderr) || crash.says(&BAD_INDEX)) {
        return None;
    }

    let needed = |attempt: &Attempt| (capacity.needed)(&attempt.input);
    let has_crashed = |other: &&Attempt| matches!(other.run.end, End::Exit(1..) | End::Signal(_));
    let crashed: Vec<_> = evidence.others.iter().filter(has_crashed).collect();
    let enough = evidence.finished().map(|attempt| *needed(attempt).start()).max()?;
    let too_much = crashed
        .iter()
        .copied()
        .chain([&evidence.failure.attempt])
        .map(|it| *needed(it).end())
        .min()?;
    let fits = evidence.has_every_fixed_case
        && crashed.len() >= LEAST_CRASHES
        && (LEAST_ROOM..too_much).contains(&enough);
    let explanation = format!("{}.\n{}", capacity.summary, capacity.advice);
    fits.then(|| Cause { line: crash.line, ..Cause::new(capacity.summary, explanation) })
}

pub(super) fn goes_out_of_bounds(evidence: &Evidence) -> Option<Cause> {
    let stderr = &evidence.run().stderr;
    let line = evidence.crash().filter(|_| is_out_of_bounds(stderr))?.line;
    let what = if stderr.contains("empty()") {
        "takes an item from a container that is empty.\nTest that it has one first."
    } else if stderr.contains("use-after-free") {
        "uses an item that has been removed or moved.\n\
         Copy the item before you change its container."
    } else if stderr.contains("SEGV") {
        "uses memory that is not the program's.\nCheck each index and each pointer there."
    } else {
        "goes outside an array or a vector.\n\
         Check the index, and that the size is enough for this input."
    };
    Some(Cause::on_line("goes outside an array", line, what))
}

pub(super) fn throws(evidence: &Evidence) -> Option<Cause> {
    let crash = evidence.crash()?;
    let mut what = format!("stops with this error: {}", printable(&crash.error, 150));
    if let Some((_, advice)) = ADVICE.iter().find(|(words, _)| crash.says(words)) {
        what += &format!("\n{advice}");
    }
    let name = printable(crash.error.split(": ").next().unwrap_or_default(), 40);
    Some(Cause::on_line(format!("stops with {name}"), crash.line, &what))
}

/// A crash that left no message.
pub(super) fn ends_badly(evidence: &Evidence) -> Option<Cause> {
    let run = evidence.run();
    match run.end {
        End::Signal(SIGFPE) => Some(Cause::new("divides by zero", "the program divides by zero.")),
        End::Exit(code @ 1..) if run.stdout.trim_ascii() == evidence.failure.attempt.expected => {
            Some(Cause::new(
                format!("exit code {code}"),
                format!(
                    "the answer is right, but the program ends with exit code {code}.\n\
                 A judge takes any code but 0 as a crash, so return 0 or call exit(0)."
                ),
            ))
        }
        _ => None,
    }
}
