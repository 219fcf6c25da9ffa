//! The library's checks, the shared properties, and the aim of the generators.

use std::collections::HashSet;

use common::stress::{Depth, JudgeInputs, Prediction, Rng, Scope};
use common::testing::{Binary, check_properties};
use marble_escape::cli::Cli;
use marble_escape::stress::PROBLEM;
use marble_escape::{Board, Limit, Point, Size, Walls, fewest_tilts};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_marble-escape"), &PROBLEM);

#[test]
fn the_shared_properties_hold() {
    check_properties::<Cli>(&PROBLEM);
}

#[test]
fn the_limit_can_be_changed() {
    let board = include_str!("../cases/hard/61-tilts.in");
    let limits = ["0", "60", "61", "unlimited"];
    let answers = limits.map(|limit| BINARY.output(&["--max-tilts", limit], board));
    assert_eq!(answers, ["-1\n", "-1\n", "61\n", "61\n"]);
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
    let families = (PROBLEM.families)(Depth::Deep);
    let exhaustive = families.iter().filter(|family| family.scope == Scope::Answer);
    assert_eq!(exhaustive.map(|family| family.len).sum::<u64>(), 28_932_636);
}

/// Two hundred boards from one of the judge's generators.
fn boards_from(name: &str) -> HashSet<String> {
    let JudgeInputs::Generated(generators) = PROBLEM.statement.inputs else {
        panic!("it has some")
    };
    let generator = generators.iter().find(|generator| generator.name == name).unwrap();
    (0..200).map(|seed| (generator.make)(&mut Rng::with_seed(seed))).collect()
}

#[test]
fn the_generators_give_many_boards_at_the_limit() {
    for tilts in 9..=12 {
        let boards = boards_from(&format!("exactly {tilts} tilts"));
        assert_eq!(boards.len(), 200);
        for board in boards {
            assert_eq!(fewest_tilts(&board.parse().unwrap(), Limit::Unlimited), Some(tilts));
        }
    }
}

#[test]
fn rare_mistakes_are_common_on_the_boards_that_aim_at_them() {
    for (generator, summary, least) in [
        ("one corridor, near the limit", "the limit is tested too late", 40),
        ("the marbles trade places", "the start is marked as visited", 190),
    ] {
        let answer = |board: &str| (PROBLEM.statement.answer)(board).parse().unwrap();
        let boards = boards_from(generator);
        let mut ways = (PROBLEM.mistakes)();
        ways.retain(|mistake| mistake.lesson.summary.en.starts_with(summary));
        assert_eq!(ways.len(), 48);
        for way in ways {
            let is_wrong =
                |board: &&String| (way.predict)(board) != Prediction::Prints(answer(board));
            assert!(boards.iter().filter(is_wrong).count() >= least, "{summary}");
        }
    }
}
