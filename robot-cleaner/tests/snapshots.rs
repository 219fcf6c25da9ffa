//! What the binary prints. `verify` runs these, and `cargo insta review` shows what changed.

use common::testing::{Binary, with_colours};
use common::text::Style;
use robot_cleaner::cli::Cli;
use robot_cleaner::stress::PROBLEM;
use robot_cleaner::{Direction, Point, Room, Size, Walls};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_robot-cleaner"), &PROBLEM);

#[test]
fn contract() {
    let input = include_str!("../cases/stops-with-dirt-left.in");
    BINARY.keeps_the_contract(input, Style::Coloured);
}

#[test]
fn large_streams() {
    for side in [100, 400] {
        let walls = Walls::from_fn(Size::new(side, side), |at| at == Point::new(side - 9, 7));
        let room = Room::new(walls, Point::new(1, 1), Direction::North).unwrap();
        BINARY.passes_large_streams_whole(&room.to_string());
    }
}

#[test]
fn case() {
    BINARY.for_each_case(|name, explanation| insta::assert_snapshot!(name, explanation));
}

#[test]
fn colours() {
    let input = include_str!("../cases/keeps-heading-in-reverse.in");
    insta::assert_snapshot!(with_colours::<Cli>(input));
}

#[test]
fn help() {
    insta::assert_snapshot!(BINARY.output(&["--help"], ""));
}

#[test]
fn picture() {
    let room = include_str!("../cases/keeps-heading-in-reverse.in");
    insta::assert_snapshot!(BINARY.output(&["--svg"], room));
}

#[test]
fn long_walk_in_a_wide_room() {
    let (wall, floor) = ("1".repeat(120), format!("1{}1", "0".repeat(118)));
    let room = format!("4 120\n1 60 0\n{wall}\n{floor}\n{floor}\n{wall}\n");
    insta::assert_snapshot!(BINARY.output(&["--explain"], &room));
}

#[test]
fn stops_on_its_start_with_arrows() {
    let wall = "1".repeat(50);
    let room = format!("4 50\n1 1 2\n{wall}\n1{}1\n{wall}\n{wall}\n", "0".repeat(48));
    insta::assert_snapshot!(BINARY.output(&["--explain"], &room));
}

#[test]
fn refusals() {
    let room = |robot, middle| format!("3 4\n{robot}\n1 1 1 1\n{middle}\n1 1 1 1\n");
    let clean = room("1 1 0", "1 0 0 1");
    let wide = format!("3 101\n1 1 0\n{0}\n10{1}\n{0}\n", "1".repeat(101), "1".repeat(99));
    let refusals = BINARY.refusals(&[
        ("empty", &[], ""),
        ("heading", &[], &format!("예제 입력 1\n{clean}")),
        ("too large", &[], "10001 4000000000\n"),
        ("largest header, no rows", &[], "10000 10000\n1 1 0\n"),
        ("row off the map", &[], &room("3 1 0", "1 0 0 1")),
        ("column off the map", &[], &room("1 4 0", "1 0 0 1")),
        ("direction 4", &[], &room("1 1 4", "1 0 0 1")),
        ("start on a wall", &[], &room("1 2 0", "1 0 1 1")),
        ("short row", &[], &room("1 1 0", "1 0 1")),
        ("letter O", &[], &room("1 1 0", "1 0 O 1")),
        ("open border", &[], &room("1 1 0", "1 0 0 0")),
        ("extra row", &[], &format!("{clean}1 1 1 1\n")),
        ("bare CR", &[], &clean.replace('\n', "\r")),
        ("too large to draw", &["--svg"], &wide),
        ("two outputs", &["--svg", "--explain"], &clean),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
fn korean() {
    let small = include_str!("../cases/keeps-heading-in-reverse.in");
    let (wall, floor) = ("1".repeat(60), format!("1{}1", "0".repeat(58)));
    let wide = format!("4 60\n1 20 0\n{wall}\n{floor}\n{floor}\n{wall}\n");
    let room = |robot, middle| format!("3 4\n{robot}\n1111\n{middle}\n1111\n");
    let said = BINARY.in_korean(&[
        (&["--help"], ""),
        (&["--explain"], small),
        (&["--svg"], small),
        (&["--explain"], &wide),
        (&[], &room("1 1", "1001")),
        (&[], &room("1 1 4", "1001")),
        (&[], &room("1 2 0", "1011")),
        (&[], &room("1 1 0", "101")),
        (&[], &room("1 1 0", "10O1")),
        (&[], &room("1 1 0", "1000")),
        (&[], "3 4\n1 1 0\n1111"),
        (&[], "3 4\r1 1 0\r1111"),
        (&["."], ""),
        (&["--svg", "--explain"], ""),
    ]);
    insta::assert_snapshot!(said);
}
