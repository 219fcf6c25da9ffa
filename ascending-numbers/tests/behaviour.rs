//! Answers that are known, and the shared properties.

use ascending_numbers::cli::Cli;
use ascending_numbers::stress::PROBLEM;
use ascending_numbers::textbook;
use common::testing::{Binary, check_properties};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_ascending-numbers"), &PROBLEM);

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

#[test]
fn the_textbook_counts_the_strings_that_can_be_listed() {
    for length in 1..=5 {
        let strings = (0..10_u32.pow(length as u32)).map(|number| format!("{number:0length$}"));
        let ascending = strings.filter(|string| string.as_bytes().is_sorted()).count();
        assert_eq!(textbook::count(length) as usize, ascending);
    }
}
