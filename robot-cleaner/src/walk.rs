//! The fast solver: the same simulation as in `textbook.rs`, on bits.
//!
//! The textbook solution keeps a byte for each cell, and finds a neighbour by its row and column.
//! That is fine for a 50x50 room. A 10,000x10,000 room would take 100 MB, and most moves would wait
//! for memory. Two ideas make it eight times smaller, and make each look cheaper.
//!
//! **One bit is enough.** When the robot looks for dirt, a wall and a clean cell are the same to
//! it. So one set of cells, `done`, starts as the walls and gains each cell that is cleaned. Only
//! reversing must tell the two apart, and it asks the walls themselves.
//!
//! **A cell is one number.** Number the cells row by row. A step then adds a fixed amount, and it
//! never leaves the room, because the border is all wall. Here the rows are 5 apart (in the code
//! they are a multiple of 64 apart), and the robot has cleaned cell 6 and gone east to cell 7:
//!
//! ```text
//!   the room      the numbers         done
//!   # # # # #     0  1  2  3  4     1 1 1 1 1     ahead is +1, so cell 8
//!   # c > . #     5  6  7  8  9     1 1 1 0 1     left  is -5, so cell 2
//!   # # # # #    10 11 12 13 14     1 1 1 1 1
//! ```
//!
//! After a left turn, the old left is ahead (-5), and the old behind is on the left (-1).
//!
//! The walk always ends: each forward move cleans a cell, and reversing leads to a wall.

use common::{BitSet, Direction, Point};

use crate::room::Room;

/// Which way the robot drives, compared with where it faces.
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
/// The time is in proportion to the moves. The memory is one more bit for each cell.
pub fn cells_cleaned(room: &Room) -> usize {
    walk(room, |_| {})
}

/// Follows the robot, shows each move to `on_move`, and returns how many cells it cleaned.
pub fn walk(room: &Room, mut on_move: impl FnMut(Move)) -> usize {
    let walls = room.walls().bits();
    let mut done = walls.clone();
    let mut robot = Robot::at_start(room);
    done.insert(robot.cell);
    let mut cleaned = 1;
    loop {
        // Go forward for as long as there is dirt next to the robot.
        // Just after a forward move, the cell behind is clean. Not looking at it saves nearly a
        // quarter of the instructions.
        let mut look_behind = true;
        while let Some(turned) = robot.turned_to_dirt(&done, look_behind) {
            robot = turned.forward();
            done.insert(robot.cell);
            cleaned += 1;
            on_move(robot.last_move(Gear::Forward));
            look_behind = false;
        }
        // There is none, so reverse one cell. Only a wall stops that, and a clean cell does not.
        robot = robot.reversed();
        if walls.contains(robot.cell) {
            return cleaned;
        }
        on_move(robot.last_move(Gear::Reverse));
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
    fn at_start(room: &Room) -> Self {
        let stride = room.walls().stride();
        Self {
            point: room.start(),
            heading: room.heading(),
            cell: room.walls().index(room.start()),
            ahead: room.heading().offset(stride),
            left: room.heading().left().offset(stride),
        }
    }

    /// The robot turned toward the first dirty cell: left, behind, right or ahead.
    #[inline]
    fn turned_to_dirt(self, done: &BitSet, look_behind: bool) -> Option<Self> {
        let left = self.turned_left();
        let behind = left.turned_left();
        let right = behind.turned_left();
        if left.faces_dirt(done) {
            Some(left)
        } else if look_behind && behind.faces_dirt(done) {
            Some(behind)
        } else if right.faces_dirt(done) {
            Some(right)
        } else if self.faces_dirt(done) {
            Some(self)
        } else {
            None
        }
    }

    #[inline]
    fn faces_dirt(self, done: &BitSet) -> bool {
        !done.contains(self.forward().cell)
    }

    fn turned_left(self) -> Self {
        Self { heading: self.heading.left(), ahead: self.left, left: -self.ahead, ..self }
    }

    fn forward(self) -> Self {
        let cell = self.cell.wrapping_add_signed(self.ahead);
        Self { point: self.point.step(self.heading), cell, ..self }
    }

    fn reversed(self) -> Self {
        let cell = self.cell.wrapping_add_signed(-self.ahead);
        Self { point: self.point.step(self.heading.opposite()), cell, ..self }
    }

    fn last_move(self, gear: Gear) -> Move {
        Move { gear, heading: self.heading, to: self.point }
    }
}
