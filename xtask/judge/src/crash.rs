//! Reading what a runtime or a sanitizer wrote when a program crashed.

use crate::language::Language;
use crate::source_file::SourceFile;

pub struct Crash {
    /// The exception or the error, in the runtime's own words.
    pub error: String,
    /// The line of the user's own file that was running.
    pub line: Option<usize>,
}

/// What the checked build says about an access outside an array or a container.
const OUT_OF_BOUNDS: [&str; 7] = [
    "-buffer-overflow",
    "-buffer-underflow",
    "heap-use-after-free",
    "AddressSanitizer: SEGV",
    "with insufficient space for an object",
    "out of bounds for type",
    // This is the C++ library's own check. A user's assertion opens with a backquote.
    ": Assertion '",
];

pub fn is_out_of_bounds(stderr: &str) -> bool {
    OUT_OF_BOUNDS.iter().any(|words| stderr.contains(words))
}

impl Crash {
    /// The crash that standard error describes, if any. A typed command has no `source`.
    pub fn read(stderr: &str, source: Option<&SourceFile>) -> Option<Self> {
        let lines: Vec<_> = stderr.lines().collect();
        let language = source.map(|source| source.language);
        let readers: &[Reader] = match language {
            Some(Language::Python) => &[python],
            Some(Language::Java | Language::JavaScript) => &[with_stack_trace],
            Some(Language::C | Language::Cpp | Language::Rust) => &[native],
            None => &[python, with_stack_trace, native],
        };
        let Report { error, trace } = readers.iter().find_map(|read| read(&lines))?;
        let line = source.and_then(|source| trace.iter().find_map(|it| line_in(it, &source.name)));
        Some(Self { error, line })
    }

    /// Whether the error has any of these words.
    pub fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|words| self.error.contains(words))
    }
}

/// What one runtime wrote about a crash.
struct Report<'a> {
    error: String,
    /// The lines that may name a place, from the innermost call outward.
    trace: Vec<&'a str>,
}

type Reader = for<'a> fn(&[&'a str]) -> Option<Report<'a>>;

/// Python lists the calls from the outside in, and then the exception.
fn python<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let start =
        lines.iter().rposition(|line| line.ends_with("Traceback (most recent call last):"))? + 1;
    let end = start + lines[start..].iter().position(|line| !line.starts_with(' '))?;
    Some(Report {
        error: lines[end].to_owned(),
        trace: lines[start..end].iter().rev().copied().collect(),
    })
}

/// Java and Node write the exception, and then a line that starts with `at` for each call. In a
/// chain of exceptions, the last is the first cause.
fn with_stack_trace<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let is_call = |line: &str| line.starts_with("\tat ") || line.starts_with("    at ");
    let starts_a_trace = |pair: &[&str]| !is_call(pair[0]) && is_call(pair[1]);
    let last_of_message = lines.windows(2).rposition(starts_a_trace)?;
    // Node puts a list of files between some errors and their calls.
    let is_error = |line: &&str| line.contains("Error") || line.contains("Exception");
    let error = lines[..=last_of_message].iter().rev().take(5).copied().find(is_error)?;

    let error = error.strip_prefix("Caused by: ").unwrap_or(error);
    let error = match error.split_once("Exception in thread \"") {
        Some((_, thread)) => thread.split_once("\" ")?.1,
        None => error,
    };
    let package = ["java.lang.", "java.util.", "java.io.", "java.nio.file."];
    let error = package.iter().find_map(|it| error.strip_prefix(it)).unwrap_or(error);
    // Java leaves out the calls that a cause shares with the exception before it.
    let (earlier, own) = lines.split_at(last_of_message + 1);
    let earlier_calls = earlier.iter().filter(|line| is_call(line));
    Some(Report {
        error: error.to_owned(),
        trace: own.iter().chain(earlier_calls).copied().collect(),
    })
}

/// A sanitizer, a failed assertion, an uncaught C++ exception or a Rust panic.
fn native<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    for (index, line) in lines.iter().enumerate() {
        let error = if let Some((_, rest)) = line.split_once("ERROR: AddressSanitizer: ") {
            rest.split(' ').next()?.replace("FPE", "SIGFPE")
        } else if let Some((_, rest)) = line.split_once(": runtime error: ") {
            rest.to_owned()
        } else if let Some((_, rest)) = line.split_once(": Assertion ") {
            format!("the assertion {}", rest.trim_end_matches('.'))
        } else if let Some((_, name)) =
            line.split_once("terminate called after throwing an instance of ")
        {
            name.trim_matches('\'').to_owned()
        } else if line.starts_with("thread '") && line.contains(" panicked at ") {
            (*lines.get(index + 1)?).to_owned()
        } else if line.starts_with("thread '") && line.ends_with("has overflowed its stack") {
            "stack-overflow".to_owned()
        } else {
            continue;
        };
        return Some(Report { error, trace: lines[index..].to_vec() });
    }
    None
}

/// The number in `name:12` or in `"name", line 12`.
pub fn line_in(text: &str, name: &str) -> Option<usize> {
    text.match_indices(name).find_map(|(start, _)| {
        // A library's file may end like the user's, or have the same name in its own folder.
        if text[..start].ends_with(|symbol: char| symbol.is_alphanumeric() || "_/".contains(symbol))
        {
            return None;
        }
        let rest = &text[start + name.len()..];
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
    })
}
