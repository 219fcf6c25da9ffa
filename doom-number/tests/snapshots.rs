//! What the binary prints. `verify` runs these, and `cargo insta review` shows what changed.

use common::testing::{Binary, with_colours};
use common::text::Style;
use doom_number::cli::Cli;
use doom_number::stress::PROBLEM;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_doom-number"), &PROBLEM);

#[test]
fn contract() {
    let input = "187\n";
    BINARY.keeps_the_contract(input, Style::Coloured);
}

#[test]
fn case() {
    BINARY.for_each_case(|name, explanation| insta::assert_snapshot!(name, explanation));
}

#[test]
fn colours() {
    let input = "7";
    insta::assert_snapshot!(with_colours::<Cli>(input));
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
    let refusals = BINARY.refusals(&[
        ("zero", &[], "0"),
        ("too large", &[], "1000000000000000001"),
        ("escape codes", &[], "\x1b[2J"),
        ("rank without 666", &["--rank"], "\n6066"),
        ("rank past the last", &["--rank"], "65614481666158094326"),
        ("full-width digit", &[], "７"),
        ("value for a switch", &["--rank=666"], ""),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
fn korean() {
    let said = BINARY.in_korean(&[
        (&["--help"], ""),
        (&["--explain"], "187"),
        (&["--rank"], "6066"),
        (&["--rank"], "７"),
        (&[], "10,000"),
        (&[], "1 2"),
        (&["--exact"], ""),
        (&["--lang", "jp"], ""),
    ]);
    insta::assert_snapshot!(said);
}
