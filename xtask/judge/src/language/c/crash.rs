//! Reading a sanitizer's report, a failed assertion or an uncaught exception, from GCC or Clang.

use crate::language::crash::{Fault, Faults, Trace};

const SANITIZER: Faults = &[
    ("-buffer-overflow", Fault::Overrun),
    ("-buffer-underflow", Fault::Overrun),
    ("container-overflow", Fault::Overrun),
    ("negative-size-param", Fault::Overrun),
    ("with insufficient space for an object", Fault::Overrun),
    ("out of bounds for type", Fault::Overrun),
    ("heap-use-after-free", Fault::FreedMemory),
    ("SEGV", Fault::WildPointer),
    ("null pointer", Fault::WildPointer),
    ("stack-overflow", Fault::StackFull),
    ("without returning a value", Fault::MissingReturn),
    ("division by zero", Fault::DivisionByZero),
];

/// The C++ library's own checks.
const LIBRARY: Faults = &[
    ("empty()", Fault::EmptyContainer),
    ("size()", Fault::Overrun),
    ("out-of-bounds", Fault::Overrun),
];

const EXCEPTIONS: Faults = &[("_M_range_check", Fault::BadIndex), ("bad_alloc", Fault::NoMemory)];

pub(super) fn read<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    for (index, line) in lines.iter().enumerate() {
        let after = |words| line.split_once(words).map(|(_, rest)| rest.trim_end_matches('.'));
        let (error, faults) = if let Some(rest) = after("ERROR: AddressSanitizer: ") {
            (rest.split([' ', ':']).next()?.to_owned(), SANITIZER)
        } else if let Some(rest) = after(": runtime error: ") {
            (rest.to_owned(), SANITIZER)
        } else if let Some(rest) = after(": Assertion '") {
            (format!("Assertion '{rest}"), LIBRARY)
        } else if let Some(rest) = after(": assertion ") {
            (format!("assertion {rest}"), LIBRARY)
        } else if let Some(rest) = after(": Assertion `") {
            // A user's own assertion opens with a backquote.
            (format!("Assertion `{rest}"), &[][..])
        } else if let Some(name) = after("terminate called after throwing an instance of ") {
            let what = lines.get(index + 1).and_then(|it| it.strip_prefix("  what(): "));
            (format!("{}:{}", name.trim_matches('\''), what.unwrap_or_default()), EXCEPTIONS)
        } else if let Some(rest) = after("due to uncaught exception of type ") {
            (rest.to_owned(), EXCEPTIONS)
        } else {
            continue;
        };
        // What follows tells where the memory came from, which is not where the program was.
        let is_about_the_run = |line: &&str| !line.contains(" is located ");
        let calls = lines[index..].iter().copied().take_while(is_about_the_run).collect();
        return Some(Trace { error: error.trim_end_matches(':').to_owned(), faults, calls });
    }
    None
}
