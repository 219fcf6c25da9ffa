//! A compile error that its owner cannot see.

use super::evidence::Cause;
use crate::crash::line_in;
use crate::language::Language;
use crate::source_file::SourceFile;

/// The most line numbers that are listed.
const LISTED: usize = 10;

/// Code that is copied from a blog often has spaces that are not the ordinary one.
pub fn of_compile_error(source: &SourceFile, messages: &str) -> Option<Cause> {
    let is_odd_space = |symbol: char| match symbol {
        '\u{200b}'..='\u{200d}' | '\u{2060}' => true,
        // JavaScript allows these.
        '\u{a0}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => source.language != Language::JavaScript,
        _ => false,
    };
    let code = source.code();
    let lines = (1..).zip(code.lines()).filter(|(_, line)| line.contains(is_odd_space));
    let numbers: Vec<usize> = lines.map(|(number, _)| number).collect();

    // They are the cause only if the compiler's first complaint is about one of them. GCC takes a
    // zero-width space for a name, and complains on the next line that has code.
    let complaint = messages.lines().find_map(|line| line_in(line, &source.name))?;
    let before = code.lines().take(complaint.saturating_sub(1)).collect::<Vec<_>>();
    let last_before =
        before.iter().rposition(|line| !line.trim_ascii().is_empty()).map(|index| index + 1);
    let is_blamed = numbers.contains(&complaint)
        || (source.language.is_c_or_cpp()
            && last_before.is_some_and(|line| numbers.contains(&line)));
    if !is_blamed {
        return None;
    }

    let mut list: Vec<_> = numbers.iter().take(LISTED).map(usize::to_string).collect();
    if numbers.len() > LISTED {
        list.push(format!("and {} more", numbers.len() - LISTED));
    }
    let explanation = format!(
        "there are no-break or zero-width spaces on {} {}.\n\
         They often come with code that is copied from a blog. Replace them with ordinary spaces.",
        if numbers.len() == 1 { "line" } else { "lines" },
        list.join(", ")
    );
    Some(Cause { line: numbers.first().copied(), ..Cause::new("invisible spaces", explanation) })
}
