//! `cargo xtask` and `four-classics`, driven as processes.

#[cfg(unix)]
mod causes;
mod engine;
mod export;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod processes;
mod review;
#[cfg(unix)]
mod studying;
#[cfg_attr(windows, allow(dead_code))]
mod support;
#[cfg(unix)]
mod verdicts;
#[cfg(unix)]
mod warm;

use std::process::Command;

use support::{assert_has, expect, xtask};

#[test]
fn bad_usage_is_exit_2() {
    assert_has(
        &expect(2, Command::new(env!("CARGO_BIN_EXE_xtask")).args(["verify", "robot"])),
        "robot-cleaner (14503)",
    );
    assert_has(
        &expect(2, xtask().args(["bench", "--options", "--none"])),
        "\"--max-tilts unlimited\"",
    );
    for args in [&["judge", "1436"][..], &["judge", "1436", "a.c", "--seconds", "0"], &["lint"]] {
        expect(2, xtask().args(args));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_exit_2() {
    for args in [&["--help"][..], &["judge", "1436", "--", "true"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        assert_has(&expect(2, xtask().args(args).stdout(full)), "cannot write the output");
    }
}
