//! The binary's contract, the library's checks, and the truth of explanations.

use std::collections::HashSet;

use common::stress::Rng;
use common::testing::{Binary, Sample, cases_from, check_properties, seeded};
use common::{Point, Size, Walls};
use marble_escape::stress::{PROBLEM, naive};
use marble_escape::{Board, Limit, cli::Cli, fewest_tilts};
use proptest::prelude::*;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_marble-escape"));

#[test]
fn the_binary_keeps_the_contract() {
    let input = include_str!("../cases/red-turns-a-corner.in");
    BINARY.keeps_the_contract(&Sample { input, header_lines: 1, answer: "2", has_colour: true });
}

#[test]
fn the_shared_properties_hold() {
    check_properties::<Cli>(&PROBLEM);
}

#[test]
fn the_limit_can_be_changed() {
    let board = include_str!("../cases/hard/61-tilts.in");
    let output = |options: &[&str], limit| {
        BINARY.output(&[options, &["--max-tilts", limit]].concat(), board)
    };
    let answers = ["0", "60", "61", "unlimited"].map(|limit| output(&[], limit));
    assert_eq!(answers, ["-1\n", "-1\n", "61\n", "61\n"]);
    assert!(
        output(&["--svg"], "60").contains("<title>Red needs 61 tilts, but the limit is 60: -1<")
    );
    assert!(output(&["--svg"], "61").contains("<title>Red drops after 61 tilts<"));
}

#[test]
fn a_board_built_in_code_is_checked() {
    let board = |cols, places: [usize; 3]| {
        let [red, blue, hole] = places.map(|col| Point::new(1, col));
        Board::new(Walls::from_fn(Size::new(3, cols), |_| false), red, blue, hole)
    };
    assert_eq!(fewest_tilts(&board(128, [1, 126, 125]).unwrap(), Limit::AtMost(1)), Some(1));
    let refusal = |cols, places| board(cols, places).unwrap_err().to_string();
    assert_eq!(refusal(129, [1, 2, 3]), "expected sides up to 128, found 3x129");
    assert_eq!(refusal(5, [1, 4, 3]), "the blue marble (B) at (1, 4) is not on the floor");
    for places in [[1, 1, 2], [1, 2, 1], [2, 1, 1]] {
        assert_eq!(refusal(5, places), "two pieces share a cell");
    }
}

#[test]
fn the_exhaustive_families_are_whole() {
    let families = (PROBLEM.exhaustive)(common::stress::Depth::Default);
    assert_eq!(families.iter().map(|family| family.len).sum::<u64>(), 1_407_516);
}

#[test]
fn the_generators_give_many_boards_at_the_limit() {
    for tilts in 9..=12 {
        let name = format!("exactly {tilts} tilts");
        let generator = PROBLEM.generators.iter().find(|it| it.name == name).unwrap();
        let board = |seed| (generator.case)(&mut Rng::with_seed(seed)).input;
        let boards: HashSet<_> = (0..200).map(board).collect();
        assert_eq!(boards.len(), 200);
        for board in boards {
            assert_eq!(fewest_tilts(&board.parse().unwrap(), Limit::Unlimited), Some(tilts));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_printed_path_drops_red_alone(case in cases_from(PROBLEM.generators)) {
        let options = ["--explain", "--max-tilts", "unlimited"].map(String::from);
        let explanation = (PROBLEM.respond)(&options, &case.input).unwrap();
        let path = explanation.lines().find_map(|line| line.strip_prefix("Path: "));
        let board = naive::Board::parse(&case.input);
        prop_assert_eq!(path.map(str::len), board.fewest_tilts(usize::MAX));
        if let Some(path) = path {
            let [red, blue] = path.chars().fold(board.start, |from, way| board.tilt(from, way));
            prop_assert!(red.is_none() && blue.is_some());
        }
    }

    #[test]
    fn larger_boards_are_solved_and_explained_briefly(case in cases_from(PROBLEM.deep_generators)) {
        prop_assume!(case.input.len() < 500);
        let case = case.with("--explain");
        let explanation = (PROBLEM.respond)(&case.options, &case.input).unwrap();
        let limit = case.options[1].parse().unwrap_or(usize::MAX);
        let tilts = naive::Board::parse(&case.input).fewest_tilts(limit);
        prop_assert_eq!(explanation.lines().last().unwrap().parse().ok(), tilts);
        prop_assert!(explanation.lines().count() < 200);
    }
}

#[test]
fn the_largest_board_is_explained_briefly() {
    let walls = Walls::from_fn(Size::new(128, 128), |_| false);
    let board = Board::new(walls, Point::new(5, 5), Point::new(9, 9), Point::new(5, 99)).unwrap();
    let explanation = BINARY.output(&["--explain"], board.to_string());
    assert!(
        explanation.contains("... 1 more board left out ...") && explanation.ends_with("\n1\n")
    );
    assert!(explanation.lines().count() < 200);
}
