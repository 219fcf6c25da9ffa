//! Robot cleaner (BOJ 14503): the usual solution. You can submit this file as it is.
//!
//! This is a simulation: do exactly what the statement says, one move at a time. It looks like a
//! flood fill, but it is not one. The robot can trap itself and stop while floor is still dirty.
//!
//! Each forward move cleans a cell, and reversing ends at a wall, so the robot always stops. A
//! 50x50 room takes a few thousand moves.

use std::io;

/// What is on a cell. `Clean` is not the same as `Wall`: the robot may reverse over it.
#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Dirty,
    Clean,
    Wall,
}

/// The tiles, row by row. The border is all wall, so a neighbour is never outside the room.
pub type Room = Vec<Vec<Tile>>;

/// The headings go clockwise: 0 is north, 1 is east, 2 is south and 3 is west.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Robot {
    pub row: usize,
    pub col: usize,
    pub heading: usize,
}

pub fn read(input: &str) -> (Room, Robot) {
    let mut words = input.split_ascii_whitespace();
    let mut number = || -> usize { words.next().expect("a word").parse().expect("a number") };

    let (rows, cols) = (number(), number());
    let robot = Robot { row: number(), col: number(), heading: number() };
    let mut room = vec![vec![Tile::Dirty; cols]; rows];
    for tile in room.iter_mut().flatten() {
        if number() == 1 {
            *tile = Tile::Wall;
        }
    }
    (room, robot)
}

/// The robot one cell further in this direction. It still faces the same way.
pub fn moved(robot: Robot, direction: usize) -> Robot {
    match direction {
        0 => Robot { row: robot.row - 1, ..robot },
        1 => Robot { col: robot.col + 1, ..robot },
        2 => Robot { row: robot.row + 1, ..robot },
        _ => Robot { col: robot.col - 1, ..robot },
    }
}

/// Cleans the robot's cell and makes one move. Returns `None` if the robot stops.
pub fn step(room: &mut Room, mut robot: Robot) -> Option<Robot> {
    room[robot.row][robot.col] = Tile::Clean;

    // Turn first, and then look. The cell ahead is the last one that the robot tries.
    for _ in 0..4 {
        // The headings go clockwise, so a left turn is three steps on, not one.
        robot.heading = (robot.heading + 3) % 4;
        let ahead = moved(robot, robot.heading);
        if room[ahead.row][ahead.col] == Tile::Dirty {
            return Some(ahead);
        }
    }

    // After four turns the robot faces the same way again. It reverses without turning.
    let behind = moved(robot, (robot.heading + 2) % 4);
    if room[behind.row][behind.col] == Tile::Wall {
        return None;
    }
    Some(behind)
}

pub fn cells_cleaned(mut room: Room, mut robot: Robot) -> usize {
    // Use a loop, not recursion: there can be over 3,000 moves, and Python allows 1,000 calls.
    while let Some(next) = step(&mut room, robot) {
        robot = next;
    }
    room.iter().flatten().filter(|&&tile| tile == Tile::Clean).count()
}

pub fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let (room, robot) = read(&input);
    println!("{}", cells_cleaned(room, robot));
}
