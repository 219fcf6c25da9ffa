//! What a runtime or a sanitizer wrote when a program crashed.

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    /// The exception or the error, in the runtime's own words.
    pub error: String,
    pub fault: Fault,
    /// The line of the user's own file that was running.
    pub line: Option<usize>,
}

/// The kind of an error, whatever the language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoSuchFile,
    RecursionLimit,
    StackFull,
    /// It has filled the heap that the memory limit gives it.
    OutOfMemory,
    /// The system refuses it memory or a thread.
    NoMemory,
    /// An exception for an index.
    BadIndex,
    EmptyContainer,
    /// This and the next three come from the checked build.
    Overrun,
    FreedMemory,
    WildPointer,
    MissingReturn,
    NotANumber,
    EndOfInput,
    DivisionByZero,
    /// A local variable of Python is read before it is assigned.
    UnsetLocal,
    Other,
}

/// Finds a crash in the lines of standard error.
pub(super) type Reader = for<'a> fn(&[&'a str]) -> Option<Trace<'a>>;

/// Words of an error, and the fault that they tell of. The first that fits is used.
pub(super) type Faults = &'static [(&'static str, Fault)];

pub(super) struct Trace<'a> {
    pub error: String,
    pub faults: Faults,
    /// The lines that may name a place, from the innermost call outward.
    pub calls: Vec<&'a str>,
}

impl Crash {
    pub(super) fn read(reader: Reader, stderr: &str, file_name: Option<&str>) -> Option<Self> {
        let Trace { error, faults, calls } = reader(&stderr.lines().collect::<Vec<_>>())?;
        let known = faults.iter().find(|(words, _)| error.contains(words));
        let fault = known.map_or(Fault::Other, |&(_, fault)| fault);
        let line = file_name.and_then(|name| calls.iter().find_map(|call| line_in(call, name)));
        Some(Self { error, fault, line })
    }
}

impl Fault {
    /// Whether the checked build stops here because memory is used wrongly.
    pub fn is_bad_access(self) -> bool {
        matches!(self, Self::Overrun | Self::EmptyContainer | Self::FreedMemory | Self::WildPointer)
    }
}

/// Java and Node write the exception, and then a line that starts with `at` for each call. In a
/// chain of exceptions, the last is the first cause.
pub(super) fn with_calls_below<'a>(
    lines: &[&'a str],
    at: &str,
    faults: Faults,
) -> Option<Trace<'a>> {
    let is_call = |line: &str| line.starts_with(at);
    let last_of_message =
        lines.windows(2).rposition(|pair| !is_call(pair[0]) && is_call(pair[1]))?;
    // Node puts a list of files between some errors and their calls.
    let is_error = |line: &&str| line.contains("Error") || line.contains("Exception");
    let error = lines[..=last_of_message].iter().rev().take(5).copied().find(is_error)?;
    // Java leaves out the calls that a cause shares with the exception before it.
    let (earlier, own) = lines.split_at(last_of_message + 1);
    let calls = own.iter().chain(earlier).copied().filter(|line| is_call(line)).collect();
    Some(Trace { error: error.to_owned(), faults, calls })
}

/// The number in `name:12` or in `"name", line 12`.
pub fn line_in(text: &str, name: &str) -> Option<usize> {
    text.match_indices(name).find_map(|(start, _)| {
        // A library's file may end like the user's, or have the same name in its own folder.
        if text[..start]
            .ends_with(|symbol: char| symbol.is_alphanumeric() || r"_/\".contains(symbol))
        {
            return None;
        }
        let rest = &text[start + name.len()..];
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
    })
}
