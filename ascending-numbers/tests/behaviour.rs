//! The binary's contract, and answers that are known.

use ascending_numbers::cli::Cli;
use ascending_numbers::stress::PROBLEM;
use common::testing::{Binary, Sample, check_properties};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_ascending-numbers"));

#[test]
fn the_binary_keeps_the_contract() {
    BINARY.keeps_the_contract(&Sample {
        input: "3\n",
        header_lines: 1,
        answer: "220",
        has_colour: false,
    });
}

#[test]
fn the_shared_properties_hold() {
    check_properties::<Cli>(&PROBLEM);
}

#[test]
fn known_answers() {
    let lengths = ["1000", "9998", "10007", "1000000000000000000"];
    assert_eq!(
        lengths.map(|length| BINARY.output(&[], length)),
        ["1464\n", "0\n", "1\n", "5900\n"]
    );
    assert_eq!(BINARY.output(&["--exact"], "1000"), "2882163562453289940826\n");
}
