//! The textbook robot's whole walk, in the solver's types.

use common::{Direction, Point};

use crate::explain::facts::Ending;
use crate::textbook::{self, Robot, Room, Tile};
use crate::walk::{Gear, Move};

pub(super) struct Route {
    /// The room after the robot has stopped.
    pub room: Room,
    pub start: (Point, Direction),
    pub ending: Ending,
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
        let count = |wanted| room.iter().flatten().filter(|&&tile| tile == wanted).count();
        let (cleaned, left_dirty) = (count(Tile::Clean), count(Tile::Dirty));
        let (place, heading) = pose(robot);
        let (wall_behind, _) = pose(textbook::moved(robot, (robot.heading + 2) % 4));
        let ending =
            Ending { place, heading, wall_behind, cleaned, moves: moves.len(), left_dirty };
        Self { room, start: pose(robot_at_start), ending, robot_at_start, moves }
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
