//! The textbook robot's whole walk.

use crate::textbook::{self, Robot, Room, Tile};

pub(super) const HEADINGS: [&str; 4] = ["north", "east", "south", "west"];

pub(super) struct Route {
    /// The room after the robot has stopped.
    pub room: Room,
    pub start: Robot,
    pub stop: Robot,
    pub cleaned: usize,
    /// Two bytes for each move, because there can be a hundred million.
    moves: Vec<ShortMove>,
}

struct ShortMove {
    heading: u8,
    is_forward: bool,
}

/// A move, and the robot after it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Step {
    pub robot: Robot,
    pub is_forward: bool,
}

impl Route {
    pub fn of(input: &str) -> Self {
        let (mut room, start) = textbook::read(input);
        let mut stop = start;
        let mut moves = Vec::new();
        while let Some(next) = textbook::step(&mut room, stop) {
            let is_forward = room[next.row][next.col] == Tile::Dirty;
            moves.push(ShortMove { heading: next.heading as u8, is_forward });
            stop = next;
        }
        let cleaned = count(&room, Tile::Clean);
        Self { room, start, stop, cleaned, moves }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn left_dirty(&self) -> usize {
        count(&self.room, Tile::Dirty)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let mut robot = self.start;
        self.moves.iter().map(move |&ShortMove { heading, is_forward }| {
            robot.heading = usize::from(heading);
            let direction = if is_forward { robot.heading } else { (robot.heading + 2) % 4 };
            robot = textbook::moved(robot, direction);
            Step { robot, is_forward }
        })
    }
}

impl Step {
    pub fn new(row: usize, col: usize, heading: usize, is_forward: bool) -> Self {
        Self { robot: Robot { row, col, heading }, is_forward }
    }

    pub fn cell(self) -> (usize, usize) {
        cell(self.robot)
    }

    pub fn gear(self) -> &'static str {
        if self.is_forward { "forward" } else { "reverse" }
    }
}

pub(super) fn cell(robot: Robot) -> (usize, usize) {
    (robot.row, robot.col)
}

fn count(room: &Room, wanted: Tile) -> usize {
    room.iter().flatten().filter(|&&tile| tile == wanted).count()
}
