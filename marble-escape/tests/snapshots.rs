//! What the binary prints. `verify` runs these, and `cargo insta review` shows what changed.

use common::testing::{Binary, with_colours};
use common::text::Style;
use marble_escape::cli::Cli;
use marble_escape::stress::PROBLEM;
use marble_escape::{Board, Point, Size, Walls};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_marble-escape"), &PROBLEM);

#[test]
fn contract() {
    let input = include_str!("../cases/red-turns-a-corner.in");
    BINARY.keeps_the_contract(input, Style::Coloured);
}

#[test]
fn large_streams() {
    BINARY.passes_large_streams_whole(include_str!("../cases/hard/long-corridor.in"));
}

#[test]
fn case() {
    BINARY.for_each_case(|name, explanation| insta::assert_snapshot!(name, explanation));
}

#[test]
fn colours() {
    let input = include_str!("../cases/red-turns-a-corner.in");
    insta::assert_snapshot!(with_colours::<Cli>(input));
}

#[test]
fn help() {
    insta::assert_snapshot!(BINARY.output(&["--help"], ""));
}

#[test]
fn picture() {
    let board = include_str!("../cases/red-turns-a-corner.in");
    insta::assert_snapshot!(BINARY.output(&["--svg"], board));
}

#[test]
fn long_solution() {
    let board = include_str!("../cases/hard/61-tilts.in");
    insta::assert_snapshot!(BINARY.output(&["--explain", "--max-tilts", "unlimited"], board));
}

#[test]
fn picture_over_the_limit() {
    let board = include_str!("../cases/red-turns-a-corner.in");
    insta::assert_snapshot!(BINARY.output(&["--svg", "--max-tilts", "1"], board));
}

#[test]
fn below_the_largest_board() {
    let walls = Walls::from_fn(Size::new(128, 128), |_| false);
    let board = Board::new(walls, Point::new(5, 5), Point::new(9, 9), Point::new(5, 99)).unwrap();
    let explanation = BINARY.output(&["--explain"], &board.to_string());
    insta::assert_snapshot!(explanation.rsplit_once("##\n").unwrap().1);
}

#[test]
fn refusals() {
    let board = |middle| format!("3 6\n######\n{middle}\n######\n");
    let refusals = BINARY.refusals(&[
        ("empty", &[], ""),
        ("too large", &[], "128 129\n"),
        ("cut off", &[], "3 6\n######\n"),
        ("long row", &[], &board("#R.OB.#")),
        ("zero for the hole", &[], &board("#R.0B#")),
        ("no red", &[], &board("#..OB#")),
        ("no blue", &[], &board("#R.O.#")),
        ("no hole", &[], &board("#R..B#")),
        ("two holes", &[], &board("#ROOB#")),
        ("marble in the border", &[], &board("R..OB#")),
        ("negative limit", &["--max-tilts", "-1"], ""),
        ("no limit given", &["--max-tilts"], ""),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
fn korean() {
    let corner = include_str!("../cases/red-turns-a-corner.in");
    let lost = include_str!("../cases/blue-follows-red-into-hole.in");
    let meeting = include_str!("../cases/red-stops-behind-blue.in");
    let said = BINARY.in_korean(&[
        (&["--help"], ""),
        (&["--explain"], corner),
        (&["--svg"], corner),
        (&["--explain"], lost),
        (&["--svg"], lost),
        (&["--explain", "--max-tilts=0"], meeting),
        (&["--svg", "--max-tilts=0"], meeting),
        (&["--max-tilts=many"], ""),
        (&[], &corner.replace('O', "0")),
        (&[], &corner.replace('O', "R")),
        (&[], &corner.replace('B', ".")),
    ]);
    insta::assert_snapshot!(said);
}
