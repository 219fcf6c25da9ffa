//! Random rooms of the judge's size. Scattered walls stop the robot within a few dozen cells, so
//! most of these are built to keep it going, or to put it where programs tend to be wrong.

use common::stress::{FLOOR, Generator, Rng, Sketch, WALL, any_size};
use common::{Direction, Point, Size};

use super::notation::{read, robot, write};

/// The longest side that the judge gives.
pub(super) const JUDGE_SIDE: usize = 50;

pub(super) const GENERATORS: &[Generator<String>] = &[
    Generator { name: "small rooms", weight: 6, make: |rng| scattered_up_to(12, rng) },
    Generator { name: "scattered walls", weight: 2, make: |rng| scattered_up_to(JUDGE_SIDE, rng) },
    Generator { name: "nearly every cell", weight: 1, make: nearly_every_cell },
    Generator { name: "more moves than cells", weight: 1, make: more_moves_than_cells },
    Generator { name: "long reversals", weight: 2, make: long_reversal },
    Generator { name: "corridors", weight: 2, make: corridor },
    Generator {
        name: "mazes",
        weight: 2,
        make: |rng| any_way_round(maze(any_size(5..=JUDGE_SIDE, rng), rng), rng),
    },
    Generator { name: "last rows and columns", weight: 1, make: far_edges },
    Generator { name: "every first move", weight: 3, make: first_move },
];

/// Chance does not find such rooms. These come from hill climbing on the number of moves.
const MOST_MOVES: [&str; 2] = [
    include_str!("../../cases/hard/most-moves.in"),
    include_str!("../../cases/hard/more-moves-than-cells.in"),
];

pub(super) fn scattered(size: Size, rng: &mut Rng) -> Sketch {
    // Squaring favours few walls, which let the robot get further.
    let wall_percent = rng.u32(..=7).pow(2);
    Sketch::random(size, wall_percent, rng).with_pieces(&[robot(rng)], rng)
}

/// From a corner of an empty room, the robot weaves over all or most of it.
pub(super) fn empty(size: Size, robot: u8) -> Sketch {
    let mut room = Sketch::from_fn(size, |_| FLOOR);
    room.put(Point::new(1, 1), robot);
    room
}

/// Digs from cell to cell two apart, depth first, and then opens a few loops.
pub(super) fn maze(size: Size, rng: &mut Rng) -> Sketch {
    let mut room = Sketch::from_fn(size, |_| WALL);
    let mut trail = vec![Point::new(1, 1)];
    while let Some(here) = trail.pop() {
        room.put(here, FLOOR);
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        for way in ways {
            let door = here.step(way);
            let next = door.step(way);
            if size.surrounds(next) && room.cells()[next] == WALL {
                room.put(door, FLOOR);
                trail.extend([here, next]);
                break;
            }
        }
    }
    for _ in 0..rng.usize(..=size.area() / 8) {
        room.put(room.inner_point(rng), FLOOR);
    }
    room.with_pieces(&[robot(rng)], rng)
}

fn scattered_up_to(side: usize, rng: &mut Rng) -> String {
    write(&scattered(any_size(3..=side, rng), rng))
}

fn nearly_every_cell(rng: &mut Rng) -> String {
    let mut room = empty(any_size(JUDGE_SIDE - 1..=JUDGE_SIDE, rng), robot(rng));
    for _ in 0..rng.u32(..3) {
        room.put(room.inner_point(rng), WALL);
    }
    any_way_round(room, rng)
}

fn more_moves_than_cells(rng: &mut Rng) -> String {
    let mut room = read(MOST_MOVES[rng.usize(..MOST_MOVES.len())]);
    for _ in 0..rng.u32(..3) {
        room = room.nudged(rng);
    }
    any_way_round(room, rng)
}

/// A dead end as long as the room, which the robot leaves backward, and a yard where it comes out.
fn long_reversal(rng: &mut Rng) -> String {
    let size = Size::new(rng.usize(3..=9), rng.usize(30..=JUDGE_SIDE));
    let row = rng.usize(1..size.rows - 1);
    let yard = rng.usize(1..=5);
    let mut room = Sketch::from_fn(size, |at| {
        let is_floor = at.row == row || (at.col <= yard && rng.u32(..4) > 0);
        if is_floor { FLOOR } else { WALL }
    });
    room.put(Point::new(row, yard + rng.usize(1..=3)), robot(rng));
    any_way_round(room, rng)
}

fn corridor(rng: &mut Rng) -> String {
    let size = Size::new(rng.usize(3..=5), rng.usize(3..=JUDGE_SIDE));
    let room = Sketch::random(size, rng.u32(..20), rng).with_pieces(&[robot(rng)], rng);
    any_way_round(room, rng)
}

fn far_edges(rng: &mut Rng) -> String {
    let side = |rng: &mut Rng| if rng.u32(..3) > 0 { JUDGE_SIDE } else { rng.usize(4..JUDGE_SIDE) };
    let size = Size::new(side(rng), side(rng));
    let mut room = Sketch::random(size, rng.u32(..15), rng);
    room.put(Point::new(size.rows - rng.usize(2..=3), size.cols - rng.usize(2..=3)), robot(rng));
    write(&room)
}

/// Any of the 16 patterns of walls around the start, with any heading.
fn first_move(rng: &mut Rng) -> String {
    let size = any_size(7..=10, rng);
    let mut room = Sketch::random(size, 20, rng);
    let start = Point::new(size.rows / 2, size.cols / 2);
    for way in Direction::ALL {
        room.put(start.step(way), if rng.bool() { WALL } else { FLOOR });
    }
    room.put(start, robot(rng));
    write(&room)
}

fn any_way_round(room: Sketch, rng: &mut Rng) -> String {
    write(&room.turned_or_mirrored(rng))
}
