//! Random rooms. Scattered walls stop the robot within a few dozen cells, so most of these are
//! built to keep it going, or to put it where programs tend to be wrong.

use std::ops::RangeInclusive;

use common::stress::{Case, FLOOR, Generator, Rng, Sketch, WALL};
use common::{Direction, Point, Size};

use super::JUDGE_SIDE;
use super::notation::{read, write};

pub(super) const JUDGE_SIZED: &[Generator] = &[
    Generator { name: "small rooms", weight: 6, case: |rng| scattered(3..=12, rng) },
    Generator { name: "scattered walls", weight: 2, case: |rng| scattered(3..=JUDGE_SIDE, rng) },
    Generator { name: "nearly every cell", weight: 1, case: nearly_every_cell },
    Generator { name: "more moves than cells", weight: 1, case: more_moves_than_cells },
    Generator { name: "long reversals", weight: 2, case: long_reversal },
    Generator { name: "corridors", weight: 2, case: corridor },
    Generator { name: "mazes", weight: 2, case: |rng| maze(5..=JUDGE_SIDE, rng) },
    Generator { name: "last rows and columns", weight: 1, case: far_edges },
    Generator { name: "every first move", weight: 3, case: first_move },
];

pub(super) const LARGER: &[Generator] = &[
    Generator { name: "large rooms", weight: 2, case: |rng| scattered(3..=300, rng) },
    Generator { name: "large mazes", weight: 1, case: |rng| maze(5..=300, rng) },
    Generator {
        name: "large open rooms",
        weight: 1,
        case: |rng| Case::new(square_room(rng.usize(51..=300), 0, rng)),
    },
];

/// Chance does not find such rooms. These come from hill climbing on the number of moves.
const MOST_MOVES: [&str; 2] = [
    include_str!("../../cases/hard/most-moves.in"),
    include_str!("../../cases/hard/more-moves-than-cells.in"),
];

pub(super) fn square_room(side: usize, wall_percent: u32, rng: &mut Rng) -> String {
    let room = Sketch::random(Size::new(side, side), wall_percent, rng);
    write(&room.with_pieces(&[robot(rng)], rng))
}

fn scattered(sides: RangeInclusive<usize>, rng: &mut Rng) -> Case {
    // Squaring favours few walls, which let the robot get further.
    let room = Sketch::random(size(sides, rng), rng.u32(..=7).pow(2), rng);
    Case::new(write(&room.with_pieces(&[robot(rng)], rng)))
}

/// From a corner of an empty room, the robot weaves over all or most of it.
fn nearly_every_cell(rng: &mut Rng) -> Case {
    let mut room = Sketch::random(size(JUDGE_SIDE - 1..=JUDGE_SIDE, rng), 0, rng);
    room.put(Point::new(1, 1), robot(rng));
    for _ in 0..rng.u32(..3) {
        room.put(room.inner_point(rng), WALL);
    }
    case(room, rng)
}

fn more_moves_than_cells(rng: &mut Rng) -> Case {
    let room = read(MOST_MOVES[rng.usize(..MOST_MOVES.len())]);
    case((0..rng.u32(..3)).fold(room, |room, _| room.nudged(rng)), rng)
}

/// A dead end as long as the room, which the robot leaves backward, and a yard where it comes out.
fn long_reversal(rng: &mut Rng) -> Case {
    let size = Size::new(rng.usize(3..=9), rng.usize(30..=JUDGE_SIDE));
    let (row, yard) = (rng.usize(1..size.rows - 1), rng.usize(1..=5));
    let is_floor = |at: Point, rng: &mut Rng| at.row == row || (at.col <= yard && rng.u32(..4) > 0);
    let mut room = Sketch::from_fn(size, |at| if is_floor(at, rng) { FLOOR } else { WALL });
    room.put(Point::new(row, yard + rng.usize(1..=3)), robot(rng));
    case(room, rng)
}

fn corridor(rng: &mut Rng) -> Case {
    let size = Size::new(rng.usize(3..=5), rng.usize(3..=JUDGE_SIDE));
    case(Sketch::random(size, rng.u32(..20), rng).with_pieces(&[robot(rng)], rng), rng)
}

/// Digs from cell to cell two apart, depth first, and then opens a few loops.
fn maze(sides: RangeInclusive<usize>, rng: &mut Rng) -> Case {
    let size = size(sides, rng);
    let mut room = Sketch::random(size, 100, rng);
    let mut trail = vec![Point::new(1, 1)];
    while let Some(&at) = trail.last() {
        room.put(at, FLOOR);
        let mut ways = Direction::ALL.map(|way| (at.step(way), at.step(way).step(way)));
        rng.shuffle(&mut ways);
        match ways.into_iter().find(|&(_, to)| size.surrounds(to) && room.cells()[to] == WALL) {
            Some((door, to)) => {
                room.put(door, FLOOR);
                trail.push(to);
            }
            None => _ = trail.pop(),
        }
    }
    for _ in 0..rng.usize(..=size.area() / 8) {
        room.put(room.inner_point(rng), FLOOR);
    }
    case(room.with_pieces(&[robot(rng)], rng), rng)
}

fn far_edges(rng: &mut Rng) -> Case {
    let side = |rng: &mut Rng| if rng.u32(..3) > 0 { JUDGE_SIDE } else { rng.usize(4..JUDGE_SIDE) };
    let size = Size::new(side(rng), side(rng));
    let mut room = Sketch::random(size, rng.u32(..15), rng);
    room.put(Point::new(size.rows - rng.usize(2..=3), size.cols - rng.usize(2..=3)), robot(rng));
    Case::new(write(&room))
}

/// Any of the 16 patterns of walls around the start, with any heading.
fn first_move(rng: &mut Rng) -> Case {
    let size = size(7..=10, rng);
    let mut room = Sketch::random(size, 20, rng);
    let start = Point::new(size.rows / 2, size.cols / 2);
    for way in Direction::ALL {
        room.put(start.step(way), if rng.bool() { WALL } else { FLOOR });
    }
    room.put(start, robot(rng));
    Case::new(write(&room))
}

fn size(sides: RangeInclusive<usize>, rng: &mut Rng) -> Size {
    Size::new(rng.usize(sides.clone()), rng.usize(sides))
}

fn robot(rng: &mut Rng) -> u8 {
    Direction::ALL[rng.usize(..4)].arrow()
}

fn case(room: Sketch, rng: &mut Rng) -> Case {
    Case::new(write(&room.turned_or_mirrored(rng)))
}
