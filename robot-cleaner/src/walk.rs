//! The robot treats a wall and a clean cell alike whenever it looks for work. So one set of
//! bits, "nothing to do here", starts as the walls and gains each cell that is cleaned. Only
//! reversing needs to tell the two apart, and it asks the walls themselves.
//!
//! The border is all wall, so a step is one addition to the cell's index, with no edge to test.
//! The walk always ends: each forward move cleans a cell, and reversing heads for a wall.

use common::{BitSet, Direction, Point};

use crate::Room;

/// Which way the robot drives, relative to where it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    /// Into a dirty cell, which it cleans.
    Forward,
    /// Back onto a clean cell.
    Reverse,
}

/// A move of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Forward or reverse.
    pub gear: Gear,
    /// Where the robot faces during and after the move.
    pub heading: Direction,
    /// The cell that it arrives at.
    pub to: Point,
}

/// How many cells the robot cleans before it stops.
///
/// # Complexity
///
/// Time in proportion to the moves, and one more bit of memory for each cell.
pub fn cells_cleaned(room: &Room) -> usize {
    walk(room, |_| {})
}

/// Follows the robot, shows each move to `on_move`, and returns how many cells it cleaned.
pub fn walk(room: &Room, mut on_move: impl FnMut(Move)) -> usize {
    let walls = room.walls.bits();
    let mut done = walls.clone();
    let mut robot = Robot::at_start(room);
    done.insert(robot.cell);
    let mut cleaned = 1;
    loop {
        // Just after a forward move the cell behind is clean, so only the first look includes it.
        let mut look_behind = true;
        while let Some(turned) = robot.turn_to_dirt(&done, look_behind) {
            robot = turned.forward();
            done.insert(robot.cell);
            cleaned += 1;
            on_move(robot.moved(Gear::Forward));
            look_behind = false;
        }
        robot = robot.reverse();
        if walls.contains(robot.cell) {
            return cleaned;
        }
        on_move(robot.moved(Gear::Reverse));
    }
}

/// The robot's place and heading, both as people read them and as numbers for the bit sets.
/// When nobody watches the moves, the compiler keeps only the numbers.
#[derive(Clone, Copy)]
struct Robot {
    point: Point,
    heading: Direction,
    cell: usize,
    /// What a step ahead adds to `cell`.
    ahead: isize,
    /// What a step to the left would add.
    left: isize,
}

impl Robot {
    fn at_start(&Room { ref walls, start, heading }: &Room) -> Self {
        let [ahead, left] = [heading, heading.left()].map(|way| way.offset(walls.stride()));
        Self { point: start, heading, cell: walls.index(start), ahead, left }
    }

    fn turn_left(self) -> Self {
        Self { heading: self.heading.left(), ahead: self.left, left: -self.ahead, ..self }
    }

    /// The robot turned toward the first dirty cell: left, behind, right or ahead.
    #[inline]
    fn turn_to_dirt(self, done: &BitSet, look_behind: bool) -> Option<Self> {
        let if_dirty = |way: Self| (!done.contains(way.forward().cell)).then_some(way);
        let left = self.turn_left();
        let behind = left.turn_left();
        if_dirty(left)
            .or_else(|| if look_behind { if_dirty(behind) } else { None })
            .or_else(|| if_dirty(behind.turn_left()))
            .or_else(|| if_dirty(self))
    }

    fn moved(self, gear: Gear) -> Move {
        Move { gear, heading: self.heading, to: self.point }
    }

    fn forward(self) -> Self {
        let cell = self.cell.wrapping_add_signed(self.ahead);
        Self { point: self.point.step(self.heading), cell, ..self }
    }

    fn reverse(self) -> Self {
        let cell = self.cell.wrapping_add_signed(-self.ahead);
        Self { point: self.point.step(self.heading.opposite()), cell, ..self }
    }
}
