//! The library's checks, the shared properties, and the aim of the generators.

use common::stress::{Depth, JudgeInputs, Rng, Scope};
use common::testing::check_properties;
use robot_cleaner::cli::Cli;
use robot_cleaner::stress::PROBLEM;
use robot_cleaner::{Direction, Gear, Move, Point, Room, Size, Walls, walk};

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
fn a_number_that_overflows_is_too_large_like_any_other() {
    let reason = |printed| (PROBLEM.impossible)("3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n", printed);
    assert!(reason("1").is_none() && reason("2").is_some());
    assert_eq!(reason("18446744073709551615"), reason("2"));
}

#[test]
fn the_exhaustive_families_are_whole() {
    let families = (PROBLEM.families)(Depth::Deep);
    let exhaustive = families.iter().filter(|family| family.scope == Scope::Answer);
    assert_eq!(exhaustive.map(|family| family.len).sum::<u64>(), 88_206_980);
}

#[test]
fn the_generators_reach_their_regions() {
    let JudgeInputs::Generated(generators) = PROBLEM.statement.inputs else {
        panic!("it has some")
    };
    let reaches = |name, goal: fn(usize, &[Move]) -> bool| {
        let generator = generators.iter().find(|it| it.name == name).unwrap();
        let hit = |&seed: &u64| {
            let room = (generator.make)(&mut Rng::with_seed(seed)).parse().unwrap();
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
