//! Printing results, progress, other programs' text, and commands to copy.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use common::cli::written;
use common::text::printable;
use common::{Lang, words};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

static LANGUAGE: OnceLock<Lang> = OnceLock::new();

/// Sets the language of whoever is at the terminal. A `main` may do this once.
pub fn set_language(lang: Lang) {
    LANGUAGE.get_or_init(|| lang);
}

/// It is English unless it has been set.
pub fn language() -> Lang {
    LANGUAGE.get().copied().unwrap_or(Lang::En)
}

/// One of two texts, for progress and for help.
pub fn translated(en: &'static str, ko: &'static str) -> &'static str {
    language().pick(en, ko)
}

/// Prints a line. If the reader has gone, as after `| head`, the work and its exit code go on.
///
/// # Errors
///
/// Fails if the line cannot be written for any other reason.
pub fn say(text: impl Display) -> Result<()> {
    written(writeln!(io::stdout(), "{text}"))
}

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

/// A counter, with its label in English and in Korean.
pub fn spinner(en: &'static str, ko: &'static str) -> ProgressBar {
    progress(translated(en, ko), None)
}

/// The first `head` and the last `tail` lines of some program's text, made safe for a terminal.
pub fn excerpt(text: &str, head: usize, tail: usize, lang: Lang) -> String {
    let shown = |line: &str| printable(&line.replace('\t', "    "), 200);
    let mut lines: Vec<_> = text.trim_end().lines().map(shown).collect();
    if let left_out @ 2.. = lines.len().saturating_sub(head + tail) {
        let gap = words!(lang, "... {left_out} lines left out ...", "... {left_out}줄 생략 ...");
        lines.splice(head..head + left_out, [gap]);
    }
    lines.join("\n")
}

/// A word that the system's shell reads back unchanged. On Windows, that is PowerShell. Only codes
/// that would act on the terminal are escaped.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = &word.as_ref().to_string_lossy();
    let quoted = if cfg!(windows) { for_powershell(word) } else { for_sh(word) };
    let mut shown = String::new();
    for symbol in quoted.chars() {
        if symbol.is_control() && symbol != '\n' && symbol != '\t' {
            shown.extend(symbol.escape_debug());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

fn for_sh(word: &str) -> String {
    // The quoting library would quote Korean names too, which no shell needs.
    if is_plain(word, "_-./") {
        word.to_owned()
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}

fn for_powershell(word: &str) -> String {
    // PowerShell would cut a word such as `-Dname.x` in two.
    if is_plain(word, r"_-./\:") && !(word.starts_with('-') && word.contains(['.', ':'])) {
        return word.to_owned();
    }
    let mut inside = word.to_owned();
    for quote in ["'", "‘", "’", "‚", "‛"] {
        inside = inside.replace(quote, &quote.repeat(2));
    }
    format!("'{inside}'")
}

fn is_plain(word: &str, marks: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|symbol| symbol.is_alphanumeric() || marks.contains(symbol))
}

/// Reads an option's value as a number of seconds.
///
/// # Errors
///
/// Fails on anything but a number above 0 and up to a million.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or(translated(
        "expected seconds, above 0 and up to a million",
        "0보다 크고 100만 이하인 초 단위 시간이어야 합니다",
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_survives_the_shell() {
        let path = "구슬\u{a0}탈출 (it's $2).cpp";
        assert_eq!(shlex::split(&for_sh(path)).unwrap(), [path]);
        assert_eq!(for_powershell(path), "'구슬\u{a0}탈출 (it''s $2).cpp'");
        assert_eq!(for_powershell(r"C:\백준\1436.py"), r"C:\백준\1436.py");
        assert_eq!(for_powershell("-Da.b"), "'-Da.b'");
        assert!(!shell_word("\x1b[2J").contains('\x1b'));
    }

    #[test]
    fn long_output_keeps_its_ends() {
        let output: String = (1..=99).map(|line| format!("{line}\n")).collect();
        assert_eq!(excerpt(&output, 1, 2, Lang::En), "1\n... 96 lines left out ...\n98\n99");
    }
}
