//! The textbook robot's whole walk, in the solver's types.

use common::{Direction, Point};

use crate::textbook::{self, Robot, Room, Tile};
use crate::walk::{Gear, Move};

pub(super) struct Route {
    /// The room after the robot has stopped.
    pub room: Room,
    pub start: (Point, Direction),
    pub stop: (Point, Direction),
    pub wall_behind: Point,
    pub cleaned: usize,
    robot_at_start: Robot,
    /// The heading and the gear are enough, and there can be a hundred million.
    moves: Vec<(u8, Gear)>,
}

impl Route {
    pub fn of(input: &str) -> Self {
        let (mut room, robot_at_start) = textbook::read(input);
        let mut robot = robot_at_start;
        let mut moves = Vec::new();
        while let Some(next) = textbook::step(&mut room, robot) {
            let is_dirty = room[next.row][next.col] == Tile::Dirty;
            moves.push((next.heading as u8, if is_dirty { Gear::Forward } else { Gear::Reverse }));
            robot = next;
        }
        Self {
            start: pose(robot_at_start),
            stop: pose(robot),
            wall_behind: pose(textbook::moved(robot, (robot.heading + 2) % 4)).0,
            cleaned: count(&room, Tile::Clean),
            room,
            robot_at_start,
            moves,
        }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn left_dirty(&self) -> usize {
        count(&self.room, Tile::Dirty)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let mut robot = self.robot_at_start;
        self.moves.iter().map(move |&(heading, gear)| {
            robot.heading = usize::from(heading);
            let right_turns = if gear == Gear::Forward { 0 } else { 2 };
            robot = textbook::moved(robot, (robot.heading + right_turns) % 4);
            let (to, heading) = pose(robot);
            Move { gear, heading, to }
        })
    }
}

fn pose(robot: Robot) -> (Point, Direction) {
    let headings = [Direction::North, Direction::East, Direction::South, Direction::West];
    (Point { row: robot.row, col: robot.col }, headings[robot.heading])
}

fn count(room: &Room, wanted: Tile) -> usize {
    room.iter().flatten().filter(|&&tile| tile == wanted).count()
}
