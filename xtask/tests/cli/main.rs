//! `cargo xtask`, driven as a process.

mod export;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod planted;
mod review;

use std::path::Path;
use std::process::Command;

fn xtask() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    // The least helpful locale, as in a bare container.
    command.env("LC_ALL", "C");
    command
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Runs a command, checks its exit code, and returns all that it printed.
#[track_caller]
fn expect(code: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[test]
fn bad_usage_is_exit_2() {
    assert_has(&expect(2, xtask().args(["verify", "robot"])), "robot-cleaner (14503)");
    for args in [&["judge", "1436"][..], &["judge", "1436", "a.c", "--seconds", "0"], &["lint"]] {
        expect(2, xtask().args(args));
    }
}
