//! What the binary prints. `verify` runs these, and `cargo insta review` shows what changed.

use ascending_numbers::stress::PROBLEM;
use common::testing::Binary;
use common::text::Style;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_ascending-numbers"), &PROBLEM);

#[test]
fn contract() {
    let input = "3\n";
    BINARY.keeps_the_contract(input, Style::Plain);
}

#[test]
fn case() {
    BINARY.for_each_case(|name, explanation| insta::assert_snapshot!(name, explanation));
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
fn largest_exact() {
    insta::assert_snapshot!(BINARY.output(&["--explain", "--exact"], "50000"));
}

#[test]
fn refusals() {
    let refusals = BINARY.refusals(&[
        ("empty", &[], ""),
        ("zero", &[], "0"),
        ("negative", &[], "-3"),
        ("fraction", &[], "2.5"),
        ("thousands separator", &[], "10,000"),
        ("too large", &[], "1000000000000000001"),
        ("overflowing", &[], &"9".repeat(60)),
        ("too large for --exact", &["--exact"], "50001"),
        ("two numbers", &[], "3\n4\n"),
        ("no picture", &["--svg"], "3"),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
fn korean() {
    let said = BINARY.in_korean(&[
        (&["--help"], ""),
        (&["--explain"], "1000000000000000000"),
        (&[], ""),
        (&[], "3\n4"),
    ]);
    insta::assert_snapshot!(said);
}
