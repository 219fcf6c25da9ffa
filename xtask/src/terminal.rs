//! Showing progress, other programs' text, and commands to copy.

use std::time::Duration;

use common::text::printable;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Prints a line. If the reader has gone, as after `| head`, the work and its exit code go on.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}
pub(crate) use say;

/// A bar for `total` steps, or a counter. It shows on a terminal only, and until it is dropped.
pub fn progress(label: &str, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{msg} {wide_bar} {human_pos}/{human_len} {elapsed}")
        }
        None => (ProgressBar::no_length(), "{msg} {spinner} {human_pos} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = bar.with_style(style).with_message(label.to_owned());
    bar.enable_steady_tick(Duration::from_millis(100));
    bar.with_finish(ProgressFinish::AndClear)
}

/// The start and end of what some program printed, made safe for a terminal.
pub fn excerpt(output: &[u8]) -> String {
    const KEPT: usize = 10;
    let text = String::from_utf8_lossy(output).replace('\t', "    ");
    let mut lines: Vec<_> = text.trim_end().lines().map(|line| printable(line, 160)).collect();
    if lines.len() > 2 * KEPT + 1 {
        lines.splice(KEPT..lines.len() - KEPT, ["...".to_owned()]);
    }
    lines.join("\n")
}

/// A word that a shell reads back unchanged. Only codes that would act on the terminal are escaped.
pub fn shell_word(word: &str) -> String {
    let shown = |symbol: char| match symbol.is_control() && !matches!(symbol, '\n' | '\t') {
        true => symbol.escape_debug().to_string(),
        false => symbol.to_string(),
    };
    shlex::try_quote(word).unwrap_or_default().chars().map(shown).collect()
}

/// Reads an option's value as a number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to a million")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_survives_the_shell() {
        let path = "구슬\u{a0}탈출 (it's $2).cpp";
        assert_eq!(shlex::split(&shell_word(path)).unwrap(), [path]);
        assert!(!shell_word("\x1b[2J").contains('\x1b'));
    }

    #[test]
    fn long_output_keeps_its_ends() {
        let output: String = (1..=99).map(|line| format!("{line}\n")).collect();
        assert!(excerpt(output.as_bytes()).contains("\n10\n...\n90\n"));
    }
}
