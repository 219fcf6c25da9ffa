//! A compile error that its owner cannot see.

use super::cause::{Cause, Diagnosis};
use crate::language::{Source, line_in};

/// Code that is copied from a blog often has spaces that are not the ordinary one.
pub fn of_compile_error(source: &Source, messages: &str) -> Option<Diagnosis> {
    let lines = source.lines_with_odd_spaces();
    // They are the cause only if the compiler's first complaint is about one of them. GCC takes a
    // zero-width space for a name, and complains on the next line that has code.
    let complaint = messages.lines().find_map(|line| line_in(line, &source.name))?;
    let is_blank = |line: &usize| source.line(*line).is_some_and(|it| it.trim_ascii().is_empty());
    let line_before = (1..complaint).rfind(|line| !is_blank(line));
    let names_one =
        messages.contains("\\U0000200") || messages.contains(['\u{200b}', '\u{200c}', '\u{200d}']);
    let is_blamed = lines.contains(&complaint)
        || (names_one && line_before.is_some_and(|line| lines.contains(&line)));
    let first = lines.first().copied();
    is_blamed.then(|| Cause::OddSpaces { lines }.at(first))
}
