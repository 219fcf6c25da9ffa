//! The useful part of what a compiler or a program wrote to standard error.

use std::collections::HashSet;

use common::Lang;
use engine::terminal::excerpt;

/// The first error is the one to fix. In C++, many lines about headers may come before it.
pub(super) fn of_compiler(messages: &str, lang: Lang) -> String {
    let first_error = messages.lines().position(|line| line.contains("error")).unwrap_or(0);
    let shown: Vec<_> = messages.lines().skip(first_error.saturating_sub(8)).collect();
    excerpt(&shown.join("\n"), 30, 3, lang)
}

/// A deep recursion repeats a few lines many times, and a
/// sanitizer lists the library's calls and a map of memory. Without those, the cause nearly always
/// fits. `file_name` is that of the user's source.
pub(super) fn of_run(stderr: &str, file_name: Option<&str>, lang: Lang) -> String {
    const MOST_REPEATS: usize = 3;
    let useful = stderr.split("Shadow bytes around").next().unwrap_or_default();
    let mut seen = HashSet::new();
    let mut kept = String::new();
    let mut repeats = 0;
    for mut line in useful.lines().filter(|line| !line.trim().is_empty()) {
        // A sanitizer writes each call like `#12 0x4011d6 in solve my.cpp:9`.
        if line.starts_with("    #")
            && let Some(place) = line.find(" in ")
        {
            line = &line[place..];
            if file_name.is_some_and(|name| !line.contains(name)) {
                continue;
            }
        }
        repeats = if seen.insert(line) { 0 } else { repeats + 1 };
        if repeats <= MOST_REPEATS {
            kept += &format!("{line}\n");
        } else if repeats == MOST_REPEATS + 1 {
            kept += lang.pick("... more of the same lines ...\n", "... 같은 줄 반복 ...\n");
        }
    }
    excerpt(&kept, 10, 15, lang)
}

#[test]
fn an_exception_survives_between_debug_output_and_a_deep_stack() {
    let debug: String = (1..=99).map(|line| format!("step {line}\n")).collect();
    let stack = "\tat Main.a(Main.java:3)\n\tat Main.b(Main.java:7)\n".repeat(500);
    let shown = of_run(&format!("{debug}StackOverflowError\n{stack}"), None, Lang::En);
    assert!(shown.contains("StackOverflowError\n    at Main.a") && shown.lines().count() < 30);
}
