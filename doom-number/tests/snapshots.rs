//! What the binary prints, kept for review with `cargo insta review`.

use common::testing::Binary;
use doom_number::stress::PROBLEM;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_doom-number"));

#[test]
fn case() {
    insta::glob!("../cases", "*.in", |path| {
        insta::assert_snapshot!(BINARY.explain_case(&PROBLEM, path));
    });
}

#[test]
fn help() {
    insta::assert_snapshot!(BINARY.output(&["--help"], ""));
}

#[test]
fn largest() {
    insta::assert_snapshot!(BINARY.output(&["--explain"], "1000000000000000000"));
}

#[test]
fn rank() {
    insta::assert_snapshot!(BINARY.output(&["--explain", "--rank"], "16660"));
}

#[test]
fn refusals() {
    insta::assert_snapshot!(BINARY.refusals(&[
        ("zero", &[], "0"),
        ("too large", &[], "1000000000000000001"),
        ("escape codes", &[], "\x1b[2J"),
        ("rank without 666", &["--rank"], "\n6066"),
        ("rank past the last", &["--rank"], "65614481666158094326"),
        ("value for a switch", &["--rank=666"], ""),
    ]));
}
