//! The binary's contract, the library's checks, and the truth of explanations.

use std::collections::HashSet;

use common::stress::Rng;
use common::testing::{Binary, Sample, cases_from, check_properties, seeded};
use common::{Direction, Point, Size, Walls};
use proptest::prelude::*;
use robot_cleaner::stress::PROBLEM;
use robot_cleaner::stress::naive::{self, Tile};
use robot_cleaner::{Gear, Move, Room, cli::Cli, walk};

#[test]
fn the_binary_keeps_the_contract() {
    let input = include_str!("../cases/stops-with-dirt-left.in");
    let sample = Sample { input, header_lines: 2, answer: "3", has_colour: true };
    Binary(env!("CARGO_BIN_EXE_robot-cleaner")).keeps_the_contract(&sample);
}

#[test]
fn the_shared_properties_hold() {
    check_properties::<Cli>(&PROBLEM);
}

#[test]
fn a_room_built_in_code_is_checked() {
    let room = |cols, col| {
        let walls = Walls::from_fn(Size::new(3, cols), |_| false);
        Room::new(walls, Point::new(1, col), Direction::East).map_err(|error| error.to_string())
    };
    assert_eq!(robot_cleaner::cells_cleaned(&room(10_000, 1).unwrap()), 9998);
    assert_eq!(room(10_001, 1).unwrap_err(), "expected sides up to 10000, found 3x10001");
    assert_eq!(room(4, 4).unwrap_err(), "the start (1, 4) is outside the 3x4 room");
    assert!(room(4, 3).unwrap_err().contains("found a wall at (1, 3)"));
}

#[test]
fn the_exhaustive_families_are_whole() {
    let families = (PROBLEM.exhaustive)(common::stress::Depth::Default);
    assert_eq!(families.iter().map(|family| family.len).sum::<u64>(), 2_313_220);
}

#[test]
fn the_generators_reach_their_regions() {
    let reaches = |name, goal: fn(usize, &[Move]) -> bool| {
        let generator = PROBLEM.generators.iter().find(|it| it.name == name).unwrap();
        let hit = |&seed: &u64| {
            let room = (generator.case)(&mut Rng::with_seed(seed)).input.parse().unwrap();
            let mut moves = Vec::new();
            goal(walk(&room, |step| moves.push(step)), &moves)
        };
        assert!((0..200).filter(hit).count() >= 10, "{name}");
    };
    reaches("nearly every cell", |cleaned, _| cleaned > 2250);
    reaches("more moves than cells", |_, moves| moves.len() > 2950);
    reaches("long reversals", |_, moves| {
        moves.split(|step| step.gear == Gear::Forward).any(|run| run.len() >= 40)
    });
    reaches("last rows and columns", |_, moves| moves.iter().any(|it| it.to == Point::new(48, 48)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_moves_clean_exactly_the_counted_cells(case in cases_from(PROBLEM.generators)) {
        let mut moves = Vec::new();
        walk(&case.input.parse().unwrap(), |step| moves.push(step));
        let moves = moves.iter().map(|step| (step.gear == Gear::Forward, step.heading as usize));
        prop_assert_eq!(replay(&case.input, moves), naive::cells_cleaned(&case.input));
    }

    #[test]
    fn so_do_the_listed_moves(case in cases_from(PROBLEM.generators)) {
        let explanation = (PROBLEM.respond)(&["--explain".into()], &case.input).unwrap();
        prop_assume!(!explanation.contains("left out"));
        let legs = explanation.lines().filter_map(|line| line.split_once(" x"));
        let moves = legs.flat_map(|(gear, rest)| {
            let words: Vec<_> = rest.split_whitespace().collect();
            let heading = ["north", "east", "south", "west"].iter().position(|&it| it == words[1]);
            vec![(gear.ends_with("forward"), heading.unwrap()); words[0].parse().unwrap()]
        });
        prop_assert_eq!(replay(&case.input, moves), naive::cells_cleaned(&case.input));
    }
}

/// Makes moves, each forward or not and with its heading, and counts the cells that they visit.
fn replay(input: &str, moves: impl Iterator<Item = (bool, usize)>) -> usize {
    let (tiles, [mut row, mut col, _]) = naive::parse(input);
    let mut visited = HashSet::from([(row, col)]);
    for (is_forward, heading) in moves {
        (row, col) =
            naive::neighbour(row, col, if is_forward { heading } else { (heading + 2) % 4 });
        assert_ne!(tiles[row][col], Tile::Wall);
        assert_eq!(visited.insert((row, col)), is_forward);
    }
    visited.len()
}
